import { Path } from '../fs/index.js';
import type { Class } from '../java-base/classes.js';
import { copyOf } from '../runtime/library/copy.js';
import { type JobConf, setComponentClass } from '../runtime/model/index.js';
import { type Outcome, type Pair, runInMemory } from './memory-job.js';
import { type AnyMapper, classOf, required, type Subject } from './subjects.js';
import { TestDriver } from './test-driver.js';

/** What the drivers that start with a mapper share. */
export abstract class MapInputDriver<KIn, VIn, KOut, VOut> extends TestDriver<KOut, VOut> {
  #mapper: Class | undefined;
  readonly #records: Pair[] = [];
  /** A record that is given in halves. */
  #halves: [key?: KIn, value?: VIn] = [];
  #path = new Path('somefile');

  /** @param mapper The mapper's class, or an instance. */
  constructor(mapper?: Subject<object>) {
    super();
    if (mapper) this.withMapper(mapper);
  }

  /** Sets the mapper's class, or an instance. */
  withMapper(mapper: Subject<object>): this {
    this.#mapper = classOf(mapper);
    return this;
  }

  /** Sets the key of a record that, with {@link withInputValue}, is the only input. */
  withInputKey(key: KIn): this {
    this.#halves[0] = copyOf(key);
    return this;
  }

  /** Sets the value of that record. */
  withInputValue(value: VIn): this {
    this.#halves[1] = copyOf(value);
    return this;
  }

  /** Forgets the input. */
  clearInput(): this {
    this.#records.length = 0;
    this.#halves = [];
    return this;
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
    setComponentClass(conf, 'mapper', required(this.#mapper, 'Mapper'), 'mapred');
    conf.setNumReduceTasks(0);
    return runInMemory(conf, this.#input(), this.#path);
  }

  /** @internal */
  protected hasInput(): boolean {
    return this.#input().length > 0;
  }

  #input(): Pair[] {
    const [key, value] = this.#halves;
    return key === undefined || value === undefined ? this.#records : [[key, value]];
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
  constructor(mapper?: Subject<AnyMapper<KIn, VIn, KOut, VOut>>) {
    super(mapper);
  }

  /** The same as the constructor. */
  static newMapDriver<KIn, VIn, KOut, VOut>(
    mapper?: Subject<AnyMapper<KIn, VIn, KOut, VOut>>,
  ): MapDriver<KIn, VIn, KOut, VOut> {
    return new MapDriver(mapper);
  }
}
