import type { AvroSchema } from '../../avro/schema.js';
import { Configured } from '../../conf/index.js';
import { NullWritable } from '../../io/index.js';
import { builtIn, type Class } from '../../java-base/classes.js';
import { AvroKey, AvroValue, AvroWrapper, avroSchemas as schemas } from '../../runtime/formats/index.js';
import { configure, instantiate, type JobConf, refuseUncalledMethods } from '../../runtime/model/index.js';
import type { Closeable, JobConfigurable, OutputCollector, ValueIterator } from '../components.js';
import type { Reporter } from '../reporter.js';

export const MAPPER = 'avro.mapper';
export const COMBINER = 'avro.combiner';
export const REDUCER = 'avro.reducer';

/** A key and a value, as an AvroMapper emits them for the shuffle. Any object with these two fields does as well. */
export class Pair<K = unknown, V = unknown> {
  /** The class's name in Hadoop. */
  static readonly javaName: string = builtIn(this, 'org.apache.avro.mapred.Pair');
  /** The JSON text of the schema of pairs. */
  static readonly getPairSchema: (key: AvroSchema, value: AvroSchema) => string = schemas.pairSchema;

  /** The schema of the key in a schema of pairs. */
  static getKeySchema(pair: AvroSchema): string {
    return schemas.partOfPair(pair, 'key');
  }

  /** The schema of the value in a schema of pairs. */
  static getValueSchema(pair: AvroSchema): string {
    return schemas.partOfPair(pair, 'value');
  }

  /** A pair is a record, so its two parts are fields. */
  constructor(
    /** What the pair is sorted and grouped by. */
    public key: K,
    /** What goes with the key. */
    public value: V,
  ) {}
}

/** Takes the plain values that an AvroMapper or an AvroReducer emits. */
export interface AvroCollector<T> {
  /** Emits a value. It is serialized at once, so it may be reused. */
  collect(datum: T): void;
}

/** A mapper of plain values, for `AvroJob.setMapperClass`. In a job with reducers it emits Pairs. */
export class AvroMapper<In = unknown, Out = unknown> extends Configured implements JobConfigurable, Closeable {
  /** The class's name in Hadoop. */
  static readonly javaName: string = builtIn(this, 'org.apache.avro.mapred.AvroMapper');

  configure(_job: JobConf): void | Promise<void> {}

  /** Called once for each record. By default it emits the record. */
  map(datum: In, collector: AvroCollector<Out>, _reporter: Reporter): void | Promise<void> {
    collector.collect(datum as unknown as Out);
  }

  close(): void | Promise<void> {}
}

/** A reducer of plain values, for `AvroJob.setReducerClass`. As a combiner it emits Pairs. */
export class AvroReducer<K = unknown, V = unknown, Out = unknown>
  extends Configured
  implements JobConfigurable, Closeable
{
  /** The class's name in Hadoop. */
  static readonly javaName: string = builtIn(this, 'org.apache.avro.mapred.AvroReducer');

  configure(_job: JobConf): void | Promise<void> {}

  /** Called once for each key. By default it emits a Pair for each value. */
  reduce(key: K, values: Iterable<V>, collector: AvroCollector<Out>, _reporter: Reporter): void | Promise<void> {
    for (const value of values) collector.collect(new Pair(key, value) as Out);
  }

  close(): void | Promise<void> {}
}

type Output = OutputCollector<unknown, unknown>;

/** What runs an Avro component as one of the old API's. */
abstract class Host<Component extends Closeable> implements JobConfigurable, Closeable {
  protected component!: Component;
  #emitsPairs = false;
  #collector: AvroCollector<unknown> | undefined;

  abstract configure(job: JobConf): void | Promise<void>;

  close(): void | Promise<void> {
    return this.component.close();
  }

  protected start(
    job: JobConf,
    cls: Class<Component>,
    kind: 'mapred.Mapper' | 'mapred.Reducer',
    emitsPairs: boolean,
  ): void | Promise<void> {
    refuseUncalledMethods(cls, kind);
    this.#emitsPairs = emitsPairs;
    this.component = instantiate(cls, job);
    return configure(this.component, job);
  }

  protected collectorOf(output: Output): AvroCollector<unknown> {
    this.#collector ??= {
      collect: this.#emitsPairs
        ? (pair): void => collectPair(pair as Pair, output)
        : (datum): void => output.collect(new AvroWrapper(datum), NullWritable.get()),
    };
    return this.#collector;
  }
}

function collectPair(pair: Pair, output: Output): void {
  if (pair?.key === undefined || pair.value === undefined)
    throw new TypeError('What goes to a reducer must be a Pair, or another object with a key and a value.');
  output.collect(new AvroKey(pair.key), new AvroValue(pair.value));
}

export class HadoopMapper extends Host<AvroMapper> {
  static readonly javaName: string = builtIn(this, 'org.apache.avro.mapred.HadoopMapper');

  configure(job: JobConf): void | Promise<void> {
    return this.start(job, job.getClass(MAPPER, AvroMapper), 'mapred.Mapper', job.getNumReduceTasks() > 0);
  }

  map(key: AvroWrapper, _value: unknown, output: Output, reporter: Reporter): void | Promise<void> {
    if (!(key instanceof AvroWrapper))
      throw new TypeError('An AvroMapper needs AvroInputFormat or AvroUtf8InputFormat as the input format.');
    return this.component.map(key.value, this.collectorOf(output), reporter);
  }
}

export class HadoopReducer extends Host<AvroReducer> {
  static readonly javaName: string = builtIn(this, 'org.apache.avro.mapred.HadoopReducer');

  configure(job: JobConf): void | Promise<void> {
    return this.start(job, job.getClass(REDUCER, AvroReducer), 'mapred.Reducer', false);
  }

  reduce(key: AvroKey, values: ValueIterator<AvroValue>, output: Output, reporter: Reporter): void | Promise<void> {
    const next = (): IteratorResult<unknown> =>
      values.hasNext() ? { done: false, value: values.next().value } : { done: true, value: undefined };
    return this.component.reduce(
      key.value,
      { [Symbol.iterator]: () => ({ next }) },
      this.collectorOf(output),
      reporter,
    );
  }
}

export class HadoopCombiner extends HadoopReducer {
  static override readonly javaName: string = builtIn(this, 'org.apache.avro.mapred.HadoopCombiner');

  override configure(job: JobConf): void | Promise<void> {
    return this.start(job, job.getClass(COMBINER, AvroReducer), 'mapred.Reducer', true);
  }
}
