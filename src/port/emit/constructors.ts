import { constructorsOf } from '../../java-source/model/members.js';
import { isSource, type Method, type SourceClass } from '../../java-source/model/symbols.js';
import { selfType, superclassOf } from '../../java-source/model/types.js';
import { isClosure, mentions, writesTo } from '../../java-source/syntax/flow.js';
import type { SyntaxNode } from '../../java-source/syntax/node.js';
import { attempt, refuse, Unportable } from '../problem.js';
import { operandsOf } from './calls.js';
import { capturesOf } from './captures.js';
import { braces, lines } from './code.js';
import { commentLines } from './comments.js';
import { argumentTest, overloadOf } from './constructor-overloads.js';
import type { Context } from './context.js';
import { deferredInitializers, initialization } from './fields.js';
import { parameterType } from './hadoop-calls.js';
import { chooseConstructor, constructorArguments, outerArgument, takesOuter } from './instantiation.js';
import { bodyContext, declareParameters } from './methods.js';
import { unusedIn } from './names.js';
import { unknownMember } from './references.js';
import { typeName } from './type-names.js';

/** One Java constructor, translated in pieces. */
interface Piece {
  readonly method: Method;
  readonly names: readonly string[];
  /** Each parameter with its type. */
  readonly parameters: readonly string[];
  /** The constructor that it begins with: its superclass's, or another of its own class. */
  readonly callee: Method | undefined;
  readonly args: readonly string[];
  readonly body: string;
}

/** What every constructor of a class takes and passes on besides its written parameters. */
interface Hidden {
  readonly parameters: readonly string[];
  readonly passed: readonly string[];
  /** What runs between the superclass's constructor and the body. */
  readonly prologue: readonly string[];
}

/** The one constructor that stands for all those of a class; nothing if JavaScript's default does the same. */
export function constructorDefinition(cx: Context): string {
  const { owner } = cx.at;
  if (owner.name === '') return anonymousConstructor(cx);
  const pieces = constructorsOf(owner).map((method) => piece(cx, method));
  const hidden = hiddenParts(cx, owner);
  if (pieces.length > 1) return merged(cx, pieces, hidden);
  const [{ parameters, args, body }] = pieces;
  const all = [...hidden.parameters, ...parameters];
  const code = lines(hidden.prologue, body);
  if (all.length === 0 && args.length === 0 && code === '' && !mustResetSignature(owner) && !initialization(cx))
    return '';
  return `constructor(${all.join(', ')}) ${braces(superCall(cx, [...hidden.passed, ...args]), code)}`;
}

/** Without a constructor a class takes its superclass's parameters, which must then all be optional. */
function mustResetSignature(symbol: SourceClass): boolean {
  const parent = superclassOf(symbol)?.symbol;
  return parent !== undefined && isSource(parent) && constructorsOf(parent).length > 1;
}

function superCall(cx: Context, args: readonly string[]): string {
  return lines(initialization(cx), superclassOf(cx.at.owner) !== undefined && `super(${args.join(', ')});`);
}

function hiddenParts(cx: Context, symbol: SourceClass): Hidden {
  const initializers = deferredInitializers(cx, false);
  if (symbol.kind === 'enum') {
    const [name, ordinal] = ['name', 'ordinal'].map((word) =>
      unusedIn(initializingCode(cx), word, `${word}OfConstant`),
    );
    return { parameters: [`${name}: string`, `${ordinal}: number`], passed: [name, ordinal], prologue: initializers };
  }
  const foreign = symbol
    .supertypes()
    .find((type, i) => i === 0 && type.kind === 'foreign' && symbol.node.find('superclass'));
  const failure = foreign ? [`${cx.unported(new Unportable(symbol.node, unknownMember(foreign)))};`] : [];
  const parent = superclassOf(symbol)?.symbol;
  if (!takesOuter(cx, symbol) || !symbol.outer) {
    const passed = parent && symbol.placement === 'local' ? outerArgument(cx, parent, symbol.node) : [];
    return { parameters: [], passed, prologue: [...failure, ...initializers] };
  }
  const outer = outerParameter(cx);
  return {
    parameters: [`${outer}: ${typeName(cx, selfType(symbol.outer))}`],
    passed: parent && takesOuter(cx, parent) ? [outer] : [],
    prologue: [...failure, `this.outer = ${outer};`, ...initializers],
  };
}

