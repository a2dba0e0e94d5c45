import { type Bound, findMethods, mustImplement, parameterTypes } from '../../java-source/model/members.js';
import {
  type ClassType,
  fieldsOf,
  isHadoop,
  isSource,
  type Method,
  membersBy,
  methodsOf,
  type SourceClass,
} from '../../java-source/model/symbols.js';
import {
  lineage,
  selfType,
  simpleName,
  substitute,
  superclassOf,
  viewAs,
  viewAsNamed,
} from '../../java-source/model/types.js';
import { mentions } from '../../java-source/syntax/flow.js';
import type { SyntaxNode } from '../../java-source/syntax/node.js';
import { optionsBlock } from './annotated-options.js';
import { capturesOf } from './captures.js';
import { braces, helper, java, lineComment, lines, MODULES, mark, quote } from './code.js';
import { commented, commentLines } from './comments.js';
import { constructorTable } from './constructor-table.js';
import { constructorDefinition } from './constructors.js';
import { containedMember, located } from './containment.js';
import type { Context } from './context.js';
import { dispatchers } from './dispatchers.js';
import { earlyDefaults, fieldDefinition, fieldsAt, initializerBlock, lazyStatics } from './fields.js';
import { takesOuter } from './instantiation.js';
import { implementsBlock, mixInBlock } from './interfaces.js';
import { methodDefinition } from './methods.js';
import { firstFree, uncapitalized } from './names.js';
import { unknownMember } from './references.js';
import { reusesRecordsField } from './refilling.js';
import { findableBlock, noteConfiguredClasses, noteRecordClasses } from './reflection.js';
import { hasJavaName } from './runtime-names.js';
import { classValue, slotType, typeArguments, typeName, typeParameters } from './type-names.js';
import { resultType } from './waiting.js';

/** Classes whose Java name shows in what a job writes or counts. */
const NAMED_KINDS = ['org.apache.hadoop.io.Writable', 'java.lang.Throwable', 'java.lang.Enum'];

/** Translates a class, enum, record or interface. `cx` is that of its body. */
export function classDefinition(cx: Context, symbol: SourceClass): string {
  const exported = symbol.placement === 'local' ? '' : 'export ';
  if (symbol.kind === 'interface') return interfaceDefinition(cx, symbol);
  if (isCounterGroup(cx, symbol)) return counterGroup(cx, symbol);
  const parent = superclassOf(symbol);
  const base = parent && classValue(cx, parent.symbol);
  noteRecordClasses(cx, symbol);
  noteConfiguredClasses(cx, symbol);
  const interfaces = declaredInterfaces(cx, symbol);
  const missing = abstractMethods(cx, symbol);
  const isAbstract =
    symbol.node.has('abstract') || missing.length > 0 || methodsOf(symbol).some((method) => method.isAbstract);
  const head = [
    `${exported}${isAbstract ? 'abstract ' : ''}class ${cx.names.ofClass(symbol)}${typeParameters(cx, symbol.typeParameters)}`,
    base && `extends ${base}${typeArguments(cx, parent)}`,
    interfaces.length > 0 && `implements ${interfaces.join(', ')}`,
  ];
  const body = braces(
    javaName(cx, symbol),
    implementsBlock(cx, symbol),
    mixInBlock(cx, symbol),
    outerField(cx, symbol),
    capturesOf(cx).map(({ name, type }) => `readonly #${name}: ${type};`),
    reusesRecordsField(cx, symbol),
    members(cx, symbol),
    missing,
    impliedMethods(cx, symbol),
    dispatchers(cx),
    earlyDefaults(cx),
    findableBlock(cx, symbol),
    constructorTable(cx, symbol),
    optionsBlock(cx, symbol),
  );
  return lines(foreignInterfaces(cx, symbol), `${head.filter(Boolean).join(' ')} ${body}`);
}

