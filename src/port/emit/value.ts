import type { Constant, PrimitiveName, Type } from '../../java-source/model/symbols.js';
import { erasure, primitive } from '../../java-source/model/types.js';
import { mayHaveEffect } from '../../java-source/syntax/flow.js';
import type { SyntaxNode } from '../../java-source/syntax/node.js';
import { isKnownNonNull } from '../analysis/nullness.js';
import type { Operand } from '../analysis/sharing.js';
import { quote } from './code.js';

const JOB_CLIENT = 'org.apache.hadoop.mapred.JobClient';

/** The least and greatest value of an integer. */
export type Range = readonly [low: number, high: number];

/** A translated expression. */
export interface Value extends Operand {
  /** Safe as an operand anywhere: compound code is in parentheses, and the formatter drops those not needed. */
  readonly code: string;
  /** The Java expression, unless the porter made the value up. */
  readonly source?: SyntaxNode;
  /** Whether its TypeScript type admits null. */
  readonly nullable?: boolean;
  /** Whether TypeScript has seen a test that takes the null out of that type. */
  readonly isTested?: boolean;
  /** Whether it is certainly not null. An element or a field that was never set is null, whatever its type admits. */
  readonly isPresent?: boolean;
  /** For an array, whether no element is null. */
  readonly isFull?: boolean;
  /** Its value, if Java counts it as a constant expression. */
  readonly constant?: Constant;
  /** Whether `code` is just the constant, spelt out. */
  readonly isSpelt?: boolean;
  /** Whether TypeScript gives it a literal type, which cannot be compared with another literal. */
  readonly isNarrow?: boolean;
  /** Bounds tighter than its type's. Within them, arithmetic needs no wrapping. */
  readonly range?: Range;
  /** The same sum before it is wrapped, so that a chain of additions wraps once. */
  readonly unwrapped?: string;
  /** For a `long`, code for the same value as a `number`. */
  readonly asNumber?: string;
  /** For a collection that a library gives as an array, code for that array. */
  readonly asArray?: string;
  /** For a test of equality, the opposite test. */
  readonly negated?: string;
  /** For a box that was just made, what it holds. */
  readonly unboxed?: Value;
  /** For a concatenation, the text between its template's backticks. */
  readonly template?: string;
  /** Whether TypeScript infers its type arguments by itself, perhaps not as Java does. */
  readonly isInferred?: boolean;
  /** Whether its type arguments wait for the type that is expected of it. */
  readonly isPending?: boolean;
  /** Whether it is `X.class`, so that TypeScript knows just which class it is. */
  readonly isClassLiteral?: boolean;
  /** For `x.getClass()`, the static type of `x`. */
  readonly classOf?: Type;
}

/** The values of the integer types. That of `long` is rounded inwards. */
export const RANGES: Readonly<Partial<Record<PrimitiveName, Range>>> = {
  byte: [-128, 127],
  short: [-32768, 32767],
  char: [0, 65535],
  int: [-(2 ** 31), 2 ** 31 - 1],
  long: [-(2 ** 62), 2 ** 62],
};

/** No string, array or collection is longer than this. */
export const LENGTHS: Range = [0, 2 ** 30];

/** The bounds of an integer value. */
export function rangeOf(value: Value): Range {
  const { constant, type } = value;
  if (typeof constant === 'number' || typeof constant === 'bigint') return [Number(constant), Number(constant)];
  const whole = type.kind === 'primitive' && type.name !== 'long' ? RANGES[type.name] : undefined;
  return value.range ?? whole ?? [-(2 ** 64), 2 ** 64];
}

/** Whether one range lies within another. */
export function within([low, high]: Range, outer: Range | undefined): boolean {
  return outer !== undefined && low >= outer[0] && high <= outer[1];
}

/** A value of a primitive type. */
export function primitiveValue(name: PrimitiveName, code: string, more: Partial<Value> = {}): Value {
  return { ...more, code, type: primitive(name) };
}

/** A constant, spelt out. */
export function spelt(constant: Constant, type: Type): Value {
  const value = { type, constant, isSpelt: true, isNarrow: true };
  if (typeof constant === 'string') return { ...value, code: quote(constant) };
  const text = Object.is(constant, -0) ? '-0' : String(constant);
  const signed = (digits: string): string => (digits.startsWith('-') ? `(${digits})` : digits);
  if (typeof constant !== 'bigint') return { ...value, code: signed(text) };
  return {
    ...value,
    code: signed(`${text}n`),
    asNumber: Number.isSafeInteger(Number(constant)) ? signed(text) : undefined,
  };
}

/** Whether a value must be evaluated even where nothing uses it. */
export function hasEffect(value: Value | undefined): value is Value & { source: SyntaxNode } {
  if (value?.source === undefined || value.constant !== undefined) return false;
  const source = value.source.bare;
  // Making a client does nothing, and one left in the code would keep the job from being migrated.
  const isNewClient = source.type === 'object_creation_expression' && erasure(value.type) === JOB_CLIENT;
  return isNewClient ? source.children.some(mayHaveEffect) : mayHaveEffect(source);
}

/** A value that is computed after another, which is ignored but for its effect. */
export function preceded(ignored: Value | undefined, value: Value): Value {
  if (!hasEffect(ignored)) return value;
  // The value's other spellings would leave the effect out.
  const { type, nullable, isNarrow, variable, holders, reuse } = value;
  return { code: `(void ${ignored.code}, ${value.code})`, type, nullable, isNarrow, variable, holders, reuse };
}

/** A value's code with any null left out of its type. Using a null throws all the same. */
export function asserted(value: Value): string {
  return value.nullable && !value.isTested ? `${value.code}!` : value.code;
}

/** Whether a value may be null, even one that its TypeScript type hides. */
export function mayBeNull(value: Value): boolean {
  const { type, variable, source } = value;
  if (value.nullable) return true;
  if (type.kind === 'primitive' || value.isPresent || value.unboxed || value.code === 'this') return false;
  if (value.constant !== undefined || value.template !== undefined) return false;
  return !(variable?.kind !== 'field' && source?.type === 'identifier' && isKnownNonNull(source, { has: () => true }));
}

/** A value's code with a type wide enough to compare with any literal. */
export function widened(value: Value): string {
  if (!value.isNarrow) return value.code;
  const name = value.type.kind === 'primitive' ? primitiveType(value.type.name) : 'string';
  return `(${value.code} as ${name})`;
}

/** The TypeScript type that holds a primitive. */
export function primitiveType(name: PrimitiveName): string {
  const special: Partial<Record<PrimitiveName, string>> = {
    boolean: 'boolean',
    char: 'string',
    long: 'bigint',
    void: 'void',
  };
  return special[name] ?? 'number';
}
