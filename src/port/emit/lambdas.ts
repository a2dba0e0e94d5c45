import { Inference } from '../../java-source/model/inference.js';
import {
  type Bound,
  findMethods,
  functionalMethod,
  isFunctionType,
  parameterTypes,
} from '../../java-source/model/members.js';
import { chooseOverload } from '../../java-source/model/overloads.js';
import {
  type ClassType,
  type Field,
  isSource,
  type Method,
  type Type,
  type Variable,
} from '../../java-source/model/symbols.js';
import {
  classType,
  commonType,
  isPartial,
  isPrimitive,
  isSubtype,
  lineage,
  NULL,
  OPEN,
  refine,
  selfType,
  substitute,
} from '../../java-source/model/types.js';
import { writesTo } from '../../java-source/syntax/flow.js';
import type { SyntaxNode } from '../../java-source/syntax/node.js';
import { fedOperand, shareThroughAssignment } from '../analysis/sharing.js';
import { attempt, refuse } from '../problem.js';
import { newArray } from './arrays.js';
import { callable, callOn } from './calls.js';
import { braces } from './code.js';
import type { Context, Exit } from './context.js';
import { box, store } from './conversions.js';
import { construct } from './instantiation.js';
import { markedObject } from './interfaces.js';
import { operandOf } from './invocation.js';
import { unusedIn } from './names.js';
import { qualifier } from './references.js';
import { typeName } from './type-names.js';
import { asserted, type Value } from './value.js';

/** A function whose parameters are in scope and whose body is yet to be translated. */
interface Closure {
  readonly cx: Context;
  readonly exit: Exit;
  readonly target: ClassType;
  readonly method: Bound<Method>;
}

/** The code that hands a value back from a lambda or method. */
export function returned(cx: Context, value: Value, exit: Exit, node: SyntaxNode): string {
  exit.values.push(value);
  if (exit.slot && cx.at.method) for (const holder of value.holders ?? []) cx.facts.aliases.add(exit.slot, holder);
  return store(cx, value, exit.type, exit.slot, node);
}

/** Translates a lambda; or the one method of an anonymous class, given its parameters and body. */
export function lambda(cx: Context, node: SyntaxNode, expected: Type | undefined): Value {
  const closure = open(cx, node, expected);
  const list = node.get('parameters');
  const inferred = parameterTypes(closure.method);
  const written = list.type === 'formal_parameters' ? cx.program.sources.parameters(list) : undefined;
  const parameters = (list.type === 'identifier' ? [list] : list.children).map((each, i): Variable => {
    const declared = written?.[i].type;
    const type = declared && !(declared.kind === 'foreign' && declared.name === 'var') ? declared : inferred[i];
    return cx.program.variableAt(each, {
      kind: 'parameter',
      name: written?.[i].name ?? each.text,
      type,
      nullable: false,
    });
  });
  for (const parameter of parameters)
    shareThroughAssignment(cx, parameter, fedOperand(cx.at.feed, parameter.type), node);
  const names = parameters.map((parameter) => closure.cx.declare(parameter));
  const body = node.get('body');
  const code =
    body.type === 'block'
      ? closure.cx.statement(body)
      : expressionBody(closure, body, () =>
          isPrimitive(closure.exit.type, 'void')
            ? { code: cx.grammar.effect(closure.cx, body), type: closure.exit.type }
            : closure.cx.expression(body, closure.exit.type),
        );
  return close(
    closure,
    names,
    parameters.map(({ type }) => type),
    code,
  );
}

/** Translates `Type::method`, `value::method` and `Type::new`. */
export function methodReference(cx: Context, node: SyntaxNode, expected: Type | undefined): Value {
  const closure = open(cx, node, expected);
  const [source] = node.children;
  const owner = qualifier(cx, source);
  const name = node.tokens.includes('new') ? 'new' : node.children[node.children.length - 1].text;
  const types = parameterTypes(closure.method);
  const names = (types.length === 1 ? ['value'] : types.map((_, i) => String.fromCharCode(97 + i))).map((each) =>
    unusedIn([node], each, `${each}_`),
  );

  const candidates = callable(cx, owner.type, name);
  const statics = candidates.filter(({ member }) => member.isStatic);
  const isStatic =
    chooseOverload(
      statics,
      types.map((type) => ({ type })),
      cx.library,
    ) !== undefined;
  const takesReceiver =
    owner.code === undefined &&
    !isStatic &&
    candidates.some(
      ({ member }) => !member.isStatic && (member.isVariadic || member.parameters.length === types.length - 1),
    );
  if (takesReceiver && !isSubtype(cx.library.boxed(types[0]), owner.type)) types[0] = withDiamond(owner.type);
  // A method that is not overloaded tells the types that inference has yet to find.
  const declared = candidates.length === 1 ? parameterTypes(candidates[0]) : [];
  for (const [i, type] of declared.entries()) {
    const at = i + Number(takesReceiver);
    if (types[at]?.kind === 'open' && candidates[0].member.typeParameters.length === 0)
      types[at] = cx.library.boxed(type);
  }
  const args = types.map((type, i): Value => ({ ...fedOperand(cx.at.feed, type), code: names[i] }));

  // Java evaluates the receiver once, where the reference stands.
  const held = owner.code !== undefined && !isFixed(owner, source) ? unusedIn([node], 'receiver') : undefined;
  const code = expressionBody(closure, node, () => {
    const inner = closure.cx;
    const result = closure.exit.type;
    if (name === 'new' && owner.type.kind === 'array') return newArray(inner, owner.type, [args[0].code]);
    if (name === 'new') return construct(inner, withDiamond(owner.type), args.map(operandOf), node, result);
    if (takesReceiver) return callOn(inner, box(inner, args[0]), name, args.slice(1).map(operandOf), node, result);
    return callOn(inner, held ? { code: held, type: owner.type } : owner, name, args.map(operandOf), node, result);
  });
  const value = close(closure, names, types, code);
  return held && owner.code !== undefined
    ? { ...value, code: `((${held}) => ${value.code})(${asserted(owner)})` }
    : value;
}

