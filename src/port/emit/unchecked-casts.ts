/** Reports the casts that Java makes, openly or not, and that ported code cannot. */
import type { Type } from '../../java-source/model/symbols.js';
import { simpleName } from '../../java-source/model/types.js';
import type { SyntaxNode } from '../../java-source/syntax/node.js';
import { SUITE } from '../junit/tables.js';
import type { Context } from './context.js';

/** Reports a cast to a type that values do not tell. */
export function reportUnchecked(cx: Context, type: Type, node: SyntaxNode): void {
  report(
    cx,
    node,
    `a cast to ${simpleName(type)} cannot be fully checked, so it may pass where Java throws a ClassCastException`,
  );
}

/** Reports a collection whose items may not be of the class that its type names. */
export function reportItemsUnchecked(cx: Context, node: SyntaxNode): void {
  report(
    cx,
    node,
    'the items of this collection are not checked, so a wrong one passes where Java throws a ClassCastException',
  );
}

/** Where nothing catches Java's exception, the job has no result that the port could differ from. A test has one. */
function report(cx: Context, node: SyntaxNode, message: string): void {
  const isCaught = node
    .ancestors()
    .flatMap((each) => (each.find('body')?.contains(node) ? each.ofType('catch_clause') : []))
    .some((clause) => /\b((Runtime)?Exception|Throwable)\b/.test(clause.children[0].text));
  if (isCaught || cx.library.find(SUITE) || cx.facts.traits.has('catches failed casts')) cx.warn(node, message);
  else cx.note(node, message);
}
