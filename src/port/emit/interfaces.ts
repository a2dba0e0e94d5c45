/**
 * Interfaces at run time. One of the sources that is asked about gets a class of its name, and whatever implements it
 * gets a mark. A library's is told by its table's test or class, or else by its methods.
 */

import { findMethods } from '../../java-source/model/members.js';
import type { ClassSymbol, ClassType, SourceClass } from '../../java-source/model/symbols.js';
import { isSource } from '../../java-source/model/symbols.js';
import { lineage, selfType, superclassOf, viewAs } from '../../java-source/model/types.js';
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

/** The object that a lambda has become, with its marks. */
export function markedObject(cx: Context, code: string, type: ClassType): string {
  const names = marks(cx, type);
  return names.length > 0 ? `${java('implementing')}<${typeName(cx, type)}>(${[code, ...names].join(', ')})` : code;
}

/** Code that tells whether a value, whose code may be repeated, implements an interface of a library. */
export function libraryInterfaceTest(cx: Context, code: string, symbol: ClassSymbol, node: SyntaxNode): string {
  const { table, name } = symbol;
  if (table?.testDiffers) cx.warn(node, table.testDiffers);
  const classes = cx.program.sources.classes.filter(({ kind }) => kind !== 'interface');
  const is = (each: SourceClass): boolean => viewAs(selfType(each), symbol) !== undefined;
  if (table?.value) {
    const inherits = (each: SourceClass): boolean =>
      lineage(selfType(each)).some(
        (type) => !isSource(type.symbol) && type.symbol.kind === 'class' && viewAs(type, symbol),
      );
    const missed = classes.find((each) => is(each) && !inherits(each));
    if (missed) cx.warn(node, `this test does not see that ${missed.name || missed.binaryName} is a ${name}`);
    return `(${code} instanceof ${classValue(cx, symbol)})`;
  }
  const methods = [
    ...new Set(
      findMethods(selfType(symbol)).flatMap(({ member }) => (member.isAbstract ? cx.names.ofMember(member) : [])),
    ),
  ];
  if (methods.length === 0) refuse(node, `a test for ${name} has no TypeScript form`);
  const hasAll = (each: SourceClass): boolean =>
    methods.every((method) => findMethods(selfType(each), method).length > 0);
  const mistaken = classes.find((each) => hasAll(each) && !is(each));
  if (mistaken)
    cx.warn(node, `this test takes ${mistaken.name || mistaken.binaryName} for a ${name}, as it has the methods`);
  return helper('hasMethods', code, ...methods.map(quote));
}
