import { findField, isFunctionType, mayBeFunction } from '../../java-source/model/members.js';
import { type ClassSymbol, isSource, type Type } from '../../java-source/model/symbols.js';
import { isObject, isSubtype, primitiveOf, refine, selfType, simpleName } from '../../java-source/model/types.js';
import { isRepeatable } from '../../java-source/syntax/flow.js';
import type { SyntaxNode } from '../../java-source/syntax/node.js';
import { namesItems } from '../analysis/unspecified.js';
import { attempt, refuse } from '../problem.js';
import { helper, java, quote } from './code.js';
import type { Context } from './context.js';
import { castPrimitive, convert, unbox } from './conversions.js';
import { libraryInterfaceTest, reify } from './interfaces.js';
import { unusedIn } from './names.js';
import { unknownMember } from './references.js';
import { classValue, expand, isBytes, typeName } from './type-names.js';
import { reportItemsUnchecked, reportUnchecked } from './unchecked-casts.js';
import { asserted, primitiveValue, type Value } from './value.js';

/** Classes of `java.lang` whose values are held alike, so that no test tells them apart. */
const HELD_ALIKE = [
  ['String', 'Character'],
  ['Integer', 'Short', 'Byte'],
];

/** Translates `(T) x`. */
export function cast(cx: Context, node: SyntaxNode): Value {
  const type = cx.resolve(node.get('type'));
  const value = cx.expression(node.get('value'), type);
  if (type.kind !== 'primitive') return castReference(cx, value, type, node);
  const boxed = primitiveOf(value.type) ? value : castReference(cx, value, cx.library.boxed(type), node);
  return { ...castPrimitive(unbox(boxed, node), type.name), variable: undefined };
}

function castReference(cx: Context, value: Value, type: Type, node: SyntaxNode): Value {
  if (type.kind === 'foreign') refuse(node, unknownMember(type));
  const converted = convert(cx, value, type, node);
  const shared = { type, holders: value.holders, reuse: value.reuse };
  const name = typeName(cx, type);
  const isUpcast = isSubtype(value.type, type) && type.kind !== 'variable';
  if (namesItems(type) && !namesItems(value.type) && value.type.kind !== 'null') reportItemsUnchecked(cx, node);
  const isChecked = converted === value && !isUpcast && !isErased(type);
  if (converted !== value || value.type.kind === 'null' || name === typeName(cx, value.type)) {
    if (isChecked) reportUnchecked(cx, type, node);
    return { ...shared, code: converted.code, nullable: converted.nullable };
  }
  const tested = isChecked && type.kind === 'class' ? runTimeClass(cx, type.symbol) : undefined;
  const isGeneric = type.kind !== 'class' || type.symbol.typeParameters.length > 0;
  if (tested) {
    const checked = helper('cast', value.code, tested);
    return { ...shared, code: isGeneric ? `(${checked} as ${name})` : checked };
  }
  const test = isChecked ? castTest(cx, type, node) : undefined;
  if (test)
    return { ...shared, code: `${java('castIf')}<${name}>(${value.code}, ${quote(simpleName(type))}, ${test})` };
  const isDirect = isObject(value.type) && value.type.kind !== 'variable';
  const code = isUpcast && !isGeneric ? asserted(value) : `(${value.code} as ${isDirect ? '' : 'unknown as '}${name})`;
  return { ...shared, code };
}

/** Java does not check a cast to a type variable either. */
function isErased(type: Type): boolean {
  return type.kind === 'variable' || (type.kind === 'array' && isErased(type.element));
}

/** The function that tests the value of a cast. What it cannot test is reported. */
function castTest(cx: Context, type: Type, node: SyntaxNode): string | undefined {
  const held = unusedIn([node], 'it');
  // The report of an inexact test would speak of instanceof.
  const quiet = cx.with({ prelude: new Set() });
  const test = attempt(
    () => (type.kind === 'array' && !isBytes(type) ? undefined : typeTest(quiet, held, type, node)),
    () => undefined,
  );
  if (!test || quiet.at.prelude.size > 0) reportUnchecked(cx, type, node);
  return test && `(${held}) => ${test}`;
}

/** The JavaScript class that exactly the instances of a Java class belong to. */
function runTimeClass(cx: Context, symbol: ClassSymbol): string | undefined {
  if (symbol.kind === 'interface') return isSource(symbol) ? reify(cx, symbol) : undefined;
  return symbol.table?.test ? undefined : classValue(cx, symbol);
}

