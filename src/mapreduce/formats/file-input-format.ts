import type { BlockLocation, FileStatus, Path } from '../../fs/index.js';
import { type AnyClass, isBuiltIn, markBuiltIn } from '../../java-base/classes.js';
import {
  cutFiles,
  inputFiles as files,
  MAX_SPLIT_SIZE,
  MIN_SPLIT_SIZE,
  maxSplitSize,
  minSplitSize,
  mustBeReadWhole,
  splitHosts,
} from '../../runtime/formats/index.js';
import type { InputSplit } from '../../runtime/model/index.js';
import { InputFormat } from '../input-format.js';
import type { JobContext } from '../job-context.js';

/** The job's input paths name nothing to read. */
export class InvalidInputException extends files.InvalidInputException {
  /** The class's name in Hadoop. */
  static override readonly javaName: string = 'org.apache.hadoop.mapreduce.lib.input.InvalidInputException';
}

/** The base of formats that read files. A split is `max(minSize, min(maxSize, blockSize))` bytes. */
export abstract class FileInputFormat<K, V> extends InputFormat<K, V> {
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
  /** Sets whether folders inside input folders are read. */
  static readonly setInputDirRecursive: typeof files.setInputDirRecursive = files.setInputDirRecursive;

  /** Sets the formula's `minSize`, in bytes. */
  static setMinInputSplitSize(job: JobContext, size: number): void {
    job.getConfiguration().setLong(MIN_SPLIT_SIZE, size);
  }

  /** The formula's `minSize`. */
  static getMinSplitSize(job: JobContext): number {
    return minSplitSize(job.getConfiguration());
  }

  /** Sets the formula's `maxSize`, in bytes. */
  static setMaxInputSplitSize(job: JobContext, size: number): void {
    job.getConfiguration().setLong(MAX_SPLIT_SIZE, size);
  }

  /** The formula's `maxSize`. */
  static getMaxSplitSize(job: JobContext): number {
    return maxSplitSize(job.getConfiguration());
  }

  getSplits(context: JobContext): InputSplit[] {
    const conf = context.getConfiguration();
    const minSize = Math.max(minSplitSize(conf), this.getFormatMinSplitSize());
    const maxSize = maxSplitSize(conf);
    return cutFiles(conf, this.listStatus(context), {
      isSplitable: (file) => this.isSplitable(context, file),
      hosts: (blocks, start, length) => this.getSplitHosts(blocks, start, length),
      splitSize: (blockSize) => this.computeSplitSize(blockSize, minSize, maxSize),
    });
  }

  /** The files to read. */
  protected listStatus(context: JobContext): FileStatus[] {
    return files.listInputFiles(context.getConfiguration(), { Invalid: InvalidInputException });
  }

  /** Whether a file may be cut into several splits. */
  protected isSplitable(_context: JobContext, _file: Path): boolean {
    return true;
  }

  /** The hosts on which a range is quickest to read: racks by the bytes that they hold, then the hosts within each. */
  protected getSplitHosts(blocks: BlockLocation[], offset: number, length: number): string[] {
    return splitHosts(blocks, offset, length);
  }

  /** The split formula. */
  protected computeSplitSize(blockSize: number, minSize: number, maxSize: number): number {
    return Math.max(minSize, Math.min(maxSize, blockSize));
  }

  /** The smallest split that this format can read. */
  protected getFormatMinSplitSize(): number {
    return 1;
  }
}

/** The base of the library's formats that read compressed files, as a rule each as one split. */
export abstract class DecompressingInputFormat<K, V> extends FileInputFormat<K, V> {
  /** @internal Whether its reader can start at a bzip2 block. A user's subclass may have another. */
  protected readonly readsLines: boolean = false;

  protected override isSplitable(context: JobContext, file: Path): boolean {
    return !mustBeReadWhole(
      context.getConfiguration(),
      file,
      this.readsLines && isBuiltIn(this.constructor as AnyClass),
    );
  }
}

markBuiltIn(FileInputFormat);
markBuiltIn(DecompressingInputFormat);
