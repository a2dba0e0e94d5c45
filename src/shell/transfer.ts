import { setImmediate } from 'node:timers/promises';
import type { Path } from '../fs/index.js';
import { piecesOf } from '../io/streams/piece-stream.js';
import type { Item } from './item.js';
import type { Session } from './session.js';
import { EXISTS, IS_FOLDER, MISSING, NOT_FOLDER, PathError } from './verb.js';

const PIECE_BYTES = 1 << 20;
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

export type Content = Iterable<Uint8Array> | AsyncIterable<Uint8Array>;

/** A range of a file, in pieces that share one array. */
export function* bytesOf(
  item: Item,
  start: number = 0,
  limit: number = Number.POSITIVE_INFINITY,
): Generator<Uint8Array, void> {
  if (item.isFolder) throw new PathError(item.name, IS_FOLDER);
  const stream = item.fileSystem.openUnbuffered(item.path);
  try {
    if (start > 0) stream.seek(start);
    let left = limit;
    for (const piece of piecesOf(stream, Math.min(limit, PIECE_BYTES))) {
      yield piece.subarray(0, left);
      left -= piece.length;
      if (left <= 0) return;
    }
  } finally {
    stream.close();
  }
}

/** Writes a file that appears whole or not at all, also after Ctrl-C. */
export async function writeWhole(target: Item, content: Content, overwrite: boolean): Promise<void> {
  if (target.isFolder) throw new PathError(target.name, IS_FOLDER);
  if (target.status && !overwrite) throw new PathError(target.name, EXISTS);
  const file = target.fileSystem.createWhole(target.path, overwrite);
  const finish = (): void => {
    file.abandon();
    for (const signal of SIGNALS) process.off(signal, interrupt);
  };
  const interrupt = (signal: NodeJS.Signals): void => {
    finish();
    process.kill(process.pid, signal);
  };
  for (const signal of SIGNALS) process.on(signal, interrupt);
  try {
    for await (const piece of content) {
      file.write(piece, 0, piece.length);
      // Signals are heard only between turns of the event loop.
      await setImmediate();
    }
    await setImmediate();
    file.close();
  } finally {
    finish();
  }
}

/** The last argument of a verb that copies or moves, which several sources need to be a folder. */
export class Destination {
  readonly item: Item;
  /** Whether sources go inside it, and keep their names. */
  private readonly holds: boolean;

  constructor(session: Session, arg: string, sources: number, local: boolean = false) {
    const [item, ...others] = local ? [session.item(arg, true)] : session.matches(arg);
    if (others.length > 0) throw new PathError(arg, 'Too many matches');
    const wantsFolder = sources > 1 || /\/\.?$/.test(arg);
    if (wantsFolder && item.status && !item.isFolder) throw new PathError(item.name, NOT_FOLDER);
    const isImplied = item.fileSystem.deferredUploads !== undefined;
    if (!item.status && wantsFolder && !isImplied) throw new PathError(item.name, MISSING);
    if (!item.status && !item.hasParent) throw missingFolder(item);
    this.item = item;
    this.holds = wantsFolder || item.isFolder;
  }

  /** Where a source goes. It throws if a file is in the way, or if that is the source itself or inside it. */
  targetOf(source: Item, overwrite: boolean): Item {
    const isHere = /(^|\/)\.\.?$/.test(source.name);
    const target = this.holds && !isHere ? this.item.child(source.path.getName()) : this.item;
    if (target.status && !target.isFolder && !overwrite) throw new PathError(target.name, EXISTS);
    const [from, to] = [source.place, target.place];
    if (from === to) throw new PathError(`${source.name}' to \`${target.name}`, 'are identical');
    if (to.startsWith(from.endsWith('/') ? from : `${from}/`))
      throw new PathError(`${source.name}' to \`${target.name}`, 'is a subdirectory of itself');
    return target;
  }
}

export function missingFolder({ name, path }: Item): PathError {
  return new PathError(name, `${MISSING}: \`${uriOf(path)}'`);
}

/** A qualified path with both slashes after its scheme. */
export function uriOf({ scheme, authority, pathname }: Path): string {
  return `${scheme}://${authority}${pathname}`;
}
