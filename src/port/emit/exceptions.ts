import { isSource, type Type } from '../../java-source/model/symbols.js';
import { commonType, isSubtype, selfType, simpleName } from '../../java-source/model/types.js';
import { mentions, writesTo } from '../../java-source/syntax/flow.js';
import type { SyntaxNode } from '../../java-source/syntax/node.js';
import { showsStack } from '../analysis/unseen-stacks.js';
import { refuse } from '../problem.js';
import { callOn } from './calls.js';
import { typeTest } from './casts.js';
import { braces, helper, lines } from './code.js';
import type { Context } from './context.js';
import { statementsOf } from './loops.js';
import { unusedIn } from './names.js';
import { isMain } from './program.js';
import { findLocal, unknownMember } from './references.js';
import { classValue, typeName } from './type-names.js';
import type { Value } from './value.js';
import { declarePart, localVariable } from './variables.js';

/** Exceptions that only `dualmr/java` and the sources throw, so that they need no translating when caught. */
const ALWAYS_JAVA =
  /^(NumberFormat|ArrayIndexOutOfBounds|StringIndexOutOfBounds|IndexOutOfBounds|Arithmetic|Parse|ClassCast)Exception$/;

/** Translates `try`, with or without resources. */
export function tryStatement(cx: Context, node: SyntaxNode): string {
  const resources = node.find('resources')?.children ?? [];
  const body = withResources(cx.nested(), resources, node.get('body'));
  const clauses = node.ofType('catch_clause');
  const [last] = node.ofType('finally_clause');
  const handler = clauses.length > 0 && catches(cx, clauses);
  if (!handler && !last) return braces(body);
  const expected =
    handler && !last && resources.length === 0 && !/\bawait /.test(body + handler) ? expectedClasses(cx, node) : [];
  if (expected.length > 0) {
    const start = `${helper('expectToCatch', ...expected)};`;
    return `try ${braces(start, body)} ${handler} finally ${braces(`${helper('expectNothing')};`)}`;
  }
  return [`try ${braces(body)}`, handler, last && `finally ${cx.statement(last.children[0])}`]
    .filter(Boolean)
    .join(' ');
}

/** The exceptions of dirty input that a `try` takes without ever showing their stacks, which need not be captured then. */
function expectedClasses(cx: Context, node: SyntaxNode): string[] {
  if (cx.at.method && isMain(cx.at.method)) return [];
  const symbols = [cx.library.lang('RuntimeException').symbol, cx.library.find('java.text.ParseException')];
  const dirty = symbols.flatMap((symbol) => (symbol ? selfType(symbol) : []));
  const shown: Type[] = [];
  const expected = node.ofType('catch_clause').flatMap((clause) => {
    const types = declaredTypes(cx, clause).filter((type) => type.kind === 'class');
    if (showsStack(clause)) shown.push(...types);
    return types
      .flatMap((type) =>
        isSource(type.symbol) || dirty.some((kind) => isSubtype(type, kind))
          ? type
          : dirty.filter((kind) => isSubtype(kind, type)),
      )
      .filter((type) => !shown.some((other) => isSubtype(other, type) || isSubtype(type, other)));
  });
  if (expected.length === 0 || !cx.program.unseenStacks.holdFor(node.get('body'))) return [];
  return [...new Set(expected.flatMap(({ symbol }) => classValue(cx, symbol) ?? []))];
}

function withResources(cx: Context, [resource, ...others]: readonly SyntaxNode[], body: SyntaxNode): string {
  if (!resource) return lines(statementsOf(cx, body));
  const declared = resource.find('value') && declarePart(cx, resource, resource);
  const local = declared && findLocal(cx, resource.name ?? '');
  const value: Value = local
    ? { code: local.code, type: local.variable.type, nullable: cx.program.isNullable(local.variable) }
    : cx.expression(resource.children[0]);
  const isKnown = value.type.kind !== 'foreign';
  const declaration = declared && `const ${declared.code};`;
  if (!isKnown) return lines(declaration, withResources(cx, others, body));
  const close = callOn(cx, { ...value, nullable: false }, 'close', [], resource).code;
  const [failed, error] = [cx.names.fresh(resource, 'failed'), unusedIn([resource], 'error')];
  if (close.startsWith('(await ')) refuse(resource, "a resource's close cannot wait for a job");
  const closing = `${helper('closeResource', failed, `() => ${close}`)};`;
  return lines(
    declaration,
    `let ${failed} = false;`,
    `try ${braces(withResources(cx, others, body))} catch (${error}) ${braces(`${failed} = true;`, `throw ${error};`)}`,
    `finally ${braces(value.nullable ? `if (${value.code} !== null) ${closing}` : closing)}`,
  );
}

