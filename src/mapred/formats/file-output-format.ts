import type { FileSystem, Path } from '../../fs/index.js';
import { outputCompression as compression, outputFiles as files } from '../../runtime/formats/index.js';
import type { JobConf } from '../../runtime/model/index.js';
import type { OutputFormat, RecordWriter } from '../components.js';
import type { Progressable } from '../reporter.js';

/** The base of formats that write a file for each task, named like `part-00000`. */
export abstract class FileOutputFormat<K, V> implements OutputFormat<K, V> {
  /** Sets the job's output folder, which must not exist yet. */
  static readonly setOutputPath: typeof files.setOutputPath = files.setOutputPath;
  /** The job's output folder, or null. */
  static readonly getOutputPath: typeof files.getOutputPath = files.getOutputPath;
  /** The running attempt's own folder. What is written there reaches the output only if the attempt commits. */
  static readonly getWorkOutputPath: typeof files.getWorkOutputPath = files.getWorkOutputPath;
  /** Sets whether output files are compressed. */
  static readonly setCompressOutput: typeof compression.setCompressOutput = compression.setCompressOutput;
  /** Whether output files are compressed. */
  static readonly getCompressOutput: typeof compression.getCompressOutput = compression.getCompressOutput;
  /** Compresses output files with this codec. */
  static readonly setOutputCompressorClass: typeof compression.setOutputCompressorClass =
    compression.setOutputCompressorClass;
  /** The codec that the job names, or else the default. */
  static readonly getOutputCompressorClass: typeof compression.getOutputCompressorClass =
    compression.getOutputCompressorClass;

  /** The file of this name in the attempt's folder. */
  static getTaskOutputPath(job: JobConf, name: string): Path {
    return files.workFile(job, name);
  }

  /** A file name that no other task has, such as `name-r-00003`. */
  static getUniqueName(job: JobConf, name: string): string {
    return files.uniqueName(job, name);
  }

  /** A file in the attempt's folder with a name that no other task has. */
  static getPathForCustomFile(job: JobConf, name: string): Path {
    return files.workFile(job, files.uniqueName(job, name));
  }

  abstract getRecordWriter(
    fileSystem: FileSystem | null,
    job: JobConf,
    name: string,
    progress: Progressable,
  ): RecordWriter<K, V>;

  /** Refuses an output folder that exists, and a job that has reducers but no output folder. */
  checkOutputSpecs(_fileSystem: FileSystem | null, job: JobConf): void {
    if (files.getOutputPath(job) || job.getNumReduceTasks() > 0) files.checkOutputFolder(job);
  }
}
