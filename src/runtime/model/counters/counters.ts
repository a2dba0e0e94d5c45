import { IllegalStateException } from '../../../java-base/errors.js';
import { checkedLong, type Long, longToNumber } from '../../../java-base/long.js';

import {
  counterTitle,
  groupTitle,
  INPUT_GROUP,
  JOB_GROUP,
  LEGACY_JOB_GROUP,
  LEGACY_TASK_GROUP,
  TASK_GROUP,
} from './names.js';

/** Names one counter. It stands for a constant of a Java counter enum. */
export interface CounterKey {
  /** The group's name. */
  readonly group: string;
  /** The counter's name. */
  readonly name: string;
}

/**
 * Declares a group of counters, in place of a Java enum.
 *
 * @example
 * ```ts
 * const Lines = counterGroup('Lines', ['EMPTY', 'MALFORMED']);
 * context.getCounter(Lines.EMPTY).increment(1);
 * ```
 */
export function counterGroup<const Name extends string>(
  group: string,
  names: readonly Name[],
): Readonly<Record<Name, CounterKey>> {
  const keyOf = (name: string): CounterKey => Object.defineProperty({ group, name }, 'toString', { value: () => name });
  return Object.fromEntries(names.map((name) => [name, keyOf(name)])) as Record<Name, CounterKey>;
}

/** A 64-bit count, summed over the attempts that succeed. */
export class Counter {
  private value: Long = 0;

  /** A counter at 0, with its name and the one that reports show. */
  constructor(
    private readonly name: string,
    private readonly displayName: string = name,
  ) {}

  /** The name within its group. */
  getName(): string {
    return this.name;
  }

  /** The name in reports, which differs only for built-in counters. */
  getDisplayName(): string {
    return this.displayName;
  }

  /** The count. It throws past 2^53 rather than round: see {@link getExactValue}. */
  getValue(): number {
    return longToNumber(this.value, 'getExactValue()');
  }

  /** The old API's name for {@link getValue}. */
  getCounter(): number {
    return this.getValue();
  }

  /** The count, as a bigint if a number cannot hold it. */
  getExactValue(): Long {
    return this.value;
  }

  /** Replaces the count. */
  setValue(value: Long): void {
    this.value = checkedLong(value, 'a counter');
  }

  /** @internal Adds 1 to a count of records, which stays far below 2^53. */
  tick(): void {
    this.value++;
  }

  /** Adds a whole number, which may be negative. */
  increment(amount: Long): void {
    const sum = typeof this.value === 'number' && typeof amount === 'number' ? this.value + amount : Number.NaN;
    if (Number.isSafeInteger(sum)) this.value = sum;
    else this.setValue(BigInt(this.value) + BigInt(checkedLong(amount, 'a counter')));
  }
}

function sortedValues<T>(byName: Map<string, T>): T[] {
  return [...byName].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, value]) => value);
}

/** The counters that share a group name. It iterates over them by name. */
export class CounterGroup implements Iterable<Counter> {
  private readonly counters = new Map<string, Counter>();

  /** @internal */
  constructor(
    private readonly name: string,
    private readonly onNewCounter: (name: string) => void,
  ) {}

  /** The group's name. */
  getName(): string {
    return this.name;
  }

  /** The name in reports, which differs only for built-in groups. */
  getDisplayName(): string {
    return groupTitle(this.name);
  }

  /** The counter of this name, which starts at 0. */
  findCounter(name: string): Counter {
    let counter = this.counters.get(name);
    if (!counter) {
      if (typeof name !== 'string')
        throw new TypeError(
          `A counter's name must be a string, not ${name}. In place of an enum, use counterGroup(group, [names]).`,
        );
      this.onNewCounter(name);
      counter = new Counter(name, counterTitle(this.name, name));
      this.counters.set(name, counter);
    }
    return counter;
  }