function outerParameter(cx: Context): string {
  return unusedIn(initializingCode(cx), 'outer', 'outerInstance');
}

/** An anonymous class passes its arguments on, and needs a constructor only for its captures and initializer blocks. */
function anonymousConstructor(cx: Context): string {
  const captures = capturesOf(cx);
  const body = [...captures.map(({ name }) => `this.#${name} = ${name};`), ...deferredInitializers(cx, false)];
  if (body.length === 0) return '';
  const { owner, passedOn: count = 0 } = cx.at;
  const parameters = captures.map(({ name, type }) => `${name}: ${type}`);
  const args = unusedIn([owner.node], 'args', 'passed');
  if (count > 0) parameters.push(`...${args}: unknown[]`);
  return `constructor(${parameters.join(', ')}) ${braces(superCall(cx, count > 0 ? [spreadOf(args, count)] : []), body)}`;
}

/** Arguments that Java has checked, passed without TypeScript's checking them again. */
function spreadOf(name: string, count: number): string {
  return `...(${name} as [${Array(count).fill('never').join(', ')}])`;
}

/** Translates one Java constructor. */
export function piece(outer: Context, method: Method): Piece {
  const cx = bodyContext(outer, method);
  const { owner } = cx.at;
  const names = declareParameters(cx, method);
  const parameters = names.map((name, i) => `${name}: ${parameterType(cx, method, i)}`);
  const block = method.node?.get('body');
  const [first] = block?.ofType('explicit_constructor_invocation') ?? [];
  const target =
    first?.get('constructor').type === 'this'
      ? selfType(owner)
      : owner.kind === 'enum'
        ? undefined
        : superclassOf(owner);
  const node = first ?? method.node ?? owner.node;
  const call = attempt<Pick<Piece, 'callee' | 'args'>>(
    () => {
      if (!target) return { callee: undefined, args: [] };
      const early = cx.with({ outerInstance: outerParameter(cx) });
      const chosen = chooseConstructor(early, target, operandsOf(early, first?.get('arguments')), node);
      return { callee: chosen.method, args: constructorArguments(cx, chosen, node) };
    },
    (failure) => ({ callee: undefined, args: [`...(${cx.unported(failure)} as [])`] }),
  );
  const statements = (block?.children ?? []).filter((child) => child !== first).map((child) => cx.statement(child));
  const comments = commentLines([...(first?.leading ?? []), ...(first?.trailing ?? [])]);
  const body = lines([...cx.at.prelude], comments, statements, commentLines(block?.closing ?? []));
  return { method, names, parameters, ...call, body };
}

/**
 * Several constructors as one, which takes a union of argument lists. `this(…)` replaces the list with that of the
 * constructor called; the rest of the caller's body runs after the callee's.
 */
