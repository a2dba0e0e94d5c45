import { expressionOf } from '../../fs/glob.js';
import type { FileStatus } from '../../fs/index.js';
import { modeOf, ownerOf, permissionsOf, sizeOf, table, timeOf } from '../display.js';
import { type Item, isChecksumFile } from '../item.js';
import { type Call, UsageError, type Verb } from '../verb.js';

/** The verbs that tell of files without reading them. */
export const LISTING_VERBS: Record<string, Verb> = {
  ls: {
    usage: '[-C] [-d] [-h] [-q] [-R] [-t] [-S] [-r] [<path> ...]',
    summary: 'List: names only (-C), folders as files (-d), all below (-R), by time (-t) or size (-S), reversed (-r).',
    arity: [0],
    run: list,
  },
  du: {
    usage: '[-s] [-h] [-v] [-x] <path> ...',
    summary: 'Show the bytes of each entry, without and with replicas, or the sum of each path (-s).',
    arity: [0],
    run: diskUsage,
  },
  count: {
    usage: '[-h] [-v] [-x] <path> ...',
    summary: 'Count the folders, files and bytes under each path, with a header (-v).',
    arity: [1],
    run: count,
  },
  stat: {
    usage: '[<format>] <path> ...',
    summary:
      'Show %n name, %b bytes, %F type, %y or %Y time, %u owner, %g group, %a or %A mode, %o block size, %r copies.',
    arity: [1],
    run: stat,
  },
  test: {
    usage: '[-d | -e | -f | -s | -z] <path>',
    summary: 'Exit with 0 if the path is a folder (-d), exists (-e), is a file (-f), has bytes (-s) or has none (-z).',
    arity: [1, 1],
    run: test,
  },
  find: {
    usage: '<path> ... <expression> ...',
    summary: 'Print all below the paths that passes each -name PATTERN and -iname PATTERN, with -print or -print0.',
    arity: [0],
    run: find,
  },
};

const orHere = (args: string[]): string[] => (args.length > 0 ? args : ['.']);

async function list({ session, flags, args }: Call): Promise<void> {
  // As in Hadoop, a column widens when it must, and stays so.
  const widths = [3, 0, 0, 10];
  const cellsOf = (item: Item): string[] => [
    item.isFolder ? '-' : `${item.status?.getReplication()}`,
    ownerOf(item, 'owner'),
    ownerOf(item, 'group'),
    sizeOf(item.length, flags.has('h')),
  ];
  const lineOf = (item: Item): string => {
    const name = flags.has('q') ? item.name.replace(/[\p{Cc}\p{Cf}\p{Co}\p{Cn}]/gu, '?') : item.name;
    if (flags.has('C')) return name;
    const cells = cellsOf(item).map((cell, i) =>
      i === 1 || i === 2 ? cell.padEnd(widths[i]) : cell.padStart(widths[i]),
    );
    return `${item.isFolder ? 'd' : '-'}${permissionsOf(item)} ${cells.join(' ')} ${timeOf(item, 'local').slice(0, -3)} ${name}`;
  };
  const isRecursive = flags.has('R') && !flags.has('d');
  const show = async (items: Item[]): Promise<void> => {
    for (const item of items)
      for (const [i, cell] of cellsOf(item).entries()) widths[i] = Math.max(widths[i], cell.length);
    for (const item of items) {
      await session.emit(`${lineOf(item)}\n`);
      if (isRecursive && item.isFolder) await session.attempt(() => show(ordered(item.children(), flags)));
    }
  };
  await session.forEach(orHere(args), async (item) => {
    if (!item.isFolder || flags.has('d')) return show([item]);
    const entries = ordered(item.children(), flags);
    if (entries.length > 0 && !isRecursive && !flags.has('C')) session.print(`Found ${entries.length} items`);
    await show(entries);
  });
}

function ordered(byName: Item[], flags: Call['flags']): Item[] {
  const direction = flags.has('r') ? -1 : 1;
  if (!flags.has('t') && !flags.has('S')) return direction > 0 ? byName : byName.reverse();
  const measure = (item: Item): number => (flags.has('t') ? (item.status?.getModificationTime() ?? 0) : item.length);
  return byName.sort((a, b) => direction * (measure(b) - measure(a)));
}