/** Whether an expression gives the same object whenever it is evaluated. */
function isFixed({ variable }: Value, node: SyntaxNode): boolean {
  if (!variable) return node.children.length === 0 || node.type === 'string_literal';
  if (variable.kind !== 'field') return writesTo(variable.name, node.ancestors().at(-1) ?? node).length === 0;
  const { isFinal, isStatic } = variable as Field;
  return isFinal && (isStatic || node.type === 'identifier');
}

function withDiamond(type: Type): Type {
  if (type.kind !== 'class' || type.args.length > 0) return type;
  return classType(
    type.symbol,
    type.symbol.typeParameters.map(() => OPEN),
  );
}

function open(cx: Context, node: SyntaxNode, target: Type | undefined): Closure {
  const method = target && functionalMethod(target);
  if (!method || target.kind !== 'class') refuse(node, 'the interface that this lambda implements is not known');
  if (
    !isFunctionType(target) &&
    findMethods(target).some(({ member }) => isSource(member.owner) && !member.isAbstract && !member.isStatic)
  ) {
    refuse(node, `a lambda cannot implement ${target.symbol.name}, which has default methods`);
  }
  for (const { symbol } of lineage(target)) cx.facts.hasLambdas.add(symbol);
  const { result } = method.member;
  const exit = {
    type: substitute(result.type, method.bindings),
    slot: result.type.kind === 'variable' ? undefined : result,
    values: [],
    waits: target.symbol.table?.isAwaited ? false : undefined,
  };
  const inner = cx
    .nested()
    .with({ exit, feed: undefined, method: undefined, returnsStatus: false, prelude: new Set() });
  return { cx: inner, exit, target, method };
}

function expressionBody({ cx, exit }: Closure, node: SyntaxNode, translate: () => Value): string {
  const isVoid = isPrimitive(exit.type, 'void');
  // The body may fail only because its parameters' types are not known yet. If so, it is translated again.
  const code = attempt(
    () => (isVoid ? translate().code : returned(cx, translate(), exit, node)),
    (failure) => cx.unported(failure),
  );
  return cx.at.prelude.size === 0 ? `(${code})` : braces([...cx.at.prelude], `${isVoid ? '' : 'return '}${code};`);
}

/** Wraps a body in its function, whose type says what the lambda has shown of the interface's type arguments. */
function close({ cx, exit, target, method }: Closure, names: string[], types: Type[], body: string): Value {
  const { member } = method;
  const own = findMethods(selfType(target.symbol), member.name).find((each) => each.member === member) ?? method;
  const inference = new Inference(target.symbol.typeParameters, cx.library);
  for (const [i, formal] of parameterTypes(own).entries()) inference.pass(formal, types[i]);
  const result = exit.values.map(({ type }) => cx.library.boxed(type)).reduce(commonType, NULL);
  inference.pass(substitute(member.result.type, own.bindings), result);
  const type = refine(target, inference.apply(selfType(target.symbol)));

  // TypeScript's inference is weaker than Java's where a generic call is still finding its type arguments.
  const annotate =
    isPartial(target) ||
    types.some((each, i) => each !== parameterTypes(method)[i] && !isSubtype(parameterTypes(method)[i], each));
  const parameters = names.map((name, i) =>
    annotate && !isPartial(types[i]) ? `${name}: ${typeName(cx, types[i])}` : name,
  );
  const arrow = `(${exit.waits ? 'async ' : ''}(${parameters.join(', ')}) => ${body})`;
  return {
    code: isFunctionType(target)
      ? arrow
      : markedObject(cx, `({ ${cx.names.ofMember(member)}: ${arrow} })`, type as ClassType),
    type,
    isInferred: true,
    reuse: exit.values.find(({ reuse }) => reuse)?.reuse,
  };
}
