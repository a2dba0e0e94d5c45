import { join } from 'node:path';
import {
  Configuration,
  Configured,
  DataInputBuffer,
  DataOutputBuffer,
  GenericOptionsParser,
  IllegalStateException,
  NumberFormatException,
  ToolRunner,
} from 'dualmr';
import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { folderWith } from './support/files.js';
import { document, property, SITE_FILES } from './support/site-files.js';

const variable = (name) => `\${${name}}`;

function confWith(properties) {
  const conf = new Configuration(false);
  for (const [name, value] of Object.entries(properties)) conf.set(name, value);
  return conf;
}

function load(files, conf = new Configuration(false)) {
  conf.addResource(join(folderWith(files), Object.keys(files)[0]));
  return conf;
}

afterEach(() => vi.unstubAllEnvs());

describe('resources', () => {
  test('site files beat the defaults, added resources beat those, and set beats all', () => {
    const site = document(property('mapred.reduce.tasks', 3), property('a', 'site'), property('b', 'site'));
    vi.stubEnv('DUALMR_CONF_DIR', folderWith({ 'mapred-site.xml': site }));
    const conf = new Configuration();
    conf.set('b', 'code');
    load({ 'x.xml': document(property('a', 'first'), property('a', 'added'), property('b', 'added')) }, conf);
    expect(['fs.defaultFS', 'mapreduce.job.reduces', 'a', 'b'].map((name) => conf.get(name))).toEqual([
      'file:///',
      '3',
      'added',
      'code',
    ]);
  });

  test('final stops later resources, but not set', () => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    const conf = load({ 'x.xml': document(property('a', 1, '<final>true</final>')) });
    load({ 'y.xml': document(property('a', 2)) }, conf);
    expect(conf.get('a')).toBe('1');
    expect(warn).toHaveBeenCalledWith(expect.stringContaining('a is final'));
    conf.set('a', '3');
    expect(conf.get('a')).toBe('3');
  });

  test('names are trimmed, values are not, and an empty value keeps the earlier one', () => {
    const conf = load({
      'x.xml': document(property(' a ', ' 007&#9;'), property('a', ''), '<property name="b" value="2"/>'),
    });
    expect([...conf]).toEqual([
      ['a', ' 007\t'],
      ['b', '2'],
    ]);
  });

  test('an include applies at its position, relative to its file', () => {
    const conf = load({
      'x.xml': document(property('a', 1), '<xi:include href="sub/y.xml"/>', property('b', 1)),
      'sub/y.xml': document(
        property('a', 2),
        property('b', 2),
        `<xi:include href="none.xml"><xi:fallback>${property('c', 3)}</xi:fallback></xi:include>`,
      ),
    });
    expect(Object.fromEntries(conf)).toEqual({ a: '2', b: '1', c: '3' });
  });

  const text = `<?xml version="1.0"?>\r\n${document(property('a', 'é'))}\r\n`;
  test.each([
    ['UTF-8 with a mark', Buffer.from(`\ufeff${text}`)],
    ['UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['declared Latin-1', Buffer.from(text.replace('?>', ' encoding="ISO-8859-1"?>'), 'latin1')],
    ['a blank first line', `\n${text}`],
  ])('reads %s', (_, content) => {
    expect(load({ 'x.xml': content }).get('a')).toBe('é');
  });

  test.each([
    ['malformed XML', '<configuration><property>', /x\.xml is not a configuration file.*line 1/s],
    ['undeclared Latin-1', Buffer.from(text, 'latin1'), /x\.xml.*utf-8/],
    ['another root', '<project/>', /found <project>/],
    ['a missing include', document('<xi:include href="none.xml"/>'), /none\.xml, which does not exist/],
    ['an include of itself', document('<xi:include href="x.xml"/>'), /include itself/],
    [
      'deep nesting',
      `${'<configuration>'.repeat(100_000)}${'</configuration>'.repeat(100_000)}`,
      /nests too deeply|levels/,
    ],
    [
      'entities that multiply',
      `<!DOCTYPE c [${[1, 2, 3, 4, 5, 6, 7, 8, 9].map((n) => `<!ENTITY e${n} "${`&e${n - 1};`.repeat(10)}">`).join('')}
        <!ENTITY e0 "">]>${document(property('a', '&e9;'))}`,
      /entities pass the limit/,
    ],
    ['an entity within itself', `<!DOCTYPE c [<!ENTITY e "&e;">]>${document(property('a', '&e;'))}`, /20 levels/],
    [
      'an external entity',
      `<!DOCTYPE c [<!ENTITY e SYSTEM "secret.txt">]>${document(property('a', '&e;'))}`,
      /entity isn't defined/,
    ],
  ])('refuses %s', (_, content, message) => {
    expect(() => load({ 'x.xml': content, 'secret.txt': 'secret' })).toThrow(message);
  });

  test.each(Object.keys(SITE_FILES))('reads %s as Hadoop does', (name) => {
    vi.spyOn(console, 'warn').mockImplementation(() => {});
    expect(Object.fromEntries(load(SITE_FILES[name].files))).toEqual(SITE_FILES[name].properties);
  });

  test('a value outside a named property is reported, once', () => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    warn.mockClear();
    const content = document('<proprety><name>a</name><value>1</value></proprety>', property('', 2));
    const file = join(folderWith({ 'x.xml': content }), 'x.xml');
    for (const _ of [1, 2]) new Configuration(false).addResource(file);
    expect(warn.mock.calls.flat()).toEqual([
      expect.stringContaining('a is ignored, since it is in <proprety>'),
      expect.stringContaining('it has no name'),
    ]);
  });

  test('a missing file is an error', () => {
    expect(() => new Configuration().addResource('no-such-site.xml')).toThrow(/no-such-site\.xml does not exist/);
  });
});

