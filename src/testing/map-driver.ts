import { Path } from '../fs/index.js';
import type { Class } from '../java-base/classes.js';
import { copyOf } from '../runtime/library/copy.js';
import { type JobConf, setComponentClass } from '../runtime/model/index.js';
import { type Outcome, type Pair, runInMemory } from './memory-job.js';
import { type AnyMapper, classOf, type Subject } from './subjects.js';
import { TestDriver } from './test-driver.js';

/** What the drivers that start with a mapper share. */
export abstract class MapInputDriver<KIn, VIn, KOut, VOut> extends TestDriver<KOut, VOut> {
  readonly #mapper: Class;
  readonly #records: Pair[] = [];
  #path = new Path('somefile');

  /** @param mapper The mapper's class, or an instance. */
  constructor(mapper: Subject<object>) {
    super();
    this.#mapper = classOf(mapper);
  }

  /** Adds a record to the input. */
  withInput(key: KIn, value: VIn): this {
    this.#records.push([copyOf(key), copyOf(value)]);
    return this;
  }

  /** Adds several records to the input. */
  withAll(records: Iterable<readonly [KIn, VIn]>): this {
    for (const [key, value] of records) this.withInput(key, value);
    return this;
  }

  /** Sets the file that the mapper's split names. */
  withMapInputPath(path: Path): this {
    this.#path = path;
    return this;
  }

  /** @internal */
  protected execute(conf: JobConf): Promise<Outcome> {
    setComponentClass(conf, 'mapper', this.#mapper, 'mapred');
    conf.setNumReduceTasks(0);
    return runInMemory(conf, this.#records, this.#path);
  }
}

/**
 * Runs a mapper of either API over records in memory.
 *
 * @example
 * ```ts
 * await MapDriver.newMapDriver(Words)
 *   .withInput(new LongWritable(0), new Text('hello'))
 *   .withOutput(new Text('hello'), new IntWritable(1))
 *   .runTest();
 * ```
 */
export class MapDriver<KIn, VIn, KOut, VOut> extends MapInputDriver<KIn, VIn, KOut, VOut> {
  /** @param mapper The mapper's class, or an instance. */
  constructor(mapper: Subject<AnyMapper<KIn, VIn, KOut, VOut>>) {
    super(mapper);
  }

  /** The same as the constructor. */
  static newMapDriver<KIn, VIn, KOut, VOut>(
    mapper: Subject<AnyMapper<KIn, VIn, KOut, VOut>>,
  ): MapDriver<KIn, VIn, KOut, VOut> {
    return new MapDriver(mapper);
  }
}
