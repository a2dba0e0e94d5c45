import type { Configuration } from '../../conf/index.js';
import { type FileSystem, Path } from '../../fs/index.js';

import { FileAlreadyExistsException, IOException } from '../../java-base/errors.js';

import { getOutputPath } from '../formats/output/output-files.js';
import { attemptIdOf, type TaskAttemptID } from '../model/ids.js';
import type { CommitterPort } from '../model/ports.js';
import { OutputLock } from './output-lock.js';

// Output is staged in a hidden sibling of the output folder, and published by one rename:
//
//   .dualmr-HASH/JOB/attempts/ATTEMPT/   what an attempt is writing
//                    tasks/TASK/         what its task has committed
//                    output/             all tasks' files, merged

const SUCCESS = '_SUCCESS';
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

/** A committer with nothing to commit. */
export const NO_COMMIT: CommitterPort = {
  setupJob(): void {},
  commitJob(): void {},
  abortJob(): void {},
  setupTask(): void {},
  needsTaskCommit: () => false,
  commitTask(): void {},
  abortTask(): void {},
  workPath: () => null,
};

/** The committer of a job's files, or one that does nothing if the job has no output folder. */
export function fileCommit(output: Path | null, conf: Configuration): CommitterPort {
  return output ? new FileCommit(output, conf) : NO_COMMIT;
}

/** A short name that stands for one of any length: its remainder by a 61-bit prime. */
function digest(name: string): string {
  let hash = 0n;
  for (const character of name)
    hash = (hash * 0x1100a7n + BigInt(character.codePointAt(0) as number)) % (2n ** 61n - 1n);
  return hash.toString(36);
}

class FileCommit implements CommitterPort {
  private readonly fileSystem: FileSystem;
  private readonly output: Path;
  private readonly staging: Path;

  constructor(
    output: Path,
    private readonly conf: Configuration,
  ) {
    this.fileSystem = output.getFileSystem(conf);
    this.output = this.fileSystem.makeQualified(output);
    const hidden = `../.dualmr-${digest(this.output.getName())}`;
    this.staging = new Path(this.output, `${hidden}/${conf.get('mapreduce.job.id', 'job')}`);
  }

  setupJob(): void {
    const lock = new OutputLock(this.fileSystem, this.staging, this.output);
    if (this.appeared()) {
      lock.release();
      throw new FileAlreadyExistsException(`Output directory ${this.output} already exists`);
    }
    locks.set(`${this.staging}`, lock);
  }

  commitJob(): void {
    const { fileSystem, output } = this;
    const merged = new Path(this.staging, 'output');
    const tasks = new Path(this.staging, 'tasks');
    // From here on, whatever is in the output folder stays there.
    this.conf.unset(FRESH_OUTPUT);
    fileSystem.mkdirs(merged);
    for (const task of fileSystem.exists(tasks) ? fileSystem.listStatus(tasks) : []) {
      this.move(
        this.movesInto(
          task.getPath(),
          merged,
          (name) => `Two tasks wrote ${new Path(output, name)}. Put the task's number in the name.`,
        ),
      );
    }
    const marksSuccess = this.conf.getBoolean('mapreduce.fileoutputcommitter.marksuccessfuljobs', true);
    if (marksSuccess) fileSystem.create(new Path(merged, SUCCESS)).close();
    fileSystem.flushToDisk(merged, true);
    locks.get(`${this.staging}`)?.check();
    if (!fileSystem.renameExactly(merged, output)) {
      // Tasks have written there directly, or the output format allows an existing folder.
      fileSystem.delete(new Path(merged, SUCCESS), false);
      this.move(
        this.movesInto(merged, output, (name) => `${new Path(output, name)} already exists, and is not overwritten.`),
      );
      fileSystem.flushToDisk(output, true);
      if (marksSuccess) fileSystem.createNewFile(new Path(output, SUCCESS));
      fileSystem.flushToDisk(output, false);
    }
    fileSystem.flushToDisk(output.getParent() as Path, false);
    this.release();
  }

  abortJob(): void {
    if (this.appeared()) {
      // It would block the next run, but may hold more than this job's files.
      const aside = new Path(this.output, `../_${this.output.getName()}.${this.staging.getName()}`);
      if (this.fileSystem.renameExactly(this.output, aside))
        console.warn(`What was written straight into ${this.output} is now in ${aside}.`);
    }
    this.release();
  }

  setupTask(): void {}

  needsTaskCommit(): boolean {
    return this.fileSystem.exists(this.workPath());
  }

  commitTask(): void {
    const committed = new Path(this.staging, `tasks/${this.attempt.getTaskID()}`);
    // An earlier attempt may have died between its commit and its last word.
    this.fileSystem.delete(committed, true);
    this.fileSystem.mkdirs(committed.getParent() as Path);
    if (!this.needsTaskCommit()) return;
    // Here the other tasks go on meanwhile, and the bytes may be in the memory of this machine alone.
    this.fileSystem.flushToDisk(this.workPath(), true);
    this.move([[this.workPath(), committed]]);
  }

  abortTask(): void {
    this.fileSystem.delete(this.workPath(), true);
  }

  workPath(): Path {
    return new Path(this.staging, `attempts/${this.attempt}`);
  }

  private get attempt(): TaskAttemptID {
    return attemptIdOf(this.conf);
  }

  /** Whether the output folder has come into being since the job was submitted. */
  private appeared(): boolean {
    return this.conf.getRaw(FRESH_OUTPUT) === `${this.output}` && this.fileSystem.exists(this.output);
  }

  private release(): void {
    const lock = locks.get(`${this.staging}`);
    locks.delete(`${this.staging}`);
    if (lock) lock.release();
    else this.fileSystem.delete(this.staging, true);
  }

  /** The renames that merge one folder into another. All are found before any is made, so that a clash changes nothing. */
  private movesInto(from: Path, into: Path, clash: (name: string) => string, prefix: string = ''): [Path, Path][] {
    return this.fileSystem.listStatus(from).flatMap((entry): [Path, Path][] => {
      const name = entry.getPath().getName();
      const target = new Path(into, name);
      const existing = this.fileSystem.findStatus(target);
      if (!existing) return [[entry.getPath(), target]];
      if (entry.isDirectory() && existing.isDirectory())
        return this.movesInto(entry.getPath(), target, clash, `${prefix}${name}/`);
      throw new FileAlreadyExistsException(clash(`${prefix}${name}`));
    });
  }

  private move(moves: [Path, Path][]): void {
    for (const [from, to] of moves) {
      if (!this.fileSystem.renameExactly(from, to)) throw new IOException(`Could not move ${from} to ${to}`);
    }
  }
}