function members(cx: Context, symbol: SourceClass): string[] {
  const isLazy = cx.program.loadOrder?.lazy.has(symbol) ?? false;
  const isClass = symbol.kind !== 'interface';
  const constructors = symbol.body.filter(({ type }) => type === 'constructor_declaration');
  const constructorCode = isClass && !cx.program.extent.isHollow(symbol) ? constructorDefinition(cx) : '';
  const member = (node: SyntaxNode): string => {
    const [method] = membersBy(symbol, node);
    if (method?.kind === 'method')
      return cx.program.mains.includes(method) || !(isClass || method.isStatic)
        ? ''
        : spaced(node, methodDefinition(cx, method));
    if (node === constructors[0]) {
      const comments = commentLines(
        constructors.flatMap(({ leading }) => leading.map((each) => ({ ...each, spaced: false }))),
      );
      return constructorCode && `\n${lines(comments, constructorCode)}`;
    }
    if (node.type === 'static_initializer') {
      return isLazy || cx.program.loadOrder?.isDetached(node)
        ? ''
        : `${spaced(node, `static ${braces(initializerBlock(cx, node, true))}`)}\n`;
    }
    const fields = fieldsAt(symbol, node).map((field) => fieldDefinition(cx, field));
    return fields.length > 0 ? commented(node, lines(fields)) : '';
  };
  // TypeScript does not let a static block use an instance's field or method that is declared below it.
  const firstBlock = symbol.body.find(({ type }) => type === 'static_initializer')?.start ?? Number.POSITIVE_INFINITY;
  const isUsedByBlock = (node: SyntaxNode): boolean =>
    node.type === 'method_declaration' &&
    !node.has('static') &&
    symbol.body.some((block) => block.type === 'static_initializer' && mentions(block, node.name ?? ''));
  const place = (node: SyntaxNode): number =>
    fieldsAt(symbol, node).some(({ isStatic }) => !isStatic) || isUsedByBlock(node)
      ? Math.min(node.start, firstBlock - 1)
      : node.start;
  const ordered = symbol.kind === 'record' ? symbol.body : symbol.body.toSorted((a, b) => place(a) - place(b));
  const all = ordered.map((node) => containedMember(cx, node, () => member(node)));
  const afterFields = ordered.findLastIndex((node) => fieldsAt(symbol, node).length > 0) + 1;
  all.splice(
    afterFields,
    0,
    isLazy ? lazyStatics(cx) : '',
    constructors.length === 0 && constructorCode ? `\n${constructorCode}` : '',
  );
  const blocks = symbol.node.children
    .filter(({ type }) => type.endsWith('_body'))
    .flatMap((block) => [...block.ofType('enum_body_declarations'), block]);
  return [...all, ...commentLines(blocks.flatMap(({ closing }) => closing))];
}

/** A member with its comments, after an empty line. */
function spaced(node: SyntaxNode, code: string): string {
  return `\n${commented(node, code)}`;
}

/** An interface's constants and static methods go in a class of the same name, which also stands for it at run time. */
function interfaceDefinition(cx: Context, symbol: SourceClass): string {
  const name = cx.names.ofClass(symbol) + typeParameters(cx, symbol.typeParameters);
  const parents = declaredInterfaces(cx, symbol);
  const signatures = methodsOf(symbol)
    .filter((method) => !method.isStatic)
    .map((method) => {
      const node = method.node as SyntaxNode;
      return located(cx, node, commented(node, methodDefinition(cx, method, true)));
    });
  const inherited = libraryObligations(symbol).map((method) => `${inheritedSignature(cx, method)};`);
  const iterable = viewAsNamed(selfType(symbol), 'java.lang.Iterable');
  if (iterable) parents.push(typeName(cx, iterable));
  const hasStatics = symbol.members().some((member) => member.isStatic);
  const isReified = cx.facts.reified.has(symbol);
  const identity =
    isReified &&
    lines(`static override readonly javaName: string = ${quote(symbol.binaryName)};`, implementsBlock(cx, symbol));
  return lines(
    foreignInterfaces(cx, symbol),
    `export interface ${name} ${parents.length > 0 ? `extends ${parents.join(', ')}` : ''} ${braces(signatures, inherited)}`,
    (hasStatics || isReified) &&
      `\nexport abstract class ${name} ${isReified ? `extends ${java('JavaInterface')}` : ''} ${braces(identity, members(cx, symbol), findableBlock(cx, symbol))}`,
  );
}