function merged(cx: Context, pieces: readonly Piece[], hidden: Hidden): string {
  const args = unusedIn(initializingCode(cx), 'args', 'given');
  const tuple = ({ parameters, method }: Piece): string =>
    `[${[...parameters, ...overloadOf(cx, method).tags.map((tag, i) => `${i ? `overload${i + 1}` : 'overload'}: ${tag}`)].join(', ')}]`;
  const matches = ({ method }: Piece): string => {
    const { tags, telling } = overloadOf(cx, method);
    const length = `${args}.length === ${method.parameters.length + tags.length}`;
    return telling === undefined
      ? length
      : `${length} && ${argumentTest(cx, method.parameters[telling], `${args}[${telling}]`)}`;
  };
  const unpacked = (each: Piece, source: string, code: string): string => {
    const block = each.method.node?.get('body') as SyntaxNode;
    const isUsed = (name: string): boolean =>
      new RegExp(`(?<![\\w$]|[^.]\\.)${name.replaceAll('$', '\\$')}(?![\\w$])`).test(code);
    const keyword = each.method.parameters.some(({ name }) => writesTo(name, block).length > 0) ? 'let' : 'const';
    const list = overloadOf(cx, each.method).telling === undefined ? source : `${source} as ${tuple(each)}`;
    const names = each.names.map((name) => (isUsed(name) ? name : ''));
    return lines(names.some(Boolean) && `${keyword} [${names.join(', ').replace(/[, ]+$/, '')}] = ${list};`, code);
  };
  const chain = (all: readonly Piece[], code: (each: Piece) => string): string =>
    all
      .filter(code)
      .map((each) => `if (${matches(each)}) ${braces(unpacked(each, args, code(each)))}`)
      .join(' else ');

  const calleeOf = (each: Piece): Piece | undefined =>
    pieces.find(({ method }) => method === each.callee && method !== each.method);
  const depth = (each: Piece, seen = 0): number => {
    const callee = calleeOf(each);
    return callee && seen < pieces.length ? 1 + depth(callee, seen + 1) : 0;
  };
  const delegating = pieces.filter(calleeOf).toSorted((a, b) => depth(b) - depth(a));
  const direct = pieces.filter((each) => !calleeOf(each));
  const resumed = delegating.filter(({ body }) => body !== '');
  const savedName = (each: Piece): string => `${args}${pieces.indexOf(each) + 1}`;

  const before = delegating.map((each) =>
    lines(
      resumed.includes(each) &&
        `const ${savedName(each)} = ${matches(each)} ? (${args} as ${tuple(each)}) : undefined;`,
      chain([each], () => `${args} = [${each.args.join(', ')}];`),
    ),
  );
  const usesParameters = direct.some(({ method }) => {
    const [call] = method.node?.get('body').ofType('explicit_constructor_invocation') ?? [];
    return call && method.parameters.some(({ name }) => mentions(call, name));
  });
  const isUniform = !usesParameters && direct.every((each) => each.args.join() === direct[0].args.join());
  const inherited = unusedIn(initializingCode(cx), 'inherited');
  const start = isUniform
    ? superCall(cx, [...hidden.passed, ...direct[0].args])
    : lines(
        `let ${inherited}: unknown[] = [];`,
        chain(direct, (each) => `${inherited} = [${each.args.join(', ')}];`),
        superCall(cx, [...hidden.passed, spreadOf(inherited, direct[0].args.length)]),
      );
  const after = resumed
    .toReversed()
    .map((each) => `if (${savedName(each)}) ${braces(unpacked(each, savedName(each), each.body))}`);
  const guard = attempt(
    () => checkReturns(pieces, resumed),
    (failure) => `${cx.unported(failure)};`,
  );
  const parameters = [...hidden.parameters, `...${args}: ${pieces.map(tuple).join(' | ')}`];
  return `constructor(${parameters.join(', ')}) ${braces(
    before,
    start,
    guard,
    hidden.prologue,
    chain(direct, ({ body }) => body),
    after,
  )}`;
}

function checkReturns(pieces: readonly Piece[], resumed: readonly Piece[]): string {
  for (const { method } of resumed.length > 0 ? pieces : []) {
    const isOwn = (node: SyntaxNode): boolean =>
      !node.ancestors().some((each) => isClosure(each) && method.node?.contains(each));
    const early = method.node?.descendants().find((node) => node.type === 'return_statement' && isOwn(node));
    if (early) refuse(early, 'a return from a constructor that is chained with this(…) is not supported');
  }
  return '';
}

/** The parts of a class that may end up in its constructor. */
function initializingCode(cx: Context): SyntaxNode[] {
  return cx.at.owner.body.filter(({ type }) =>
    ['constructor_declaration', 'field_declaration', 'block'].includes(type),
  );
}
