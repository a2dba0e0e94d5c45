import { Text, WritableComparator } from 'dualmr';
import * as mapred from 'dualmr/mapred';
import * as mapreduce from 'dualmr/mapreduce';
import { expect, test } from 'vitest';
import { newApi, oldApi } from './support/apis.js';

const { Mapper, Reducer } = mapreduce;

// biome-ignore format: a table
test.each([
  ['reducer', newApi, { reducer: class extends Reducer { reducer() {} } }],
  ['combine', newApi, { combiner: class extends Reducer { combine() {} } }],
  ['mapper', newApi, { mapper: class extends Mapper { mapper = () => {}; } }],
  ['process', newApi, { mapper: class extends Mapper { process(_key, _value, _context) {} } }],
  ['map', newApi, { mapper: class extends Mapper { *map() {} } }],
  ['map', newApi, { mapper: class extends Mapper { static map() {} } }],
  ['cleanup', newApi, { reducer: class extends Reducer { async *cleanup() {} } }],
  ['claenup', newApi, { reducer: class extends Reducer { claenup() {} } }],
  ['init', newApi, { mapper: class extends Mapper { init(_context) {} } }],
  ['isSplittable', newApi, { inputFormat: class extends mapreduce.TextInputFormat { isSplittable() {} } }],
  ['compareTo', newApi, { grouping: class extends WritableComparator { compareTo() {} } }],
  ['mapper', oldApi, { mapper: class extends mapred.IdentityMapper { mapper() {} } }],
  ['reduce', oldApi, { reducer: class { *reduce() {} } }],
  ['cleanup', oldApi, { mapper: class extends mapred.MapReduceBase { map() {} cleanup() {} } }],
  ['Configure', oldApi, { reducer: class { reduce() {} Configure() {} } }],
])('case %#: a method %s that would never run is refused at submission', async (name, api, job) => {
  await expect(api.run('a\n', job)).rejects.toThrow(`.${name} would never be called`);
});

test("helpers whose names resemble a callback's are left alone", async () => {
  class Helped extends Mapper {
    map = (key, _value, context) => this.mapper(key, this.init(context), context);
    mapper(key, value, context) {
      context.write(key, value);
    }
    init(_context) {
      return new Text('v');
    }
    start(_table) {}
    unused(_a, _b, _c) {}
  }
  class Ported extends Reducer {
    ownReduce(_key, _values, _context) {}
  }
  class Old extends mapred.IdentityReducer {
    clone() {}
  }
  expect((await newApi.run('a\n', { mapper: Helped, combiner: Old, reducer: Ported })).text).toBe('a\tv\n');
});