/** The JDK's interfaces are mostly functions or JavaScript's own types, which a class cannot be said to implement. */
function declaredInterfaces(cx: Context, symbol: SourceClass): string[] {
  const isNameable = ({ symbol: each }: ClassType): boolean =>
    isSource(each) || (isHadoop(each) && (each.table?.type ?? '@').startsWith('@'));
  return symbol
    .supertypes()
    .filter((type): type is ClassType => type.kind === 'class' && type.symbol.kind === 'interface' && isNameable(type))
    .map((type) => typeName(cx, type));
}

function foreignInterfaces(cx: Context, symbol: SourceClass): string[] {
  return symbol
    .supertypes()
    .filter((type, i) => type.kind === 'foreign' && !(i === 0 && symbol.node.find('superclass')))
    .map((type) => `${unknownMember(type)}, so nothing calls ${symbol.name} through it`)
    .map((message) => cx.program.report('differs', symbol.node, message) + lineComment(`DIFFERS: ${message}`));
}

/** The methods of the JDK's interfaces that a type leaves to its subtypes. */
function libraryObligations(symbol: SourceClass): Bound<Method>[] {
  const isCalledByName = ({ member }: Bound<Method>): boolean =>
    member.owner.table?.functional !== undefined ||
    /^(compareTo|iterator|hasNext|next|hasPrevious|previous|nextIndex|close)$/.test(member.name);
  return unimplemented(symbol).filter(
    (method) => !isSource(method.member.owner) && !isHadoop(method.member.owner) && isCalledByName(method),
  );
}

function unimplemented(symbol: SourceClass): Bound<Method>[] {
  const parent = superclassOf(symbol);
  return findMethods(selfType(symbol)).filter(
    ({ member }) =>
      member.owner !== symbol &&
      member.owner.kind === 'interface' &&
      mustImplement(member) &&
      !(parent && viewAs(parent, member.owner)),
  );
}

/** TypeScript wants an abstract class to declare what it leaves of its interfaces. */
function abstractMethods(cx: Context, symbol: SourceClass): string[] {
  if (!symbol.node.has('abstract') && symbol.kind !== 'enum') return [];
  const named = unimplemented(symbol).filter(({ member }) => isSource(member.owner) || isHadoop(member.owner));
  return [...named, ...libraryObligations(symbol)].map((method) => `\nabstract ${inheritedSignature(cx, method)};`);
}

function inheritedSignature(cx: Context, method: Bound<Method>): string {
  const { member, bindings } = method;
  const names: string[] = [];
  const parameters = parameterTypes(method).map((type, i) => {
    const given = member.parameters[i];
    const base = cx.names.ofLocal(
      given.name || (type.kind === 'class' ? uncapitalized(simpleName(type)) : 'value'),
      cx.at.owner.node.file,
    );
    names.push(firstFree([base], (name) => names.includes(name)));
    return `${names[i]}: ${slotType(cx, given, type)}`;
  });
  const result = slotType(cx, member.result, substitute(member.result.type, bindings));
  const type = member.owner.name === 'Tool' ? `${result} | Promise<${result}>` : resultType(cx, member, result);
  return `${cx.names.ofMember(member)}${typeParameters(cx, member.typeParameters)}(${parameters.join(', ')}): ${type}`;
}

