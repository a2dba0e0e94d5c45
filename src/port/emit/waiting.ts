/** Waiting for a job makes a method `async`, and in turn those that may call it. */
import { overriddenBy } from '../../java-source/model/members.js';
import type { Method } from '../../java-source/model/symbols.js';
import { selfType, viewAs } from '../../java-source/model/types.js';
import type { SyntaxNode } from '../../java-source/syntax/node.js';
import { refuse } from '../problem.js';
import { helper } from './code.js';
import type { Context } from './context.js';

/** Notes that the code at a node waits. */
export function noteWait(cx: Context, node: SyntaxNode): void {
  const { method, exit } = cx.at;
  if (exit?.waits !== undefined) {
    exit.waits = true;
    return;
  }
  const caller = method && cx.program.families.libraryMethod(method);
  if (method?.kind !== 'method' || (caller && caller.owner.name !== 'Tool' && !caller.owner.table?.isAwaited)) {
    refuse(
      node,
      'only a method that the driver calls directly can wait for a job, not a lambda, callback or constructor',
    );
  }
  makeAsync(cx, method);
}

function makeAsync(cx: Context, method: Method): void {
  cx.facts.waits.add(method);
  cx.facts.waiters.add(cx.program.families.first(method), method);
}

/** Whether a method is `async`. TypeScript wants the override of such a method to be so too. */
export function isAsync(cx: Context, method: Method): boolean {
  const isOverride = waitersOf(cx, method).length > 0 && !method.isAbstract;
  if (isOverride && overriddenBy(method).some((other) => cx.facts.waits.has(other))) makeAsync(cx, method);
  return cx.facts.waits.has(method);
}

function waitersOf(cx: Context, method: Method): Method[] {
  return cx.facts.waiters.get(cx.program.families.first(method));
}

/** The waiting methods that a call of this one may run. An abstract one may be implemented by an inherited one. */
function waitingTargets(cx: Context, method: Method): Method[] {
  return waitersOf(cx, method).filter(({ owner }) => method.isAbstract || viewAs(selfType(owner), method.owner));
}

/** The TypeScript type that a method returns, given that of its Java result. */
export function resultType(cx: Context, method: Method, result: string): string {
  if (isAsync(cx, method)) return `Promise<${result}>`;
  const targets = waitingTargets(cx, method);
  if (targets.length === 0) return result;
  const concrete = cx.program.families.of(method).filter(({ isAbstract }) => !isAbstract);
  const allWait = targets.length === concrete.length && !cx.facts.hasLambdas.has(method.owner);
  return allWait ? `Promise<${result}>` : `(${result}) | Promise<${result}>`;
}

/** The value of a call. It waits only for an override that some driver can run together with the call. */
export function awaited(cx: Context, method: Method, call: string, node: SyntaxNode): string {
  const targets = waitingTargets(cx, method);
  if (targets.length === 0) return call;
  const mayRun = (target: Method): boolean =>
    target === method || cx.program.extent.mayMeet(node, target.node as SyntaxNode);
  if (!targets.some(mayRun)) return helper('withoutWaiting', call);
  noteWait(cx, node);
  return `(await ${call})`;
}
