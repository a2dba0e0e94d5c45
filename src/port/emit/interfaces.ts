import type { Method } from '../../java-source/model/symbols.js';
/**
 * Interfaces at run time. One of the sources that is asked about gets a class of its name, and whatever implements it
 * gets a mark. A library's is told by its table's test or class, or else by its methods.
 */

import { findMethods } from '../../java-source/model/members.js';
import type { ClassSymbol, ClassType, SourceClass } from '../../java-source/model/symbols.js';
import { isSource } from '../../java-source/model/symbols.js';
import { lineage, selfType, superclassOf, viewAs, viewAsNamed } from '../../java-source/model/types.js';
import type { SyntaxNode } from '../../java-source/syntax/node.js';
import { refuse } from '../problem.js';
import { braces, helper, java, quote } from './code.js';
import type { Context } from './context.js';
import { classValue, typeName } from './type-names.js';

/** The class that stands for an interface of the sources. */
export function reify(cx: Context, symbol: SourceClass): string {
  cx.facts.reified.add(symbol);
  return classValue(cx, symbol) as string;
}

/** The names to mark a type's objects with, leaving out what a superclass has marked. */
function marks(cx: Context, type: ClassType): string[] {
  const parent = superclassOf(type.symbol);
  const isInterface = type.symbol.kind === 'interface';
  return lineage(type)
    .map(({ symbol }) => symbol)
    .filter((symbol) => cx.facts.reified.has(symbol) && (isSource(symbol) || isInterface))
    .filter((symbol) => !(parent && viewAs(parent, symbol)))
    .map(({ binaryName }) => quote(binaryName));
}

/** The block of a class that marks its instances. */
export function implementsBlock(cx: Context, symbol: SourceClass): string | false {
  const names = marks(cx, selfType(symbol));
  return names.length > 0 && `\nstatic ${braces(`${helper('implementing', 'this.prototype', ...names)};`)}`;
}

/** The JDK's interfaces that are classes in `dualmr/java`, the most specific first. */
const COLLECTIONS = ['List', 'Set', 'Collection', 'Map', 'Map.Entry'].map((name) => `java.util.${name}`);

/** The interface among those that a class implements and its superclass does not. */
function mixedInterface(symbol: SourceClass): ClassType | undefined {
  const parent = superclassOf(symbol);
  const type = COLLECTIONS.map((name) => viewAsNamed(selfType(symbol), name)).find(Boolean);
  return type && !(parent && viewAs(parent, type.symbol)) ? type : undefined;
}

/** The block that gives a class what it lacks of such an interface. */
export function mixInBlock(cx: Context, symbol: SourceClass): string | false {
  const type = mixedInterface(symbol);
  return !!type && `\nstatic ${braces(`${helper('mixIn', 'this', classValue(cx, type.symbol) as string)};`)}`;
}

/** The object that a lambda has become, with its marks. */
export function markedObject(cx: Context, code: string, type: ClassType): string {
  const names = marks(cx, type);
  return names.length > 0 ? `${java('implementing')}<${typeName(cx, type)}>(${[code, ...names].join(', ')})` : code;
}

/** A row whose template does something else, such as giving null, stands for a method that the objects may lack. */
function isOnObject({ isAbstract, name, template }: Method): boolean {
  return isAbstract && (typeof template !== 'string' || template.includes(`$this.${name}(`));
}

/** For each interface, a class of the program that only has its methods. Finding one goes through all the classes. */
const lookalikes = new WeakMap<Context['program'], Map<ClassSymbol, SourceClass | undefined>>();

/** Code that tells whether a value, whose code may be repeated, implements an interface of a library. */
export function libraryInterfaceTest(cx: Context, code: string, symbol: ClassSymbol, node: SyntaxNode): string {
  const { table, name } = symbol;
  if (table?.testDiffers) cx.warn(node, table.testDiffers);
  if (table?.value) return `(${code} instanceof ${classValue(cx, symbol)})`;
  const methods = [
    ...new Set(
      findMethods(selfType(symbol)).flatMap(({ member }) => (isOnObject(member) ? cx.names.ofMember(member) : [])),
    ),
  ];
  if (methods.length === 0) refuse(node, `a test for ${name} has no TypeScript form`);
  const hasAll = (each: SourceClass): boolean =>
    methods.every((method) => findMethods(selfType(each), method).length > 0);
  const known = lookalikes.get(cx.program) ?? new Map<ClassSymbol, SourceClass | undefined>();
  lookalikes.set(cx.program, known);
  if (!known.has(symbol)) {
    const isMistaken = (each: SourceClass): boolean =>
      each.kind !== 'interface' && hasAll(each) && !viewAs(selfType(each), symbol);
    known.set(symbol, cx.program.sources.classes.find(isMistaken));
  }
  const mistaken = known.get(symbol);
  if (mistaken)
    cx.warn(node, `this test takes ${mistaken.name || mistaken.binaryName} for a ${name}, as it has the methods`);
  return helper('hasMethods', code, ...methods.map(quote));
}
