import type { Configuration } from '../../../conf/index.js';
import { Path } from '../../../fs/index.js';
import { NO_BYTES } from '../../../io/bytes/bytes.js';
import { DataOutputStream } from '../../../io/index.js';
import { FileAlreadyExistsException, IllegalStateException, IOException } from '../../../java-base/errors.js';
import { FileOutputFormatCounter } from '../../model/counters/built-in.js';
import { padded } from '../../model/ids.js';
import { confOf, type JobSettings, qualified } from '../../model/job-settings.js';
import { currentTask } from '../../model/task.js';
import { earlyFlusher } from './early-flush.js';
import { outputCodec } from './output-compression.js';

const OUTPUT_FOLDER = 'mapreduce.output.fileoutputformat.outputdir';

/** The property that holds the running attempt's own folder. */
export const WORK_FOLDER = 'dualmr.task.work.dir';

/** The property that holds what the new API's file names start with. */
export const BASE_NAME = 'mapreduce.output.basename';

/** The property that gives a whole file name in place of the task's usual one, as MultipleOutputs does. */
export const FILE_NAME = 'dualmr.output.file.name';

/** The job lacks a setting that it needs. */
export class InvalidJobConfException extends IOException {
  /** The class's name in Hadoop. */
  static override readonly javaName: string = 'org.apache.hadoop.mapred.InvalidJobConfException';
}

/** Sets the job's output folder, which must not exist yet. */
export function setOutputPath(job: JobSettings, path: Path): void {
  const conf = confOf(job);
  conf.set(OUTPUT_FOLDER, qualified(conf, path));
}

/** The job's output folder, or null. */
export function getOutputPath(job: JobSettings): Path | null {
  const path = confOf(job).get(OUTPUT_FOLDER);
  return path ? new Path(path) : null;
}

/** The running attempt's own folder. What is written there reaches the output only if the attempt commits. */
export function getWorkOutputPath(job: JobSettings): Path {
  const conf = confOf(job);
  const folder = conf.getRaw(WORK_FOLDER);
  if (!folder)
    throw new IllegalStateException(
      'Only a task of a job with an output path has a work folder. Call FileOutputFormat.setOutputPath.',
    );
  const path = new Path(folder);
  path.getFileSystem(conf).mkdirs(path);
  return path;
}

/** Refuses a job with no output folder, or with one that exists. */
export function checkOutputFolder(conf: Configuration): void {
  const output = getOutputPath(conf);
  if (!output) throw new InvalidJobConfException('Output directory not set. Call FileOutputFormat.setOutputPath.');
  const fileSystem = output.getFileSystem(conf);
  if (fileSystem.exists(output)) {
    const cure = fileSystem.deferredUploads
      ? 'remove it with dualmr fs -rm -r'
      : "put --overwrite before the job's file";
    throw new FileAlreadyExistsException(
      `Output directory ${output} already exists. To replace an earlier job's output, ${cure}.`,
    );
  }
  // A codec that is missing or cannot write would otherwise fail the job only after its map tasks.
  outputCodec(conf)?.compress(NO_BYTES);
}

/** The running task's number as it ends a file name, such as `00003`. */
function taskNumber(conf: Configuration): string {
  return padded(conf.getInt('mapreduce.task.partition', 0), 5);
}

/** The name that an old-API output format is handed, such as `part-00003`. */
export function partName(conf: Configuration): string {
  return conf.getRaw(FILE_NAME) ?? `part-${taskNumber(conf)}`;
}

/** A file name that no other task has, such as `part-r-00003`. */
export function uniqueName(conf: Configuration, base: string): string {
  return `${base}-${conf.getBoolean('mapreduce.task.ismap', true) ? 'm' : 'r'}-${taskNumber(conf)}`;
}

/** A file in the attempt's folder. A name built from data cannot lead out of it. */
export function workFile(conf: Configuration, name: string): Path {
  const folder = getWorkOutputPath(conf);
  const output = `${getOutputPath(conf)?.pathname}/`;
  const given = new Path(name);
  const file = new Path(folder, given.pathname.startsWith(output) ? given.pathname.slice(output.length) : given);
  if (!`${file}`.startsWith(`${folder}/`))
    throw new IOException(`The output name ${JSON.stringify(name)} leads out of the output folder.`);
  if (`${file}/`.startsWith(`${folder}/_SUCCESS/`))
    throw new IOException('The output name _SUCCESS is taken by the mark of a finished job.');
  return file;
}

/** Creates an output file whose length is counted when it is closed. */
export function createOutputFile(conf: Configuration, file: Path): DataOutputStream {
  const task = currentTask();
  const written = task?.counters.findCounter(FileOutputFormatCounter.BYTES_WRITTEN);
  const fileSystem = file.getFileSystem(conf);
  fileSystem.mkdirs(file.getParent() as Path);
  const stream = fileSystem.createUnbuffered(file);
  const flushAfter = task && earlyFlusher(task, fileSystem, file);
  return new DataOutputStream({
    write(bytes: Uint8Array, offset: number, length: number): void {
      stream.write(bytes, offset, length);
      written?.increment(length);
      flushAfter?.(length);
    },
    close: (): void => stream.close(),
  });
}
