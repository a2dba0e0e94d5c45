// What the two APIs agree on: one suite, run through each facade.
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import {
  BytesWritable,
  counterGroup,
  IntWritable,
  LongWritable,
  NoSuchElementException,
  NullWritable,
  TaskCounter,
  Text,
  WritableComparator,
} from 'dualmr';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { apis, joining } from './support/apis.js';
import { partsOf } from './support/files.js';

beforeEach(() =>
  vi
    .spyOn(console, 'error')
    .mockImplementation(() => {})
    .mockClear(),
);

const boom = () => {
  throw new Error('boom');
};

describe.each(apis)('$name API', (api) => {
  const passing = (hooks) => api.mapper((key, value, { emit }) => emit(key, value), hooks);

  describe('defaults', () => {
    test('map and reduce are identities over offsets and lines', async () => {
      const { text, files } = await api.run('b\na\n', { inputFormat: undefined, key: LongWritable });
      expect([text, files._SUCCESS]).toEqual(['0\tb\n2\ta\n', '']);
    });

    test('every reducer writes a file, even an empty one', async () => {
      expect(partsOf((await api.run('a\t1\n', { reducers: 3 })).files)).toEqual(['', '', 'a\t1\n']);
    });

    test('text output leaves out a missing key or value', async () => {
      const mapper = api.mapper((key, value, { emit }) => {
        for (const record of [
          [key, null],
          [NullWritable.get(), value],
          [null, null],
        ])
          emit(...record);
      });
      expect((await api.run('k\tv\n', { mapper, reducers: 0 })).text).toBe('k\nv\n');
    });

    test("a wrong map output class fails with Hadoop's line and the cure", async () => {
      const { failure } = await api.run('a\n', { key: IntWritable });
      expect(failure).toContain(
        'Type mismatch in key from map: expected org.apache.hadoop.io.IntWritable, received org.apache.hadoop.io.Text\nCall setMapOutputKeyClass(Text)',
      );
    });
  });

  describe('life cycle', () => {
    test('the end callback runs after map throws, but not after the start callback does', async () => {
      const end = vi.fn();
      expect((await api.run('a\n', { mapper: passing({ start: boom, end }) })).failure).toContain('boom');
      expect(end).not.toHaveBeenCalled();
      expect((await api.run('a\n', { mapper: api.mapper(boom, { end }) })).failure).toContain('boom');
      expect(end).toHaveBeenCalledOnce();
    });

    test('async callbacks are awaited in order', async () => {
      const later =
        (action) =>
        async (...parameters) =>
          action(...parameters, await setTimeout(1));
      const hooks = {
        start: later(({ state }) => Object.assign(state, { seen: '' })),
        end: later(({ emit, state }) => emit(new Text('z'), new Text(state.seen))),
      };
      const mapper = api.mapper(
        later((key, value, { emit, state }) => {
          state.seen += key;
          emit(key, value);
        }),
        hooks,
      );
      const reducer = api.reducer(later((key, values, { emit }) => emit(key, new Text([...values].join()))));
      expect((await api.run('b\t1\na\t2\nb\t3\n', { mapper, reducer })).text).toBe('a\t2\nb\t1,3\nz\tbab\n');
    });

    test.each(['combiner', 'partitioner'])('a promise from a %s is an error', async (role) => {
      const component = role === 'combiner' ? api.reducer(async () => {}) : api.partitioner(async () => 0);
      expect((await api.run('a\n', { [role]: component, reducers: 2 })).failure).toMatch(/returned a promise/);
    });

    test('an error in write fails the task even if the mapper catches it', async () => {
      const mapper = api.mapper((key, _, { emit }) => expect(() => emit(key, new IntWritable())).toThrow());
      const { ok, files } = await api.run('a\n', { mapper });
      expect([ok, files]).toEqual([false, undefined]);
    });

    test('a write after the task has ended throws', async () => {
      let late;
      await api.run('a\n', {
        mapper: api.mapper((key, value, { emit }) => {
          late = () => emit(key, value);
        }),
      });
      expect(late).toThrow(/after its task had ended/);
    });

    test('a failure names the file and offset, and leaves nothing behind', async () => {
      const mapper = api.mapper((key) => `${key}` === 'bad' && boom());
      const { folder } = await api.run('good\nbad\n', { mapper });
      expect(console.error.mock.calls.join()).toContain(`reading file:${folder}/in/data at offset 5:\nError: boom`);
      expect(readdirSync(folder)).toEqual(['in']);
    });
  });

  describe('values', () => {
    test('come in input order: by file name, then as emitted', async () => {
      const input = { b: 'k\t3\nk\t4\nlong enough to be the first task\n', a: 'k\t1\nk\t2\n' };
      expect((await api.run(input, { reducer: joining(api) })).text).toContain('k\t1,2,3,4\n');
    });

    test('keep that order under keys that are equal but differ in bytes', async () => {
      class Caseless extends WritableComparator {
        compare(a, b) {
          return `${a}`.toLowerCase().localeCompare(`${b}`.toLowerCase());
        }
      }
      expect((await api.run('a\t1\nA\t2\na\t3\nA\t4\n', { sort: Caseless, reducer: joining(api) })).text).toBe(
        'a\t1,2,3,4\n',
      );
    });

    test('may be kept, as may keys and input records', async () => {
      const kept = [];
      const mapper = api.mapper((key, value, { emit }) => {
        kept.push(key, value);
        emit(key, value);
      });
      const keeping = (key, values, { emit }) => {
        for (const value of values) {
          kept.push(key, value);
          emit(key, value);
        }
      };
      await api.run('a\t1\nb\t2\n', {
        mapper,
        combiner: api.reducer(keeping),
        reducer: api.reducer(keeping),
        properties: { 'io.sort.mb': 0.00001 },
      });
      expect(kept.join('')).toBe('a1a1b2b2a1b2');
    });

    test('cannot be looped over twice, but one may be taken first', async () => {
      const twice = api.reducer((_, values) => [...values, ...values]);
      expect((await api.run('a\t1\n', { reducer: twice })).failure).toMatch(/read only once/);
      const reducer = api.reducer((_, values, { emit }) => {
        const [first] = values;
        emit(first, new Text([...values].join()));
      });
      expect((await api.run('a\t1\na\t2\na\t3\nb\t4\n', { reducer })).text).toBe('1\t2,3\n4\t\n');
    });

    test('cannot be looped over after a hasNext loop either', async () => {
      const reducer = api.reducer((_, values) => {
        while (values.hasNext()) values.next();
        return [...values];
      });
      expect((await api.run('a\t1\n', { reducer })).failure).toMatch(/read only once/);
    });

    test('get the Configuration if they are Configurable, and must read all that they wrote', async () => {
      class Partial extends Text {
        setConf(conf) {
          this.skips = conf.getBoolean('skips', false);
        }
        readFields(input) {
          if (!this.skips) super.readFields(input);
        }
      }
      const job = { mapper: api.mapper((key, value, { emit }) => emit(key, new Partial(value))), value: Partial };
      expect((await api.run('a\t1\n', job)).text).toBe('a\t1\n');
      expect((await api.run('a\t1\n', { ...job, properties: { skips: true } })).failure).toMatch(/left 2 bytes unread/);
    });

    test('stay in their group when the bytes of its key are changed', async () => {
      const mapper = api.mapper((key, value, { emit }) => emit(new BytesWritable(key.getBytes()), value));
      const reducer = api.reducer((key, values, { emit }) => {
        key.getBytes().fill(0);
        emit(null, new Text([...values].join()));
      });
      expect((await api.run({ x: 'a\t1\n', y: 'a\t2\n' }, { mapper, reducer, key: BytesWritable })).text).toBe('1,2\n');
    });

    test('are passed over if unread, and end with an exception', async () => {
      const reducer = api.reducer((key, values, { emit }) => {
        emit(key, values.next());
        if (`${key}` === 'b') expect(() => values.next()).toThrow(NoSuchElementException);
      });
      expect((await api.run('a\t1\na\t2\nb\t3\n', { reducer })).text).toBe('a\t1\nb\t3\n');
    });

    test('are not disturbed by a reducer that changes its key', async () => {
      const reducer = api.reducer((key, values, { emit }) => {
        key.set('changed');
        emit(null, new Text([...values].join()));
      });
      expect((await api.run({ x: 'a\t1\n', y: 'a\t2\n' }, { reducer })).text).toBe('1,2\n');
    });
  });

  describe('comparators', () => {
    class ByObjects extends Text.Comparator {
      compare(a, b) {
        return a.charAt(0) - b.charAt(0);
      }
    }
    class ByBytes extends Text.Comparator {
      compareRaw(b1, s1, _l1, b2, s2) {
        return b1[s1 + 1] - b2[s2 + 1];
      }
    }
    test.each([ByObjects, ByBytes])('the one method that is overridden decides (%#)', async (Comparator) => {
      const input = 'a2\tx\na1\ty\nb1\tz\n';
      expect((await api.run(input, { grouping: Comparator, reducer: joining(api) })).text).toBe('a1\ty,x\nb1\tz\n');
      expect((await api.run(input, { sort: Comparator, reducer: joining(api) })).text).toBe('a2\tx,y\nb1\tz\n');
    });

    test('one that never returns 0 keeps equal keys apart', async () => {
      class NeverEqual extends WritableComparator {
        compare(a, b) {
          return a.compareTo(b) > 0 ? 1 : -1;
        }
      }
      expect((await api.run('a\t1\nb\t2\na\t3\n', { sort: NeverEqual, reducer: joining(api) })).text).toBe(
        'a\t1\na\t3\nb\t2\n',
      );
    });

    test('one that returns a boolean is an error', async () => {
      class Greater extends WritableComparator {
        compare(a, b) {
          return `${a}` > `${b}`;
        }
      }
      expect((await api.run('b\na\n', { sort: Greater })).failure).toMatch(
        /gave true. A comparison must return a number/,
      );
    });
  });

  describe('combiners', () => {
    test('get a new instance for each spill and partition with records, and lone values too', async () => {
      const end = vi.fn();
      const combiner = api.reducer((key, values, { emit }) => emit(key, new Text(`(${[...values]})`)), { end });
      expect((await api.run('a\t1\na\t2\nb\t3\n', { combiner, reducers: 3 })).text).toBe('b\t(3)\na\t(1,2)\n');
      expect(end).toHaveBeenCalledTimes(2);
    });

    test('never run in a map-only job', async () => {
      expect((await api.run('a\t1\n', { combiner: api.reducer(boom), reducers: 0 })).text).toBe('a\t1\n');
    });

    test('may not write a key of another partition at their end', async () => {
      const end = ({ emit }) => emit(new Text('total'), new Text());
      const combiner = api.reducer((key, values, { emit }) => emit(key, values.next()), { end });
      expect((await api.run('a\nb\n', { combiner, reducers: 2 })).failure).toMatch(
        /wrote the key "total" out of its place/,
      );
    });

    test("may not change their key's place", async () => {
      const combiner = api.reducer((_, values, { emit }) => emit(new Text('c'), values.next()));
      expect((await api.run('a\t1\n', { combiner })).failure).toMatch(/wrote the key "c" out of its place/);
    });
  });

  describe('partitioners', () => {
    test('are not asked when there is one reducer', async () => {
      expect((await api.run('a\n', { partitioner: api.partitioner(boom) })).ok).toBe(true);
    });

    test('may go by the value', async () => {
      const partitioner = api.partitioner((_, value) => Number(`${value}`) % 2);
      const { files } = await api.run('a\t1\na\t2\na\t3\na\t4\n', { partitioner, reducers: 2, reducer: joining(api) });
      expect(partsOf(files)).toEqual(['a\t2,4\n', 'a\t1,3\n']);
    });

    test.each([2, -1, 0.5, undefined])('may not answer %s', async (answer) => {
      expect((await api.run('a\n', { partitioner: api.partitioner(() => answer), reducers: 2 })).failure).toContain(
        'Illegal partition for a',
      );
    });

    test('a key without hashCode is hashed by its bytes', async () => {
      class Plain {
        text = new Text();
        write = (output) => this.text.write(output);
        readFields = (input) => this.text.readFields(input);
        compareTo = (other) => this.text.compareTo(other.text);
        toString = () => `${this.text}`;
      }
      const mapper = api.mapper((text, value, { emit }) => emit(Object.assign(new Plain(), { text }), value));
      const { files } = await api.run(
        { x: 'a\t1\nb\t2\n', y: 'a\t3\nb\t4\n' },
        { mapper, key: Plain, reducer: joining(api), reducers: 2 },
      );
      expect(partsOf(files).sort()).toEqual(['a\t1,3\n', 'b\t2,4\n']);
    });
  });

  describe('counters', () => {
    test("users' own are summed exactly, under their whole names", async () => {
      const Lines = counterGroup('Lines', ['SEEN', 'FETCHED']);
      const long = 'n'.repeat(64);
      const mapper = api.mapper((key, _, { counter }) => {
        counter(Lines.SEEN).increment(-1);
        counter(Lines.FETCHED);
        counter('Big', long + key).increment(2n ** 53n + 1n);
      });
      const { counters } = await api.run({ x: 'a\nb\n', y: 'a\n' }, { mapper });
      expect(Array.from(counters.getGroup('Lines'), (counter) => [counter.getName(), counter.getValue()])).toEqual([
        ['FETCHED', 0],
        ['SEEN', -3],
      ]);
      expect(counters.findCounter('Big', `${long}a`).getExactValue()).toBe(2n ** 54n + 2n);
    });

    test('past the limit fail the job', async () => {
      const mapper = api.mapper((_key, _value, { counter }) => {
        for (let i = 0; ; i++) counter('Many', `${i}`);
      });
      expect((await api.run('a\n', { mapper })).failure).toMatch(/Too many counters.*10000/);
    });

    test('the legacy names still resolve', async () => {
      const { counters } = await api.run('a\nb\n');
      const legacy = (name) => counters.findCounter('org.apache.hadoop.mapred.Task$Counter', name).getValue();
      expect([
        legacy('MAP_INPUT_RECORDS'),
        legacy('MAP_INPUT_BYTES'),
        counters.getCounter(TaskCounter.REDUCE_INPUT_GROUPS),
      ]).toEqual([2, 4, 2]);
    });
  });

  describe('text that is not UTF-8', () => {
    const input = Buffer.from('ok\t1\ncaf\xe9\t2\n', 'latin1');
    const decoding = api.mapper((key, value, { emit }) => {
      try {
        emit(new Text(`${key}`), value);
      } catch {
        // Catching it must not hide it.
      }
    });

    test('passes through untouched', async () => {
      const { files, folder } = await api.run(input, { reducers: 0 });
      expect(readFileSync(join(folder, 'out', Object.keys(files)[1]))).toEqual(input);
    });

    test('fails the task that decodes it, with the place and both cures', async () => {
      expect((await api.run(input, { mapper: decoding })).ok).toBe(false);
      expect(console.error.mock.calls.join()).toMatch(
        /data at offset 5.*dualmr\.input\.encoding.*dualmr\.text\.malformed=replace/s,
      );
    });

    test.each([
      ['dualmr.text.malformed', 'replace', 'caf\ufffd'],
      ['dualmr.input.encoding', 'windows-1252', 'café'],
    ])('is cured by %s', async (name, value, word) => {
      expect((await api.run(input, { mapper: decoding, properties: { [name]: value } })).text).toBe(
        `${word}\t2\nok\t1\n`,
      );
    });
  });

  describe('output', () => {
    const writingSideFile = (name) =>
      passing({
        end: ({ conf }) =>
          writeFileSync(join(api.lib.FileOutputFormat.getWorkOutputPath(conf).toUri().getPath(), name), 'side'),
      });

    test('takes in side-effect files, and appears only when the job succeeds', async () => {
      const seen = [];
      const reducer = api.reducer((_key, _values, { conf }) =>
        seen.push(existsSync(api.lib.FileOutputFormat.getOutputPath(conf).toUri().getPath())),
      );
      const { files, folder } = await api.run('a\n', { mapper: writingSideFile('extra'), reducer });
      expect([files.extra, seen, readdirSync(folder)]).toEqual(['side', [false], ['in', 'out']]);
    });

    test('fails if two tasks write one name', async () => {
      const { failure, files } = await api.run({ x: 'a\n', y: 'b\n' }, { mapper: writingSideFile('extra') });
      expect([failure, files]).toEqual([expect.stringMatching(/Two tasks wrote .*out\/extra/), undefined]);
    });
  });

  test('events tell of the state, each attempt and the progress', async () => {
    const { events } = await api.run('a\n');
    const told = events
      .filter(({ type }) => type !== 'counters')
      .map((event) =>
        (event.type === 'progress' ? [event.map, event.reduce] : [event.kind, event.state]).join(' ').trim(),
      );
    expect(told).toEqual([
      'RUNNING',
      'map running',
      'map succeeded',
      '1 0',
      'reduce running',
      'reduce succeeded',
      '1 1',
      'SUCCEEDED',
    ]);
  });
});
