import type { Configuration } from '../../conf/index.js';
import { type FileSystem, Path } from '../../fs/index.js';
import { hashBytes } from '../../io/bytes.js';
import { FileAlreadyExistsException, IOException } from '../../io/errors.js';
import { encodeUtf8 } from '../../io/utf8.js';
import { attemptIdOf, type TaskAttemptID } from '../job/ids.js';
import type { CommitterPort } from '../ports.js';

// Output is staged in a hidden sibling of the output folder, and published by one rename:
//
//   .dualmr-HASH/JOB/attempts/ATTEMPT/   what an attempt is writing
//                    tasks/TASK/         what its task has committed
//                    output/             all tasks' files, merged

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
    const name = encodeUtf8(this.output.getName());
    const hidden = `../.dualmr-${(hashBytes(name, 0, name.length) >>> 0).toString(36)}`;
    this.staging = new Path(this.output, `${hidden}/${conf.get('mapreduce.job.id', 'job')}`);
  }

  setupJob(): void {
    this.fileSystem.mkdirs(this.staging);
  }

  commitJob(): void {
    const { fileSystem, output } = this;
    const merged = new Path(this.staging, 'output');
    const tasks = new Path(this.staging, 'tasks');
    fileSystem.mkdirs(merged);
    for (const task of fileSystem.exists(tasks) ? fileSystem.listStatus(tasks) : [])
      this.merge(task.getPath(), merged, output);
    if (this.conf.getBoolean('mapreduce.fileoutputcommitter.marksuccessfuljobs', true))
      fileSystem.create(new Path(merged, '_SUCCESS')).close();
    if (!fileSystem.renameExactly(merged, output)) this.merge(merged, output, output);
    this.abortJob();
  }

  abortJob(): void {
    this.fileSystem.delete(this.staging, true);
    const hidden = this.staging.getParent() as Path;
    if (this.fileSystem.exists(hidden) && this.fileSystem.listStatus(hidden).length === 0)
      this.fileSystem.delete(hidden, false);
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
    if (this.needsTaskCommit() && !this.fileSystem.renameExactly(this.workPath(), committed)) {
      throw new IOException(`Could not move ${this.workPath()} to ${committed}`);
    }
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

  /** Moves a folder's entries into another. `shown` is that folder's final name. */
  private merge(from: Path, into: Path, shown: Path): void {
    for (const entry of this.fileSystem.listStatus(from)) {
      const name = entry.getPath().getName();
      const target = new Path(into, name);
      if (this.fileSystem.renameExactly(entry.getPath(), target)) continue;
      if (entry.isDirectory() && this.fileSystem.isDirectory(target))
        this.merge(entry.getPath(), target, new Path(shown, name));
      else
        throw new FileAlreadyExistsException(
          `Two tasks wrote ${new Path(shown, name)}. Put the task's number in the name.`,
        );
    }
  }
}
