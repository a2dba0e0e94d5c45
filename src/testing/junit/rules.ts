import { Configuration } from '../../conf/index.js';
import { FileSystem, Path } from '../../fs/index.js';
import { JavaFile } from '../../java/io/file.js';
import { caught } from '../../java/lang/caught.js';
import type { AnyClass } from '../../java-base/classes.js';
import { IllegalStateException, IOException } from '../../java-base/errors.js';
import { systemProperty } from '../../util/platform.node.js';
import { AssumptionViolated, check, fail } from './failures.js';
import { assertThat, Matcher, Matchers } from './matchers.js';

/** Something that is wrapped around a test, as a field with JUnit's `@Rule` is. */
export interface TestRule {
  /** Runs the test with this name. */
  around(test: () => Promise<void>, name: string): Promise<void>;
}

/** A rule that sets something up, and takes it down however the test ends. */
export class ExternalResource implements TestRule {
  /** Runs before the test. */
  before(): void {}

  /** Runs after it. */
  after(): void {}

  /** Runs the test between the two. */
  async around(test: () => Promise<void>): Promise<void> {
    this.before();
    await test().finally(() => this.after());
  }
}

/** A folder that exists while a test runs. */
export class TemporaryFolder extends ExternalResource {
  #root: JavaFile | undefined;
  #named = 0;

  /** Makes the folder. */
  override before(): void {
    const root = new JavaFile(systemProperty('java.io.tmpdir') ?? '/', `dualmr-test-${crypto.randomUUID()}`);
    if (!root.mkdir()) throw new IOException(`Cannot make the folder ${root}.`);
    this.#root = root;
  }

  /** Removes it with all that it holds. */
  override after(): void {
    if (this.#root) FileSystem.getLocal(new Configuration(false)).delete(new Path(`file:${this.#root}`), true);
  }

  /** The folder. */
  getRoot(): JavaFile {
    if (this.#root) return this.#root;
    throw new IllegalStateException('The temporary folder exists only while a test runs.');
  }

  /** Makes an empty file in it. */
  newFile(name: string = `file${++this.#named}.tmp`): JavaFile {
    const file = new JavaFile(this.getRoot(), name);
    if (!file.createNewFile()) throw new IOException(`The temporary folder already has a file ${name}.`);
    return file;
  }

  /** Makes a folder in it, from the parts of its name. */
  newFolder(...names: string[]): JavaFile {
    const folder = new JavaFile(this.getRoot(), ...(names.length > 0 ? names : [`folder${++this.#named}`]));
    if (!folder.mkdirs()) throw new IOException(`The temporary folder already has ${names.join('/')}.`);
    return folder;
  }
}

/** Lets a test say what it is about to throw. */
export class ExpectedException implements TestRule {
  readonly #matchers: Matcher[] = [];

  /** Expects an exception of this class, or one that matches. */
  expect(wanted: AnyClass<unknown> | Matcher): this {
    this.#matchers.push(wanted instanceof Matcher ? wanted : Matchers.instanceOf(wanted));
    return this;
  }

  /** Expects an exception whose message has this part, or matches. */
  expectMessage(wanted: string | Matcher): this {
    const text = wanted instanceof Matcher ? wanted : Matchers.containsString(wanted);
    return this.expect(new Matcher(`the message ${text}`, (thrown) => text.matches(caught(thrown).getMessage())));
  }

  /** Runs the test, and fails unless it ends as expected. */
  around(test: () => Promise<void>): Promise<void> {
    return test().then(
      () => {
        if (this.#matchers.length > 0) fail(`expected ${Matchers.allOf(...this.#matchers)}, but nothing was thrown`);
      },
      (error) => {
        if (this.#matchers.length === 0 || error instanceof AssumptionViolated) throw error;
        assertThat(caught(error), Matchers.allOf(...this.#matchers));
      },
    );
  }
}

/** Tells a test its own name. */
export class TestName implements TestRule {
  #name = '';

  /** The name of the running test. */
  getMethodName(): string {
    return this.#name;
  }

  /** Runs the test. */
  around(test: () => Promise<void>, name: string): Promise<void> {
    this.#name = name;
    return test();
  }
}

/** Fails a test that takes too long, once it has ended: a running thread cannot be stopped. */
export class Timeout implements TestRule {
  /** @param millis How long a test may take; 0 for any time. */
  constructor(private readonly millis: number) {}

  /** Runs the test. */
  async around(test: () => unknown): Promise<void> {
    const start = performance.now();
    await test();
    const isInTime = this.millis === 0 || performance.now() - start <= this.millis;
    check(isInTime, null, () => `the test took more than ${this.millis} ms`);
  }
}
