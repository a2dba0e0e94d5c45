import { mayBeFunction } from '../../java-source/model/members.js';
import { isSource, type Type } from '../../java-source/model/symbols.js';
import {
  commonType,
  isObject,
  isString,
  isSubtype,
  NULL,
  primitive,
  primitiveOf,
  promoted,
} from '../../java-source/model/types.js';
import type { SyntaxNode } from '../../java-source/syntax/node.js';
import { castConstant, fold } from '../analysis/constants.js';
import { arithmetic, negate } from './arithmetic.js';
import { helper, templateText } from './code.js';
import type { Context } from './context.js';
import { box, castPrimitive, convert, isMixedIn, primitiveCode, printable, unbox } from './conversions.js';
import { typeName } from './type-names.js';
import { primitiveValue, rangeOf, spelt, type Value, widened } from './value.js';

const COMPARISONS: Readonly<Record<string, string>> = {
  '==': '===',
  '!=': '!==',
  '<': '<',
  '>': '>',
  '<=': '<=',
  '>=': '>=',
};

/** Applies a binary operator. */
export function binary(cx: Context, operator: string, left: Value, right: Value, node: SyntaxNode): Value {
  if (operator === '+' && (isString(left.type) || isString(right.type))) return concatenate(cx, left, right, node);
  const isEquality = operator === '==' || operator === '!=';
  if (isEquality && left.type.kind !== 'primitive' && right.type.kind !== 'primitive') {
    return identity(cx, operator, left, right, node);
  }
  const [a, b] = [unbox(left, node), unbox(right, node)];
  if (a.type.name === 'boolean') return logical(operator, a, b);
  if (!(operator in COMPARISONS)) return arithmetic(operator, a, b);
  // Strings of one unit compare as their codes do.
  const type = a.type.name === 'char' && b.type.name === 'char' ? 'char' : promoted(a.type.name, b.type.name);
  const [x, y] = [
    castPrimitive({ ...a, isNarrow: a.isNarrow || isTestedAbove(a, node) }, type),
    castPrimitive(b, type),
  ];
  const isNarrow = isEquality && x.isNarrow && y.isNarrow;
  const [first, second] =
    x.asNumber && y.asNumber && !isNarrow ? [x.asNumber, y.asNumber] : [isNarrow ? widened(x) : x.code, y.code];
  const code = `(${first} ${COMPARISONS[operator]} ${second})`;
  return primitiveValue('boolean', operator === '<' && isClosedLater(node) ? `(!!${code})` : code);
}

/**
 * Whether a `>` follows in a later item of a list. TypeScript reads `a < b, c > (d)` as a generic call, and the
 * formatter would drop plain parentheses around `a < b`.
 */
function isClosedLater(node: SyntaxNode): boolean {
  const { parent } = node;
  if (!parent || parent.type === 'block') return false;
  const isList = parent.type === 'argument_list' || parent.type === 'array_initializer';
  const later = isList ? parent.children.slice(parent.children.indexOf(node) + 1) : [];
  const closes = (each: SyntaxNode): boolean => each.type === 'binary_expression' && /^>+$/.test(each.operator);
  return later.some((item) => item.descendants().some(closes)) || isClosedLater(parent);
}

/** TypeScript takes a field to keep the value that a condition around this one found, whatever has been called since. */
function isTestedAbove({ variable }: Value, test: SyntaxNode): boolean {
  if (variable?.kind !== 'field' || test.type !== 'binary_expression') return false;
  const same = `${test.get('left').text} ==`;
  return test
    .ancestors()
    .some(
      (each) =>
        (each.role === 'consequence' || each.role === 'body') && each.parent?.find('condition')?.text.includes(same),
    );
}

function logical(operator: string, a: Value, b: Value): Value {
  if (operator === '&&' || operator === '||') return primitiveValue('boolean', `(${a.code} ${operator} ${b.code})`);
  // These evaluate both sides.
  if (operator === '&' || operator === '|')
    return primitiveValue('boolean', `((Number(${a.code}) ${operator} Number(${b.code})) !== 0)`);
  const same = operator === '==';
  if (b.isSpelt) return primitiveValue('boolean', b.constant === same ? a.code : `(!${a.code})`);
  // TypeScript narrows a boolean variable to what was last assigned to it.
  const first = a.variable || b.variable || a.isNarrow ? `(${a.code} as boolean)` : a.code;
  return primitiveValue('boolean', `(${first} ${same ? '===' : '!=='} ${b.code})`);
}

function identity(cx: Context, operator: string, left: Value, right: Value, node: SyntaxNode): Value {
  const [subject] = [left, right].filter(({ type }) => type.kind !== 'null');
  if (left.type.kind === 'null' || right.type.kind === 'null') {
    if (subject?.variable?.kind === 'field' && subject.variable.node) cx.facts.nullable.add(subject.variable);
  } else if ([left, right].some(comparesByValue) && (left.constant === undefined || right.constant === undefined)) {
    cx.warn(
      node,
      `Java's ${operator} asks whether two strings or boxes are the same object; here their values are compared`,
    );
  } else if ([left, right].some(({ type }) => mayBeFunction(type))) {
    const [a, b] = [left, right].map(({ code }) => helper('objectOf', code));
    return primitiveValue('boolean', `(${a} ${COMPARISONS[operator]} ${b})`);
  }
  const isKindOf = (a: Type, b: Type): boolean => isSubtype(a, b) && !isMixedIn(a, b);
  const unrelated = !isKindOf(left.type, right.type) && !isKindOf(right.type, left.type);
  const first = unrelated ? `(${left.code} as unknown)` : left.isNarrow && right.isNarrow ? widened(left) : left.code;
  return primitiveValue('boolean', `(${first} ${COMPARISONS[operator]} ${right.code})`);
}