function totalsOf(top: Item): { folders: number; files: number; bytes: number; withReplicas: number } {
  const totals = { folders: 0, files: 0, bytes: 0, withReplicas: 0 };
  for (const status of top.fileSystem.allAt(top.status as FileStatus)) {
    if (status.isDirectory()) totals.folders++;
    if (status.isDirectory() || isChecksumFile(status.getPath())) continue;
    totals.files++;
    totals.bytes += status.getLen();
    totals.withReplicas += status.getLen() * (status.getReplication() || 1);
  }
  return totals;
}

async function diskUsage({ session, flags, args }: Call): Promise<void> {
  const rows = flags.has('v') ? [['SIZE', 'DISK_SPACE_CONSUMED_WITH_ALL_REPLICAS', 'FULL_PATH_NAME']] : [];
  await session.forEach(orHere(args), (top) => {
    for (const item of top.isFolder && !flags.has('s') ? top.children() : [top]) {
      const { bytes, withReplicas } = totalsOf(item);
      rows.push([sizeOf(bytes, flags.has('h')), sizeOf(withReplicas, flags.has('h')), item.name]);
    }
  });
  for (const line of table(rows)) await session.emit(`${line}\n`);
}

async function count({ session, flags, args }: Call): Promise<void> {
  const print = (cells: string[], name: string): void =>
    session.print(`${cells.map((cell, i) => cell.padStart(i < 2 ? 12 : 18)).join(' ')} ${name}`);
  if (flags.has('v')) print(['DIR_COUNT', 'FILE_COUNT', 'CONTENT_SIZE'], 'PATHNAME');
  await session.forEach(args, (item) => {
    const { folders, files, bytes } = totalsOf(item);
    print(
      [folders, files, bytes].map((total) => sizeOf(total, flags.has('h'))),
      item.name,
    );
  });
}

const FIELDS: Record<string, (item: Item) => unknown> = {
  a: (item) => modeOf(item).toString(8),
  A: permissionsOf,
  b: (item) => item.length,
  F: (item) => (item.isFolder ? 'directory' : 'regular file'),
  g: (item) => ownerOf(item, 'group'),
  n: (item) => item.path.getName(),
  o: (item) => item.status?.getBlockSize(),
  r: (item) => item.status?.getReplication(),
  u: (item) => ownerOf(item, 'owner'),
  y: (item) => timeOf(item, 'UTC'),
  Y: (item) => item.status?.getModificationTime(),
};

async function stat({ session, args }: Call): Promise<void> {
  const [format, ...paths] = args[0].includes('%') ? args : ['%y', ...args];
  if (paths.length === 0) throw new UsageError('Not enough arguments: expected 1 but got 0');
  await session.forEach(paths, (item) =>
    session.print(format.replace(/%(.?)/gs, (_, letter: string) => `${FIELDS[letter]?.(item) ?? letter}`)),
  );
}

const TESTS: Record<string, (item: Item) => boolean> = {
  d: (item) => item.isFolder,
  e: () => true,
  f: (item) => !item.isFolder,
  s: (item) => item.length > 0,
  z: (item) => item.length === 0,
};

function test({ session, flags, args }: Call): void {
  if (flags.size !== 1) throw new UsageError(flags.size === 0 ? 'No test flag given' : 'Only one test flag is allowed');
  const passes = TESTS[[...flags.keys()][0]];
  session.failed = !session.matches(args[0]).every((item) => item.status && passes(item));
}

async function find({ session, args }: Call): Promise<void> {
  const start = args.findIndex((arg) => arg.startsWith('-'));
  const [paths, words] = start < 0 ? [args, []] : [args.slice(0, start), args.slice(start)];
  const tests: ((name: string) => boolean)[] = [];
  let end = '\n';
  for (let word = words.shift(); word !== undefined; word = words.shift()) {
    if ((word === '-name' || word === '-iname') && words.length > 0) {
      const fold = (text: string): string => (word === '-iname' ? text.toLowerCase() : text);
      const pattern = expressionOf(fold(words.shift() as string));
      tests.push((name) => pattern.test(fold(name)));
    } else if (word === '-print0') end = '\0';
    else if (!['-print', '-a', '-and'].includes(word)) throw new Error(`Unexpected argument: ${word}`);
  }
  await session.forEach(orHere(paths), async (top) => {
    for (const { name, path } of top.walk())
      if (tests.every((passes) => passes(path.getName()))) await session.emit(name + end);
  });
}
