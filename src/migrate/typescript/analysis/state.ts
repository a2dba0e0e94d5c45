import { ts } from 'ts-morph';
import { calleeOf, closure, descendants, hasModifier, isCall, methodCallOn, wrapped } from '../syntax.js';
import type { Flow } from './flow.js';
import { CHANGING_METHOD, isAssigned } from './mutation.js';

/** Methods that answer and also change their object, as those of a queue or a random generator do. */
const ADVANCING_METHOD = /^(pop|shift|unshift|splice|remove|poll|offer|next|merge|compute|getAnd|decrement)/;

/** Whether a method carries anything over to its next call in its own object. */
export function keepsState(flow: Flow, method: ts.Node): boolean {
  const code = codeRunBy(flow, method);
  const selves = [...code].filter((node): node is ts.ThisExpression => node.kind === ts.SyntaxKind.ThisKeyword);
  return changesAny(flow, code, selves);
}

/** Whether a method does so in a static field, or in a variable of a module or closure. */
export function keepsStaticState(flow: Flow, method: ts.Node): boolean {
  const code = codeRunBy(flow, method);
  const outlivesCall = (node: ts.Node): boolean =>
    ts.isVariableDeclaration(node) ? !code.has(node) : hasModifier(node, ts.ModifierFlags.Static);
  const uses = [...flow.slots]
    .filter(({ declarations }) => declarations.some(outlivesCall))
    .flatMap(({ reads, targets }) => [...reads, ...targets])
    .filter((use) => code.has(use));
  return uses.some(isAssigned) || changesAny(flow, code, uses);
}

/** The nodes of a method, and of the user's functions that it calls or passes on. */
function codeRunBy(flow: Flow, method: ts.Node): Set<ts.Node> {
  const functions = closure([method], (fn) => descendants(fn).flatMap((node) => flow.functionsNamedBy(node)));
  return new Set([...functions].flatMap(descendants));
}

/** Whether the code changes these objects or anything in them, under any name. */
function changesAny(flow: Flow, code: ReadonlySet<ts.Node>, objects: ts.Expression[]): boolean {
  const parts = closure(objects, (value) => partsAndAliasesOf(flow, value).filter((each) => code.has(each)));
  return [...parts].some((value) => {
    const outer = wrapped(value);
    if (isAccess(value) && (isAssigned(outer) || ts.isDeleteExpression(outer.parent))) return true;
    const name = methodNameOn(value);
    return (CHANGING_METHOD.test(name) || ADVANCING_METHOD.test(name)) && !isRefilled(flow, code, value);
  });
}

function partsAndAliasesOf(flow: Flow, value: ts.Expression): ts.Expression[] {
  const outer = wrapped(value);
  const { parent } = outer;
  if ((isAccess(parent) || isCall(parent)) && parent.expression === outer) return [parent];
  const names = ts.isForOfStatement(parent) ? parent.initializer : ts.isVariableDeclaration(parent) && parent;
  if (!names) return flow.storedIn(value)?.reads ?? [];
  return descendants(names)
    .filter((node) => ts.isVariableDeclaration(node) || ts.isBindingElement(node))
    .flatMap((declaration) => flow.slotOf(declaration).reads);
}

function isAccess(node: ts.Node): node is ts.AccessExpression {
  return ts.isPropertyAccessExpression(node) || ts.isElementAccessExpression(node);
}

function methodNameOn(value: ts.Expression): string {
  const call = methodCallOn(value);
  return (call && calleeOf(call)?.name.text) ?? '';
}

/** A Writable that is only ever refilled and emitted carries nothing over to the next call. */
function isRefilled(flow: Flow, code: ReadonlySet<ts.Node>, value: ts.Expression): boolean {
  const isSet = (read: ts.Expression): boolean => methodCallOn(read, 'set')?.arguments.length === 1;
  const isEmitted = (read: ts.Expression): boolean => calleeOf(wrapped(read).parent)?.name.text === 'collect';
  const reads = flow.slotRead(value)?.reads.filter((read) => code.has(read)) ?? [value];
  return reads.every((read) => isSet(read) || isEmitted(read));
}
