import { Copier } from '../copier.js';
import type { Item } from '../item.js';
import { bytesOf, type Content, Destination, writeWhole } from '../transfer.js';
import { type Call, IS_FOLDER, PathError, type Verb } from '../verb.js';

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
  const copier = new Copier(session, { overwrite: flags.has('f'), preserve: flags.has('p') }, sources);
  for (const source of sources) {
    await session.attempt(async () => {
      const target = destination.targetOf(source, flags.has('f'));
      await (how.moves ? copier.move(source, target) : copier.copy(source, target));
    });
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