/** Copies of interfaces' default methods, JavaScript's iterator, and an enum's two static methods. */
function impliedMethods(cx: Context, symbol: SourceClass): string[] {
  const self = selfType(symbol);
  const parent = superclassOf(symbol);
  const implied = findMethods(self)
    .map(({ member }) => member)
    .filter(
      ({ owner, isAbstract }) =>
        isSource(owner) && owner.kind === 'interface' && !isAbstract && !(parent && viewAs(parent, owner)),
    )
    .map((method) => methodDefinition(cx, method));
  const iterable = viewAsNamed(self, 'java.lang.Iterable');
  if (iterable && !(parent && viewAs(parent, iterable.symbol))) {
    const item = iterable.args[0] ? typeName(cx, iterable.args[0]) : 'any';
    implied.push(`[Symbol.iterator](): Iterator<${item}> ${braces(`return ${helper('iterate', 'this.iterator()')};`)}`);
  }
  if (symbol.kind === 'enum') {
    const name = cx.names.ofClass(symbol);
    const constants = fieldsOf(symbol).filter(({ node }) => node?.type === 'enum_constant');
    const [values, byName] = methodsOf(symbol)
      .filter(({ node }) => !node)
      .map((method) => cx.names.ofMember(method));
    implied.push(
      `static ${values}(): ${name}[] ${braces(`return [${constants.map((field) => `${name}.${cx.names.ofMember(field)}`).join(', ')}];`)}`,
      `static ${byName === 'valueOf' ? 'override ' : ''}${byName}(name: string): ${name} ${braces(`return ${helper('enumValueOf', `${name}.${values}()`, 'name', `${name}.javaName`)};`)}`,
    );
  }
  return implied.map((code) => `\n${code}`);
}

function javaName(cx: Context, symbol: SourceClass): string | false {
  const has = (type: ClassType): boolean =>
    isSource(type.symbol)
      ? type.symbol.name !== '' &&
        (cx.facts.traits.has('reads class names') ||
          lineage(type).some((parent) => cx.facts.named.has(parent.symbol)) ||
          NAMED_KINDS.some((kind) => viewAsNamed(type, kind)))
      : type.symbol.kind !== 'interface' && hasJavaName(type.symbol);
  const inherits = lineage(selfType(symbol))
    .slice(1)
    .some((type) => type.symbol.kind !== 'interface' && has(type));
  return (
    has(selfType(symbol)) &&
    `static ${inherits ? 'override ' : ''}readonly javaName: string = ${quote(symbol.binaryName)};\n`
  );
}

function outerField(cx: Context, symbol: SourceClass): string | false {
  if (!symbol.outer || !takesOuter(cx, symbol)) return false;
  const parent = superclassOf(symbol)?.symbol;
  return `${parent && takesOuter(cx, parent) ? 'override ' : ''}readonly outer: ${typeName(cx, selfType(symbol.outer))};`;
}

/** Whether an enum only names counters, and so needs no class. */
function isCounterGroup(cx: Context, symbol: SourceClass): boolean {
  if (symbol.kind !== 'enum') return false;
  const isBare = symbol.body.every(({ type, children }) => type === 'enum_constant' && children.length === 1);
  const keepsNames = fieldsOf(symbol).every((field) => cx.names.ofMember(field) === field.name);
  if (!isBare || !keepsNames || symbol.node.find('interfaces')) cx.facts.richEnums.add(symbol);
  return !cx.facts.richEnums.has(symbol);
}

function counterGroup(cx: Context, symbol: SourceClass): string {
  const hasComments = symbol.body.some(({ leading, trailing }) => leading.length + trailing.length > 0);
  const names = symbol.body.map((node) =>
    hasComments ? commented(node, `${quote(node.get('name').text)},`) : `${quote(node.get('name').text)},`,
  );
  const create = mark({ module: MODULES.core, name: 'counterGroup', isType: false });
  return `export const ${cx.names.ofClass(symbol)} = ${create}(${quote(symbol.binaryName)}, [\n${lines(names)}\n]);`;
}
