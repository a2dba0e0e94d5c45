import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Configuration, IOException as CoreIOException, FileSystem, Path } from 'dualmr';
import {
  ArrayList,
  BufferedReader,
  caught,
  Double,
  FileNotFoundException,
  FileReader,
  Files,
  format,
  HashMap,
  InputStreamReader,
  Integer,
  IOException,
  iteratorOf,
  JavaFile,
  NullPointerException,
  NumberFormatException,
  Pattern,
  Properties,
  split,
  unported,
} from 'dualmr/java';
import { build } from 'esbuild';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { dualmr, project, write } from '../port/support.js';

const folder = project();

function thrownBy(action) {
  try {
    action();
  } catch (thrown) {
    return thrown;
  }
  throw new Error('Nothing was thrown.');
}

test("the helpers give Java's results", () => {
  expect(split('a,b,,', ',')).toEqual(['a', 'b']);
  expect(() => Integer.parseInt(' 12')).toThrow(NumberFormatException);
  expect(format('%.2f %s', 1.005, Double.valueOf(1e7))).toBe('1.01 1.0E7');

  const counts = new HashMap<string, number>();
  for (const word of ['pear', 'fig', 'apple']) counts.put(word, word.length);
  expect(`${counts}`).toBe('{apple=5, pear=4, fig=3}');
});

describe('a ported catch', () => {
  test("sees the runtime's exceptions, and a use of null", () => {
    const missing = caught(thrownBy(() => FileSystem.getLocal(new Configuration()).open(new Path(folder, 'missing'))));
    expect(missing).toBeInstanceOf(FileNotFoundException);
    expect(IOException).toBe(CoreIOException);
    expect(caught(thrownBy(() => split(null, ',')))).toBeInstanceOf(NullPointerException);
  });

  test('cannot swallow what was not ported, or a fault that Java has no name for', () => {
    expect(() => caught(thrownBy(() => unported('a thing')))).toThrow('Not ported from Java: a thing');
    expect(() => caught(thrownBy(() => Pattern.compile('\\Ga')))).toThrow('\\G has no JavaScript form');
    expect(() => caught(thrownBy(() => 1n + 1))).toThrow(TypeError);
  });
});

test('an iterator over values that can be read once loses none by looking ahead', () => {
  const values = [1, 2, 3].values();
  expect(iteratorOf(values).hasNext()).toBe(true);
  expect(iteratorOf(values).next()).toBe(1);
  expect([...iteratorOf(values)]).toEqual([2, 3]);
});

test('values that are their own iterator are not looked ahead in', () => {
  const left = [1, 2];
  const values = {
    hasNext: () => left.length > 0,
    next: () => left.shift(),
    *[Symbol.iterator]() {
      while (left.length > 0) yield left.shift();
    },
  };
  const seen = [];
  while (iteratorOf(values).hasNext()) seen.push(iteratorOf(values).next());
  expect(seen).toEqual([1, 2]);
});

test('keys that all collide do not make a HashMap compare each with each', () => {
  let comparisons = 0;
  class Key {
    constructor(readonly id) {}
    hashCode = () => 7;
    equals = (other) => this.compareTo(other) === 0;
    compareTo(other) {
      comparisons++;
      return this.id - other.id;
    }
  }
  const map = new HashMap();
  for (let id = 0; id < 5000; id++) map.put(new Key(id), id);
  expect(map.get(new Key(4321))).toBe(4321);
  expect(comparisons).toBeLessThan(5000 * 100);
});

describe('side files', () => {
  const text = 'größe=1\r\nkey=2\r\n';
  const saved = (name, bytes) => {
    writeFileSync(join(folder, name), bytes);
    return join(folder, name);
  };

  test.each([
    ['UTF-8', Buffer.from(`\ufeff${text}`)],
    ['UTF-16LE', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['UTF-16BE', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
  ])('one with the mark of %s reads as a clean one, with a warning', (name, bytes) => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    onTestFinished(() => warn.mockRestore());
    const file = saved(name, bytes);
    expect([...Files.readAllLines(new JavaFile(file))]).toEqual(['größe=1', 'key=2']);
    expect(warn).toHaveBeenCalledExactlyOnceWith(expect.stringContaining(`read as ${name}`));

    const properties = new Properties();
    properties.load(Files.newInputStream(new JavaFile(file)));
    expect(properties.getProperty('größe')).toBe('1');
  });

  test('bytes that are not UTF-8 are an error, unless their encoding is named', () => {
    const file = saved('latin', Buffer.from(text, 'latin1'));
    expect(() => new BufferedReader(new FileReader(file)).readLine()).toThrow('not UTF-8');
    const stream = FileSystem.getLocal(new Configuration()).open(new Path(file));
    expect(new ArrayList(new InputStreamReader(stream, 'ISO-8859-1').lines()).get(0)).toBe('größe=1');
  });

  test('a line longer than the buffer stays whole', () => {
    const line = '€'.repeat(100_000);
    expect([...new FileReader(saved('long', `${line}\nlast`)).lines()]).toEqual([line, 'last']);
  });
});

test('constant patterns and formats that cannot be kept are reported when porting', async () => {
  const calls = [
    's.split("\\\\Ga")',
    'String.format("%tY", 1L)',
    'new java.text.DecimalFormat("0.0E0")',
    'java.time.format.DateTimeFormatter.ofPattern("HH[:mm]")',
    'System.setProperty("limit", s)',
  ];
  write(folder, { 'Refused.java': `class Refused { void run(String s) {\n${calls.join(';\n')};\n} }` });
  const { status, stdout } = await dualmr(['port', 'Refused.java', '--out', 'refused', '--no-type-check'], folder);
  expect(status).toBe(1);
  expect(stdout.match(/(?<=Refused\.java:)\d+(?=: not ported)/g)).toEqual(['2', '3', '4', '5', '6']);
});

test('loggers write to standard error, and System.exit skips finally', async () => {
  write(folder, {
    'Logs.java': `public class Logs {
      static final org.slf4j.Logger LOG = org.slf4j.LoggerFactory.getLogger("Logs");
      static void stop() { try { System.exit(3); } finally { System.out.println("finally"); } }
      public static void main(String[] args) {
        LOG.debug("hidden");
        LOG.warn("{} of {}", 1.0, 2, new IllegalStateException("why"));
        System.out.printf("%5.1f|", 2.25);
        stop();
      }
    }`,
  });
  await dualmr(['port', 'Logs.java', '--out', 'logs', '--no-type-check'], folder);
  const { status, stdout, stderr } = await dualmr(['run', 'logs/Logs.ts'], folder);
  expect({ status, stdout }).toEqual({ status: 3, stdout: '  2.3|' });
  expect(stderr).toMatch(/^WARN Logs: 1\.0 of 2\njava\.lang\.IllegalStateException: why\n/);
});

test('a bundler leaves out what a program does not use', async () => {
  const stdin = { contents: "export { split, StringTokenizer, HashMap } from 'dualmr/java';", resolveDir: folder };
  const { outputFiles } = await build({ stdin, bundle: true, write: false, format: 'esm', platform: 'browser' });
  const classes = outputFiles[0].text.match(/(?<=^var )\w+(?= = class)/gm);
  expect(classes).toContain('HashMap');
  for (const unused of ['TreeMap', 'BigDecimal', 'Calendar', 'DateTimeFormatter', 'Stream'])
    expect(classes).not.toContain(unused);
});
