import { overriddenBy } from '../../java-source/model/members.js';
import { isSource, type Method, type Variable } from '../../java-source/model/symbols.js';
import { isObject, isPrimitive, lineage, selfType, superclassOf, viewAs } from '../../java-source/model/types.js';
import { completes, mentions } from '../../java-source/syntax/flow.js';
import type { SyntaxNode } from '../../java-source/syntax/node.js';
import { intendedCallback, missedCallback } from '../analysis/missed-callbacks.js';
import { warnIfAccumulates } from '../analysis/refilled-fields.js';
import { warnIfPilesUp } from '../analysis/sharing.js';
import { Unportable } from '../problem.js';
import { braces, helper, lines, quote } from './code.js';
import type { Context } from './context.js';
import { initialization } from './fields.js';
import { parameterType } from './hadoop-calls.js';
import { statementsOf } from './loops.js';
import { unusedIn } from './names.js';
import { runtimeNames } from './runtime-names.js';
import { isPlainExit } from './statements.js';
import { slotType, typeParameters } from './type-names.js';
import { isAsync, resultType } from './waiting.js';

/** The context of a method's or constructor's body. Its parameters are not in scope yet. */
export function bodyContext(cx: Context, method: Method): Context {
  const exit = { type: method.result.type, slot: method.result, values: [] };
  return cx.nested().with({ routine: method, method, exit, prelude: new Set() });
}

/** Brings a method's parameters into scope and returns their names. An unused one starts with `_`. */
export function declareParameters(cx: Context, method: Method): string[] {
  const body = method.node?.find('body');
  return method.parameters.map((parameter) => {
    const isUnused = body !== undefined && !mentions(body, parameter.name);
    return cx.declare(parameter, isUnused ? { code: unusedIn([method.node as SyntaxNode], `_${parameter.name}`) } : {});
  });
}

/** A method as a member of a class; or, with `asSignature`, of an interface. */
export function methodDefinition(outer: Context, method: Method, asSignature = false): string {
  const cx = bodyContext(outer, method);
  const node = method.node as SyntaxNode;
  const result = resultType(cx, method, slotType(cx, method.result));
  const head = signature(cx, method, cx.names.ofMember(method), result);
  if (asSignature) return `${head};`;
  const modifiers = [
    method.isPrivate && !cx.facts.exposed.has(method) && 'private',
    method.isStatic && 'static',
    method.isAbstract && 'abstract',
    overridesInClass(cx, method) && 'override',
    isAsync(cx, method) && 'async',
  ];
  const code = method.isAbstract ? ';' : methodBody(cx, method, node);
  warnIfAccumulates(cx, method);
  warnIfLost(cx, method, node);
  if (/^(map|reduce)$/.test(cx.program.families.libraryMethod(method)?.name ?? ''))
    for (const { type } of method.parameters.slice(0, 2)) warnIfPilesUp(cx, type, node);
  const { families } = cx.program;
  const looksLikeCallback = cx.names.lookalikes.has(method) || intendedCallback(method, families);
  if (looksLikeCallback && !cx.facts.called.has(families.first(method)))
    cx.note(node, missedCallback(method, families));
  return lines([...cx.at.prelude], `${modifiers.filter(Boolean).join(' ')} ${head} ${code}`);
}

/** `main` as the function that `dualmr run` calls, whose result is the exit code. */
export function mainFunction(outer: Context, method: Method): string {
  const body = (method.node as SyntaxNode).get('body');
  const returnsStatus = !outer.facts.exposed.has(method) && body.descendants().some(isPlainExit);
  const cx = bodyContext(outer, method).with({ isOutside: true, returnsStatus });
  const waits = isAsync(cx, method);
  const result = returnsStatus ? 'number' : 'void';
  const head = signature(cx, method, 'main', waits ? `Promise<${result}>` : result);
  const last = body.children.at(-1);
  const runsOff = returnsStatus && completes(last) && !(last && isPlainExit(last));
  return `export ${waits ? 'async ' : ''}function ${head} ${braces(initialization(cx), statementsOf(cx, body), runsOff && 'return 0;')}`;
}

