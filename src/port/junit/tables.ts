import type { ClassTable } from '../../java-source/tables.js';
import { assertionTables, staticsOf } from './assertion-tables.js';
import { hamcrestTables } from './hamcrest-tables.js';
import { mrunitTables } from './mrunit-tables.js';

const module = 'dualmr/testing';

/** The class that runs tests. The porter knows it only if the program has some. */
export const SUITE = 'dualmr.testing.Suite';

/** No classes of Java's: they let the `main` that `test-main.ts` writes be ported like any other code. */
export const suiteTables: readonly ClassTable[] = [
  {
    java: `class ${SUITE}<T>`,
    module,
    rows: [
      'new(String, Function<String, T>)',
      ...['Iterable<?>', 'Object[]'].map((source) => `static Object[][] rowsOf(${source})`),
      'static Object[][] rowsOf(Stream<?>) => $this.rowsOf($0.toList())',
      ...['beforeAll', 'afterAll'].map((name) => `void ${name}(Executable)`),
      ...['beforeEach', 'afterEach'].map((name) => `void ${name}(Step<T>)`),
      'void classRule(TestRule)',
      'void rule(Function<T, TestRule>)',
      'void test(String, Step<T>)',
      'void skip(String)',
      '<U> Suite<U> nested(String, Function<T, U>)',
      'File temporaryFolder()',
      'static void within(long~, Executable) => await new @Timeout($0).around($1)',
      ['static void unsupported(String)', ({ args }) => ({ refused: `${args[0].constant}` })],
      'int run(String[]) => await $this.run($0)',
    ],
  },
  {
    java: 'interface dualmr.testing.Step<T>',
    type: '(instance: $0) => unknown',
    functional: 'run',
    isAwaited: true,
    rows: ['void run(T) => await $this($0)'],
  },
];

const ruleTables: readonly ClassTable[] = [
  { java: 'interface org.junit.rules.TestRule', rows: [] },
  {
    java: 'class org.junit.rules.ExternalResource implements TestRule',
    rows: ['new()', 'void before()', 'void after()'],
  },
  {
    java: 'class org.junit.rules.TemporaryFolder extends ExternalResource',
    rows: [
      'new()',
      'void create() => $this.before()',
      'void delete() => $this.after()',
      'File getRoot()',
      'File newFile()',
      'File newFile(String)',
      'File newFolder(String...)',
    ],
  },
  {
    java: 'class org.junit.rules.ExpectedException implements TestRule',
    rows: [
      'static ExpectedException none() => new $this()',
      ...['Class<?>', 'org.hamcrest.Matcher<?>'].map((wanted) => `void expect(${wanted})`),
      ...['String', 'org.hamcrest.Matcher<?>'].map((wanted) => `void expectMessage(${wanted})`),
    ],
  },
  { java: 'class org.junit.rules.TestName implements TestRule', rows: ['new()', 'String getMethodName()'] },
  {
    java: 'class org.junit.rules.Timeout implements TestRule',
    rows: [
      'new(int)',
      'static Timeout millis(long~) => new $this($0)',
      'static Timeout seconds(long~) => new $this($0 * 1000)',
    ],
  },
].map((table) => ({ ...table, module }));

/** JUnit, Hamcrest and MRUnit, as `dualmr/testing` has them. */
export const testTables: readonly ClassTable[] = [
  ...assertionTables,
  ...hamcrestTables,
  ...mrunitTables,
  ...ruleTables,
  {
    java: 'class junit.framework.TestCase extends Assert',
    module,
    isAwaited: true,
    rows: [
      'new()',
      'new(String?)',
      'String? getName()',
      'TestCase setName(String?)',
      'void setUp() => await $this.setUp()',
      'void tearDown() => await $this.tearDown()',
    ],
  },
  {
    ...staticsOf(
      'org.junit.jupiter.params.provider.Arguments',
      ['of', 'arguments'].map((name) => `static Arguments ${name}(Object?...) => $0`),
    ),
    type: 'unknown[]',
  },
];
