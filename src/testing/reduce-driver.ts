import { DataOutput, type Writable } from '../io/index.js';
import type { Class } from '../java-base/classes.js';
import { IllegalArgumentException } from '../java-base/errors.js';
import { SortedGroups } from '../runtime/attempt/groups.js';
import { MapOutputTypes } from '../runtime/attempt/map-output-types.js';
import { copyOf } from '../runtime/library/copy.js';
import type { Adapters, JobConf, ReducerPort } from '../runtime/model/index.js';
import { ADAPTERS, adapt, setComponentClass, TaskCounter } from '../runtime/model/index.js';
import { requireTask } from '../runtime/model/task.js';
import { Entry } from '../runtime/shuffle/blocks.js';
import { sortOrderOf } from '../runtime/shuffle/job-orders.js';
import { inferShuffleClasses, type Outcome, runInMemory } from './memory-job.js';
import { type AnyReducer, classOf, required, type Subject } from './subjects.js';
import { TestDriver } from './test-driver.js';

type Group = [key: unknown, values: unknown[]];

/**
 * Runs a reducer of either API over groups in memory: one call for each, in the order given.
 *
 * @example
 * ```ts
 * await ReduceDriver.newReduceDriver(Sum)
 *   .withInput(new Text('hello'), [new IntWritable(1), new IntWritable(2)])
 *   .withOutput(new Text('hello'), new IntWritable(3))
 *   .runTest();
 * ```
 */
export class ReduceDriver<KIn, VIn, KOut, VOut> extends TestDriver<KOut, VOut> {
  #reducer: Class | undefined;
  readonly #groups: Group[] = [];
  /** A group that is given in pieces. */
  #pieces: Group = [undefined, []];

  /** @param reducer The reducer's class, or an instance. */
  constructor(reducer?: Subject<AnyReducer<KIn, VIn, KOut, VOut>>) {
    super();
    if (reducer) this.withReducer(reducer);
  }

  /** The same as the constructor. */
  static newReduceDriver<KIn, VIn, KOut, VOut>(
    reducer?: Subject<AnyReducer<KIn, VIn, KOut, VOut>>,
  ): ReduceDriver<KIn, VIn, KOut, VOut> {
    return new ReduceDriver(reducer);
  }

  /** Sets the reducer's class, or an instance. */
  withReducer(reducer: Subject<AnyReducer<KIn, VIn, KOut, VOut>>): this {
    this.#reducer = classOf(reducer);
    return this;
  }

  /** Sets the key of a group that, with {@link withInputValues}, is the only input. */
  withInputKey(key: KIn): this {
    this.#pieces[0] = copyOf(key);
    return this;
  }

  /** Adds values to that group. */
  withInputValues(values: Iterable<VIn>): this {
    for (const value of values) this.#pieces[1].push(copyOf(value));
    return this;
  }

  /** Forgets the input. */
  clearInput(): this {
    this.#groups.length = 0;
    this.#pieces = [undefined, []];
    return this;
  }

  /** Adds a key with its values to the input. */
  withInput(key: KIn, values: Iterable<VIn>): this {
    const copies = Array.from(values, copyOf);
    if (copies.length === 0)
      throw new IllegalArgumentException('A key needs a value: no job calls reduce without one.');
    this.#groups.push([copyOf(key), copies]);
    return this;
  }

  /** Adds several keys with their values to the input. */
  withAll(groups: Iterable<readonly [KIn, Iterable<VIn>]>): this {
    for (const [key, values] of groups) this.withInput(key, values);
    return this;
  }

  /** @internal */
  protected execute(conf: JobConf): Promise<Outcome> {
    const [reducer, groups] = [required(this.#reducer, 'Reducer'), this.#input()];
    class GivenGroups {
      static readonly [ADAPTERS]: Adapters = {
        reducer: (_cls, own) => feeding(adapt('reducer', reducer, own), groups),
      };
    }
    inferShuffleClasses(conf, groups[0] && [groups[0][0], groups[0][1][0]]);
    setComponentClass(conf, 'reducer', GivenGroups, 'mapred');
    conf.setClass('mapreduce.job.output.key.comparator.class', SameBuffer);
    conf.setNumReduceTasks(1);
    return runInMemory(conf, []);
  }

  /** @internal */
  protected hasInput(): boolean {
    return this.#input().length > 0;
  }

  #input(): Group[] {
    const [key, values] = this.#pieces;
    return key === undefined || values.length === 0 ? this.#groups : [this.#pieces];
  }
}

/** Each group is serialized into a buffer of its own, which keeps it apart from a neighbour with an equal key. */
class SameBuffer {
  compareRaw(a: Uint8Array, _start: number, _length: number, b: Uint8Array): number {
    return a === b ? 0 : 1;
  }
}

/** The reducer, on these groups in place of the shuffle's. */
function feeding(reducer: ReducerPort, given: Group[]): ReducerPort {
  return {
    grouping: reducer.grouping,
    run(_shuffled, emit) {
      const task = requireTask();
      const types = new MapOutputTypes(task.conf, 'map');
      const entries = given.map((group) => entryOf(group, types)).values();
      const groups = new SortedGroups(
        task,
        { next: () => entries.next().value },
        sortOrderOf(task.conf),
        reducer.grouping,
        task.counters.findCounter(TaskCounter.REDUCE_INPUT_RECORDS),
        task.counters.findCounter(TaskCounter.REDUCE_INPUT_GROUPS),
      );
      return reducer.run(groups, emit);
    },
  };
}

function entryOf([key, values]: Group, types: MapOutputTypes): Entry {
  for (const value of values) types.check(key, value);
  const output = new DataOutput();
  const entry = new Entry();
  (key as Writable).write(output);
  entry.valuesStart = output.position;
  for (const value of values) {
    const at = output.position;
    output.writeByte(0);
    (value as Writable).write(output);
    output.closeLength(at);
  }
  entry.valuesEnd = output.position;
  return entry.point(output.bytes, 0, entry.valuesStart);
}
