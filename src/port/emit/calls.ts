import { type Bound, findMethods } from '../../java-source/model/members.js';
import { isHadoop, isSource, type Method, type SourceClass, type Type } from '../../java-source/model/symbols.js';
import {
  erasure,
  isObject,
  isPartial,
  isPrimitive,
  isString,
  lineage,
  selfType,
  simpleName,
} from '../../java-source/model/types.js';
import type { SyntaxNode } from '../../java-source/syntax/node.js';
import { shareThroughCall } from '../analysis/sharing.js';
import { unspecifiedIn } from '../analysis/unspecified.js';
import { refuse } from '../problem.js';
import { angled, helper, mark, quote } from './code.js';
import type { Context } from './context.js';
import { convert } from './conversions.js';
import { hadoopArguments } from './hadoop-calls.js';
import { argumentList, type Invocation, invoke, type Operand, operandOf } from './invocation.js';
import { noteSetup } from './module-setup.js';
import { expose, hidesNull, type Qualifier, qualifier, thisOf, unknownMember } from './references.js';
import { takenValue } from './refilling.js';
import { noteClassName, reflectiveCall } from './reflection.js';
import { applyTemplate, resultOf, templateFor } from './templates.js';
import { classValue, typeName } from './type-names.js';
import { asserted, LENGTHS, preceded, primitiveValue, type Range, type Value } from './value.js';
import { awaited, noteWait } from './waiting.js';

/** What the JDK's counts and positions can be. */
const JDK_RANGES: Readonly<Record<string, Range>> = {
  length: LENGTHS,
  size: LENGTHS,
  ordinal: LENGTHS,
  countTokens: LENGTHS,
  indexOf: [-1, LENGTHS[1]],
  lastIndexOf: [-1, LENGTHS[1]],
};

