import type { JavaFile } from '../../java/io/file.js';
import { enableAssertions } from '../../java/lang/assertion.js';
import { failureOf } from '../../runtime/model/failure.js';
import { failAtExit } from '../../util/platform.node.js';
import { AssumptionViolated, fail } from './failures.js';
import { TemporaryFolder, type TestRule } from './rules.js';

/** A test, or what runs before or after one. It is waited for. */
export type Step<T> = (instance: T) => unknown;

type Outcome = 'passed' | 'failed' | 'skipped';
type Tally = Record<Outcome, number>;

/** Makes a fresh instance for the test of this name, and runs a step on it within all that belongs around a test. */
type Fixture<T> = (name: string, step: Step<T>) => Promise<void>;

/** The base class of a JUnit 3 test. */
export class TestCase {
  #name: string | null;

  /** @param name The name of the test that this instance is for. */
  constructor(name: string | null = null) {
    this.#name = name;
  }

  /** The name of the test. */
  getName(): string | null {
    return this.#name;
  }

  /** Sets it. */
  setName(name: string | null): this {
    this.#name = name;
    return this;
  }

  /** Runs before each test. */
  setUp(): void | Promise<void> {}

  /** Runs after each test. */
  tearDown(): void | Promise<void> {}
}

/**
 * The tests of one class, run in JUnit's manner: each on an instance of its own. The porter writes a `main` that
 * makes one of these from a class's annotations.
 *
 * @example
 * ```ts
 * const suite = new Suite('ParserTest', () => new ParserTest());
 * suite.beforeEach((test) => test.setUp());
 * suite.test('readsYear', (test) => test.readsYear());
 * process.exitCode = await suite.run([]);
 * ```
 */
export class Suite<T> {
  readonly #name: string;
  #instantiate: Fixture<T>;
  readonly #once = new Surroundings<void>();
  readonly #each = new Surroundings<T>();
  readonly #parts: ((only: readonly string[], tally: Tally) => Promise<void>)[] = [];
  readonly #folders: TemporaryFolder[] = [];

  /** @param create Makes an instance for the test of this name. */
  constructor(name: string, create: (test: string) => T) {
    this.#name = name;
    this.#instantiate = async (test, step) => void (await step(create(test)));
  }

  /** The arguments for each run of a parameterized test. An item that is no array is the one argument. */
  static rowsOf(source: Iterable<unknown>): unknown[][] {
    const rows = Array.from(source, (row) => (Array.isArray(row) ? row : [row]));
    if (rows.length === 0) fail('a parameterized test has no arguments to run with');
    return rows;
  }

  /** Adds a step before all the tests. */
  beforeAll(step: () => unknown): void {
    this.#once.before.push(step);
  }

  /** Adds a step after all the tests. */
  afterAll(step: () => unknown): void {
    this.#once.after.push(step);
  }

  /** Adds a rule around all the tests. */
  classRule(rule: TestRule): void {
    this.#once.rules.push(() => rule);
  }

  /** Adds a step before each test. */
  beforeEach(step: Step<T>): void {
    this.#each.before.push(step);
  }

  /** Adds a step after each test, however that ends. */
  afterEach(step: Step<T>): void {
    this.#each.after.push(step);
  }

  /** Adds a rule around each test and its steps. */
  rule(ruleOf: (instance: T) => TestRule): void {
    this.#each.rules.push(ruleOf);
  }

  /** Adds a test. */
  test(name: string, step: Step<T>): void {
    this.#parts.push(async (only, tally) => {
      if (only.length > 0 && !only.includes(name.replace(/\[.*/s, ''))) return;
      await this.#within(name, step).then(
        () => record(tally, 'passed', `${this.#name}.${name}`),
        (error) => recordError(tally, `${this.#name}.${name}`, error),
      );
    });
  }

  /** Adds a test that is switched off. */
  skip(name: string): void {
    this.#parts.push(async (only, tally) => {
      if (only.length === 0 || only.includes(name)) record(tally, 'skipped', `${this.#name}.${name}`);
    });
  }

  /** Adds a suite whose instances are made from this one's, and whose tests run within this one's steps. */
  nested<U>(name: string, create: (outer: T) => U): Suite<U> {
    const inner = new Suite<U>(`${this.#name}.${name}`, () => null as U);
    inner.#instantiate = (test, step) => this.#within(test, (outer) => step(create(outer)));
    this.#parts.push((only, tally) => inner.#runParts(only, tally));
    return inner;
  }

  /** A new folder, which lasts as long as the suite runs. */
  temporaryFolder(): JavaFile {
    const folder = new TemporaryFolder();
    folder.before();
    this.#folders.push(folder);
    return folder.getRoot();
  }

  /**
   * Runs the tests with Java's `assert` switched on, and prints a line for each. It resolves with an exit code.
   *
   * @param only The names of the tests to run; all if there are none.
   */
  async run(only: readonly string[]): Promise<number> {
    const tally: Tally = { passed: 0, failed: 0, skipped: 0 };
    const finished = failAtExit(`${this.#name} ended the program before all its tests had run.`);
    enableAssertions();
    await this.#runParts(only, tally);
    finished();
    const { passed, failed, skipped } = tally;
    console.log(`${this.#name}: ${passed} passed, ${failed} failed, ${skipped} skipped`);
    return failed > 0 || passed + skipped === 0 ? 1 : 0;
  }

  #within(name: string, step: Step<T>): Promise<void> {
    return this.#instantiate(name, (instance) => this.#each.run(instance, name, step));
  }

  async #runParts(only: readonly string[], tally: Tally): Promise<void> {
    const all = async (): Promise<void> => {
      for (const part of this.#parts) await part(only, tally);
    };
    await this.#once.run(undefined, this.#name, all).catch((error) => recordError(tally, this.#name, error));
    for (const folder of this.#folders.splice(0)) folder.after();
  }
}

/** What runs around a test, or around all of a class's. */
class Surroundings<T> {
  readonly before: Step<T>[] = [];
  readonly after: Step<T>[] = [];
  readonly rules: ((instance: T) => TestRule)[] = [];

  run(instance: T, name: string, step: Step<T>): Promise<void> {
    const wrap = (inner: () => Promise<void>, ruleOf: (instance: T) => TestRule) => async (): Promise<void> =>
      ruleOf(instance).around(inner, name);
    return this.rules.reduce(wrap, () => this.runSteps(instance, step))();
  }

  private async runSteps(instance: T, step: Step<T>): Promise<void> {
    const errors: unknown[] = [];
    for (const steps of [[...this.before, step], ...this.after.map((each) => [each])]) {
      try {
        for (const each of steps) await each(instance);
      } catch (error) {
        errors.push(error);
      }
    }
    if (errors.length > 0) throw errors.find((error) => !(error instanceof AssumptionViolated)) ?? errors[0];
  }
}

function record(tally: Tally, outcome: Outcome, name: string): void {
  tally[outcome]++;
  console.log(`${outcome.padEnd(8)}${name}`);
}

function recordError(tally: Tally, name: string, error: unknown): void {
  const isSkipped = error instanceof AssumptionViolated;
  record(tally, isSkipped ? 'skipped' : 'failed', name);
  if (!isSkipped) console.log(failureOf(error).stack.replace(/^/gm, '        '));
}