/** The one `catch` that stands for all of Java's, testing for each in turn. */
function catches(cx: Context, clauses: readonly SyntaxNode[]): string | false {
  const handlers = clauses
    .map((clause) => ({ clause, parameter: clause.children[0], types: caughtTypes(cx, clause) }))
    .filter(({ types }) => types.length > 0);
  if (handlers.length === 0) return false;
  const { file } = clauses[0];
  const names = handlers.map(({ parameter }) => cx.names.ofLocal(parameter.name ?? '', file));
  const isOneName = handlers.every(({ clause }, i) => names[i] === names[0] || !mentions(clause, names[0]));
  const error = isOneName && !findLocal(cx, names[0]) ? names[0] : unusedIn(clauses, 'error');

  const isAssigned = handlers.some(({ clause, parameter }) => writesTo(parameter.name ?? '', clause).length > 0);
  const keyword = isAssigned ? 'let' : 'const';
  const branches = handlers.map(({ clause, parameter, types }, i) => {
    const inner = cx.nested();
    const body = clause.get('body');
    const variable = localVariable(inner, parameter, types.reduce(commonType));
    if (!types.every(isPlain)) noteWording(cx, variable.name, body);
    const isAliased = names[i] === error || !mentions(body, variable.name);
    const name = inner.declare(variable, isAliased ? { code: error } : {});
    const alias = !isAliased && `${keyword} ${name}: ${typeName(cx, variable.type)} = ${error};`;
    const test = types.map((type) => typeTest(cx, error, type, clause)).join(' || ');
    return { test, body: lines(alias, statementsOf(inner, body)) };
  });
  const chain =
    branches.length === 1
      ? lines(`if (!(${branches[0].test})) throw ${error};`, branches[0].body)
      : `${branches.map(({ test, body }) => `if (${test}) ${braces(body)}`).join(' else ')} else ${braces(`throw ${error};`)}`;

  if (handlers.every(({ types }) => types.every(isPlain))) return `catch (${error}) ${braces(chain)}`;
  const thrown = unusedIn(clauses, 'thrown');
  const takesAll = branches.length === 1 && isSubtype(cx.library.lang('Throwable'), handlers[0].types[0]);
  return `catch (${thrown}) ${braces(`${keyword} ${error} = ${helper('caught', thrown)};`, takesAll ? branches[0].body : chain)}`;
}

function isPlain(type: Type): boolean {
  return type.kind === 'class' && (!!type.symbol.node || ALWAYS_JAVA.test(simpleName(type)));
}

/** Tells of an exception that may reach a job's output, as it does not go straight to a log or into another. */
function noteWording(cx: Context, name: string, body: SyntaxNode): void {
  const isKept = (node: SyntaxNode): boolean =>
    node.type === 'identifier' &&
    node.text === name &&
    !node.ancestors().some((each) => body.contains(each) && (each.type === 'throw_statement' || isLogging(each)));
  const use = body.descendants().find(isKept);
  if (use)
    cx.note(use, `the message of ${name} may be worded otherwise than Java's, and its class may be a parent of Java's`);
}

function isLogging(node: SyntaxNode): boolean {
  if (node.type !== 'method_invocation') return false;
  const isBareTrace = node.name === 'printStackTrace' && node.get('arguments').children.length === 0;
  return isBareTrace || /^(System\.(err|out)|_?log(ger)?)$/i.test(node.find('object')?.text ?? '');
}

function declaredTypes(cx: Context, clause: SyntaxNode): Type[] {
  return clause.children[0].ofType('catch_type')[0].children.map((type) => cx.resolve(type));
}

function caughtTypes(cx: Context, clause: SyntaxNode): Type[] {
  const types = declaredTypes(cx, clause);
  for (const type of types)
    if (type.kind === 'foreign') cx.warn(clause, `${unknownMember(type)}, so it is never caught`);
  // A library catches its own failed casts, as when it looks for a key of the wrong class.
  if (types.some((type) => simpleName(type) === 'ClassCastException') && !cx.program.extent.isBorrowed(clause))
    cx.facts.traits.add('catches failed casts');
  return types.filter((type) => type.kind !== 'foreign');
}
