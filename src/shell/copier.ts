import type { Item } from './item.js';
import type { Session } from './session.js';
import { bytesOf, writeWhole } from './transfer.js';
import { EXISTS, NOT_FOLDER, PathError } from './verb.js';

/** Copies the files and folders of one command, and goes on after one that fails. */
export class Copier {
  /** What the command reads or has written, and so must not replace. */
  private readonly inUse: Set<string>;

  constructor(
    private readonly session: Session,
    private readonly options: { overwrite: boolean; preserve: boolean },
    sources: Item[],
  ) {
    this.inUse = new Set(sources.map(({ place }) => place));
  }

  /** Resolves with whether all under a folder was copied too. */
  async copy(source: Item, target: Item): Promise<boolean> {
    const isWhole = await (source.isFolder ? this.copyFolder(source, target) : this.copyFile(source, target));
    const { status } = source;
    if (status && this.options.preserve)
      target.fileSystem.change(target.path, { modified: status.getModificationTime(), mode: status.details.mode });
    return isWhole;
  }

  /** Removes just what it has copied, since a program may have written more meanwhile. */
  async move(source: Item, target: Item): Promise<void> {
    if (source.isFolder && target.status) throw new PathError(target.name, EXISTS);
    const originals = innermostFirst(source);
    if (!(await this.copy(source, target))) return;
    target.fileSystem.flushToDisk(target.path, true);
    for (const { fileSystem, path, name, length, isFolder, isLink } of originals) {
      if (!isFolder && !isLink && fileSystem.getFileStatus(path).getLen() !== length)
        throw new PathError(name, 'Has changed while it was copied, so it stays');
      fileSystem.delete(path, false);
    }
  }

  private async copyFile(source: Item, target: Item): Promise<true> {
    const { place } = target;
    if (this.inUse.has(place) || place === source.place)
      throw new PathError(target.name, `${EXISTS}, and this command uses it. ${source.name} is not copied`);
    await writeWhole(target, bytesOf(source), this.options.overwrite);
    this.inUse.add(place);
    return true;
  }

  private async copyFolder(source: Item, target: Item): Promise<boolean> {
    if (target.status && !target.isFolder) throw new PathError(target.name, NOT_FOLDER);
    const children = source.children();
    // In an object store, the files make their folder.
    if (children.length === 0 || !target.fileSystem.deferredUploads) target.fileSystem.mkdirs(target.path);
    let copied = 0;
    for (const child of children) {
      await this.session.attempt(async () => {
        if (await this.copy(child, target.child(child.path.getName()))) copied++;
      });
    }
    return copied === children.length;
  }
}

/** What a link leads to is no part of a folder. */
function innermostFirst(top: Item): Item[] {
  return top.isFolder && !top.isLink ? [...top.children().flatMap(innermostFirst), top] : [top];
}
