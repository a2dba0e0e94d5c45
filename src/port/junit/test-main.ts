/**
 * Gives each file of JUnit tests a `main` that runs them, written in Java from what the annotations say. From there on
 * a test is a program like any other: what it reaches is ported, judged, cached and run in the same way.
 */
import { constructorsOf } from '../../java-source/model/members.js';
import { type Method, methodsOf, type SourceClass, type Type } from '../../java-source/model/symbols.js';
import { erasure } from '../../java-source/model/types.js';
import type { SyntaxNode } from '../../java-source/syntax/node.js';
import { annotated, elementOf } from './annotations.js';
import { argumentsOf, castsOf, literal } from './parameters.js';
import { SUITE } from './tables.js';
import { isBoilerplate, TestClass } from './test-class.js';

/** The text of a file with a `main` for its tests, every line in its place; nothing if it has no tests. */
export function withTestMain(root: SyntaxNode, classes: readonly SourceClass[]): string | undefined {
  const subjects = classes
    .filter(({ kind, placement, node }) => kind === 'class' && placement === 'static' && !node.has('abstract'))
    .map((symbol) => new TestClass(symbol))
    .filter((subject) => subject.tests().length + subject.nested().length > 0);
  if (subjects.length === 0) return undefined;
  const tops = classes.filter(({ outer }) => !outer);
  const host = tops.find(({ node }) => node.has('public')) ?? tops.find(({ kind }) => kind === 'class') ?? tops[0];
  const names = subjects.map((_, i) => (i === 0 ? 'suite' : `suite${i + 1}`));
  const statements = subjects.flatMap((subject, i) => rootSuite(subject, names[i]));
  const exit = `System.exit(${names.map((name) => `${name}.run(args)`).join(' | ')});`;
  const main = `public static void main(String[] args) { ${statements.join(' ')} ${exit} } `;

  const edits = classes
    .flatMap((symbol) => methodsOf(symbol))
    .flatMap((method): [start: number, end: number, text: string][] => {
      const { node, name, isStatic } = method;
      if (node && isBoilerplate(method)) return [[node.start, node.end, node.text.replace(/[^\n]/g, '')]];
      return node && name === 'main' && isStatic ? [[node.get('name').start, node.get('name').end, 'ownMain']] : [];
    });
  edits.push([host.node.end - 1, host.node.end - 1, main]);
  return edits
    .sort(([a], [b]) => b - a)
    .reduce((text, [start, end, inserted]) => text.slice(0, start) + inserted + text.slice(end), root.file.text);
}

function rootSuite(subject: TestClass, suite: string): string[] {
  const { qualifiedName: type } = subject.symbol;
  const declared = (held: string, create: string): string =>
    `${SUITE}<${held}> ${suite} = new ${SUITE}<${held}>(${literal(type)}, name -> ${create});`;
  if (subject.runner?.includes('Parameterized'))
    return [declared('Object', 'name'), ...once(subject, suite), ...parameterized(subject, suite)];
  if (/PER_CLASS$/.test(elementOf(subject.annotation('TestInstance')) ?? '')) {
    const shared = `${suite}Instance`;
    const creation = `${type} ${shared} = new ${type}();`;
    return [creation, declared(type, shared), ...once(subject, suite, shared), ...each(subject, suite)];
  }
  const takesName = constructorsOf(subject.symbol).every(({ parameters }) => parameters.length === 1);
  const naming = subject.isTestCase && !takesName;
  const create = naming ? `{ ${type} test = new ${type}(); test.setName(name); return test; }` : undefined;
  return [
    declared(type, create ?? `new ${type}(${subject.isTestCase ? 'name' : ''})`),
    ...once(subject, suite),
    ...each(subject, suite),
  ];
}

/** JUnit 4's Parameterized runner: a suite for each row. */
function parameterized(subject: TestClass, suite: string): string[] {
  const { qualifiedName: type } = subject.symbol;
  const [source] = subject.marked('Parameters');
  if (!source) return [unsupported(`${type} has no @Parameters`)];
  const types = constructorsOf(subject.symbol)[0].parameters.map((parameter) => parameter.type);
  const create = `outer -> new ${type}(${castsOf(types).join(', ')})`;
  const fields = subject.markedFields('Parameter').map(({ name, type: held, node }) => {
    const index = elementOf(annotated(node?.parent, 'Parameter')) ?? 0;
    return `each.beforeEach(test -> test.${name} = (${erasure(held)}) row[${index}]);`;
  });
  const nested = `${SUITE}<${type}> each = ${suite}.nested(java.util.Arrays.toString(row), ${create});`;
  return [forRows(`${type}.${source.name}()`, [nested, ...fields, ...each(subject, 'each')])];
}

/** What runs once for a class. */
function once(subject: TestClass, suite: string, instance?: string): string[] {
  const { qualifiedName: type } = subject.symbol;
  const obstacles = subject.obstacles().map(unsupported);
  if (subject.isDisabled) return [];
  const step = (method: Method): string => `() -> ${call(method.isStatic ? type : (instance ?? type), method, suite)}`;
  const folders = subject.markedFields('TempDir').filter(({ isStatic }) => isStatic);
  return [
    ...obstacles,
    ...subject.markedFields('ClassRule').map(({ name }) => `${suite}.classRule(${type}.${name});`),
    ...folders.map((field) => `${suite}.beforeAll(() -> ${type}.${field.name} = ${folder(field.type, suite)});`),
    ...subject.marked('BeforeClass', 'BeforeAll').map((method) => `${suite}.beforeAll(${step(method)});`),
    ...subject
      .marked('AfterClass', 'AfterAll')
      .reverse()
      .map((method) => `${suite}.afterAll(${step(method)});`),
  ];
}

