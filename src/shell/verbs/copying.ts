import type { Item } from '../item.js';
import type { Session } from '../session.js';
import { type Content, Destination, writeWhole } from '../transfer.js';
import { type Call, IS_FOLDER, NOT_FOLDER, PathError, type Verb } from '../verb.js';
import { bytesOf } from './printing.js';

const NEW_LINE = Uint8Array.of(10);

/** Hadoop's flags for speed, which change no result. */
const TUNING = '[-t <threads>] [-q <size>]';

const put: Verb = {
  usage: `[-f] [-p] [-l] [-d] ${TUNING} <localsrc> ... <dst>`,
  summary: 'Copy local files, or stdin for -. Replace files (-f), and keep times and modes (-p).',
  arity: [1],
  run: (call) => copy(call, { from: 'local' }),
};

const get: Verb = {
  usage: `[-f] [-p] ${TUNING} <src> ... <localdst>`,
  summary: 'Copy files to this machine.',
  arity: [1],
  run: (call) => copy(call, { to: 'local' }),
};

/** The verbs that copy. */
export const COPYING_VERBS: Record<string, Verb> = {
  put,
  copyFromLocal: { ...put, summary: 'The same as -put.' },
  moveFromLocal: {
    usage: '[-f] [-p] [-l] [-d] <localsrc> ... <dst>',
    summary: 'The same as -put, and then remove each source that was copied whole.',
    arity: [1],
    run: (call) => copy(call, { from: 'local', moves: true }),
  },
  get,
  copyToLocal: { ...get, summary: 'The same as -get.' },
  cp: {
    usage: `[-f] [-p] [-d] ${TUNING} <src> ... <dst>`,
    summary: 'Copy files, within a file system or between two.',
    arity: [2],
    run: (call) => copy(call, {}),
  },
  getmerge: {
    usage: '[-nl] [-skip-empty-file] <src> ... <localdst>',
    summary: 'Join files, and the files of folders, into one local file, with a line end after each (-nl).',
    arity: [2],
    run: merge,
  },
  appendToFile: {
    usage: '<localsrc> ... <dst>',
    summary: 'Add local files, or stdin for -, to the end of a file.',
    arity: [2],
    run: append,
  },
};

const isStdin = (sources: string[]): boolean => sources.length === 1 && sources[0] === '-';

async function copy(
  { session, flags, args }: Call,
  how: { from?: 'local'; to?: 'local'; moves?: boolean },
): Promise<void> {
  const [given, last] = args.length > 1 ? [args.slice(0, -1), args[args.length - 1]] : [args, '.'];
  if (how.from && isStdin(given))
    return writeWhole(new Destination(session, last, 1).item, process.stdin, flags.has('f'));
  const sources = await session.existing(given, { local: how.from === 'local' });
  if (sources.length === 0) return;
  const destination = new Destination(session, last, Math.max(given.length, sources.length), how.to === 'local');
  const copier = new Copier(session, flags, sources);
  for (const source of sources) {
    await session.attempt(() =>
      (how.moves ? copier.move : copier.copy).call(copier, source, destination.targetOf(source, flags.has('f'))),
    );
  }
}

/** Copies files and folders, and goes on after one that fails. */
export class Copier {
  private readonly written = new Set<string>();
  private readonly sources: Set<string>;
  private failures = 0;

  constructor(
    private readonly session: Session,
    private readonly flags: Call['flags'],
    sources: Item[],
  ) {
    this.sources = new Set(sources.map(({ place }) => place));
  }

  async copy(source: Item, target: Item): Promise<void> {
    if (source.isFolder) await this.copyFolder(source, target);
    else {
      const { place } = target;
      if (this.written.has(place) || this.sources.has(place) || place === source.place)
        throw new PathError(
          target.name,
          `File exists, and this command reads or has written it. ${source.name} is not copied`,
        );
      await writeWhole(target, bytesOf(source), this.flags.has('f'));
      this.written.add(place);
    }
    const { status } = source;
    if (status && this.flags.has('p'))
      target.fileSystem.change(target.path, { modified: status.getModificationTime(), mode: status.details.mode });
  }

  async move(source: Item, target: Item): Promise<void> {
    const before = this.failures;
    if (source.isFolder && target.status) throw new PathError(target.name, 'File exists');
    await this.copy(source, target);
    if (this.failures > before) return;
    target.fileSystem.flushToDisk(target.path, true);
    source.fileSystem.delete(source.path, true);
  }

  private async copyFolder(source: Item, target: Item): Promise<void> {
    if (target.status && !target.isFolder) throw new PathError(target.name, NOT_FOLDER);
    const children = source.children();
    // In an object store, the files make their folder.
    if (children.length === 0 || !target.fileSystem.deferredUploads) target.fileSystem.mkdirs(target.path);
    for (const child of children) {
      await this.session.attempt(async () => {
        this.failures++;
        await this.copy(child, target.child(child.path.getName()));
        this.failures--;
      });
    }
  }
}

async function merge({ session, flags, args }: Call): Promise<void> {
  const target = session.item(args[args.length - 1], true);
  const sources = await session.existing(args.slice(0, -1));
  if (session.failed) return;
  const entries = sources.flatMap((source) => (source.isFolder ? source.children() : [source]));
  for (const { name, isFolder } of entries) if (isFolder) session.warn(`\`${name}': ${IS_FOLDER}, which is left out`);
  const files = entries.filter(({ isFolder }) => !isFolder);
  refuseOwnSource(files, target);
  function* content(): Generator<Uint8Array, void> {
    for (const file of files) {
      yield* bytesOf(file);
      if (flags.has('nl') && (file.length > 0 || !flags.has('skip-empty-file'))) yield NEW_LINE;
    }
  }
  await writeWhole(target, content(), true);
}

async function append({ session, args }: Call): Promise<void> {
  const [given, target] = [args.slice(0, -1), session.item(args[args.length - 1])];
  const files = isStdin(given) ? [] : await session.existing(given, { local: true });
  if (session.failed) return;
  for (const { name, isFolder } of [...files, target]) if (isFolder) throw new PathError(name, IS_FOLDER);
  refuseOwnSource(files, target);
  function* ofFiles(): Generator<Uint8Array, void> {
    for (const file of files) yield* bytesOf(file);
  }
  const content: Content = isStdin(given) ? process.stdin : ofFiles();
  if (!target.status) return writeWhole(target, content, false);
  const stream = target.fileSystem.append(target.path);
  try {
    for await (const piece of content) stream.write(piece, 0, piece.length);
  } finally {
    stream.close();
  }
}

function refuseOwnSource(files: Item[], target: Item): void {
  const { place } = target;
  if (files.some((file) => file.place === place)) throw new PathError(target.name, 'Is one of the files to read');
}
