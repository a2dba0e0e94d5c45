import { readFileSync } from 'node:fs';
import { counterGroup, IntWritable, LongWritable, Path, TaskCounter, Text } from 'dualmr';
import { IntSumReducer, Mapper, MultipleOutputs, TokenCounterMapper } from 'dualmr/mapreduce';
import { MapDriver, MapReduceDriver, ReduceDriver } from 'dualmr/testing';
import { describe, expect, test } from 'vitest';
import { apis, joining, newApi } from '../core/support/apis.js';
import { folderWith } from '../core/support/files.js';

const text = (content) => new Text(content);
const shown = (records) => records.map((record) => record.join('='));

test('a word count', async () => {
  await MapReduceDriver.newMapReduceDriver(TokenCounterMapper, IntSumReducer)
    .withCombiner(IntSumReducer)
    .withInput(new LongWritable(0), new Text('b a b'))
    .withOutput(new Text('a'), new IntWritable(1))
    .withOutput(new Text('b'), new IntWritable(2))
    .withCounter(TaskCounter.COMBINE_INPUT_RECORDS, 3)
    .withCounter(TaskCounter.MAP_INPUT_RECORDS, 1)
    .runTest();
});

describe('runTest', () => {
  const Seen = counterGroup('Seen', ['RECORDS', 'OTHER']);
  const counting = newApi.mapper((key, value, { emit, counter }) => {
    counter(Seen.RECORDS).increment(1);
    emit(key, value);
  });
  const [a, b] = [
    [text('a'), new IntWritable(1)],
    [text('b'), new IntWritable(2)],
  ];
  const driver = () => new MapDriver(counting).withAll([a, b]);

  test.each([
    [() => driver().withAllOutput([a]), 'Unexpected in the output: Text("b"), IntWritable(2)'],
    [() => driver().withAllOutput([a, b, b]), 'Missing from the output: Text("b"), IntWritable(2)'],
    [
      () => driver().withAllOutput([a, [b[0], new LongWritable(2)]]),
      'Missing from the output: Text("b"), LongWritable(2)',
    ],
    [() => driver().withAllOutput([b, a]), 'Out of order in the output: at position 0'],
    [() => driver().withAllOutput([a, b]).withCounter('Seen', 'RECORDS', 3), 'Counter Seen/RECORDS: expected 3, got 2'],
    [() => driver().withAllOutput([a, b]).withStrictCounterChecking(), 'Unexpected counter Seen/RECORDS: 2'],
    [
      () =>
        driver()
          .withAllOutput([a, b])
          .withMultiOutput('side', ...a),
      'Missing from the output "side"',
    ],
  ])('tells difference %#', (prepare, message) => expect(prepare().runTest()).rejects.toThrow(message));

  test('can leave the order open', () =>
    driver()
      .withAllOutput([b, a])
      .withCounter(Seen.RECORDS, 2)
      .withCounter(Seen.OTHER, 0)
      .withStrictCounterChecking()
      .runTest(false));
});

describe.each(apis)('on the $name API', (api) => {
  test('a driver uses the instance that it is given, and copies what that emits', async () => {
    const reused = new Text();
    const mapper = new (api.mapper((key, value, { emit, state }) => {
      reused.set(`${state.prefix}${value}`);
      emit(key, reused);
    }))();
    const prepare = api.name === 'old' ? 'configure' : 'setup';
    const original = mapper[prepare];
    mapper[prepare] = (argument) => {
      original.call(mapper, argument);
      mapper.task.state.prefix = '>';
    };
    const output = await new MapDriver(mapper).withInput(text('k'), text('a')).withInput(text('k'), text('b')).run();
    expect(shown(output)).toEqual(['k=>a', 'k=>b']);
  });

  test('a driver rejects with the very error that was thrown', async () => {
    const error = new RangeError('No.');
    const reducer = api.reducer(async () => Promise.reject(error));
    await expect(new ReduceDriver(reducer).withInput(text('k'), [text('v')]).run()).rejects.toBe(error);
  });

  test('a mapper sees the settings and the cache', async () => {
    const folder = folderWith({ list: 'cached' });
    const mapper = api.mapper((_key, _value, { emit, conf }) =>
      emit(text(conf.get('colour')), text(readFileSync('side', 'utf8'))),
    );
    const driver = new MapDriver(mapper).withCacheFile(`${folder}/list#side`).withInput(text('k'), text('v'));
    driver.getConfiguration().set('colour', 'red');
    expect(shown(await driver.run())).toEqual(['red=cached']);
  });

  test('ReduceDriver calls once for each group, in the order given', async () => {
    const groups = [
      [text('b'), [text('1'), text('2')]],
      [text('b'), [text('3')]],
      [text('a'), [text('4')]],
    ];
    expect(shown(await new ReduceDriver(joining(api)).withAll(groups).run())).toEqual(['b=1,2', 'b=3', 'a=4']);
  });

  test('MapReduceDriver partitions, sorts and groups', async () => {
    const byInitial = { compare: (a, b) => a.charAt(0) - b.charAt(0) };
    const driver = new MapReduceDriver(
      api.mapper((key, value, { emit }) => emit(key, value)),
      joining(api),
    )
      .withPartitioner(api.partitioner((key) => (key.charAt(0) === 97 ? 2 : 0)))
      .withKeyGroupingComparator(byInitial)
      .withNumReduceTasks(3)
      .withAll(['a2', 'b1', 'a1'].map((key) => [text(key), text(key)]))
      .withPartitionOutput(0, text('b1'), text('b1'));
    await expect(driver.runTest()).rejects.toThrow('Unexpected in partition 2');
    await driver.withPartitionOutput(2, text('a1'), text('a1,a2')).runTest();
    expect(driver.getPartitions().map(shown)).toEqual([['b1=b1'], [], ['a1=a1,a2']]);
  });
});

test('named outputs and base paths are caught, and a mapper is told its file', async () => {
  class Routing extends Mapper {
    map(key, value, context) {
      this.outputs ??= new MultipleOutputs(context);
      this.outputs.write('rejects', key, value);
      this.outputs.write(key, text(context.getInputSplit().getPath().getName()), 'by/file');
    }
  }
  const driver = new MapDriver(Routing).withMapInputPath(new Path('logs/monday')).withInput(text('k'), text('v'));
  await driver
    .withMultiOutput('rejects', text('k'), text('v'))
    .withPathOutput(text('k'), text('monday'), 'by/file')
    .runTest();
  expect(shown(driver.getNamedOutput('rejects'))).toEqual(['k=v']);
});
