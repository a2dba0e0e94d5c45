import type { Configuration } from '../conf/index.js';
import { Text } from '../io/index.js';
import { AssertionError } from '../java/lang/exceptions.js';
import { equals } from '../java/lang/object.js';
import { IllegalStateException } from '../java-base/errors.js';
import type { Long } from '../java-base/long.js';
import { TextOutputFormat } from '../mapred/index.js';
import { addToCache, type CacheSource } from '../runtime/cache/entries.js';
import { addNamedOutput, getNamedOutputsList } from '../runtime/formats/output/named-outputs.js';
import { copyOf } from '../runtime/library/copy.js';
import {
  FileInputFormatCounter,
  FileOutputFormatCounter,
  JobCounter,
  TaskCounter,
} from '../runtime/model/counters/built-in.js';
import { type CounterKey, Counters, JobConf } from '../runtime/model/index.js';
import { differences, sameBytes } from './differences.js';
import type { Outcome, Pair } from './memory-job.js';

const OWN_GROUPS = [
  TaskCounter.MAP_INPUT_RECORDS,
  JobCounter.TOTAL_LAUNCHED_MAPS,
  FileInputFormatCounter.BYTES_READ,
  FileOutputFormatCounter.BYTES_WRITTEN,
].map(({ group }) => group);

/** What the drivers share: the settings, the expectations, and running against them. */
export abstract class TestDriver<KOut, VOut> {
  readonly #conf = new JobConf();
  readonly #expected: Pair[] = [];
  readonly #expectedParts = new Map<number, Pair[]>();
  readonly #expectedNamed = new Map<string, Pair[]>();
  readonly #expectedCounters = new Counters();
  #strictCounters = false;
  #followsMRUnit = false;
  #counters: Counters | undefined;
  #outcome: Outcome | undefined;

  /** @internal Runs the components under a copy of the settings. */
  protected abstract execute(conf: JobConf): Promise<Outcome>;

  /** @internal Whether any input was given. */
  protected abstract hasInput(): boolean;

  /**
   * Makes a test fail where MRUnit's would: records are compared by their `equals`, there must be input, and the
   * driver runs only once. Ported tests call this.
   */
  withMRUnitRules(): this {
    this.#followsMRUnit = true;
    // MRUnit's counters may be asked for before the run.
    return this.withCounters(new Counters());
  }

  /** The job's settings, to change before running. */
  getConfiguration(): JobConf {
    return this.#conf;
  }

  /** Takes in the properties of `conf`. */
  withConfiguration(conf: Configuration): this {
    for (const [name, value] of conf) this.#conf.set(name, value);
    return this;
  }

