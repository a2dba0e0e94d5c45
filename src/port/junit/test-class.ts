import { hashCode } from '../../java/lang/object.js';
import { findMethods } from '../../java-source/model/members.js';
import {
  type Field,
  fieldsOf,
  isSource,
  type Method,
  methodsOf,
  type SourceClass,
} from '../../java-source/model/symbols.js';
import { lineage, selfType, viewAsNamed } from '../../java-source/model/types.js';
import { annotated, annotationsOf, elementOf } from './annotations.js';

const TESTS = ['Test', 'ParameterizedTest', 'RepeatedTest', 'TestFactory', 'TestTemplate', 'Theory'];

/** JUnit's annotations that the written `main` follows, or that change nothing in whether a test passes. */
const UNDERSTOOD = new Set(
  `Test ParameterizedTest RepeatedTest Before After BeforeClass AfterClass BeforeEach AfterEach BeforeAll AfterAll
  Ignore Disabled Rule ClassRule Nested TempDir Timeout TestInstance Order TestMethodOrder FixMethodOrder Parameters
  Parameter ValueSource CsvSource EnumSource MethodSource NullSource EmptySource NullAndEmptySource DisplayName Tag
  Category RunWith`.split(/\s+/),
);
const PLAIN_RUNNERS = /\b(JUnit4|BlockJUnit4ClassRunner|JUnitPlatform|Enclosed|Parameterized)\.class$/;

/** A class as JUnit sees it, with all that it inherits. */
export class TestClass {
  /** The class and its supertypes in the sources, from the top down. */
  private readonly line: readonly SourceClass[];
  readonly isTestCase: boolean;

  constructor(readonly symbol: SourceClass) {
    const type = selfType(symbol);
    this.line = lineage(type)
      .map((parent) => parent.symbol)
      .filter(isSource)
      .reverse();
    this.isTestCase = viewAsNamed(type, 'junit.framework.TestCase') !== undefined && !this.runner;
  }

  /** The class that `@RunWith` names. */
  get runner(): string | undefined {
    return elementOf(this.annotation('RunWith'));
  }

  /** Whether the class is switched off, which its subclasses do not inherit. */
  get isDisabled(): boolean {
    return annotated(this.symbol.node, 'Ignore', 'Disabled') !== undefined;
  }

  /** The nearest of JUnit's annotations with one of these names, on the class or a supertype. */
  annotation(...names: string[]): ReturnType<typeof annotated> {
    return this.line.map(({ node }) => annotated(node, ...names)).findLast(Boolean);
  }

  /** The tests, in the order in which JUnit runs them, since tests that share a static field depend on that. */
  tests(): Method[] {
    // An unknown superclass may be a TestCase, and its tests must not go unmentioned.
    if (
      this.isTestCase ||
      (this.unknownParents().some((name) => name.includes('Test')) && this.marked(...TESTS).length === 0)
    ) {
      return this.methods().filter(
        ({ name, parameters, result, isStatic }) =>
          name.startsWith('test') && parameters.length === 0 && !isStatic && result.type.kind === 'primitive',
      );
    }
    const sorter = elementOf(this.annotation('FixMethodOrder', 'TestMethodOrder')) ?? '';
    const rank = ({ name, node }: Method): number =>
      /NAME_ASCENDING|MethodName|JVM/.test(sorter)
        ? 0
        : sorter.includes('OrderAnnotation')
          ? Number(elementOf(annotated(node, 'Order')) ?? 2 ** 30)
          : hashCode(name);
    const byName = (a: Method, b: Method): number => (sorter.includes('JVM') ? 0 : a.name < b.name ? -1 : 1);
    return this.marked(...TESTS).sort((a, b) => rank(a) - rank(b) || byName(a, b));
  }

  /** The methods with one of these annotations, those of supertypes first. JUnit 4 calls an overriding one too. */
  marked(...names: string[]): Method[] {
    const current = new Set(this.methods());
    const all = this.line
      .flatMap((owner) => methodsOf(owner))
      .filter((method) => {
        const annotation = annotated(method.node, ...names);
        return annotation && (annotation.junit === 4 || current.has(method));
      });
    const key = ({ name, parameters }: Method): string => `${name}/${parameters.length}`;
    return all.filter((method, i) => !all.slice(i + 1).some((later) => key(later) === key(method)));
  }

  /** The fields with this annotation. */
  markedFields(name: string): Field[] {
    return this.line.flatMap((owner) => fieldsOf(owner)).filter(({ node }) => annotated(node?.parent, name));
  }

  /** The inner classes with `@Nested`. */
  nested(): TestClass[] {
    const inner = this.line.flatMap((owner) =>
      owner.body.flatMap((node) => (annotated(node, 'Nested') && owner.nested(node.name ?? '')) || []),
    );
    return inner.filter(isSource).map((symbol) => new TestClass(symbol));
  }

  /** Why running the tests that are found would not be what JUnit does. */
  obstacles(): string[] {
    const declarations = this.line.flatMap(({ node, body }) => [node, ...body]);
    const unknown = declarations
      .flatMap(annotationsOf)
      .filter(({ name, junit }) => junit && !UNDERSTOOD.has(name))
      .map(({ name }) => `JUnit's @${name} is not supported`);
    const { runner } = this;
    const suites = this.methods().filter(({ name, isStatic, node }) => name === 'suite' && isStatic && node);
    return [
      ...new Set(unknown),
      ...(runner && !PLAIN_RUNNERS.test(runner) ? [`the runner ${runner} is not supported`] : []),
      ...(suites.some((method) => !isBoilerplate(method)) ? ['a suite() that picks its tests is not supported'] : []),
      ...this.unknownParents().map((name) => `the tests that ${name} may hold are not known`),
    ];
  }

  private unknownParents(): string[] {
    return this.line
      .flatMap((owner) => owner.supertypes())
      .flatMap((type) => (type.kind === 'foreign' ? type.name : []));
  }

  private methods(): Method[] {
    const found = findMethods(selfType(this.symbol)).map(({ member }) => member);
    return this.line.flatMap((owner) => methodsOf(owner).filter((method) => found.includes(method)));
  }
}

/** Whether a method only hands its class to one of JUnit's runners. */
export function isBoilerplate({ name, isStatic, node, owner }: Method): boolean {
  const body = node?.find('body')?.children ?? [];
  if (!isStatic || body.length !== 1) return false;
  const code = body[0].text.replace(/\s+/g, '');
  if (name === 'main') return /\b(TestRunner|JUnitCore)\./.test(code);
  return name === 'suite' && /(JUnit4TestAdapter|TestSuite)\((\w+)\.class\);$/.exec(code)?.[2] === owner.name;
}
