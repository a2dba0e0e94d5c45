import * as fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { isMainThread } from 'node:worker_threads';
import type { Configuration } from '../../../conf/index.js';
import type { Path } from '../../../fs/index.js';
import type { Task } from '../../task/task.js';
import type { CacheEntry } from './entries.js';
import { unpack } from './unpack.node.js';

/** Files up to this size are copied, which makes scripts executable and lets them import each other. */
const COPY_UP_TO = 1 << 20;
const READ_AND_RUN = 0o555;
const CHUNK_BYTES = 1 << 20;

interface Prepared {
  directory: string;
  paths: string[];
}

/** By scratch folder. The attempts of one job that this process runs share a directory, one after another. */
const prepared = new Map<string, Prepared>();

/**
 * Moves the process, until the task ends, to a directory that holds the entries under their aliases and links to all
 * else in the present one. Returns each entry's place on this machine.
 */
export function enterWorkingDirectory(task: Task, scratch: Path, entries: CacheEntry[]): string[] {
  for (const folder of prepared.keys()) if (!fs.existsSync(folder)) prepared.delete(folder);
  const ready = prepared.get(scratch.pathname) ?? prepare(task, scratch.pathname, entries);
  prepared.set(scratch.pathname, ready);
  // A worker thread cannot change directory. FileSystem finds the aliases all the same.
  if (isMainThread) {
    const before = process.cwd();
    process.chdir(ready.directory);
    task.closeAtEnd({ close: () => process.chdir(before) });
  }
  return ready.paths;
}

function prepare(task: Task, scratch: string, entries: CacheEntry[]): Prepared {
  const root = fs.mkdtempSync(join(scratch, 'cache-'));
  const aliases = new Set(entries.map(({ alias }) => alias));
  const directory = mirror(process.cwd(), levelsUp(task.conf), join(root, 'work'), aliases);
  const paths = entries.map(({ kind, path, alias }, i) => {
    let local = path.scheme === 'file' ? path.pathname : download(task, path, join(root, `${i}`, path.getName()));
    if (kind === 'archives') local = unpack(local, join(root, `${i}.unpacked`, path.getName()));
    if (aliases.delete(alias)) place(local, join(directory, alias));
    task.progress();
    return local;
  });
  return { directory, paths };
}

/** How far above the working directory the relative paths in the job's settings reach. */
function levelsUp(conf: Configuration): number {
  const climbs = [...conf].flatMap(([, value]) => value.match(/(?:\.\.(?:\/|%2F))+/g) ?? []);
  return Math.max(0, ...climbs.map((climb) => climb.split('..').length - 1));
}

/** Makes a folder of links to what `real` holds, inside such folders for `levels` of its parents, and returns it. */
function mirror(real: string, levels: number, top: string, except: ReadonlySet<string>): string {
  const [parent, name] = [dirname(real), basename(real)];
  const folder = levels > 0 && name ? join(mirror(parent, levels - 1, top, new Set([name])), name) : top;
  fs.mkdirSync(folder);
  for (const entry of fs.readdirSync(real))
    if (!except.has(entry) && !entry.includes('\ufffd')) fs.symlinkSync(join(real, entry), join(folder, entry));
  return folder;
}

function place(source: string, target: string): void {
  const stats = fs.statSync(source);
  if (stats.isFile() && stats.size <= COPY_UP_TO) {
    fs.copyFileSync(source, target);
    fs.chmodSync(target, READ_AND_RUN);
  } else fs.symlinkSync(source, target);
}

function download(task: Task, source: Path, target: string): string {
  const fileSystem = source.getFileSystem(task.conf);
  if (fileSystem.isDirectory(source)) {
    fs.mkdirSync(target, { recursive: true });
    for (const entry of fileSystem.listStatus(source))
      download(task, entry.getPath(), join(target, entry.getPath().getName()));
    return target;
  }
  fs.mkdirSync(dirname(target), { recursive: true });
  fs.writeFileSync(target, '');
  const input = task.closeAtEnd(fileSystem.open(source));
  const chunk = new Uint8Array(CHUNK_BYTES);
  for (let count = input.read(chunk); count >= 0; count = input.read(chunk)) {
    fs.appendFileSync(target, chunk.subarray(0, count));
    task.progress();
  }
  task.close(input);
  fs.chmodSync(target, READ_AND_RUN);
  return target;
}
