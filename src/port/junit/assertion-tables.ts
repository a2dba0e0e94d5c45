import type { Call, ClassTable, Row } from '../../java-source/tables.js';

/** An assertion without its message: the Java method, the parameters' types, and the function that it becomes. */
type Assertion = readonly [method: string, parameters: string, becomes?: string];
type Template = (call: Call) => string;

const WHOLE = ['boolean', 'byte', 'short', 'char', 'int', 'long'];
const FRACTIONAL = ['float', 'double'];
const BOXES: Readonly<Record<string, string>> = { char: 'Character', int: 'Integer' };
const boxOf = (name: string): string => BOXES[name] ?? name.replace(/^[a-z]/, (first) => first.toUpperCase());
/** Boxes whose values are held alike, so that an assertion cannot tell them apart. */
const HELD_ALIKE = [/^(String|Character)$/, /^(Integer|Short|Byte)$/];

const equality = (parameters: string): Assertion[] => [
  ['assertEquals', parameters],
  ['assertNotEquals', parameters],
];

const COMMON: readonly Assertion[] = [
  ['assertTrue', 'boolean'],
  ['assertFalse', 'boolean'],
  ['assertNull', 'Object?'],
  ['assertNotNull', 'Object?'],
  ['assertSame', 'Object?, Object?'],
  ['assertNotSame', 'Object?, Object?'],
  ['assertArrayEquals', 'Object?, Object?'],
  ...[...WHOLE, 'Object?'].flatMap((type) => equality(`${type}, ${type}`)),
  ...FRACTIONAL.flatMap((type): Assertion[] => [
    ['assertEquals', `${type}, ${type}, ${type}`, 'assertClose'],
    ['assertNotEquals', `${type}, ${type}, ${type}`, 'assertNotClose'],
    ['assertArrayEquals', `${type}[], ${type}[], ${type}`, 'assertClose'],
  ]),
];

const ASSUMPTIONS: readonly Assertion[] = [
  ['assumeTrue', 'boolean'],
  ['assumeFalse', 'boolean'],
];

const THAT: Assertion = ['assertThat', 'Object?, org.hamcrest.Matcher<?>'];

function operands(parameters: string, from = 0): string {
  return parameters
    .split(',')
    .map((_, i) => `$${from + i}`)
    .join(', ');
}

/** The row of an assertion whose two operands start at `from`. It says where they are not compared as in Java. */
function row([method, parameters]: Assertion, signature: string, from: number, template: Template): Row {
  return [
    `static void ${method}(${signature})`,
    (call) => {
      if (parameters !== 'Object?, Object?') return template(call);
      const types = call.args.slice(from, from + 2).map(({ type }) => boxOf(type.replace('java.lang.', '')));
      if (types[0] !== types[1] && HELD_ALIKE.some((kind) => types.every((type) => kind.test(type))))
        return { refused: `no ${types[0]} equals a ${types[1]} in Java, but the two are held alike here` };
      const isValue = types.every((type) => type === 'Long' || HELD_ALIKE.some((kind) => kind.test(type)));
      if (!method.endsWith('Same') || !isValue) return template(call);
      return { template: template(call), differs: 'Java compares identity, and the port values', changesOutput: true };
    },
  ];
}

function plain(assertion: Assertion, last = ''): Row {
  const [method, parameters, becomes = method] = assertion;
  return row(assertion, parameters + last, 0, () => `@${becomes}(${operands(parameters + last)})`);
}

/** JUnit 3 and 4 take a message first. */
function withMessageFirst(assertion: Assertion): Row[] {
  const [method, parameters, becomes = method] = assertion;
  const rest = operands(parameters, 1);
  const template: Template = ({ args }) =>
    args[0].constant === undefined ? `@messageFirst($0, @${becomes}, ${rest})` : `@${becomes}(${rest}, $0)`;
  return [plain(assertion), row(assertion, `String?, ${parameters}`, 1, template)];
}

/** JUnit 5 takes it last. */
function withMessageLast(assertion: Assertion): Row[] {
  return ['', ', String?', ', Supplier<String>'].map((last) => plain(assertion, last));
}

/** A class of static methods, each of which becomes a function of `dualmr/testing`. */
export function staticsOf(java: string, rows: readonly Row[]): ClassTable {
  return { java: `class ${java}`, module: 'dualmr/testing', type: 'never', rows };
}

const FAIL = ['static void fail() => @fail()', 'static void fail(String?) => @fail($0)'];

const JUNIT_4: readonly Row[] = [
  ...[...COMMON, THAT].flatMap(withMessageFirst),
  ...withMessageFirst(['assertEquals', 'Object[]?, Object[]?', 'assertArrayEquals']),
  ...['', 'String?, '].map(
    (message) =>
      `static void assertEquals(${message}double, double) => @fail('JUnit 4 compares doubles only with a delta')`,
  ),
  ...FAIL,
  'static <T> T assertThrows(Class<T>, ThrowingRunnable) => await @assertThrows($0, $1)',
  'static <T> T assertThrows(String?, Class<T>, ThrowingRunnable) => await @assertThrows($1, $2, $0)',
];

const JUNIT_5: readonly Row[] = [
  ...[
    ...COMMON,
    ...FRACTIONAL.flatMap((type) => equality(`${type}, ${type}`)),
    // Two boxes of one class are compared as objects, where a null is no error.
    ...[...WHOLE, ...FRACTIONAL].flatMap((type) => equality(`${boxOf(type)}?, ${boxOf(type)}?`)),
    ['assertIterableEquals', 'Iterable<?>?, Iterable<?>?'] as const,
  ].flatMap(withMessageLast),
  ...FAIL,
  'static <T> T assertThrows(Class<T>, Executable) => await @assertThrows($0, $1)',
  'static <T> T assertThrows(Class<T>, Executable, String?) => await @assertThrows($0, $1, $2)',
  'static void assertDoesNotThrow(Executable) => await @assertDoesNotThrow($0)',
  'static void assertDoesNotThrow(Executable, String?) => await @assertDoesNotThrow($0, $1)',
  'static void assertAll(Executable...) => await @assertAll(null, ...$0)',
  'static void assertAll(String?, Executable...) => await @assertAll($0, ...$1)',
  'static void assertInstanceOf(Class<?>, Object?) => ((type, value) => @assertThat(value, @Matchers.instanceOf(type)))($0, $1)',
];

function executable(name: string, method: string): ClassTable {
  const rows = [`void ${method}() => await $this()`];
  return { java: `interface ${name}`, type: '() => unknown', functional: method, isAwaited: true, rows };
}

/** The assertions and assumptions of JUnit 3, 4 and 5. */
export const assertionTables: readonly ClassTable[] = [
  staticsOf('junit.framework.Assert', [...COMMON.flatMap(withMessageFirst), ...FAIL]),
  staticsOf('org.junit.Assert', JUNIT_4),
  staticsOf('org.junit.Assume', [
    ...ASSUMPTIONS.flatMap(withMessageFirst),
    'static void assumeNotNull(Object?...) => @assumeTrue(!$0.includes(null))',
  ]),
  staticsOf('org.junit.jupiter.api.Assertions', JUNIT_5),
  staticsOf('org.junit.jupiter.api.Assumptions', ASSUMPTIONS.flatMap(withMessageLast)),
  staticsOf('org.hamcrest.MatcherAssert', [
    ...withMessageFirst(THAT),
    'static void assertThat(String?, boolean) => @messageFirst($0, @assertTrue, $1)',
  ]),
  executable('org.junit.function.ThrowingRunnable', 'run'),
  executable('org.junit.jupiter.api.function.Executable', 'execute'),
];
