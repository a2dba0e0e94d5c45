import type { SourceClass } from '../../java-source/model/symbols.js';
import { isSource, methodsOf } from '../../java-source/model/symbols.js';
import { superclassOf } from '../../java-source/model/types.js';
import type { SyntaxNode } from '../../java-source/syntax/node.js';
import { keepsTable } from '../analysis/refilled-fields.js';
import { helper } from './code.js';
import type { Context } from './context.js';
import type { Value } from './value.js';

/** A value just taken from a group. If it holds a hash table, whose size outlasts `clear`, it is refilled as in Hadoop. */
export function takenValue(cx: Context, value: Value): Value {
  const isInstance = cx.at.method?.isStatic === false;
  if (value.reuse !== 'value' || !isInstance || !keepsTable(value.type)) return value;
  return { ...value, code: helper('refill', 'this', value.code), reuse: undefined };
}

/**
 * An old-API reader that fills its key and its value in different branches may count on one keeping what it held for
 * the last record. This field asks for the same objects again.
 */
export function reusesRecordsField(cx: Context, symbol: SourceClass): string | false {
  const next = methodsOf(symbol).find(
    (method) =>
      method.name === 'next' &&
      cx.program.families.libraryMethod(method)?.owner.qualifiedName === 'org.apache.hadoop.mapred.RecordReader',
  );
  const names =
    next?.node
      ?.find('body')
      ?.descendants()
      .filter(({ type }) => type === 'identifier') ?? [];
  const branchOf = (node: SyntaxNode): SyntaxNode | undefined =>
    [node, ...node.ancestors()].find(({ role }) => role === 'consequence' || role === 'alternative');
  const [keys = [], values = []] =
    next?.parameters.map(({ name }) => names.filter(({ text }) => text === name).map(branchOf)) ?? [];
  const isApart = (some: typeof keys, others: typeof keys): boolean =>
    some.length > 0 && !some.includes(undefined) && others.some((branch) => !some.includes(branch));
  const parent = superclassOf(symbol)?.symbol;
  if (parent && isSource(parent) && reusesRecordsField(cx, parent)) return false;
  return (isApart(keys, values) || isApart(values, keys)) && '\nreadonly reusesRecords = true;';
}
