import type { Field, Type, Variable } from '../../java-source/model/symbols.js';
import { isPrimitive, isString, primitive, primitiveOf } from '../../java-source/model/types.js';
import { isRepeatable, mentions, targetOf, writesTo } from '../../java-source/syntax/flow.js';
import type { SyntaxNode } from '../../java-source/syntax/node.js';
import { accessStatic, isStaticField, mutate, shareThroughAssignment } from '../analysis/sharing.js';
import { isIndexStep, isSingleStep, limitsOfStep } from '../analysis/steps.js';
import { attempt, refuse } from '../problem.js';
import { defaultValue, element, readElement, writeElement } from './arrays.js';
import { braces } from './code.js';
import type { Context } from './context.js';
import { castPrimitive, convert, printable, store, unbox } from './conversions.js';
import { unusedIn } from './names.js';
import { binary } from './operators.js';
import { fieldValue, qualifier, reference } from './references.js';
import { typeName } from './type-names.js';
import { asserted, rangeOf, spelt, type Value, within } from './value.js';

/** Something that can be assigned. */
interface Place {
  readonly current: Value;
  readonly variable?: Variable;
  readonly write: (code: string) => string;
  /** Parameters and arguments of a function to wrap the code in, so that the place is worked out only once. */
  readonly bindings: (readonly [parameter: string, argument: string])[];
}

/** A counter that starts in this range is far from either end of its type. */
const SMALL = [-(2 ** 30), 2 ** 30] as const;

/** The code for a variable's new value, with all that the assignment shows noted. */
export function assigned(
  cx: Context,
  variable: Variable | undefined,
  type: Type,
  value: Value,
  node: SyntaxNode,
): string {
  // A field that starts as null is no more nullable than one with no initializer.
  if (variable?.kind === 'field' && variable.node === node && value.type.kind === 'null' && !primitiveOf(type))
    return cx.program.isNullable(variable) ? 'null' : defaultValue(type);
  // A row's result of type `any` would leave a nullable variable nullable to TypeScript.
  const isLoose =
    variable && cx.program.isNullable(variable) && !value.nullable && /\bnewInstance<any>/.test(value.code);
  const converted = convert(
    cx,
    isLoose ? { ...value, code: `(${value.code} as ${typeName(cx, type)})` } : value,
    type,
    node,
  );
  if (converted.nullable) cx.facts.nullable.add(node);
  if (variable && !within(rangeOf(converted), SMALL)) cx.facts.jumps.add(variable);
  shareThroughAssignment(cx, variable, value, node);
  return store(
    cx,
    converted,
    type,
    variable?.type.kind === 'variable' && variable.kind === 'field' ? undefined : variable,
    node,
  );
}

/** Translates `=` and the compound assignments. */
export function assignment(cx: Context, node: SyntaxNode): Value {
  const operator = node.operator.slice(0, -1);
  const place = placeOf(cx, node, operator !== '');
  const { type } = place.current;
  const right = cx.expression(node.get('right'), operator ? undefined : type);
  if (!operator) {
    const code = place.write(assigned(cx, place.variable, type, right, node));
    return { code, type, nullable: !!place.variable && convert(cx, right, type, node).nullable };
  }
  if (place.variable) cx.facts.jumps.add(place.variable);
  const result = combined(cx, operator, place.current, right, node);
  return { code: bound(place, compound(cx, place, operator, right, node) ?? place.write(result)), type };
}

/** `x += y` as it stands, where JavaScript's operator does what Java's does. */
function compound(
  cx: Context,
  { current, variable }: Place,
  operator: string,
  right: Value,
  node: SyntaxNode,
): string | undefined {
  const { type, code, nullable } = current;
  if (!variable || nullable) return undefined;
  if (isString(type)) {
    // The variable may hold a null that its type hides, to which JavaScript would add a number.
    const isText = isString(right.type) || isPrimitive(right.type, 'char');
    const text = isText ? right.code : `\`\${${printable(cx, right, node)}}\``;
    return `(${code} += ${text})`;
  }
  const isBitwise =
    '&|^'.includes(operator) &&
    (isPrimitive(type, 'long') || (isPrimitive(type, 'int') && primitiveOf(right.type) !== 'long'));
  return isBitwise || isPrimitive(type, 'double')
    ? `(${code} ${operator}= ${convert(cx, right, type, node).code})`
    : undefined;
}

/** The result of an operator, cast back to the type of the place as a compound assignment does. */
function combined(cx: Context, operator: string, current: Value, right: Value, node: SyntaxNode): string {
  const result = binary(cx, operator, { ...current, range: undefined }, right, node);
  const name = primitiveOf(current.type);
  return convert(cx, name ? castPrimitive(result, name) : result, current.type, node).code;
}

