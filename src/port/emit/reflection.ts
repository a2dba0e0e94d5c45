/**
 * Classes that are sought by name. `forName` finds what a loaded module exports, so the porter's part is to have the
 * likely classes imported and named: those whose names the program spells, those that it gives as type arguments to a
 * class that seeks others, and the subtypes of the own type that the result is cast to.
 */

import type { SourceClass, Type } from '../../java-source/model/symbols.js';
import { isSource } from '../../java-source/model/symbols.js';
import { lineage, OPEN, selfType, viewAs, viewAsNamed } from '../../java-source/model/types.js';
import type { SyntaxNode } from '../../java-source/syntax/node.js';
import { nameEndingAt } from '../analysis/name-endings.js';
import { classObject } from './casts.js';
import { braces, helper } from './code.js';
import type { Context } from './context.js';
import type { Invocation } from './invocation.js';
import { sourceName, typeName } from './type-names.js';
import type { Value } from './value.js';

const FINDERS =
  /^(Class\.forName|ClassLoader\.loadClass|Configuration\.(getClass|getClasses|getClassByName|getInstances))$/;
const NAMED_DIRECTLY = /^(forName|loadClass|getClassByName)$/;

/** Notes what a call of a library's method shows about reflection. Gives the class, if a constant names it. */
export function reflectiveCall(cx: Context, { method, args }: Invocation, node: SyntaxNode): Value | undefined {
  if (method.owner.name === 'Class' && method.name.endsWith('Constructor')) {
    const isArray = args.length === 1 && args[0].type.kind === 'array';
    cx.facts.reflected.add(isArray ? ANY_COUNT : args.length);
  }
  if (!FINDERS.test(`${method.owner.name}.${method.name}`)) return undefined;
  const isDirect = NAMED_DIRECTLY.test(method.name);
  const name = isDirect ? args[0].constant : undefined;
  if (typeof name === 'string') {
    const type = classNamed(cx, name, node);
    const { code } = classObject(cx, type, node);
    return {
      code: helper('initializeClass', `${code} as ${typeName(cx, cx.library.lang('Class', OPEN))}`),
      type: cx.library.lang('Class', OPEN),
    };
  }
  cx.facts.traits.add('finds classes');
  cx.facts.findsClasses.add(cx.at.owner);
  for (const each of cx.program.extent.loadableAt(node)) makeFindable(cx, each);
  const given = args.at(-1)?.type;
  const bound = isDirect ? boundOf(cx, node) : given?.kind === 'class' ? given.args[0] : undefined;
  if (bound?.kind === 'class' && isSource(bound.symbol)) {
    for (const each of cx.program.sources.classes) if (viewAs(selfType(each), bound.symbol)) makeFindable(cx, each);
  }
  return undefined;
}

/** Stands for the number of parameters where an array lists them. */
export const ANY_COUNT = -1;

function classNamed(cx: Context, binaryName: string, node: SyntaxNode): Type {
  return cx.program.sources.types.qualified(binaryName.replaceAll('$', '.'), node);
}

/** The type that the code around a search expects of the class, or of an object made from it. */
function boundOf(cx: Context, search: SyntaxNode): Type | undefined {
  const { parent } = search;
  if (parent?.type === 'cast_expression') {
    const type = cx.resolve(parent.get('type'));
    return type.kind === 'class' && type.symbol.name === 'Class' ? type.args[0] : type;
  }
  const [literal] = parent?.name === 'asSubclass' ? parent.get('arguments').ofType('class_literal') : [];
  if (literal) return cx.resolve(literal.children[0]);
  const user = parent?.type === 'argument_list' ? parent.parent : parent;
  const passesOn =
    user?.type === 'parenthesized_expression' || /^(newInstance|get\w*Constructor)$/.test(user?.name ?? '');
  return user && passesOn ? boundOf(cx, user) : undefined;
}

/** Notes a text that may be the name of a class. */
export function noteClassName(cx: Context, text: string, node: SyntaxNode): void {
  const ending = nameEndingAt(node);
  if (ending)
    for (const each of cx.program.extent.loadableAt(node)) if (each.binaryName.endsWith(ending)) makeFindable(cx, each);
  const isSetting = node.parent?.parent?.name === 'set';
  if (!/^[\w$]+(\.[\w$]+)*$/.test(text) || !(isSetting || cx.facts.traits.has('finds classes'))) return;
  const type = classNamed(cx, text, node);
  if (type.kind === 'class' && isSource(type.symbol) && type.symbol.binaryName === text) makeFindable(cx, type.symbol);
}

/** Notes the type arguments of a class that may seek them by name, as a generic Writable does when it is read. */
export function noteTypeArguments(cx: Context, type: Type): void {
  if (type.kind !== 'class' || !cx.facts.traits.has('finds classes')) return;
  const seeks = lineage(type).some(({ symbol }) => cx.facts.findsClasses.has(symbol));
  for (const arg of type.args) {
    if (seeks && arg.kind === 'class' && isSource(arg.symbol)) makeFindable(cx, arg.symbol);
    noteTypeArguments(cx, arg);
  }
}

/** Notes the Writables that a mapper or format only names as types. A SequenceFile's header asks for them by name. */
export function noteRecordClasses(cx: Context, symbol: SourceClass): void {
  if (!lineage(selfType(symbol)).some((type) => /^org\.apache\.hadoop\.mapred/.test(type.symbol.qualifiedName))) return;
  const note = (type: Type): void => {
    if (type.kind !== 'class') return;
    const isImported = new RegExp(`\\b${type.symbol.name}\\.class|new\\s+${type.symbol.name}\\b`).test(
      symbol.node.file.text,
    );
    if (isSource(type.symbol) && !isImported && viewAsNamed(type, 'org.apache.hadoop.io.Writable'))
      makeFindable(cx, type.symbol);
    type.args.forEach(note);
  };
  for (const parent of symbol.supertypes()) if (parent.kind === 'class') parent.args.forEach(note);
}

/** Has a driver's module import the classes that settings name. */
export function noteConfiguredClasses(cx: Context, symbol: SourceClass): void {
  if (!cx.program.mains.some(({ owner }) => owner === symbol)) return;
  for (const each of cx.program.extent.configured) makeFindable(cx, each);
}

function makeFindable(cx: Context, symbol: SourceClass): void {
  if (symbol.placement !== 'static' || symbol.kind !== 'class' || symbol.node.has('abstract')) return;
  const { routine, owner } = cx.at;
  cx.facts.named.add(symbol);
  cx.facts.reflected.add(symbol);
  cx.facts.mentions.add(routine, symbol);
  if (symbol.node.file !== owner.node.file) cx.facts.findable.add(owner, symbol);
}

/** The block that has a class's module import the classes which its code may seek. */
export function findableBlock(cx: Context, symbol: SourceClass): string | false {
  const classes = cx.facts.findable.get(symbol).map((each) => sourceName(cx, each, false));
  return classes.length > 0 && `\nstatic ${braces(`${helper('findableByName', `() => [${classes.join(', ')}]`)};`)}`;
}
