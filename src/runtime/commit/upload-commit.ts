import { type FileSystem, Path } from '../../fs/index.js';
import type { PendingUpload, Uploads } from '../../fs/uploads.js';
import { messageOf } from '../../java-base/errors.js';
import { taskScope } from '../../util/task-scope.js';
import { currentTask } from '../model/task.js';
import { StagedCommit, SUCCESS } from './staged-commit.js';

/** What a task has committed. */
interface Manifest {
  attempt: string;
  uploads: PendingUpload[];
  /** Relative to the output folder. */
  emptyFolders: string[];
}

/**
 * Commits to a store that cannot rename. An attempt writes to the local disk. The one that may commit uploads its
 * files to their final names, but leaves the uploads pending, so nothing shows. The driver completes them all.
 *
 *     .dualmr-HASH/JOB/attempts/ATTEMPT   the names that an attempt is about to upload, by which its uploads are found
 *                                         and aborted if it dies on the way
 *                      tasks/TASK         the Manifest of the attempt that has committed
 */
export class UploadCommit extends StagedCommit {
  commitTask(): void {
    const work = this.workPath();
    const local = work.getFileSystem(this.conf);
    const { files, emptyFolders } = contentOf(local, work);
    const attempt = `${this.attempt}`;
    this.store.writeNote(new Path(this.staging, `attempts/${attempt}`), files);
    const uploads = files.map((name) => {
      const source = local.openUnbuffered(new Path(work, name));
      try {
        return this.store.send(source, new Path(this.output, name));
      } finally {
        source.close();
      }
    });
    const manifest: Manifest = { attempt, uploads, emptyFolders };
    this.store.writeNote(new Path(this.staging, `tasks/${this.attempt.getTaskID()}`), manifest);
    local.delete(work, true);
  }

  /** Outside an attempt there is no such folder. What a lost attempt wrote goes with the job's scratch files. */
  workPath(): Path {
    const [task, scope, output] = [currentTask(), taskScope(), `${this.output}`];
    if (!task || !scope) return new Path(this.staging, 'work');
    scope.stagedFolders ??= new Map();
    const folder = scope.stagedFolders.get(output) ?? `${task.newScratchFile()}`;
    scope.stagedFolders.set(output, folder);
    return new Path(folder);
  }

  protected publish(marksSuccess: boolean): void {
    const { fileSystem, output, store } = this;
    const manifests = store.readNotes<Manifest>(this.notesIn(this.staging, 'tasks'));
    const uploads = manifests.flatMap((manifest) => manifest.uploads);
    this.refuseClashes(uploads.map(({ path }) => this.nameOf(path)));
    const mark = new Path(output, SUCCESS);
    const addsMark = marksSuccess && !fileSystem.exists(mark);
    this.checkLock();
    try {
      store.complete(uploads);
      for (const name of new Set(manifests.flatMap(({ emptyFolders }) => emptyFolders)))
        fileSystem.mkdirs(new Path(output, name));
      if (addsMark) fileSystem.createUnbuffered(mark).close();
      else fileSystem.mkdirs(output);
    } catch (error) {
      // A request whose answer was lost may have been done, or may yet be.
      this.abortPending(this.staging);
      warnIfFails(`Some files may be left in ${output}`, () => {
        if (addsMark) store.deleteNotes([mark]);
        store.withdraw(uploads);
      });
      throw error;
    }
    // What is left of the notes names only uploads that may still be pending.
    warnIfFails(`${this.staging} could not be cleared`, () =>
      store.deleteNotes(manifests.map(({ attempt }) => new Path(this.staging, `attempts/${attempt}`))),
    );
  }

  protected override discard(staging: Path): void {
    this.abortPending(staging);
    super.discard(staging);
  }

  private abortPending(staging: Path): void {
    warnIfFails(`Uploads to ${this.output} may still be pending`, () => {
      const names = new Set(this.store.readNotes<string[]>(this.notesIn(staging, 'attempts')).flat());
      this.store.abortAll([...names].map((name) => new Path(this.output, name)));
    });
  }

  private get store(): Uploads {
    return this.fileSystem.deferredUploads as Uploads;
  }

  private notesIn(staging: Path, kind: 'attempts' | 'tasks'): Path[] {
    const folder = new Path(staging, kind);
    return this.fileSystem.exists(folder) ? this.fileSystem.listStatus(folder).map((note) => note.getPath()) : [];
  }

  private nameOf(path: string): string {
    return path.slice(`${this.output}/`.replace(/\/\/$/, '/').length);
  }

  /** All are found before any file appears, so that a clash changes nothing. */
  private refuseClashes(names: string[]): void {
    const { fileSystem, output } = this;
    const folders = new Set(
      names.flatMap((name) => Array.from(name.matchAll(/\//g), ({ index }) => name.slice(0, index))),
    );
    const files = new Set<string>();
    for (const name of names) {
      if (files.has(name) || folders.has(name)) throw this.writtenTwice(name);
      files.add(name);
    }
    // Tasks may have written there directly, or the output format may allow an existing folder.
    if (!fileSystem.exists(output)) return;
    for (const name of files) if (fileSystem.exists(new Path(output, name))) throw this.inTheWay(name);
    for (const name of ['.', ...folders]) if (fileSystem.isFile(new Path(output, name))) throw this.inTheWay(name);
  }
}

/** What is under a folder, by relative names. */
function contentOf(fileSystem: FileSystem, top: Path): { files: string[]; emptyFolders: string[] } {
  const files: string[] = [];
  const emptyFolders: string[] = [];
  const visit = (folder: Path, prefix: string): void => {
    const entries = fileSystem.listStatus(folder);
    if (entries.length === 0 && prefix) emptyFolders.push(prefix);
    for (const entry of entries) {
      const name = prefix + entry.getPath().getName();
      if (entry.isFile()) files.push(name);
      else visit(entry.getPath(), `${name}/`);
    }
  };
  if (fileSystem.exists(top)) visit(top, '');
  return { files, emptyFolders };
}

function warnIfFails(consequence: string, action: () => void): void {
  try {
    action();
  } catch (error) {
    console.warn(`${consequence}: ${messageOf(error)}`);
  }
}
