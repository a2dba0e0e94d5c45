import { createHash } from 'node:crypto';
import { Configuration, FileAlreadyExistsException, FileNotFoundException, Path } from 'dualmr';
import { beforeEach, expect, test } from 'vitest';

export function write(fs, path, content) {
  const stream = fs.create(path);
  stream.write(typeof content === 'string' ? Buffer.from(content) : content);
  stream.close();
}

export function readBytes(fs, path) {
  const stream = fs.open(path);
  try {
    return Buffer.from(stream.readAllBytes());
  } finally {
    stream.close();
  }
}

export const read = (fs, path) => readBytes(fs, path).toString();

/** Bytes that repeat nowhere, so that a piece out of place shows. */
export const noise = (length) => createHash('shake128', { outputLength: length }).digest();

/**
 * What every FileSystem must do. `where` gives a folder's URI, and the Configuration if it needs one. In one that
 * `holdsObjects`, a file exists only once it is closed, and cannot be added to.
 */
export function fileSystemSuite(where, { holdsObjects = false } = {}) {
  let fs;
  let root;
  let count = 0;
  const at = (name) => new Path(root, name);
  const names = (statuses) => statuses.map((status) => `${status.getPath()}`.slice(`${root}/`.length));

  beforeEach(() => {
    const { folder, conf = new Configuration() } = where();
    fs = new Path(folder).getFileSystem(conf);
    root = fs.makeQualified(new Path(folder, `${++count}`));
    fs.mkdirs(root);
  });

  test('a file is created with its folders, and read back', () => {
    write(fs, at('a/b/c'), 'héllo');
    expect(read(fs, at('a/b/c'))).toBe('héllo');
    const status = fs.getFileStatus(at('a/b/c'));
    expect([`${status.getPath()}`, status.getLen(), status.isFile()]).toEqual([`${root}/a/b/c`, 6, true]);
    expect(fs.isDirectory(at('a/b'))).toBe(true);
  });

  test('an empty file has no bytes and no blocks', () => {
    fs.create(at('empty')).close();
    expect(fs.open(at('empty')).read()).toBe(-1);
    expect(fs.getFileBlockLocations(fs.getFileStatus(at('empty')), 0, 1)).toEqual([]);
  });

  test('what is missing is reported as such', () => {
    write(fs, at('file'), 'x');
    expect([fs.exists(at('none')), fs.exists(at('file/below')), fs.delete(at('none'))]).toEqual([false, false, false]);
    for (const call of ['open', 'getFileStatus', 'listStatus', 'append']) {
      expect(() => fs[call](at('none'))).toThrow(FileNotFoundException);
    }
  });

  test('a file exists once created, and is overwritten only on request', () => {
    const stream = fs.create(at('f'), false);
    if (!holdsObjects) expect(() => fs.create(at('f'), false)).toThrow(FileAlreadyExistsException);
    stream.write(Buffer.from('the first'));
    stream.close();
    expect(() => fs.create(at('f'), false)).toThrow(FileAlreadyExistsException);
    write(fs, at('f'), 'second');
    expect(read(fs, at('f'))).toBe('second');
    fs.create(at('f')).close();
    expect(read(fs, at('f'))).toBe('');
  });

  test('files and folders do not replace each other', () => {
    write(fs, at('folder/file'), 'x');
    expect(() => fs.create(at('folder'))).toThrow(FileAlreadyExistsException);
    expect(() => fs.mkdirs(at('folder/file'))).toThrow(FileAlreadyExistsException);
    expect(() => fs.create(at('folder/file/below'))).toThrow();
    expect(() => fs.open(at('folder'))).toThrow(/folder/);
    expect(read(fs, at('folder/file'))).toBe('x');
  });

  test.skipIf(holdsObjects)('append adds to the end', () => {
    write(fs, at('log'), 'one ');
    const stream = fs.append(at('log'));
    stream.write(Buffer.from('two'));
    stream.close();
    expect(read(fs, at('log'))).toBe('one two');
  });

  test('two large files are written by turns, and read from any position', () => {
    const content = noise(5_000_000);
    const streams = [fs.create(at('a')), fs.create(at('b'))];
    for (let from = 0, size = 1; from < content.length; from += size, size *= 3) {
      for (const stream of streams) stream.write(content.subarray(from, from + size));
    }
    for (const stream of streams) stream.close();
    expect(readBytes(fs, at('a')).equals(content)).toBe(true);

    const stream = fs.open(at('b'));
    for (const position of [4_000_000, 0, 262_100, 1_048_570, 17, content.length - 100]) {
      const piece = Buffer.alloc(100);
      stream.seek(position);
      stream.readFully(piece);
      expect(piece).toEqual(content.subarray(position, position + 100));
      expect(stream.getPos()).toBe(position + 100);
    }
    expect(stream.read()).toBe(-1);
    stream.close();
  });

  test.each(['e +%=#', ' #', '# '])('a listing of names like %j is whole and sorted', (pattern) => {
    const expected = Array.from({ length: 25 }, (_, i) => pattern.replace('#', `${10 + i}`));
    for (const name of expected.toReversed()) fs.mkdirs(at(name));
    expect(names(fs.listStatus(root))).toEqual(expected);
    expect(fs.listStatus(at(expected[0]))).toEqual([]);
  });

  test.each(['100%', 'a%41%2Fb', 'a+b', 'day=1', ' two  spaces ', 'a;b=c&d?e#f', 'q[1]{x}*\'"', 'żółć 日本 😀'])(
    'the name %j stays as it is',
    (name) => {
      write(fs, at(`${name}/${name}`), name);
      expect(names(fs.listStatus(at(name)))).toEqual([`${name}/${name}`]);
      expect(fs.rename(at(`${name}/${name}`), at(`${name}/${name}${name}`))).toBe(true);
      expect(names(fs.listStatus(at(name)))).toEqual([`${name}/${name}${name}`]);
      expect(read(fs, at(`${name}/${name}${name}`))).toBe(name);
      expect(fs.delete(at(name))).toBe(true);
      expect(fs.listStatus(root)).toEqual([]);
    },
  );

  test('rename moves into a folder, and never overwrites', () => {
    write(fs, at('a'), 'A');
    write(fs, at('b'), 'B');
    fs.mkdirs(at('d'));
    expect(fs.rename(at('a'), at('b'))).toBe(false);
    expect(fs.rename(at('none'), at('c'))).toBe(false);
    expect(fs.rename(at('a'), at('none/a'))).toBe(false);
    expect(fs.rename(at('d'), at('d/inside'))).toBe(false);
    expect(fs.renameExactly(at('a'), at('d'))).toBe(false);
    expect(fs.rename(at('a'), at('d'))).toBe(true);
    expect(fs.rename(at('d'), at('e'))).toBe(true);
    expect([read(fs, at('e/a')), read(fs, at('b'))]).toEqual(['A', 'B']);
    expect(names(fs.listStatus(root))).toEqual(['b', 'e']);
  });

  test('a folder with entries is deleted only recursively', () => {
    write(fs, at('d/f'), 'x');
    expect(() => fs.delete(at('d'), false)).toThrow(/not empty/);
    expect(fs.delete(at('d'), true)).toBe(true);
    expect(fs.exists(at('d'))).toBe(false);
  });

  test('a summary counts every folder once, the empty ones too', () => {
    write(fs, at('a/b/c'), 'four');
    write(fs, at('a/b/empty'), '');
    fs.mkdirs(at('a/d/e'));
    const summary = fs.getContentSummary(at('a'));
    expect([summary.getDirectoryCount(), summary.getFileCount(), summary.getLength()]).toEqual([4, 2, 4]);
  });

  test('globs match across folders', () => {
    for (const name of ['2011/a', '2012/a', '2012/b', '2012/c']) fs.mkdirs(at(name));
    expect(names(fs.globStatus(at('201?/{a,c}')))).toEqual(['2011/a', '2012/a', '2012/c']);
    expect(fs.globStatus(at('19*'))).toEqual([]);
    expect(fs.globStatus(at('none'))).toBeNull();
  });
}