/** A conversion to hexadecimal or octal. */
export const UNSIGNED_FORMAT: RegExp = /%[\d$<#-]*[xXo]/;

/** The names of a class that are known while porting. */
const CLASS_NAMES: Readonly<Record<string, 'binaryName' | 'qualifiedName' | 'name'>> = {
  getName: 'binaryName',
  getCanonicalName: 'qualifiedName',
  getSimpleName: 'name',
};

/** Library classes whose results depend on when and where they are used. */
const OUTSIDE_WORLD =
  /^java\.(io|nio\.file)\.|^java\.lang\.System$|^java\.util\.Scanner$|^org\.apache\.hadoop\.(conf\.|fs\.(?!Path$))/;

/** The operands of an argument list. */
export function operandsOf(cx: Context, list: SyntaxNode | undefined): Operand[] {
  return (list?.children ?? []).map((node): Operand => {
    const retranslate = (expected: Type): Value => cx.expression(node, expected);
    const { bare } = node;
    if (bare.type === 'lambda_expression') {
      const parameters = bare.get('parameters');
      const count = parameters.type === 'identifier' ? 1 : parameters.children.length;
      return { shape: { takes: (wanted) => wanted === count }, retranslate };
    }
    if (bare.type === 'method_reference')
      return { shape: { takes: (count) => refersToArity(cx, bare, count) }, retranslate };
    const value = cx.expression(node);
    return { shape: { type: value.type }, value, retranslate: value.isPending ? retranslate : undefined };
  });
}

function refersToArity(cx: Context, reference: SyntaxNode, count: number): boolean {
  if (reference.tokens.includes('new')) return true;
  const owner = qualifier(cx, reference.children[0]);
  return callable(cx, owner.type, reference.children[reference.children.length - 1].text).some(({ member }) => {
    const takesReceiver = owner.code === undefined && !member.isStatic;
    return member.isVariadic || member.parameters.length + Number(takesReceiver) === count;
  });
}

/** The methods of a name that a value of some type has. Every value has those of `Object`. */
export function callable(cx: Context, type: Type, name: string): Bound<Method>[] {
  return findMethods(lineage(type).length > 0 ? type : cx.library.lang('Object'), name);
}

/** Translates a method call. */
export function methodCall(cx: Context, node: SyntaxNode, expected: Type | undefined): Value {
  const name = node.get('name').text;
  const object = node.find('object');
  if (object && node.ofType('super').some((each) => each !== object)) {
    refuse(node, `a call of ${object.text}.super has no TypeScript form`);
  }
  if (object?.type === 'class_literal' && Object.hasOwn(CLASS_NAMES, name)) {
    const type = cx.resolve(object.children[0]);
    const text = type.kind === 'class' && type.symbol[CLASS_NAMES[name]];
    if (text && name !== 'getSimpleName') noteClassName(cx, text, node);
    if (text) return { code: quote(text), type: cx.library.lang('String') };
  }
  const owner = object ? qualifier(cx, object) : implicitOwner(cx, name, node);
  const operands = operandsOf(cx.with({ feed: owner.code === undefined ? undefined : owner }), node.get('arguments'));
  return callOn(cx, owner, name, operands, node, expected);
}

/** The class around an unqualified call that has the method, or that it is imported from. */
function implicitOwner(cx: Context, name: string, node: SyntaxNode): Qualifier {
  const enclosing = cx.at.scope.chain().flatMap(({ symbol }) => (symbol ? selfType(symbol) : []));
  const imported = cx.program.sources.types.staticImports(name, node);
  const type = [...enclosing, ...imported].find((each) => findMethods(each, name).length > 0);
  const foreign = [...enclosing.flatMap(({ symbol }) => symbol.supertypes()), ...imported].find(
    ({ kind }) => kind === 'foreign',
  );
  return type ? { type } : refuse(node, unknownMember(foreign ?? selfType(cx.at.owner), name));
}

/** Calls a method on a value or a class. An instance method named through a class is one of an enclosing `this`. */
export function callOn(
  cx: Context,
  owner: Qualifier,
  name: string,
  operands: Operand[],
  node: SyntaxNode,
  expected?: Type,
): Value {
  if (owner.type.kind === 'foreign') refuse(node, unknownMember(owner.type));
  if (owner.code !== undefined && owner.type.kind === 'array' && name === 'clone') {
    return { code: `${asserted(owner)}.slice()`, type: owner.type };
  }
  if (owner.code === 'super' && name === 'clone' && isObject(owner.type)) {
    return { code: 'Object.assign(Object.create(Object.getPrototypeOf(this)), this)', type: owner.type };
  }
  const candidates = callable(cx, owner.type, name);
  // A method that is not found is probably one of a supertype that is not.
  for (const { symbol } of candidates.length === 0 ? lineage(owner.type) : [])
    for (const parent of symbol.supertypes()) if (parent.kind === 'foreign') refuse(node, unknownMember(parent));
  const label = `${simpleName(owner.type)}.${name}`;
  const call = invoke(cx, candidates, operands, { node, label, expected });
  const { method, type } = call;
  let receiver = owner.code === undefined ? undefined : owner;
  if (method.isStatic) receiver = undefined;
  else if (!receiver && owner.type.kind === 'class') receiver = thisOf(cx, owner.type.symbol, node, true);
  const value = isSource(method.owner) ? sourceCall(cx, call, receiver, node) : libraryCall(cx, call, receiver, node);
  // Java evaluates the object before a static method's name, and then ignores it.
  const ignored = method.isStatic && owner.code !== undefined ? owner : undefined;
  const result = {
    ...preceded(ignored, value),
    ...shareThroughCall(cx, method, receiver, call.args, type, node),
    nullable: value.nullable || (method.result.type.kind === 'variable' && hidesNull(cx, type)),
    isPending: call.isPending,
    isInferred: method.typeParameters.length > 0,
  };
  return method.name === 'next' && method.owner.name === 'Iterator' ? takenValue(cx, result) : result;
}

function sourceCall(
  cx: Context,
  { method, passed, type, inferred }: Invocation,
  receiver: Value | undefined,
  node: SyntaxNode,
): Value {
  const { families, mains, symbols } = cx.program;
  expose(cx, method);
  cx.facts.uses.add(cx.at.routine, method);
  cx.facts.called.add(families.first(method));
  if (method.owner.kind === 'enum') cx.facts.richEnums.add(method.owner);
  let callee = `${receiver ? asserted(receiver) : classValue(cx, method.owner)}.${cx.names.ofMember(method)}`;
  if (mains.includes(method)) {
    cx.facts.exposed.add(method);
    callee = mark({
      symbol: symbols.idOf(method.owner as SourceClass),
      isType: false,
      isMain: true,
    });
  }
  // `? super T` is written as `T`, from which TypeScript would infer the wider type. Nor does it widen to `Object`.
  const isWide = inferred.some((each) => each.kind === 'class' && isObject(each));
  const mustSpell =
    (isWide || /\?\s*super\b/.test(method.node?.get('parameters').text ?? '')) && !inferred.some(isPartial);
  const code = `${callee}${mustSpell ? angled(inferred.map((each) => typeName(cx, each))) : ''}(${argumentList(passed).join(', ')})`;
  return resultOf(cx, method.result, awaited(cx, method, code, node), type);
}

function libraryCall(cx: Context, call: Invocation, given: Value | undefined, node: SyntaxNode): Value {
  const { method, args, type } = call;
  const owner = method.owner.qualifiedName;
  if (given?.code === 'super' && owner === 'java.lang.Object' && method.name === 'equals') {
    return primitiveValue('boolean', `(this === ${args[0].code})`);
  }
  if (given?.code === 'super' && owner === 'java.lang.Object' && method.name === 'toString') {
    cx.facts.named.add(cx.at.owner);
    return { code: helper('defaultText', 'this'), type };
  }
  const found = reflectiveCall(cx, call, node);
  if (found) return preceded(given, found);
  const receiver = given && given.code !== 'super' ? convert(cx, given, selfType(method.owner), node) : given;
  const use = {
    ...call,
    receiver,
    passed: isHadoop(method.owner) ? hadoopArguments(cx, call, receiver, node) : call.passed,
  };
  const template = templateFor(cx, method, use, node);
  if (template.includes('await ')) noteWait(cx, node);
  if (template.includes('@format(')) warnIfWidened(cx, args, node);
  noteLibraryUse(cx, call, node);
  if (owner === 'java.lang.Class' && (/(Name|Package)$/.test(method.name) || template.includes('@resourceName')))
    noteNameRead(
      cx,
      receiver?.isClassLiteral && receiver.type.kind === 'class' ? receiver.type.args[0] : receiver?.classOf,
    );
  const result = resultOf(cx, method.result, applyTemplate(cx, method, use, node, template), type);
  const value = { ...result, ...presenceOf(method, result) };
  if (method.name === 'getClass' && args.length === 0) return { ...value, classOf: given?.type };
  const isCount = owner.startsWith('java.') && isPrimitive(type, 'int') && Object.hasOwn(JDK_RANGES, method.name);
  if (isCount) return { ...value, range: JDK_RANGES[method.name] };
  if (/^\S+ === \S+$/.test(template))
    return { ...value, negated: applyTemplate(cx, method, use, node, template.replace('===', '!==')) };
  const parses = method.name === 'valueOf' && /^(Double|Float)$/.test(method.owner.name) && isString(args[0].type);
  const parser = parses && callOn(cx, { type }, `parse${method.owner.name}`, args.map(operandOf), node);
  return parser ? { ...value, unboxed: parser } : value;
}

/** `%x` and `%o` write a negative number by its width, which a `Byte` or `Short` of unknown static type does not tell. */
function warnIfWidened(cx: Context, args: readonly Value[], node: SyntaxNode): void {
  const layout = args.find(({ type }) => isString(type))?.constant;
  const isVague = ({ type }: Value): boolean => /^java\.lang\.(Object|Number)(\[\])?$/.test(erasure(type));
  const mayWiden = typeof layout === 'string' ? UNSIGNED_FORMAT.test(layout) : cx.facts.traits.has('formats unsigned');
  const narrow = ['Byte', 'Short'].find((box) => cx.facts.boxes.has(box));
  if (narrow && mayWiden && args.some(isVague))
    cx.warn(node, `a negative ${narrow} that reaches %x or %o here is written as wide as an int`);
}

/** A table tells which results may be null, but for those that the program itself put in. */
function presenceOf({ owner, name, result }: Method, { nullable }: Value): Pick<Value, 'isPresent' | 'isFull'> {
  const isPresent = !nullable && result.type.kind !== 'variable' && !isObject(result.type);
  return { isPresent, isFull: name === 'split' && owner.qualifiedName.startsWith('java.') };
}

/** Records what a library's method or constructor shows about the program. */
export function noteLibraryUse(cx: Context, { method, args, type }: Invocation, node: SyntaxNode): void {
  const { owner, name } = method;
  noteSetup(cx, method, args, node);
  const open = unspecifiedIn(method, type);
  if (open) cx.note(node, open);
  if (OUTSIDE_WORLD.test(owner.qualifiedName)) cx.facts.effectful.add(cx.at.routine);

  const isSeveral = name === 'setNumReduceTasks' && args[0].constant !== 0 && args[0].constant !== 1;
  if (isSeveral || name === 'setCombinerClass') cx.facts.traits.add('sets several reducers');
}

/** A bundler may rename a class, so one whose name may be read has to spell it out. */
function noteNameRead(cx: Context, instance: Type | undefined): void {
  if (instance?.kind === 'class') cx.facts.named.add(instance.symbol);
  else cx.facts.traits.add('reads class names');
}
