import type { RawComparator } from '../io/index.js';
import type { Class } from '../java-base/classes.js';
import { IdentityMapper } from '../mapred/index.js';
import { JobConf, type PartitionerClass, setComponentClass, TaskCounter } from '../runtime/model/index.js';
import { MapInputDriver } from './map-driver.js';
import { inferShuffleClasses, type Outcome, type Pair, runInMemory } from './memory-job.js';
import { type AnyMapper, type AnyReducer, classOf, required, type Subject } from './subjects.js';

/**
 * Runs a mapper and a reducer of either API over records in memory, with the real shuffle between them.
 *
 * @example
 * ```ts
 * await MapReduceDriver.newMapReduceDriver(Words, Sum)
 *   .withInput(new LongWritable(0), new Text('b a b'))
 *   .withOutput(new Text('a'), new IntWritable(1))
 *   .withOutput(new Text('b'), new IntWritable(2))
 *   .runTest();
 * ```
 */
export class MapReduceDriver<KIn, VIn, KMid, VMid, KOut, VOut> extends MapInputDriver<KIn, VIn, KOut, VOut> {
  #reducer: Class | undefined;

  /** Each component is a class or an instance. */
  constructor(
    mapper?: Subject<AnyMapper<KIn, VIn, KMid, VMid>>,
    reducer?: Subject<AnyReducer<KMid, VMid, KOut, VOut>>,
    combiner?: Subject<AnyReducer<KMid, VMid, KMid, VMid>>,
  ) {
    super(mapper);
    if (reducer) this.withReducer(reducer);
    if (combiner) this.withCombiner(combiner);
  }

  /** The same as the constructor. */
  static newMapReduceDriver<KIn, VIn, KMid, VMid, KOut, VOut>(
    mapper?: Subject<AnyMapper<KIn, VIn, KMid, VMid>>,
    reducer?: Subject<AnyReducer<KMid, VMid, KOut, VOut>>,
    combiner?: Subject<AnyReducer<KMid, VMid, KMid, VMid>>,
  ): MapReduceDriver<KIn, VIn, KMid, VMid, KOut, VOut> {
    return new MapReduceDriver(mapper, reducer, combiner);
  }

  /** Sets the reducer's class, or an instance. */
  withReducer(reducer: Subject<AnyReducer<KMid, VMid, KOut, VOut>>): this {
    this.#reducer = classOf(reducer);
    return this;
  }

  /** Sets the combiner, which runs once on each partition. */
  withCombiner(combiner: Subject<AnyReducer<KMid, VMid, KMid, VMid>>): this {
    setComponentClass(this.getConfiguration(), 'combiner', classOf(combiner), 'mapred');
    return this;
  }

  /** Sets the order in which keys reach the reducer. */
  withKeyOrderComparator(comparator: Subject<RawComparator<KMid>>): this {
    this.getConfiguration().setClass('mapreduce.job.output.key.comparator.class', classOf(comparator));
    return this;
  }

  /** Sets which neighbouring keys share a call of `reduce`. */
  withKeyGroupingComparator(comparator: Subject<RawComparator<KMid>>): this {
    this.getConfiguration().setClass('mapreduce.job.output.group.comparator.class', classOf(comparator));
    return this;
  }

  /** Sets the partitioner, which is used with two reducers or more. */
  withPartitioner(partitioner: Subject<InstanceType<PartitionerClass>>): this {
    setComponentClass(this.getConfiguration(), 'partitioner', classOf(partitioner), 'mapred');
    return this;
  }

  /** Sets the number of reducers. The output is theirs, one after another. */
  withNumReduceTasks(count: number): this {
    this.getConfiguration().setNumReduceTasks(count);
    return this;
  }

  /** Expects a record from one reducer. Once this is used, it must name every record. */
  withPartitionOutput(partition: number, key: KOut, value: VOut): this {
    this.expectInPartition(partition, key, value);
    return this;
  }

  /** What each reducer wrote in the last run. */
  getPartitions(): Pair<KOut, VOut>[][] {
    return this.outcome.parts as Pair<KOut, VOut>[][];
  }

  /** @internal The mapper runs first and alone, since a shuffle must know the classes that it emits. */
  protected override async execute(conf: JobConf): Promise<Outcome> {
    setComponentClass(conf, 'reducer', required(this.#reducer, 'Reducer'), 'mapred');
    const rest = new JobConf(false);
    for (const [name, value] of conf) rest.set(name, value);
    const mapped = await super.execute(conf);
    const records = mapped.parts.flat();
    inferShuffleClasses(rest, records[0]);
    rest.setMapperClass(IdentityMapper);
    const { parts, named, counters } = await runInMemory(rest, records);
    for (const counter of [TaskCounter.MAP_INPUT_RECORDS, TaskCounter.MAP_OUTPUT_RECORDS])
      counters.findCounter(counter).setValue(0);
    for (const [name, early] of mapped.named) named.set(name, early.concat(named.get(name) ?? []));
    return { parts, named, counters: counters.add(mapped.counters.values()) };
  }
}