describe('variables', () => {
  test('nest, reach the default, and stop at an unknown one', () => {
    const conf = confWith({ x: '1', n1: 'one', self: variable('self') });
    expect(conf.get('unset', variable(`n${variable('x')}`))).toBe('one');
    expect(conf.get('unset', variable('nope') + variable('x'))).toBe(variable('nope') + variable('x'));
    expect(conf.get('self')).toBe(variable('self'));
  });

  test('read the environment, with defaults', () => {
    vi.stubEnv('FULL', 'full');
    vi.stubEnv('EMPTY', '');
    const text = ['env.FULL', 'env.EMPTY:-d', 'env.EMPTY-d', 'env.NOT_SET-d'].map(variable).join();
    expect(confWith({ text }).get('text')).toBe('full,d,,d');
  });

  test('allow 19 substitutions, and no loop', () => {
    const conf = confWith({ x: '.', a: variable('b'), b: variable('a') });
    expect(conf.get('unset', variable('x').repeat(19))).toHaveLength(19);
    expect(() => conf.get('unset', variable('x').repeat(20))).toThrow(IllegalStateException);
    expect(() => conf.get('a')).toThrow(IllegalStateException);
  });

  test('any text expands to something bounded, or gives the one clear error', () => {
    const text = fc
      .array(
        fc.constantFrom('${', '}', '$', '{', 'a', 'b', 'env.', ':-', '-', ' ', '$&', variable('a'), variable('b')),
        { maxLength: 40 },
      )
      .map((parts) => parts.join(''));
    const check = fc.property(text, text, (a, b) => {
      let expanded = '';
      try {
        expanded = confWith({ a, b }).get('a');
      } catch (error) {
        expect(error.message).toMatch(/^Variable substitution depth too large/);
      }
      expect(expanded.length).toBeLessThanOrEqual(21 * Math.max(a.length, b.length));
    });
    fc.assert(check, { seed: 4, numRuns: 5000 });
  });
});

