import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import iconv from 'iconv-lite';
import { byteOrderMark } from '../../io/bytes/byte-order-mark.js';
import type { SourceFile, SyntaxNode } from '../../java-source/syntax/node.js';
import { type JavaParser, JavaSyntaxError } from '../../java-source/syntax/parser.js';
import { isFile } from '../../util/files.node.js';
import { closure, ensure } from '../collections.js';
import { commonFolder, existingPaths, filesAt, filesUnder } from '../files.js';
import { wordsOf } from './editing/layout.js';

export interface Tree {
  /** The nearest folder that holds all the files. */
  readonly root: string;
  readonly folders: string[];
  readonly files: JavaFile[];
}

/** A file of the user's. Its text has its own line ends, and no byte order mark. */
export interface JavaFile extends SourceFile {
  readonly encoding: string;
  readonly hasMark: boolean;
  /** Whether its text encodes back to its bytes, without which an edit would damage the rest. */
  readonly isFaithful: boolean;
  root?: SyntaxNode;
  error?: JavaSyntaxError;
}

/** The Java files that some paths stand for: a folder for all in it, and a file for those that go with it. */
export function readTree(paths: readonly string[], encoding: string, parser: JavaParser): Tree {
  if (!iconv.encodingExists(encoding))
    throw new Error(`${encoding} is not an encoding. Try utf-8, windows-1252 or gbk.`);
  const given = existingPaths(paths);
  const folders = given.filter((path) => !isFile(path));
  const other = given.find((path) => isFile(path) && !path.endsWith('.java'));
  if (other) throw new Error(`${other} is not Java. Migrate each language by itself.`);
  const files = new Map<string, JavaFile>();
  const read = (path: string): JavaFile => ensure(files, path, () => readJavaFile(path, encoding, parser));
  for (const path of filesAt(folders)) if (path.endsWith('.java') && basename(path) !== 'module-info.java') read(path);
  closure(given.filter(isFile), (path) => [...filesUsedBy(read(path)), ...filesUsing(read(path))]);
  if (files.size === 0) throw new Error(`There are no .java files in ${paths.join(', ')}.`);
  return { root: commonFolder([...folders, ...[...files.keys()].map(dirname)]), folders, files: [...files.values()] };
}

/** The packages that a file declares or imports from, each as its words. */
function packagesIn({ root }: JavaFile, type: 'package_declaration' | 'import_declaration'): string[][] {
  const names = (root?.ofType(type) ?? []).map((each) => each.ofType('identifier', 'scoped_identifier')[0].text);
  return names.map((name) => name.split('.').filter((word) => /^[a-z]/.test(word)));
}

/** The files below the same first package that name a file's class, which would break if only that migrated. */
function filesUsing(file: JavaFile): string[] {
  const { path, text } = file;
  if (!wordsOf(text).has('mapred')) return [];
  const [words = []] = packagesIn(file, 'package_declaration');
  const isInPlace = words.length > 0 && dirname(path).endsWith(join(...words));
  const near = isInPlace
    ? filesUnder(join(dirname(path), ...words.slice(1).map(() => '..')))
    : readdirSync(dirname(path)).map((name) => join(dirname(path), name));
  return near.filter(
    (each) =>
      each.endsWith('.java') && isFile(each) && wordsOf(readFileSync(each, 'latin1')).has(basename(path, '.java')),
  );
}

/** Looks for each name in a file as a class of its own package, or of one that it imports from. */
function filesUsedBy(file: JavaFile): string[] {
  const { path, text } = file;
  const top = join(dirname(path), ...(packagesIn(file, 'package_declaration')[0] ?? []).map(() => '..'));
  const folders = new Set([
    dirname(path),
    ...packagesIn(file, 'import_declaration').map((words) => join(top, ...words)),
  ]);
  const classes = [...wordsOf(text)].filter((word) => /^\p{Lu}/u.test(word));
  return [...folders]
    .filter((folder) => existsSync(folder))
    .flatMap((folder) => classes.map((name) => join(folder, `${name}.java`)))
    .filter(isFile);
}

function readJavaFile(path: string, fallback: string, parser: JavaParser): JavaFile {
  const bytes = readFileSync(path);
  const mark = byteOrderMark(bytes);
  const encoding = mark?.encoding ?? fallback;
  const text = iconv.decode(bytes, encoding);
  const file: JavaFile = {
    path,
    text,
    encoding,
    hasMark: !!mark,
    isFaithful: bytes.equals(iconv.encode(text, encoding, { addBOM: !!mark })),
  };
  try {
    if (/\r(?!\n)/.test(text) && !text.includes('\n')) throw new JavaSyntaxError(1, 'its lines end in a bare CR');
    if (text.includes('\0')) throw new JavaSyntaxError(1, `it is not ${encoding}; name its encoding with --encoding`);
    file.root = parser.parseInPlace(file);
  } catch (error) {
    if (!(error instanceof JavaSyntaxError)) throw error;
    file.error = error;
  }
  return file;
}

/** Text as bytes, in the encoding of a file. */
export function encodeLike({ encoding, hasMark }: JavaFile, text: string): Buffer {
  return iconv.encode(text, encoding, { addBOM: hasMark });
}