  /** Adds a file to the distributed cache. */
  withCacheFile(uri: CacheSource): this {
    addToCache(this.#conf, 'files', uri);
    return this;
  }

  /** Adds an archive to the distributed cache. */
  withCacheArchive(uri: CacheSource): this {
    addToCache(this.#conf, 'archives', uri);
    return this;
  }

  /** Expects a record. */
  withOutput(key: KOut, value: VOut): this {
    this.#expected.push([copyOf(key), copyOf(value)]);
    return this;
  }

  /** Expects several records. */
  withAllOutput(records: Iterable<readonly [KOut, VOut]>): this {
    for (const [key, value] of records) this.withOutput(key, value);
    return this;
  }

  /** Forgets the records that were expected. */
  resetOutput(): this {
    this.#expected.length = 0;
    return this;
  }

  /** Has each run add its counts to these counters, which `getCounters` then gives. */
  withCounters(counters: Counters): this {
    this.#counters = counters;
    return this;
  }

  /** Declares an output for MultipleOutputs, as a job's driver would. */
  withNamedOutput(name: string): this {
    if (!getNamedOutputsList(this.#conf).includes(name)) addNamedOutput(this.#conf, name, TextOutputFormat, Text, Text);
    return this;
  }

  /** Declares a named output, and expects a record in it. */
  withMultiOutput(name: string, key: unknown, value: unknown): this {
    return this.withNamedOutput(name).withPathOutput(key, value, name);
  }

  /** Expects a record that MultipleOutputs writes under a base path. */
  withPathOutput(key: unknown, value: unknown, path: string): this {
    append(this.#expectedNamed, path, key, value);
    return this;
  }

  /** Expects the counter with this key to end at `count`. */
  withCounter(key: CounterKey, count: Long): this;
  /** Expects the counter with this group and name to end at `count`. */
  withCounter(group: string, name: string, count: Long): this;
  withCounter(keyOrGroup: CounterKey | string, nameOrCount: string | Long, count?: Long): this {
    this.#expectedCounters.findCounter(keyOrGroup, nameOrCount as string).setValue(count ?? (nameOrCount as Long));
    return this;
  }

  /** Makes a counter of the job's own a fault unless it was expected. */
  withStrictCounterChecking(): this {
    this.#strictCounters = true;
    return this;
  }

  /** Runs, and resolves with the output. It rejects with whatever a component throws. */
  async run(): Promise<Pair<KOut, VOut>[]> {
    if (this.#followsMRUnit && !this.hasInput()) throw new IllegalStateException('No input was provided');
    if (this.#followsMRUnit && this.#outcome) throw new IllegalStateException('Driver reuse not allowed');
    const conf = new JobConf(false);
    for (const [name, value] of this.#conf) conf.set(name, value);
    this.#outcome = await this.execute(conf);
    this.#counters?.add(this.#outcome.counters.values());
    return this.#outcome.parts.flat() as Pair<KOut, VOut>[];
  }

  /** Runs, and rejects with a list of the differences unless the output and the counters are as expected. */
  async runTest(orderMatters: boolean = true): Promise<void> {
    const output = await this.run();
    const { parts, named } = this.outcome;
    const rules = { orderMatters, same: this.#followsMRUnit ? equals : sameBytes };
    const byPartition = this.#expectedParts.size > 0;
    const faults = [
      ...(byPartition && this.#expected.length === 0 ? [] : differences('the output', this.#expected, output, rules)),
      ...[...new Set(byPartition ? [...parts.keys(), ...this.#expectedParts.keys()] : [])].flatMap((i) =>
        differences(`partition ${i}`, this.#expectedParts.get(i) ?? [], parts[i] ?? [], rules),
      ),
      ...[...new Set([...named.keys(), ...this.#expectedNamed.keys()])].flatMap((name) =>
        differences(`the output "${name}"`, this.#expectedNamed.get(name) ?? [], named.get(name) ?? [], rules),
      ),
      ...this.#counterFaults(),
    ];
    if (faults.length > 0) throw new AssertionError(faults.join('\n'));
  }

  /** The counters of the last run. */
  getCounters(): Counters {
    return this.#counters ?? this.outcome.counters;
  }

  /** What the last run wrote through MultipleOutputs under a name or a base path. */
  getNamedOutput<K = unknown, V = unknown>(name: string): Pair<K, V>[] {
    return (this.outcome.named.get(name) ?? []) as Pair<K, V>[];
  }

  /** @internal */
  protected expectInPartition(partition: number, key: KOut, value: VOut): void {
    append(this.#expectedParts, partition, key, value);
  }

  /** @internal */
  protected get outcome(): Outcome {
    if (this.#outcome) return this.#outcome;
    throw new IllegalStateException('The driver has not run yet. Await run() or runTest() first.');
  }

  #counterFaults(): string[] {
    const expected = this.#expectedCounters.values();
    const actual = new Counters().add(this.getCounters().values());
    const surplus = (this.#strictCounters ? actual.values() : []).filter(
      ([group, name]) => !OWN_GROUPS.includes(group) && !expected.some((one) => one[0] === group && one[1] === name),
    );
    return [
      ...expected.flatMap(([group, name, wanted]) => {
        const count = actual.findCounter(group, name).getExactValue();
        return count === wanted ? [] : `Counter ${group}/${name}: expected ${wanted}, got ${count}`;
      }),
      ...surplus.map(([group, name, count]) => `Unexpected counter ${group}/${name}: ${count}`),
    ];
  }
}

function append<Name>(lists: Map<Name, Pair[]>, name: Name, key: unknown, value: unknown): void {
  if (!lists.has(name)) lists.set(name, []);
  lists.get(name)?.push([copyOf(key), copyOf(value)]);
}
