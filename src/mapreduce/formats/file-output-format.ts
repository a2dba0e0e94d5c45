import type { Path } from '../../fs/index.js';
import { outputCompression as compression, outputFiles as files } from '../../runtime/formats/index.js';
import { FileOutputCommitter, type OutputCommitter } from '../committers.js';
import type { TaskAttemptContext } from '../contexts.js';
import type { JobContext } from '../job-context.js';
import { OutputFormat } from '../output-format.js';

/** The base of formats that write a file for each task, named like `part-r-00000`. */
export abstract class FileOutputFormat<K, V> extends OutputFormat<K, V> {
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

  /** Sets what file names start with, in place of `part`. */
  static setOutputName(job: JobContext, name: string): void {
    job.getConfiguration().set(files.BASE_NAME, name);
  }

  /** What file names start with. */
  static getOutputName(job: JobContext): string {
    return job.getConfiguration().get(files.BASE_NAME, 'part');
  }

  /** A file name that no other task has, such as `name-r-00003.ext`. */
  static getUniqueFile(context: TaskAttemptContext, name: string, extension: string): string {
    return files.uniqueName(context.getConfiguration(), name) + extension;
  }

  /** A file in the attempt's folder with a name that no other task has. */
  static getPathForWorkFile(context: TaskAttemptContext, name: string, extension: string): Path {
    return files.workFile(context.getConfiguration(), FileOutputFormat.getUniqueFile(context, name, extension));
  }

  /** Refuses a job with no output folder, or with one that exists. */
  checkOutputSpecs(context: JobContext): void {
    files.checkOutputFolder(context.getConfiguration());
  }

  /** The task's part file, in the attempt's folder. */
  getDefaultWorkFile(context: TaskAttemptContext, extension: string): Path {
    const conf = context.getConfiguration();
    const name = conf.getRaw(files.FILE_NAME) ?? files.uniqueName(conf, FileOutputFormat.getOutputName(context));
    return files.workFile(conf, name + extension);
  }

  getOutputCommitter(context: TaskAttemptContext): OutputCommitter {
    return new FileOutputCommitter(files.getOutputPath(context), context);
  }
}
