import type { OutputStream, SeekableInputStream } from '../../io/streams/streams.js';
import { taskScope } from '../../util/task-scope.js';
import type { FileStatus } from '../file-status.js';
import { FileSystem } from '../file-system.js';
import { copyPath } from '../file-util.js';
import type { Path } from '../path.js';
import type { WholeFile } from '../whole-file.js';
import { S3FileSystem } from './file-system.js';

/**
 * The work folder of an attempt that writes to S3 is on the local disk. Jobs take it to be on their output's file
 * system, as it is everywhere else, so this one serves it too.
 */
export class TaskS3FileSystem extends S3FileSystem {
  override makeQualified(path: Path): Path {
    return isStaged(path) ? path : super.makeQualified(path);
  }

  override createWhole(path: Path, overwrite: boolean): WholeFile {
    return isStaged(path) ? this.local.createWhole(path, overwrite) : super.createWhole(path, overwrite);
  }

  override allAt(top: FileStatus): Generator<FileStatus, void> {
    return isStaged(top.getPath()) ? this.local.allAt(top) : super.allAt(top);
  }

  protected override stat(path: Path): FileStatus | undefined {
    return isStaged(path) ? this.local.findStatus(path) : super.stat(path);
  }

  protected override list(folder: Path): FileStatus[] {
    return isStaged(folder) ? this.local.listStatus(folder) : super.list(folder);
  }

  protected override openStream(file: Path): SeekableInputStream {
    return isStaged(file) ? this.local.openUnbuffered(file) : super.openStream(file);
  }

  protected override createStream(file: Path, mode: 'create' | 'overwrite' | 'append'): OutputStream {
    if (!isStaged(file)) return super.createStream(file, mode);
    return mode === 'append' ? this.local.append(file) : this.local.create(file, mode === 'overwrite');
  }

  protected override makeFolderOf(file: Path): void {
    if (!isStaged(file)) super.makeFolderOf(file);
  }

  protected override makeFolders(folder: Path): void {
    if (isStaged(folder)) this.local.mkdirs(folder);
    else super.makeFolders(folder);
  }

  protected override remove(path: Path, recursive: boolean): boolean {
    return isStaged(path) ? this.local.delete(path, recursive) : super.remove(path, recursive);
  }

  protected override move(source: Path, target: Path): boolean {
    if (isStaged(source) && isStaged(target)) return this.local.renameExactly(source, target);
    if (!isStaged(source) && !isStaged(target)) return super.move(source, target);
    copyPath(this, source, this, target, { deleteSource: true, overwrite: false });
    return true;
  }

  private get local(): FileSystem {
    return FileSystem.getLocal(this.foundWith);
  }
}

function isStaged(path: Path): boolean {
  return (
    path.scheme === 'file' &&
    [...(taskScope()?.stagedFolders?.values() ?? [])].some((folder) => `${path}/`.startsWith(`${folder}/`))
  );
}
