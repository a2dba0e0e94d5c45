// As much of `node:fs` as the porter and the migrations use, over files in memory. The build puts it in its place.

/** The package's own files that a tool reads, by path. The build fills it in. */
declare const PACKAGE_FILES: Record<string, { text: string } | { base64: string }>;

export const files: Map<string, string | Uint8Array> = new Map(
  Object.entries(PACKAGE_FILES).map(([path, file]) => [
    path,
    'text' in file ? file.text : Uint8Array.from(atob(file.base64), (each) => each.charCodeAt(0)),
  ]),
);

/** Bytes with the one method of Node's Buffer that is asked for. */
class Bytes extends Uint8Array {
  equals(other: Uint8Array): boolean {
    return this.length === other.length && this.every((byte, index) => byte === other[index]);
  }
}

interface Entry {
  name: string;
  isFile(): boolean;
  isDirectory(): boolean;
  isSymbolicLink(): boolean;
}

function namesIn(folder: string): string[] {
  const prefix = folder.replace(/\/?$/, '/');
  const within = [...files.keys()].filter((path) => path.startsWith(prefix));
  return [...new Set(within.map((path) => path.slice(prefix.length).split('/')[0]))];
}

export function existsSync(path: string): boolean {
  return files.has(path) || namesIn(path).length > 0;
}

export function statSync(path: string): Entry | undefined {
  const isFile = files.has(path);
  const name = path.slice(path.lastIndexOf('/') + 1);
  return existsSync(path)
    ? { name, isFile: () => isFile, isDirectory: () => !isFile, isSymbolicLink: () => false }
    : undefined;
}

export function readdirSync(folder: string, options?: { withFileTypes: boolean }): (string | Entry | undefined)[] {
  return namesIn(folder).map((name) => (options?.withFileTypes ? statSync(`${folder}/${name}`) : name));
}

export function readFileSync(path: string, encoding?: string): string | Uint8Array {
  const content = files.get(path);
  if (content === undefined) throw new Error(`${path} does not exist.`);
  return typeof content === 'string' && !encoding ? new Bytes(new TextEncoder().encode(content)) : content;
}

/** Nothing here can be run. */
export const constants = { X_OK: 1 };

export function accessSync(path: string): never {
  throw new Error(`${path} cannot be run.`);
}

export function realpathSync(path: string): string {
  return path;
}