/** Translates `x instanceof T`, with or without a variable. */
export function instanceOf(cx: Context, node: SyntaxNode): Value {
  const written = node.find('right') ?? refuse(node, 'record patterns are not supported');
  const subject = node.get('left');
  const value = cx.expression(subject);
  const type = refine(cx.resolve(written), value.type);
  const name = node.name;
  if (!name) {
    if (isRepeatable(subject)) return primitiveValue('boolean', typeTest(cx, value.code, type, node));
    const held = unusedIn([node], 'value');
    return primitiveValue('boolean', `((${held}: unknown) => ${typeTest(cx, held, type, node)})(${value.code})`);
  }
  if (cx.at.scope.chain().some(({ symbol }) => symbol && findField(selfType(symbol), name))) {
    refuse(node, `the pattern variable ${name} has the name of a field`);
  }
  // The variable is declared before the statement, and assigned before it is tested.
  const variable = cx.program.variableAt(node, { kind: 'local', name, type });
  const block = node.ancestors().findLast((each) => each.type === 'block' || each.type === 'constructor_body');
  const isFree = !block
    ?.descendants()
    .some(
      (each) =>
        each !== node &&
        each.type !== 'instanceof_expression' &&
        each.type !== 'method_invocation' &&
        each.name === name,
    );
  const code = cx.declare(variable, { code: cx.names.fresh(node, cx.names.ofLocal(name, node.file), isFree) });
  cx.facts.jumps.add(variable);
  cx.at.prelude.add(`let ${code}!: ${typeName(cx, type)};`);
  const source = isObject(value.type) ? value.code : `(${value.code} as unknown)`;
  const test = typeTest(cx, `(${code} as unknown)`, type, node);
  return primitiveValue('boolean', `((${code} = ${source} as ${typeName(cx, type)}), ${test})`);
}

/** Code that tells whether a value, whose code may be repeated, is of a type. */
export function typeTest(cx: Context, code: string, type: Type, node: SyntaxNode): string {
  if (isBytes(type)) return `(${code} instanceof Uint8Array)`;
  if (type.kind === 'array') {
    cx.warn(
      node,
      `an array does not tell its type here, so this test for ${simpleName(type)} fails the job if it meets one`,
    );
    return helper('isArrayOf', code, quote(simpleName(type)));
  }
  if (type.kind === 'foreign') refuse(node, unknownMember(type));
  if (type.kind !== 'class' || isFunctionType(type))
    refuse(node, `a test for ${simpleName(type)} has no TypeScript form`);
  if (isObject(type)) return `(${code} !== null)`;
  const { symbol } = type;
  if (symbol.table?.test) {
    const group = HELD_ALIKE.find((names) => names.includes(symbol.name)) ?? [];
    const alike = group.filter((name) => name !== symbol.name && (name === 'String' || cx.facts.boxes.has(name)));
    if (alike.length > 0) cx.warn(node, `this test cannot tell ${symbol.name} from ${alike.join(' or ')}`);
    return `(${expand(symbol.table.test, symbol, false, () => code)})`;
  }
  if (symbol.kind === 'interface' && !isSource(symbol)) return libraryInterfaceTest(cx, code, symbol, node);
  const value = runTimeClass(cx, symbol) ?? refuse(node, `a test for ${symbol.name} has no TypeScript form`);
  return `(${mayBeFunction(type) ? helper('objectOf', code) : code} instanceof ${value})`;
}

/** Translates `T.class`. */
export function classLiteral(cx: Context, node: SyntaxNode): Value {
  return classObject(cx, cx.resolve(node.children[0]), node);
}

/** The `Class` of a type. */
export function classObject(cx: Context, type: Type, node: SyntaxNode): Value {
  if (type.kind === 'foreign') refuse(node, unknownMember(type));
  const held = cx.library.lang('Class', cx.library.boxed(type));
  return { code: classCode(cx, type, node), type: held, isClassLiteral: true, isInferred: true };
}

function classCode(cx: Context, type: Type, node: SyntaxNode): string {
  const standIn = (name: string, test: string): string =>
    `${java('javaClass')}<${typeName(cx, cx.library.boxed(type))}>(${quote(name)}, ${test})`;
  if (type.kind === 'primitive') return standIn(type.name, '() => false');
  if (type.kind !== 'class') refuse(node, `${simpleName(type)}.class has no TypeScript form`);
  const { symbol } = type;
  if (symbol.kind === 'enum') cx.facts.richEnums.add(symbol);
  if (symbol.kind === 'interface') cx.facts.reified.add(symbol);
  cx.facts.reflected.add(symbol);
  const value =
    symbol.kind !== 'interface' || isSource(symbol) || symbol.table?.value ? classValue(cx, symbol) : undefined;
  // Of a local class's definitions, its objects name the first.
  if (value) return isSource(symbol) && symbol.placement === 'local' ? helper('getClass', `${value}.prototype`) : value;
  // Hadoop's settings take an interface only to check a class against it, which dualmr does in its own way.
  const isUnused = /^(get|set)Class$|^getInstances$/.test(node.parent?.parent?.name ?? '');
  const test = typeTest(isUnused ? cx.with({ prelude: new Set() }) : cx, 'it', type, node);
  return standIn(symbol.binaryName, `(it) => ${test}`);
}