/** The tests of a class, and what runs around each. */
function each(subject: TestClass, suite: string): string[] {
  if (subject.isDisabled) return subject.tests().map(({ name }) => `${suite}.skip(${literal(name)});`);
  const calls = (...names: string[]): string[] => subject.marked(...names).map((method) => call('test', method, suite));
  const before = subject.isTestCase ? ['test.setUp()'] : calls('Before', 'BeforeEach');
  const after = subject.isTestCase ? ['test.tearDown()'] : calls('After', 'AfterEach').reverse();
  const folders = subject.markedFields('TempDir').filter(({ isStatic }) => !isStatic);
  const rules = [...subject.markedFields('Rule').map(({ name }) => `test.${name}`), ...calls('Rule')];
  return [
    ...rules.map((rule) => `${suite}.rule(test -> ${rule});`),
    ...folders.map(({ name, type }) => `${suite}.beforeEach(test -> test.${name} = ${folder(type, suite)});`),
    ...before.map((code) => `${suite}.beforeEach(test -> ${code});`),
    ...after.map((code) => `${suite}.afterEach(test -> ${code});`),
    ...subject.tests().flatMap((method) => runsOf(method, subject, suite)),
    ...subject.nested().flatMap((inner) => {
      const { name, qualifiedName } = inner.symbol;
      const nested = suite + name;
      const creation = `${suite}.nested(${literal(name)}, outer -> outer.new ${name}())`;
      return [`${SUITE}<${qualifiedName}> ${nested} = ${creation};`, ...once(inner, nested), ...each(inner, nested)];
    }),
  ];
}

/** The statements that add a test, once for each time that it runs. */
function runsOf(method: Method, subject: TestClass, suite: string): string[] {
  const { name, node, owner } = method;
  if (annotated(node, 'Ignore', 'Disabled')) return [`${suite}.skip(${literal(name)});`];
  const added = (label: string, code: string): string => `${suite}.test(${label}, test -> ${code});`;
  const marker = annotated(node, 'Test');
  if ((subject.isTestCase || marker?.junit === 4) && owner.kind === 'class' && !node?.has('public'))
    return [added(literal(name), `org.junit.Assert.fail("JUnit 3 and 4 run only public methods")`)];

  const expected = elementOf(marker, 'expected');
  const limit = elementOf(marker, 'timeout') ?? millisOf(annotated(node, 'Timeout') ?? subject.annotation('Timeout'));
  const run = (label: string, args?: string[]): string => {
    let code = call('test', method, suite, args);
    if (expected) code = `org.junit.Assert.assertThrows(${expected}, () -> ${code})`;
    return added(label, limit ? `${SUITE}.within(${limit}, () -> ${code})` : code);
  };
  const times = elementOf(annotated(node, 'RepeatedTest'));
  if (times) return [`for (int i = 1; i <= ${times}; i++) ${run(`${literal(`${name}[`)} + i + "]"`)}`];
  if (!annotated(node, 'ParameterizedTest')) return [run(literal(name))];
  return argumentsOf(method).flatMap((source) => {
    if ('unsupported' in source) return unsupported(source.unsupported);
    if ('lists' in source) return source.lists.map((list) => run(literal(`${name}[${list.join(', ')}]`), list));
    const casts = castsOf(method.parameters.map(({ type }) => type));
    const rows = source.rows.includes('.') ? source.rows : `${subject.symbol.qualifiedName}.${source.rows}`;
    return forRows(rows, [run(`${literal(name)} + java.util.Arrays.toString(row)`, casts)]);
  });
}

function millisOf(timeout: ReturnType<typeof annotated>): string | undefined {
  const unit = elementOf(timeout, 'unit') ?? 'java.util.concurrent.TimeUnit.SECONDS';
  return timeout && `${unit}.toMillis(${elementOf(timeout)})`;
}

/** A call of a method that JUnit calls. Of the parameters that it fills by itself, only `@TempDir` is known. */
function call(receiver: string, { name, parameters }: Method, suite: string, given: string[] = []): string {
  const rest = parameters.slice(given.length);
  const unknown = rest.find(({ node }) => !annotated(node, 'TempDir'));
  if (unknown) return `${SUITE}.unsupported(${literal(`JUnit's ${unknown.name} for ${name} is not supported`)})`;
  return `${receiver}.${name}(${[...given, ...rest.map(({ type }) => folder(type, suite))].join(', ')})`;
}

function folder(type: Type, suite: string): string {
  return `${suite}.temporaryFolder()${erasure(type) === 'java.io.File' ? '' : '.toPath()'}`;
}

function forRows(source: string, statements: readonly string[]): string {
  return `for (Object[] row : ${SUITE}.rowsOf(${source})) { ${statements.join(' ')} }`;
}

function unsupported(reason: string): string {
  return `${SUITE}.unsupported(${literal(reason)});`;
}
