import * as fs from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { isMainThread } from 'node:worker_threads';
import type { Path } from '../../fs/index.js';
import { isExecutable } from '../../util/files.node.js';
import type { Task } from '../model/task.js';
import type { CacheEntry } from './entries.js';
import { Mirror, type Mirrored } from './mirror.node.js';
import { StandIn } from './stand-in.node.js';
import { unpack } from './unpack.node.js';

/** Files up to this size are copied, which makes scripts executable and lets them import each other. */
const COPY_UP_TO = 1 << 20;
const READ_AND_RUN = 0o555;
const CHUNK_BYTES = 1 << 20;

interface Prepared {
  root: string;
  paths: string[];
  aliases: Map<string, Mirrored>;
  mirror?: Mirror;
}

/** By scratch folder. The attempts of one job that this process runs share the files, one after another. */
const prepared = new Map<string, Prepared>();

/**
 * Makes the entries appear under their aliases until the task ends, while any other relative path keeps its meaning.
 * Returns each entry's place on this machine.
 */
export function enterWorkingDirectory(task: Task, scratch: Path, entries: CacheEntry[]): string[] {
  for (const folder of prepared.keys()) if (!fs.existsSync(folder)) prepared.delete(folder);
  const ready = prepared.get(scratch.pathname) ?? prepare(task, scratch.pathname, entries);
  prepared.set(scratch.pathname, ready);
  const inPlace = [...ready.aliases].every(
    ([alias, { source }]) => source === resolve(alias) && !lacksExecuteBit(source),
  );
  // A worker thread cannot change directory. FileSystem finds the aliases all the same.
  if (isMainThread && !inPlace) {
    ready.mirror ??= new Mirror(join(ready.root, 'work'), process.cwd());
    task.closeAtEnd(new StandIn(ready.mirror, ready.aliases));
  }
  return ready.paths;
}

function prepare(task: Task, scratch: string, entries: CacheEntry[]): Prepared {
  const root = fs.realpathSync(fs.mkdtempSync(join(scratch, 'cache-')));
  const aliases = new Map<string, Mirrored>();
  const paths = entries.map(({ kind, path, alias }, i) => {
    let source = path.scheme === 'file' ? path.pathname : download(task, path, join(root, `${i}`, path.getName()));
    if (kind === 'archives') source = unpack(source, join(root, `${i}.unpacked`, path.getName()));
    aliases.set(alias, { source, kind: isSmallFile(source) ? 'copy' : 'link', mode: READ_AND_RUN });
    task.progress();
    return source;
  });
  return { root, paths, aliases };
}

function isSmallFile(path: string): boolean {
  const stats = fs.statSync(path);
  return stats.isFile() && stats.size <= COPY_UP_TO;
}

function lacksExecuteBit(path: string): boolean {
  return isSmallFile(path) && !isExecutable(path) && fs.readFileSync(path, 'latin1').startsWith('#!');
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
