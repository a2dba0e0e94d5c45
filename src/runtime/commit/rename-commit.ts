import { Path } from '../../fs/index.js';
import { IOException } from '../../java-base/errors.js';
import { StagedCommit, SUCCESS } from './staged-commit.js';

/**
 * Stages the output beside its folder, and publishes it by one rename:
 *
 *     .dualmr-HASH/JOB/attempts/ATTEMPT/   what an attempt is writing
 *                      tasks/TASK/         what its task has committed
 *                      output/             all tasks' files, merged
 */
export class RenameCommit extends StagedCommit {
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

  workPath(): Path {
    return new Path(this.staging, `attempts/${this.attempt}`);
  }

  protected publish(marksSuccess: boolean): void {
    const { fileSystem, output } = this;
    const merged = new Path(this.staging, 'output');
    const tasks = new Path(this.staging, 'tasks');
    fileSystem.mkdirs(merged);
    for (const task of fileSystem.exists(tasks) ? fileSystem.listStatus(tasks) : [])
      this.move(this.movesInto(task.getPath(), merged, (name) => this.writtenTwice(name)));
    if (marksSuccess) fileSystem.create(new Path(merged, SUCCESS)).close();
    fileSystem.flushToDisk(merged, true);
    this.checkLock();
    if (!fileSystem.renameExactly(merged, output)) {
      // Tasks have written there directly, or the output format allows an existing folder.
      fileSystem.delete(new Path(merged, SUCCESS), false);
      this.move(this.movesInto(merged, output, (name) => this.inTheWay(name)));
      fileSystem.flushToDisk(output, true);
      if (marksSuccess) fileSystem.createNewFile(new Path(output, SUCCESS));
      fileSystem.flushToDisk(output, false);
    }
    fileSystem.flushToDisk(output.getParent() as Path, false);
  }

  /** The renames that merge one folder into another. All are found before any is made, so that a clash changes nothing. */
  private movesInto(from: Path, into: Path, clash: (name: string) => Error, prefix: string = ''): [Path, Path][] {
    return this.fileSystem.listStatus(from).flatMap((entry): [Path, Path][] => {
      const name = entry.getPath().getName();
      const target = new Path(into, name);
      const existing = this.fileSystem.findStatus(target);
      if (!existing) return [[entry.getPath(), target]];
      if (entry.isDirectory() && existing.isDirectory())
        return this.movesInto(entry.getPath(), target, clash, `${prefix}${name}/`);
      throw clash(`${prefix}${name}`);
    });
  }

  private move(moves: [Path, Path][]): void {
    for (const [from, to] of moves) {
      if (!this.fileSystem.renameExactly(from, to)) throw new IOException(`Could not move ${from} to ${to}`);
    }
  }
}
