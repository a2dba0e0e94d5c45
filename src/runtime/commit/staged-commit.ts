import type { Configuration } from '../../conf/index.js';
import { type FileSystem, Path } from '../../fs/index.js';
import { FileAlreadyExistsException, messageOf } from '../../java-base/errors.js';
import { digest } from '../../util/digest.js';
import { getOutputPath } from '../formats/output/output-files.js';
import { attemptIdOf, type TaskAttemptID } from '../model/ids.js';
import type { CommitterPort } from '../model/ports.js';
import { OutputLock } from './output-lock.js';

export const SUCCESS = '_SUCCESS';
const FRESH_OUTPUT = 'dualmr.output.fresh';

/** The locks that this process holds, by staging folder. A committer may be created anew for each call. */
const locks = new Map<string, OutputLock>();

/** Notes at submission that the job's output folder does not exist, if that is so. */
export function noteFreshOutput(conf: Configuration): void {
  const output = getOutputPath(conf);
  const fileSystem = output?.getFileSystem(conf);
  if (output && !fileSystem?.exists(output)) conf.set(FRESH_OUTPUT, `${fileSystem?.makeQualified(output)}`);
  else conf.unset(FRESH_OUTPUT);
}

/** What the ways to commit files share: a lock on the output folder, and a hidden sibling of it, `.dualmr-HASH/JOB`. */
export abstract class StagedCommit implements CommitterPort {
  protected readonly output: Path;
  protected readonly staging: Path;

  constructor(
    protected readonly fileSystem: FileSystem,
    output: Path,
    protected readonly conf: Configuration,
  ) {
    this.output = fileSystem.makeQualified(output);
    const hidden = `../.dualmr-${digest(this.output.getName())}`;
    this.staging = new Path(this.output, `${hidden}/${conf.get('mapreduce.job.id', 'job')}`);
  }

  abstract commitTask(): void;
  abstract workPath(): Path;
  /** Puts what the tasks have committed in the output folder. */
  protected abstract publish(marksSuccess: boolean): void;

  setupJob(): void {
    const lock = new OutputLock(this.fileSystem, this.staging, this.output, (staged) => this.discard(staged));
    if (this.appeared()) {
      lock.release();
      throw new FileAlreadyExistsException(`Output directory ${this.output} already exists`);
    }
    locks.set(`${this.staging}`, lock);
  }

  commitJob(): void {
    // From here on, whatever is in the output folder stays there.
    this.conf.unset(FRESH_OUTPUT);
    this.publish(this.conf.getBoolean('mapreduce.fileoutputcommitter.marksuccessfuljobs', true));
    try {
      this.release();
    } catch (error) {
      // The output is whole, so the job has not failed.
      console.warn(`${this.staging.getParent()} could not be removed: ${messageOf(error)}`);
    }
  }

  abortJob(): void {
    try {
      if (!this.appeared()) return;
      // It would block the next run, but may hold more than this job's files.
      const aside = new Path(this.output, `../_${this.output.getName()}.${this.staging.getName()}`);
      if (this.fileSystem.renameExactly(this.output, aside))
        console.warn(`What was written straight into ${this.output} is now in ${aside}.`);
    } finally {
      this.release();
    }
  }

  setupTask(): void {}

  needsTaskCommit(): boolean {
    return this.workPath().getFileSystem(this.conf).exists(this.workPath());
  }

  abortTask(): void {
    this.workPath().getFileSystem(this.conf).delete(this.workPath(), true);
  }

  protected get attempt(): TaskAttemptID {
    return attemptIdOf(this.conf);
  }

  /** Removes the staging folder of this job or of a dead one. */
  protected discard(staging: Path): void {
    this.fileSystem.delete(staging, true);
  }

  protected checkLock(): void {
    locks.get(`${this.staging}`)?.check();
  }

  protected writtenTwice(name: string): FileAlreadyExistsException {
    return new FileAlreadyExistsException(
      `Two tasks wrote ${new Path(this.output, name)}. Put the task's number in the name.`,
    );
  }

  protected inTheWay(name: string): FileAlreadyExistsException {
    return new FileAlreadyExistsException(`${new Path(this.output, name)} already exists, and is not overwritten.`);
  }

  /** Whether the output folder has come into being since the job was submitted. */
  private appeared(): boolean {
    return this.conf.getRaw(FRESH_OUTPUT) === `${this.output}` && this.fileSystem.exists(this.output);
  }

  private release(): void {
    const lock = locks.get(`${this.staging}`);
    locks.delete(`${this.staging}`);
    if (lock) lock.release();
    else this.discard(this.staging);
  }
}
