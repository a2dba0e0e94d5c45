import { ts } from 'ts-morph';
import { anyOf, type Fact, type KeyFacts, NO, unknown } from '../../decide/facts.js';
import type { Component } from '../analysis/components.js';
import { effectsOn, readsOf } from '../analysis/effects.js';
import type { Analysis } from '../analysis/index.js';
import { codeRunBy } from '../analysis/reachable.js';
import { contains, descendants, type FunctionNode, isCall, mayRepeat, wrapped } from '../syntax.js';

/** What the library's reducers do: they write the key, after some values. */
export function writesKey(at: ts.Node): KeyFacts<ts.Node> {
  return { readsKeyAfterValues: unknown(at), changesKeyEarly: NO, keepsKey: NO };
}

export function keyFactsOf(analysis: Analysis, reducer: Component): KeyFacts<ts.Node> {
  const [reduce] = reducer.definitions('reduce');
  const member = reducer.chain.map((link) => link.member('reduce')).find(Boolean);
  if (!member) return writesKey(reducer.node);
  const isUnreadable =
    !reduce || reduce.parameters.some(({ dotDotDotToken }) => dotDotDotToken) || usesArguments(reduce);
  if (isUnreadable)
    return { readsKeyAfterValues: unknown(member), changesKeyEarly: unknown(member), keepsKey: unknown(member) };
  const [key, values] = reduce.parameters;
  if (!key) return { readsKeyAfterValues: NO, changesKeyEarly: NO, keepsKey: NO };

  const { api, flow } = analysis;
  const code = codeRunBy(flow, [reducer.node]);
  const { uses, changes, stores, losses } = effectsOn(api, flow, readsOf(flow, key), code);
  const seen = (places: ts.Node[]): Fact<ts.Node> => anyOf(places.map(unknown));
  const start = Math.min(...(values ? readsOf(flow, values) : []).map(({ pos }) => pos));
  const takesEarlier = values && readsOf(flow, values).some((read) => isInClosure(read, reduce));
  const isDoneWith = (use: ts.Expression): boolean => {
    // In `collect(key, sum(values))`, the key is written only after the values have been read.
    const { parent } = wrapped(use);
    const end = isCall(parent) || ts.isTemplateSpan(parent) ? parent.end : use.end;
    return contains(reduce, use) && end <= start && !mayRepeat(use, reduce);
  };
  // A helper that is called before the values are taken is over by then, unless it holds on to the key.
  const own = [...uses].filter((use) => contains(reduce, use));
  const isHeld =
    stores.length + losses.length > 0 || [...uses].some((use) => !contains(reduce, use) && isCaptured(analysis, use));
  const late = isHeld || takesEarlier ? [key] : own.filter((use) => !isDoneWith(use));
  return {
    readsKeyAfterValues: seen(late),
    changesKeyEarly: seen([...changes, ...losses]),
    keepsKey: seen([...stores, ...losses]),
  };
}

function usesArguments(fn: FunctionNode): boolean {
  return descendants(fn).some((node) => ts.isIdentifier(node) && node.text === 'arguments');
}

/** Whether a node is in an inner function, which may be called from anywhere. */
function isInClosure(node: ts.Node, outer: FunctionNode): boolean {
  return ts.findAncestor(node, ts.isFunctionLike) !== outer;
}

/** Whether a helper's use may come after the helper has returned: in a closure, a generator or an async function. */
function isCaptured({ api }: Analysis, use: ts.Expression): boolean {
  const fn = ts.findAncestor(use, ts.isFunctionLike) as ts.FunctionLikeDeclaration | undefined;
  if (!fn || fn.asteriskToken || ts.getCombinedModifierFlags(fn) & ts.ModifierFlags.Async) return true;
  const declaration = ts.isIdentifier(use) ? api.symbolAt(use)?.valueDeclaration : undefined;
  return declaration ? !contains(fn, declaration) : ts.isArrowFunction(fn);
}