describe('typed getters', () => {
  test.each([
    [' 7 ', 7],
    ['0x1F', 31],
    ['-0X1f', -31],
    ['+5', 5],
    ['010', 10],
  ])('getInt reads %j', (text, value) => {
    expect(confWith({ a: text }).getInt('a', 0)).toBe(value);
  });

  test.each(['abc', '1 2', '1.0', '1k', '', '2147483648', '0xFFFFFFFF'])('getInt refuses %j', (text) => {
    expect(() => confWith({ a: text }).getInt('a', 0)).toThrow(NumberFormatException);
  });

  test.each([
    ['1.5f', 1.5],
    ['1d', 1],
    ['NaN', Number.NaN],
    ['0x1p3', 8],
    ['1e50', Number.POSITIVE_INFINITY],
  ])('getFloat reads %j', (text, value) => {
    expect(confWith({ a: text }).getFloat('a', 0)).toBe(value);
  });

  test('a mistyped boolean is an error', () => {
    expect(confWith({ a: ' TRUE ' }).getBoolean('a', false)).toBe(true);
    expect(() => confWith({ a: 'yes' }).getBoolean('a', false)).toThrow('a must be true or false, not "yes".');
  });

  test('lists', () => {
    const conf = confWith({ a: ' a, b,,c,' });
    expect(conf.getStrings('a')).toEqual([' a', ' b', 'c']);
    expect(conf.getTrimmedStrings('a')).toEqual(['a', 'b', '', 'c']);
    expect(confWith({ a: '1, 2\n3,' }).getInts('a')).toEqual([1, 2, 3]);
    expect(confWith({ a: 'b, a,,\nb' }).getTrimmedStringCollection('a')).toEqual(['b', 'a']);
  });
});

test('a deprecated name and its replacement are one setting', () => {
  const conf = confWith({ 'mapred.job.name': 'first', 'mapreduce.job.name': 'last' });
  expect([conf.get('mapred.job.name'), conf.size()]).toEqual(['last', 1]);
});

test('a Configuration survives being a Writable and being XML', () => {
  const conf = confWith({ a: '<&>\r\n', 中: variable('a') });
  const [binary, xml, input, copy] = [
    new DataOutputBuffer(),
    new DataOutputBuffer(),
    new DataInputBuffer(),
    new Configuration(),
  ];
  conf.write(binary);
  input.reset(binary.getData());
  copy.readFields(input);
  expect([...copy]).toEqual([...conf]);
  conf.writeXml(xml);
  expect([...load({ 'x.xml': xml.getData() })]).toEqual([...conf]);
});

describe('generic options', () => {
  test('reach a Tool, which gets the rest', async () => {
    const file = join(folderWith({ 'x.xml': document(property('a', 'file'), property('c', 'file')) }), 'x.xml');
    class Probe extends Configured {
      run(args) {
        expect(['a', 'b', 'c'].map((name) => this.getConf().get(name))).toEqual(['1=2', '', 'file']);
        expect(args).toEqual(['in', '-Dlate=1']);
        return 3;
      }
    }
    expect(await ToolRunner.run(new Probe(), ['-D', 'a=1=2', '-Db=', '-conf', file, 'in', '-Dlate=1'])).toBe(3);
  });

  test('refuse a -D without a value', () => {
    expect(() => new GenericOptionsParser(['-D', 'name'])).toThrow(/name=value/);
  });
});

test('a length of time is read in the unit that is asked for', () => {
  const conf = new Configuration(false);
  expect(conf.getTimeDuration('gap', 5, 'DAYS')).toBe(5);
  conf.setTimeDuration('gap', 90, 'SECONDS');
  expect(conf.get('gap')).toBe('90s');
  expect(conf.getTimeDuration('gap', 0, 'MINUTES')).toBe(1);
  conf.set('gap', '1.5h');
  expect(() => conf.getTimeDuration('gap', 0, 'MINUTES')).toThrow('gap must be a length of time');
});
