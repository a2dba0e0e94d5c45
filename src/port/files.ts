import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { byteOrderMark } from '../io/bytes/byte-order-mark.js';
import { messageOf } from '../java-base/errors.js';
import { once } from '../java-source/model/symbols.js';
import type { SourceFile } from '../java-source/syntax/node.js';
import { openJar } from '../jvm/classpath.js';
import { filesUnder, isJava } from './java-files.js';
import type { JavaFile, PortedFile } from './port.js';
import type { Copy } from './resources/folders.js';

/** Reads the Java files at or under some paths. Their targets mirror the folders below the one that holds them all. */
export function readJavaFiles(paths: readonly string[], encoding: string): JavaFile[] {
  for (const path of paths) {
    if (!existsSync(path)) throw new Error(`${path} does not exist.`);
    if (!isJava(path) && !statSync(path).isDirectory())
      throw new Error(`${path} is neither a .java file nor a folder.`);
  }
  const found = filesUnder(paths, isJava);
  if (found.length === 0) throw new Error(`There are no .java files in ${paths.join(', ')}.`);

  let root = dirname(resolve(found[0]));
  const isOutside = (path: string): boolean => relative(root, path).startsWith(`..${sep}`);
  while (found.some(isOutside)) root = dirname(root);
  const targetOf = (path: string): string => relative(root, path).replaceAll(sep, '/').replace(/java$/i, 'ts');
  const files = found.map((path): JavaFile => {
    try {
      return { path, target: targetOf(path), text: readText(path, encoding) };
    } catch (error) {
      return { path, target: targetOf(path), text: readAnyText(path, encoding), unreadable: messageOf(error) };
    }
  });
  if (files.every(({ unreadable }) => unreadable)) throw new Error(files[0].unreadable);
  return files;
}

/** The Java files in some source jars and folders. Each is read when its text is first used. */
export function readLibraries(paths: readonly string[]): SourceFile[] {
  return paths.flatMap((path) => {
    if (!existsSync(path)) throw new Error(`${path} does not exist.`);
    const files =
      statSync(path).isDirectory() || isJava(path)
        ? filesUnder([path], isJava).map((each) => lazyFile(each, () => readFileSync(each)))
        : openJar(path)
            .getEntries()
            .filter(({ entryName }) => isJava(entryName))
            .map((entry) => lazyFile(`${path}!/${entry.entryName}`, () => entry.getData()));
    if (files.length === 0)
      throw new Error(`There are no .java files in ${path}. A library's sources are in its NAME-VERSION-sources.jar.`);
    return files;
  });
}

function lazyFile(path: string, read: () => Buffer): SourceFile {
  const text = once(() => withPlainLineEnds(new TextDecoder().decode(read())));
  return {
    path,
    get text() {
      return text();
    },
  };
}

function withPlainLineEnds(text: string): string {
  return text.replace(/\r\n?/g, '\n');
}

/** The text of a file that may not matter. If it is in another encoding, its names can still be found. */
export function readAnyText(path: string, encoding: string): string {
  try {
    return readText(path, encoding);
  } catch {
    return readFileSync(path, 'latin1');
  }
}

/** The text of a Java file. `fallback` is its encoding, unless it has a byte order mark. */
export function readText(path: string, fallback: string): string {
  const bytes = readFileSync(path);
  const encoding = byteOrderMark(bytes)?.encoding ?? fallback;
  try {
    const text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
    if (text.includes('\0')) throw new Error('not text');
    return withPlainLineEnds(text);
  } catch (cause) {
    const cure = 'Name its encoding, as in --encoding gbk or --encoding windows-1252.';
    throw new Error(`${path} cannot be read as ${encoding}. ${cure}`, { cause });
  }
}

/** Ported files that name their source maps, and those maps, for `folder`. */
export function withSourceMaps(files: readonly PortedFile[], folder: string): (PortedFile | Copy)[] {
  return files.flatMap((file) => {
    const { target, text, map } = file;
    const name = basename(target);
    const sources = map.sources.map((path) => relative(dirname(join(folder, target)), path).replaceAll(sep, '/'));
    return [
      { ...file, text: `${text}//# sourceMappingURL=${encodeURIComponent(name)}.map\n` },
      { target: `${target}.map`, content: Buffer.from(JSON.stringify({ ...map, file: name, sources })) },
    ];
  });
}

/** Writes the ported files. Unless `force` is set, none is written if one would replace a file that differs. */
export function writePortedFiles(files: readonly (PortedFile | Copy)[], folder: string, force: boolean): void {
  const placed = files.map((file) => ({
    path: join(folder, file.target),
    content: 'text' in file ? Buffer.from(file.text) : file.content,
  }));
  const edited = placed.find(({ path, content }) => !force && existsSync(path) && !readFileSync(path).equals(content));
  if (edited)
    throw new Error(`${edited.path} exists and differs, so nothing was written. Pass --force to overwrite it.`);
  for (const { path, content } of placed) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
  }
}
