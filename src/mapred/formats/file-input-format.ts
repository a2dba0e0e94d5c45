import type { BlockLocation, FileStatus, FileSystem, Path } from '../../fs/index.js';
import { type AnyClass, isBuiltIn, markBuiltIn } from '../../java-base/classes.js';
import {
  cutFiles,
  inputFiles as files,
  minSplitSize,
  mustBeReadWhole,
  splitHosts,
} from '../../runtime/formats/index.js';
import { JobConf } from '../../runtime/model/index.js';
import type { InputFormat, InputSplit, RecordReader } from '../components.js';
import type { Reporter } from '../reporter.js';

/** The base of formats that read files. A split is `max(minSize, min(totalSize / numSplits, blockSize))` bytes. */
export abstract class FileInputFormat<K, V> implements InputFormat<K, V> {
  /** Replaces the job's input paths. Text is cut at the commas outside braces. */
  static readonly setInputPaths: typeof files.setInputPaths = files.setInputPaths;
  /** Adds a file, a folder or a pattern to the job's input. */
  static readonly addInputPath: typeof files.addInputPath = files.addInputPath;
  /** Adds paths that are separated by commas. */
  static readonly addInputPaths: typeof files.addInputPaths = files.addInputPaths;
  /** The job's input paths. */
  static readonly getInputPaths: typeof files.getInputPaths = files.getInputPaths;
  /** Sets a filter that input files must pass, besides not being hidden. */
  static readonly setInputPathFilter: typeof files.setInputPathFilter = files.setInputPathFilter;

  #minSplitSize = 1;

  abstract getRecordReader(split: InputSplit, job: JobConf, reporter: Reporter): RecordReader<K, V>;

  getSplits(job: JobConf, numSplits: number): InputSplit[] {
    const listed = this.listStatus(job);
    const goalSize = Math.floor(listed.reduce((total, file) => total + file.getLen(), 0) / Math.max(1, numSplits));
    const minSize = Math.max(minSplitSize(job), this.#minSplitSize);
    return cutFiles(job, listed, {
      isSplitable: (file) => this.isSplitable(file.getFileSystem(job), file),
      hosts: (blocks, start, length) => this.getSplitHosts(blocks, start, length),
      splitSize: (blockSize) => this.computeSplitSize(goalSize, minSize, blockSize),
    });
  }

  /** The files to read. */
  protected listStatus(job: JobConf): FileStatus[] {
    return files.listInputFiles(job);
  }

  /** Whether a file may be cut into several splits. */
  protected isSplitable(_fileSystem: FileSystem, _file: Path): boolean {
    return true;
  }

  /** The hosts on which a range is quickest to read: racks by the bytes that they hold, then the hosts within each. */
  protected getSplitHosts(blocks: BlockLocation[], offset: number, length: number): string[] {
    return splitHosts(blocks, offset, length);
  }

  /** The split formula. */
  protected computeSplitSize(goalSize: number, minSize: number, blockSize: number): number {
    return Math.max(minSize, Math.min(goalSize, blockSize));
  }

  /** Sets the smallest split that this format can read. */
  protected setMinSplitSize(size: number): void {
    this.#minSplitSize = size;
  }
}

/** The base of the library's formats that read compressed files, as a rule each as one split. */
export abstract class DecompressingInputFormat<K, V> extends FileInputFormat<K, V> {
  /** @internal Whether its reader can start at a bzip2 block. A user's subclass may have another. */
  protected readonly readsLines: boolean = false;

  #job: JobConf | undefined;

  /** Takes the job, whose codecs tell which files are compressed. */
  configure(job: JobConf): void {
    this.#job = job;
  }

  protected override isSplitable(_fileSystem: FileSystem, file: Path): boolean {
    return !mustBeReadWhole(
      this.#job ?? new JobConf(false),
      file,
      this.readsLines && isBuiltIn(this.constructor as AnyClass),
    );
  }
}

markBuiltIn(FileInputFormat);
markBuiltIn(DecompressingInputFormat);