function signature(cx: Context, method: Method, name: string, result: string): string {
  const parameters = declareParameters(cx, method).map((each, i) =>
    heldAsNumber(cx, method, i) ? `${each}Given: number | bigint` : `${each}: ${parameterType(cx, method, i)}`,
  );
  return `${name}${typeParameters(cx, method.typeParameters)}(${parameters.join(', ')}): ${result}`;
}

function heldAsNumber(cx: Context, method: Method, index: number): boolean {
  const inherited: Variable | undefined = cx.program.families.libraryMethod(method)?.parameters[index];
  return inherited?.held !== undefined && isPrimitive(inherited.type, 'long');
}

/** A library may pass a `number` where Java has a `long`. */
function longParameters(cx: Context, method: Method): string[] {
  return method.parameters.flatMap(({ name }, i) => {
    const code = cx.at.scope.locals.get(name)?.code;
    return heldAsNumber(cx, method, i) ? `let ${code} = BigInt(${code}Given);` : [];
  });
}

function methodBody(cx: Context, method: Method, node: SyntaxNode): string {
  if (cx.program.extent.isHollow(method))
    return braces(`return ${helper('unported', quote(`${node.position}: ${method.name} was left out as unreached`))};`);
  const body = node.find('body');
  if (body) return braces(longParameters(cx, method), statementsOf(cx, body));
  return braces(`${cx.unported(new Unportable(node, 'a native method has no source to port'))};`);
}

/** Whether TypeScript's superclass has the method too. */
function overridesInClass(cx: Context, method: Method): boolean {
  const symbol = cx.at.owner;
  const parent = superclassOf(symbol);
  if (!parent || method.owner !== symbol) return false;
  // Every base class inherits this one from JavaScript's Object.
  if (method.name === 'toString' && method.parameters.length === 0 && !isObject(parent)) return true;
  const inherited = overriddenBy(method).filter(({ owner }) => isSource(owner) || !cx.names.namesakes.has(method));
  return inherited.some(
    ({ owner }) => !isObject(selfType(owner)) && viewAs(parent, owner) && declaresAll(parent.symbol, owner),
  );
}

/** A class of the sources has the methods of a library's interface only if `abstractMethods` declares them. */
function declaresAll(parent: Method['owner'], owner: Method['owner']): boolean {
  const library = lineage(selfType(parent)).find(({ symbol }) => !isSource(symbol) && symbol.kind !== 'interface');
  return isSource(owner) || (library !== undefined && viewAs(library, owner) !== undefined);
}

/** Reports a method that a library calls in Java, but that its table does not list. */
function warnIfLost(cx: Context, method: Method, node: SyntaxNode): void {
  const { owner } = cx.at;
  if (method.isStatic || method.isPrivate || overriddenBy(method).length > 0) return;
  const parents = lineage(selfType(owner)).map(({ symbol }) => symbol);
  const isListed = parents.some(
    (parent) => !isSource(parent) && parent.members().some(({ name }) => name === method.name),
  );
  const isInherited =
    !isListed && parents.some((parent) => !isSource(parent) && runtimeNames(parent).includes(method.name));
  const isForeign = parents.some((parent) => parent.supertypes().some(({ kind }) => kind === 'foreign'));
  const isOwn = owner.kind === 'record' || method.name === 'clone';
  // A local class is kept whole, while the method that it overrides may have been left out as unused.
  const mayBeLeftOut = owner.placement === 'local' && parents.slice(1).some(isSource);
  // What it overrides may have been left out as unreached.
  const isHidden = parents.some(
    (parent) => parent !== owner && parent.node?.find('body')?.children.some(({ name }) => name === method.name),
  );
  if (isForeign || isOwn || isHidden || !((node.has('@Override') && !mayBeLeftOut) || isInherited)) return;
  const message = `${method.name} overrides a method that is not in the porter's tables, so no library calls it`;
  cx.warn(node, message);
}
