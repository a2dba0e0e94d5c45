import { Inference } from '../../java-source/model/inference.js';
import { type Bound, parameterTypes } from '../../java-source/model/members.js';
import { type Choice, chooseOverload, formalTypes, type Shape } from '../../java-source/model/overloads.js';
import type { Method, Slot, Type, TypeVariable } from '../../java-source/model/symbols.js';
import { containsType, erasure, isPartial, simpleName, substitute } from '../../java-source/model/types.js';
import type { SyntaxNode } from '../../java-source/syntax/node.js';
import { refuse, unknown } from '../problem.js';
import { helper } from './code.js';
import type { Context } from './context.js';
import { store } from './conversions.js';
import type { Use } from './templates.js';
import { isBytes } from './type-names.js';
import { mayBeNull, type Value } from './value.js';

/** The JDK's classes that throw for a null text, where JavaScript would take it for "null" or for nothing. */
const REJECT_NULL_TEXT =
  /^java\.(lang\.String(Builder|Buffer)?$|text\.|time\.|security\.|nio\.|io\.StringReader|net\.URL(En|De)coder|util\.(regex\.|Base64|Scanner|StringTokenizer|TimeZone|UUID))/;

/** An argument. A lambda, or a generic call that lacks type arguments, is translated once its parameter is known. */
export interface Operand {
  readonly shape: Shape;
  readonly value?: Value;
  readonly retranslate?: (expected: Type) => Value;
}

/** A call with its method chosen, its types inferred and its arguments converted. */
export interface Invocation extends Omit<Use, 'receiver'> {
  readonly method: Method;
  readonly isPending: boolean;
  /** What the method's own type parameters were found to be. */
  readonly inferred: readonly Type[];
}

/** What a call site says besides its arguments. */
export interface CallSite {
  readonly node: SyntaxNode;
  /** The method, as the report names it. */
  readonly label: string;
  readonly expected?: Type;
  /** For `new`, the class. With a diamond, its own type parameters stand as its arguments. */
  readonly creates?: { readonly type: Type; readonly inferred: readonly TypeVariable[] };
}

/** An argument that is already translated. */
export function operandOf(value: Value): Operand {
  return { shape: { type: value.type }, value };
}

/** Chooses among the candidates and passes the arguments. */
export function invoke(
  cx: Context,
  candidates: Bound<Method>[],
  operands: readonly Operand[],
  site: CallSite,
): Invocation {
  const { node, expected, creates } = site;
  const choice = chooseOverload(
    candidates,
    operands.map(({ shape }) => shape),
    cx.library,
  );
  if (!choice) refuse(node, noMatch(site.label, operands));
  const method = choice.member;
  const formals = formalTypes(choice, operands.length);
  const result = creates?.type ?? substitute(method.result.type, choice.bindings);
  const inference = new Inference([...method.typeParameters, ...(creates?.inferred ?? [])], cx.library);

  const explicit = node.find('type_arguments')?.children ?? [];
  for (const [i, written] of explicit.entries()) {
    if (method.typeParameters[i]) inference.pass(method.typeParameters[i], cx.resolve(written));
  }
  if (expected && creates) inference.expect(result, expected);
  for (const [i, { value }] of operands.entries()) if (value) inference.pass(formals[i], value.type);
  if (expected) inference.expect(result, expected);
  const args = operands.map(({ value, retranslate }, i) => {
    if (!retranslate) return value as Value;
    const translated = retranslate(inference.apply(formals[i]));
    inference.pass(formals[i], translated.type);
    return translated;
  });

  const type = inference.apply(result);
  const passed = pass(
    cx,
    choice,
    args,
    formals.map((formal) => inference.apply(formal)),
    node,
  );
  const inferred = method.typeParameters.map((variable) => inference.apply(variable));
  return { method, args, passed, type, inferred, isPending: isPartial(type) && containsType(result, inference.solves) };
}

function pass(
  cx: Context,
  choice: Choice,
  args: readonly Value[],
  types: readonly Type[],
  node: SyntaxNode,
): Use['passed'] {
  const { parameters } = choice.member;
  const fixed = parameters.length - Number(choice.gathers);
  const codes = args.map((arg, i) => {
    const slot = i < fixed ? parameters[i] : undefined;
    if (slot && rejectsNullText(choice.member, slot) && mayBeNull(arg)) return helper('nonNull', arg.code);
    // A null in a type variable's place is hidden, as in an array.
    return store(cx, arg, types[i], slot?.type.kind === 'variable' && slot.node ? undefined : slot, node);
  });
  if (!choice.gathers) return codes;
  const items = codes.slice(fixed);
  return [
    ...codes.slice(0, fixed),
    isBytes(parameterTypes(choice)[fixed]) ? `Uint8Array.of(${items.join(', ')})` : items,
  ];
}

function rejectsNullText({ owner, name, parameters }: Method, { type, nullable }: Slot): boolean {
  if (nullable || !/^java\.lang\.(String|CharSequence)$/.test(erasure(type))) return false;
  if (owner.qualifiedName === 'java.io.File') return parameters.length === 1;
  return REJECT_NULL_TEXT.test(owner.qualifiedName) && !/^(append|insert)$/.test(name);
}

/** The arguments of a method of the sources, where a variable-arity parameter is a plain array. */
export function argumentList(passed: Use['passed']): string[] {
  return passed.map((code) => (typeof code === 'string' ? code : `[${code.join(', ')}]`));
}

function noMatch(label: string, operands: readonly Operand[]): string {
  const types = operands.map(({ shape }) => ('type' in shape ? shape.type : undefined));
  const foreign = types.find((type) => type?.kind === 'foreign');
  const call = `${label}(${types.map((type) => (type ? simpleName(type) : 'lambda')).join(', ')})`;
  return unknown(foreign?.name ?? call);
}