/** Translates `++` and `--`. */
export function update(cx: Context, node: SyntaxNode, isUsed: boolean): Value {
  const place = placeOf(cx, node, true);
  const { current, variable } = place;
  const { type } = current;
  const isPrefix = node.children[0].start > node.start;
  if (variable && (isPrimitive(type, 'double') || cannotWrap(cx, current, variable, node))) {
    // V8 takes ten times as long over a bigint's `++`.
    if (isPrimitive(type, 'long') && (isPrefix || !isUsed))
      return { code: bound(place, `(${current.code} ${node.operator[0]}= 1n)`), type };
    const code = isPrefix ? `(${node.operator}${current.code})` : `(${current.code}${node.operator})`;
    return { code: bound(place, code), type };
  }
  const one = spelt(1, primitive('int'));
  const stepped = (from: Value): string => place.write(combined(cx, node.operator[0], from, one, node));
  if (isPrefix || !isUsed) return { code: bound(place, stepped(current)), type };
  if (isPrimitive(type, 'int') || isPrimitive(type, 'long')) {
    const undone = binary(cx, node.operator === '++' ? '-' : '+', { code: stepped(current), type }, one, node);
    return { code: bound(place, undone.code), type };
  }
  const old = unusedIn([node], 'old');
  const body = braces(`${stepped({ code: old, type })};`, `return ${old};`);
  const value = type.kind === 'primitive' ? current : convert(cx, unbox(current, node), type, node);
  return { code: bound(place, `((${old}: ${typeName(cx, type)}) => ${body})(${value.code})`), type };
}

/** Whether a step provably leaves an `int` or `long` in range. */
function cannotWrap(cx: Context, { type, range }: Value, variable: Variable, step: SyntaxNode): boolean {
  const { node, kind, name } = variable;
  const startsSmall = node !== undefined && kind !== 'parameter' && !cx.facts.jumps.has(variable);
  // No program lives to take 2⁶² steps.
  if (isPrimitive(type, 'long')) return startsSmall;
  if (!isPrimitive(type, 'int') || kind === 'field' || !node) return false;
  if (range !== undefined || isIndexStep(step, node)) return true;
  const steps = writesTo(name, node.parent?.parent ?? node);
  if (startsSmall && steps.includes(step) && steps.every((each) => isSingleStep(each, node))) return true;
  const isInt = (limit: SyntaxNode): boolean =>
    attempt(
      () => isPrimitive(cx.with({ prelude: new Set() }).expression(limit).type, 'int'),
      () => false,
    );
  return limitsOfStep(step, name).some(isInt);
}

function bound({ bindings }: Place, code: string): string {
  if (bindings.length === 0) return code;
  return `((${bindings.map(([name]) => name).join(', ')}) => ${code})(${bindings.map(([, value]) => value).join(', ')})`;
}

function placeOf(cx: Context, node: SyntaxNode, isRead: boolean): Place {
  const target = targetOf(node) as SyntaxNode;
  const bindings: Place['bindings'] = [];
  const hold = (base: string, type: string, code: string): string => {
    const name = unusedIn([node], base);
    bindings.push([`${name}: ${type}`, code]);
    return name;
  };
  const mustHold = isRead && !isRepeatable(target);
  if (target.type === 'array_access') {
    let slot = element(cx, target);
    mutate(cx, slot.array, node);
    if (mustHold) {
      const array = { code: hold('array', typeName(cx, slot.array.type), asserted(slot.array)), type: slot.array.type };
      slot = { ...slot, array, index: hold('index', 'number', slot.index) };
    }
    return { current: readElement(slot), write: (code) => writeElement(slot, code), bindings };
  }
  let current = reference(cx, target);
  const { variable } = current;
  if (!variable) refuse(node, `${target.text} cannot be assigned`);
  if (isStaticField(variable)) {
    accessStatic(cx, variable, isRead || mentions(node.get('right'), variable.name) ? 'update' : 'assign', node);
  } else if (variable.kind === 'field') {
    mutate(cx, current, node);
  }
  const object = mustHold ? qualifier(cx, target.get('object')) : undefined;
  if (object?.code !== undefined) {
    const receiver = { code: hold('target', typeName(cx, object.type), asserted(object)), type: object.type };
    current = {
      ...fieldValue(cx, { member: variable as Field, bindings: new Map() }, receiver, target),
      type: current.type,
    };
  }
  return { current, variable, write: (code) => `(${current.code} = ${code})`, bindings };
}