  /** The count of the counter of this name. */
  getCounter(name: string): number {
    return this.counters.get(name)?.getValue() ?? 0;
  }

  /** The number of counters. */
  size(): number {
    return this.counters.size;
  }

  /** Each counter, by name. */
  [Symbol.iterator](): Iterator<Counter> {
    return sortedValues(this.counters)[Symbol.iterator]();
  }
}

/** Counters as plain data, to cross between processes. */
export type CounterValues = [group: string, name: string, value: Long][];

/** All the counters of a job or a task. It iterates over the groups by name. */
export class Counters implements Iterable<CounterGroup> {
  private readonly groups = new Map<string, CounterGroup>();
  private count = 0;

  /** @param limit The most counters to allow. */
  constructor(private readonly limit: number = Number.POSITIVE_INFINITY) {}

  /** The counter with this key, which starts at 0. */
  findCounter(key: CounterKey): Counter;
  /** The counter with this group and name, which starts at 0. */
  findCounter(group: string, name: string): Counter;
  /** @internal */
  findCounter(keyOrGroup: CounterKey | string, name?: string): Counter;
  findCounter(keyOrGroup: CounterKey | string, name?: string): Counter {
    if (typeof keyOrGroup !== 'string') {
      if (typeof keyOrGroup?.group === 'string') return this.findCounter(keyOrGroup.group, keyOrGroup.name);
      throw new TypeError(`${keyOrGroup} names no counter. In place of an enum, use counterGroup(group, [names]).`);
    }
    if (keyOrGroup === LEGACY_TASK_GROUP && name === 'MAP_INPUT_BYTES')
      return this.findCounter(INPUT_GROUP, 'BYTES_READ');
    return this.getGroup(keyOrGroup).findCounter(name as string);
  }

  /** The count of the counter with this key. */
  getCounter(key: CounterKey): number {
    return this.findCounter(key).getValue();
  }

  /** The group of this name, which starts empty. */
  getGroup(name: string): CounterGroup {
    if (name === LEGACY_TASK_GROUP) return this.getGroup(TASK_GROUP);
    if (name === LEGACY_JOB_GROUP) return this.getGroup(JOB_GROUP);
    let group = this.groups.get(name);
    if (!group) {
      group = new CounterGroup(name, (counter) => this.admit(name, counter));
      this.groups.set(name, group);
    }
    return group;
  }

  /** The names of the groups. */
  getGroupNames(): string[] {
    return Array.from(this, (group) => group.getName());
  }

  /** The number of counters in all groups. */
  countCounters(): number {
    return this.count;
  }

  /** Each group, by name. */
  [Symbol.iterator](): Iterator<CounterGroup> {
    return sortedValues(this.groups)[Symbol.iterator]();
  }

  /** Adds each of another's counts to the counter of the same name. */
  incrAllCounters(other: Counters): void {
    this.add(other.values());
  }

  /** @internal */
  values(): CounterValues {
    return [...this].flatMap((group) =>
      Array.from(group, (counter): CounterValues[0] => [group.getName(), counter.getName(), counter.getExactValue()]),
    );
  }

  /** @internal */
  add(values: CounterValues): this {
    for (const [group, name, value] of values) this.findCounter(group, name).increment(value);
    return this;
  }

  /** Every group and count, in the layout of Hadoop's job report. */
  toString(): string {
    const lines = [...this].flatMap((group) => [
      `\t${group.getDisplayName()}`,
      ...Array.from(group, (counter) => `\t\t${counter.getDisplayName()}=${counter.getExactValue()}`),
    ]);
    return [`Counters: ${this.count}`, ...lines].join('\n');
  }

  private admit(group: string, name: string): void {
    if (this.count >= this.limit) {
      throw new IllegalStateException(
        `Too many counters: ${group}/${name} is past the limit of ${this.limit}. Write such counts as output, or raise mapreduce.job.counters.max.`,
      );
    }
    this.count++;
  }
}
