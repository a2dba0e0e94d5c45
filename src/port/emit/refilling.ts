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
