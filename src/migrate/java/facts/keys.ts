import type { Method, Variable } from '../../../java-source/model/symbols.js';
import type { SyntaxNode } from '../../../java-source/syntax/node.js';
import { anyOf, type KeyFacts, NO, unknown, yes } from '../../decide/facts.js';
import type { Program } from '../analysis/program.js';
import { callOn, isConditional, isLoop, mayRepeat, parentOf } from '../syntax.js';
import { effectsFrom } from './effects.js';

/** Hadoop's own reducers write the key after a value, and do nothing else with it. */
export function libraryKeyFacts(at: SyntaxNode): KeyFacts<SyntaxNode> {
  return { readsKeyAfterValues: yes(at), changesKeyEarly: NO, keepsKey: NO };
}

/** What one `reduce` method does with its key. */
export function keyFacts(program: Program, reduce: Method): KeyFacts<SyntaxNode> {
  const [key, values] = reduce.parameters;
  const method = reduce.node as SyntaxNode;
  const [firstTaken] = program.readsOf(values);
  const drained = drainingLoop(program, values, method);
  const uses = program.readsOf(key).map((read) => ({ read, ...effectsFrom(program, read) }));
  const isBefore = (read: SyntaxNode): boolean => {
    // In `collect(key, sum(values))`, the key is written only after the values have been read.
    const statement = read.ancestors().find(({ type }) => type.endsWith('_statement') || type.endsWith('_declaration'));
    return !firstTaken || ((statement as SyntaxNode).end <= firstTaken.start && !mayRepeat(read, method));
  };
  const late = uses.filter(({ read, isAliased, keeps }) => !isBefore(read) || isAliased || keeps.length > 0);
  const early = uses.filter(({ read }) => !drained || read.start < drained.end);
  return {
    readsKeyAfterValues: firstTaken ? anyOf(late.map(({ read }) => unknown(read))) : NO,
    changesKeyEarly: anyOf(early.flatMap(({ changes }) => changes)),
    keepsKey: anyOf(uses.flatMap(({ keeps }) => keeps)),
  };
}

/** A `while (values.hasNext())` that always runs, and ends only when the values do. */
export function drainingLoop(program: Program, values: Variable, method: SyntaxNode): SyntaxNode | undefined {
  const exits = method.descendants().filter(({ type }) => /^(break|return)_statement$|^catch_clause$/.test(type));
  return program
    .readsOf(values)
    .flatMap((read) => callOn(read) ?? [])
    .filter((call) => call.name === 'hasNext' && parentOf(call).role === 'condition')
    .map((call) => parentOf(parentOf(call)))
    .find((loop) => isLoop(loop) && !isConditional(loop, method) && !exits.some((exit) => leaves(exit, loop)));
}

function leaves(exit: SyntaxNode, loop: SyntaxNode): boolean {
  if (exit.type === 'catch_clause') return parentOf(exit).contains(loop);
  if (exit.type === 'return_statement') return exit.start < loop.end;
  const target = exit.ancestors().find((each) => isLoop(each) || each.type === 'switch_expression');
  return loop.contains(exit) && (exit.children.length > 0 || target === loop);
}
