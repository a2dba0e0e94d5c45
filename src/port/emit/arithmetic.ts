import type { PrimitiveName } from '../../java-source/model/symbols.js';
import { primitiveOf, promoted } from '../../java-source/model/types.js';
import { fold } from '../analysis/constants.js';
import { helper } from './code.js';
import { castPrimitive } from './conversions.js';
import { primitiveValue, RANGES, type Range, rangeOf, type Value, within } from './value.js';

const LONG_SHIFTS: Readonly<Record<string, string>> = { '<<': 'longShl', '>>': 'longShr', '>>>': 'longUshr' };

/** Applies an arithmetic, bitwise or shift operator to two primitives, with Java's promotion, wrapping and rounding. */
export function arithmetic(operator: string, left: Value, right: Value): Value {
  const isShift = operator in LONG_SHIFTS;
  const kinds = (isShift ? [left] : [left, right]).map(({ type }) => primitiveOf(type) ?? 'int');
  const type = promoted(...kinds);
  const [a, b] = [castPrimitive(left, type), castPrimitive(right, isShift ? 'int' : type)];
  const constant = fold(operator, type, a.constant, b.constant);
  const plain = `(${a.code} ${operator} ${b.code})`;
  if (type === 'double') return primitiveValue(type, plain, { constant });
  if (type === 'float') return primitiveValue(type, `Math.fround${plain}`, { constant });
  return { ...integer(operator, type, a, b), constant };
}

function integer(operator: string, type: PrimitiveName, a: Value, b: Value): Value {
  const isLong = type === 'long';
  const plain = `(${a.code} ${operator} ${b.code})`;
  const [[aLow, aHigh], [bLow, bHigh]] = [rangeOf(a), rangeOf(b)];
  const exact = (range?: Range): Value => primitiveValue(type, plain, { range });
  switch (operator) {
    case '+':
    case '-':
    case '*': {
      const range = bounds(operator, [aLow, aHigh], [bLow, bHigh]);
      // JavaScript's product of zero and a negative number is -0, which no int is.
      const keepsZero = isLong || operator !== '*' || (aLow >= 0 && bLow >= 0) || (a.isSpelt && aLow > 0) || bLow > 0;
      if (within(range, RANGES[type]) && keepsZero) return exact(range);
      if (!isLong && operator === '*') return primitiveValue(type, `Math.imul(${a.code}, ${b.code})`);
      return wrapped(type, `(${a.unwrapped ?? a.code} ${operator} ${b.unwrapped ?? b.code})`);
    }
    case '/':
    case '%': {
      if (bLow <= 0) return primitiveValue(type, helper(`${type}${operator === '/' ? 'Div' : 'Rem'}`, a.code, b.code));
      const range: Range =
        operator === '/'
          ? [Math.min(0, Math.trunc(aLow / bLow)), Math.max(0, Math.trunc(aHigh / bLow))]
          : [aLow < 0 ? 1 - bHigh : 0, bHigh - 1];
      return isLong || (operator === '%' && aLow >= 0)
        ? exact(range)
        : primitiveValue(type, `(${plain} | 0)`, { range });
    }
    case '&':
      return exact(
        aLow >= 0 || bLow >= 0 ? [0, Math.min(aLow >= 0 ? aHigh : bHigh, bLow >= 0 ? bHigh : aHigh)] : undefined,
      );
    case '|':
    case '^':
      return exact();
    default:
      if (isLong) return primitiveValue(type, helper(LONG_SHIFTS[operator], a.code, b.code));
      return operator === '>>>' && !within([bLow, bHigh], [1, 31]) ? primitiveValue(type, `(${plain} | 0)`) : exact();
  }
}

function bounds(operator: string, [aLow, aHigh]: Range, [bLow, bHigh]: Range): Range {
  if (operator === '+') return [aLow + bLow, aHigh + bHigh];
  if (operator === '-') return [aLow - bHigh, aHigh - bLow];
  const corners = [aLow * bLow, aLow * bHigh, aHigh * bLow, aHigh * bHigh];
  return [Math.min(...corners), Math.max(...corners)];
}

function wrapped(type: PrimitiveName, unwrapped: string): Value {
  return primitiveValue(type, type === 'long' ? helper('long', unwrapped) : `(${unwrapped} | 0)`, { unwrapped });
}

/** Applies unary minus to a primitive that is already promoted. */
export function negate(value: Value, type: PrimitiveName): Value {
  const code = `(-${value.code})`;
  const isFloating = type === 'float' || type === 'double';
  const constant = isFloating
    ? value.constant === undefined
      ? undefined
      : -Number(value.constant)
    : fold('-', type, 0, value.constant);
  if (isFloating) return primitiveValue(type, code, { constant });
  const [low, high] = rangeOf(value);
  const range: Range = [-high, -low];
  const isExact = within(range, RANGES[type]) && (type === 'long' || low > 0);
  return { ...(isExact ? primitiveValue(type, code, { range }) : wrapped(type, code)), constant };
}
