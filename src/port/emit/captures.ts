/**
 * A class within code, as a closure, is a new class each time that the code runs, which costs microseconds and keeps
 * V8 from optimizing all code that meets its objects. So where it can be, such a class is defined once, and its
 * constructor is given what it uses of the code around it, as in Java's class files.
 */
import { fieldsOf, methodsOf, type SourceClass, type Type, type Variable } from '../../java-source/model/symbols.js';
import { selfType, viewAsNamed } from '../../java-source/model/types.js';
import { SyntaxNode } from '../../java-source/syntax/node.js';
import { waitsForConstructors } from '../analysis/construction.js';
import type { Context, Scope } from './context.js';
import { presentType, typeName } from './type-names.js';

const MEMBER = /^((method|constructor|field|constant)_declaration|enum_constant|block)$/;

/** A private field of a class that is defined once, and the constructor's parameter for it. */
export interface Capture {
  readonly name: string;
  readonly type: string;
  /** Nothing for the enclosing instance. */
  readonly variable?: Variable;
}

/** Whether to define an anonymous class once, given the context of its `new`. Those within one another all are, or none is. */
export function canDefineOnce(cx: Context, symbol: SourceClass): boolean {
  const { owner, scope } = cx.at;
  if (owner.placement === 'local') return scope.ofClass().isDefinedOnce && owner.node.contains(symbol.node);
  // Any of them may name a local class beside it, which may be a closure.
  const isFit = (each: SourceClass): boolean =>
    each.name === '' && waitsForConstructors(each) && !hasStatics(each) && !losesByCloning(each);
  return mayRunAgain(cx) && localClassesBeside(cx, symbol).every(isFit);
}

/** Whether a local class with a name can be defined once, if it uses no local variable. It is given nothing. */
export function standsAlone(cx: Context, symbol: SourceClass): boolean {
  const isPlain = symbol.typeParameters.length === 0 && !symbol.node.has('abstract') && !hasStatics(symbol);
  const isAlone = localClassesBeside(cx, symbol).every((each) => each === symbol || each.name === '');
  const isInMember = cx.at.owner.placement !== 'local';
  return isPlain && isAlone && isInMember && mayRunAgain(cx) && !cx.facts.usesOuter.has(symbol);
}

/** Other code runs once anyway, or has no `this` yet. */
export function mayRunAgain({ at: { routine, isOutside, outerInstance } }: Context): boolean {
  const isStatic = routine instanceof SyntaxNode || (routine.kind === 'field' && routine.isStatic);
  return !isStatic && !isOutside && !outerInstance;
}

/** The local and anonymous classes of the member that a class stands in, itself included. */
function localClassesBeside(cx: Context, symbol: SourceClass): SourceClass[] {
  const member = symbol.node.ancestors().findLast(({ type }) => MEMBER.test(type)) as SyntaxNode;
  const classes = member.descendants().flatMap((node) => cx.program.sources.declaredBy(node) ?? []);
  return classes.filter(({ placement }) => placement === 'local');
}

/** A clone has no private fields. */
function losesByCloning(symbol: SourceClass): boolean {
  return methodsOf(symbol).length > 0 && viewAsNamed(selfType(symbol), 'java.lang.Cloneable') !== undefined;
}

function hasStatics(symbol: SourceClass): boolean {
  return fieldsOf(symbol).some(({ isStatic }) => isStatic);
}

/** What the constructor of a class takes before its written arguments. `cx` is that of its body. */
export function capturesOf(cx: Context): Capture[] {
  const { owner, scope } = cx.at;
  const home = scope.ofClass();
  if (!home.isDefinedOnce) return [];
  const outer = selfType(home.parent?.ofClass().symbol as SourceClass);
  const captures: Capture[] = cx.facts.captured.get(owner).map((variable) => ({
    name: captureName(cx, variable),
    type: isAnonymous(variable.type) ? 'any' : presentType(cx, variable),
    variable,
  }));
  if (!cx.facts.usesOuter.has(owner)) return captures;
  return [{ name: home.outerThis as string, type: isAnonymous(outer) ? 'any' : typeName(cx, outer) }, ...captures];
}

/** Has a class that is defined once hold a variable from around it, and returns the code for that field. */
export function capture(cx: Context, { symbol }: Scope, variable: Variable): string {
  cx.facts.captured.add(symbol as SourceClass, variable);
  return `this.#${captureName(cx, variable)}`;
}

function captureName(cx: Context, { name }: Variable): string {
  // No private field may have this name.
  return name === 'constructor' ? 'constructor$' : cx.names.ofLocal(name, cx.at.owner.node.file);
}

/** TypeScript has no name for its members. */
function isAnonymous(type: Type): boolean {
  return type.kind === 'class' && type.symbol.name === '';
}