function comparesByValue({ type }: Value): boolean {
  return isString(type) || ['short', 'char', 'int', 'long'].includes(primitiveOf(type) ?? '');
}

function concatenate(cx: Context, left: Value, right: Value, node: SyntaxNode): Value {
  const textOf = ({ constant, type }: Value): string | undefined =>
    constant === undefined || ['float', 'double'].includes(primitiveOf(type) ?? '') ? undefined : String(constant);
  const part = (value: Value): string => {
    const text = value.isSpelt ? textOf(value) : undefined;
    return value.template ?? (text === undefined ? `\${${printable(cx, value, node)}}` : templateText(text));
  };
  const [a, b] = [textOf(left), textOf(right)];
  const constant = a === undefined || b === undefined ? undefined : a + b;
  const type = cx.library.lang('String');
  if (constant !== undefined && left.isSpelt && right.isSpelt) return spelt(constant, type);
  const template = part(left) + part(right);
  return { code: `\`${template}\``, type, template, constant, isNarrow: constant !== undefined };
}

/** Translates `+x`, `-x`, `~x` and `!x`. */
export function unary(cx: Context, node: SyntaxNode): Value {
  const operand = unbox(cx.expression(node.get('operand')), node);
  if (node.operator === '!') return primitiveValue('boolean', operand.negated ?? `(!${operand.code})`);
  const type = promoted(operand.type.name);
  const value = castPrimitive(operand, type);
  if (node.operator === '+') return value;
  if (node.operator === '~')
    return primitiveValue(type, `(~${value.code})`, { constant: fold('^', type, -1, value.constant) });
  const negated = negate(value, type);
  return value.isSpelt && negated.constant !== undefined ? spelt(negated.constant, negated.type) : negated;
}

/** Translates `a ? b : c`. */
export function conditional(cx: Context, node: SyntaxNode, expected: Type | undefined): Value {
  const condition = primitiveCode(cx, node.get('condition'), 'boolean');
  const branches = ['consequence', 'alternative'].map((role) => cx.expression(node.get(role), expected));
  const type = unifiedType(cx, branches, expected);
  const [a, b] = branches.map((branch) => convert(cx, branch, type, node));
  const choose = (first: string, second: string): string => `(${condition} ? ${first} : ${second})`;
  // Two unrelated classes would make a union, whose methods TypeScript may refuse to call.
  const isMixed =
    type.kind === 'class' && isSource(type.symbol) && !isSubtype(type, a.type) && !isSubtype(type, b.type);
  const nullable = a.nullable || b.nullable;
  const [[aLow, aHigh], [bLow, bHigh]] = [rangeOf(a), rangeOf(b)];
  return {
    code: isMixed && !nullable ? `(${choose(a.code, b.code)} as ${typeName(cx, type)})` : choose(a.code, b.code),
    type,
    nullable,
    range: [Math.min(aLow, bLow), Math.max(aHigh, bHigh)],
    asNumber: a.asNumber && b.asNumber && choose(a.asNumber, b.asNumber),
    isPending: a.isPending || b.isPending,
    isInferred: a.isInferred || b.isInferred || (a.isNarrow && b.isNarrow),
    holders: [...(a.holders ?? []), ...(b.holders ?? [])],
    reuse: a.reuse ?? b.reuse,
  };
}

/** The type of an expression that has one of several values, by the rules for `?:` and `switch`. */
export function unifiedType(cx: Context, values: readonly Value[], expected: Type | undefined): Type {
  const names = values.flatMap(({ type }) => primitiveOf(type) ?? []);
  const isNumeric = names.length === values.length && !names.includes('boolean');
  if (names.length === values.length && names.every((name) => name === names[0])) {
    return values.every(({ type }) => type.kind !== 'primitive') ? values[0].type : primitive(names[0]);
  }
  if (isNumeric) {
    // An int constant that fits takes the other side's narrower type.
    const holdsAll = (narrow: 'byte' | 'short' | 'char'): boolean =>
      names.includes(narrow) &&
      values.every(({ constant }, i) => {
        if (names[i] === narrow || (names[i] === 'byte' && narrow === 'short')) return true;
        const cast = names[i] === 'int' && constant !== undefined ? castConstant(constant, 'int', narrow) : undefined;
        return cast !== undefined && castConstant(cast, narrow, 'int') === constant;
      });
    return primitive((['byte', 'short', 'char'] as const).find(holdsAll) ?? promoted(...names));
  }
  const common = values.map((value) => box(cx, value).type).reduce(commonType, NULL);
  const isVague = common.kind === 'null' || isObject(common);
  return expected &&
    expected.kind !== 'primitive' &&
    expected.kind !== 'open' &&
    (isVague || !isSubtype(common, expected))
    ? expected
    : common;
}
