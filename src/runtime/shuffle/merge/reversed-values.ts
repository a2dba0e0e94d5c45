import { type Cursor, Entry, fieldEnd } from '../blocks.js';
import type { KeyOrder } from '../key-order.js';

/** The same records with each key's values last to first, to find jobs that depend on their order. It holds a key's values in memory. */
export function reverseValues(sorted: Cursor, order: KeyOrder): Cursor {
  const stack: Entry[] = [];
  let ahead = sorted.next();
  return {
    next(): Entry | undefined {
      if (stack.length > 0) return stack.pop();
      while (ahead && (stack.length === 0 || order.compare(stack[0], ahead) === 0)) {
        for (let at = ahead.valuesStart; at < ahead.valuesEnd; ) {
          const single = new Entry();
          single.copyFrom(ahead);
          single.repeats = ahead.repeats;
          single.valuesStart = at;
          single.valuesEnd = at = fieldEnd(ahead.bytes, at);
          stack.push(single);
        }
        ahead = sorted.next();
      }
      return stack.pop();
    },
  };
}
