/** Finds the classes that code hands to Hadoop, or may load, without a `new`. What it cannot tell, it takes at its worst. */
import type { Sources } from '../../java-source/model/sources.js';
import { type ClassSymbol, isSource, type SourceClass, type Type } from '../../java-source/model/symbols.js';
import { erasure, isObject } from '../../java-source/model/types.js';
import { textOfLiteral } from '../../java-source/syntax/literals.js';
import type { SyntaxNode } from '../../java-source/syntax/node.js';

/** What some code does with classes as values. */
export interface Reflection {
  /** Classes that may be instantiated through a literal. */
  readonly literals: readonly SourceClass[];
  /** Classes whose name stands in a string, or is made one. */
  readonly spelt: readonly SourceClass[];
  /** Classes whose `main` a `ProgramDriver` may call. */
  readonly programs: readonly SourceClass[];
  /** The calls that load a class by a name which is known only at run time. */
  readonly lookups: readonly SyntaxNode[];
  /** Which constructors it may call of a class that is known only at run time. */
  readonly constructs: 'none' | 'plain' | 'any';
}

/** Methods, and classes' constructors, that only take a class's name or its whereabouts. */
const ONLY_NAMES =
  /^(setJarByClass|setJar|findContainingJar|getLog|getLogger|setJobName|getSimpleName|getResource|getResourceAsStream|getClassLoader|getPackage|printHelp|isInstance|isAssignableFrom|cast|getInstance|(.*\.)?Job(Conf)?)$/;
const CLASS_NAME = /[\p{L}_$][\p{L}\p{N}_$]*(?:\.[\p{L}_$][\p{L}\p{N}_$]*)*/gu;
const NAME_GETTER = /^get(Canonical)?Name$/;

/** Looks through the nodes of a unit. */
export function findReflection(nodes: readonly SyntaxNode[], sources: Sources): Reflection {
  const handedOn = (type: string): SyntaxNode[] => nodes.filter((node) => node.type === type && !isOnlyNamed(node));
  const literals = handedOn('class_literal');
  const classesOf = (some: readonly SyntaxNode[]): SourceClass[] =>
    some.flatMap(({ children: [name] }) => sourceClassOf(sources.types.resolve(name)));
  const calls = nodes.filter(({ type }) => type === 'method_invocation');
  const choosesConstructor = (call: SyntaxNode): boolean =>
    /^get(Declared)?Constructors$/.test(call.name ?? '') ||
    (/^get(Declared)?Constructor$/.test(call.name ?? '') && call.get('arguments').children.length > 0);
  const makesPlain = calls.some(({ name }) => name === 'newInstance');
  return {
    literals: classesOf(literals),
    programs: classesOf(literals.filter((literal) => consumerOf(literal)?.name === 'addClass')),
    spelt: [
      ...handedOn('string_literal').flatMap((node) => classesSpelt(node, sources)),
      ...classesOf(literals.filter(({ parent }) => NAME_GETTER.test(parent?.name ?? ''))),
    ],
    lookups: calls.filter(isLookup),
    constructs: calls.some(choosesConstructor) ? 'any' : makesPlain ? 'plain' : 'none',
  };
}

function sourceClassOf(type: Type): SourceClass[] {
  return type.kind === 'class' && isSource(type.symbol) ? [type.symbol] : [];
}

/** The call that a value, or its name, goes straight to. */
function consumerOf(value: SyntaxNode): SyntaxNode | undefined {
  const call = value.parent?.type === 'argument_list' ? value.parent.parent : value.parent;
  if (call?.type !== 'method_invocation') return call?.type === 'object_creation_expression' ? call : undefined;
  return NAME_GETTER.test(call.name ?? '') ? consumerOf(call) : call;
}

function isOnlyNamed(value: SyntaxNode): boolean {
  const call = consumerOf(value);
  const name = call?.name ?? call?.get('type').text ?? '';
  return ONLY_NAMES.test(name) && (name !== 'getInstance' || call?.find('object')?.text === 'Job');
}

/** A string may be a class's name, or hold some, as in `-Dkey=a.B` or `a.B,a.C`. */
function classesSpelt(literal: SyntaxNode, sources: Sources): SourceClass[] {
  const text = textOfLiteral(literal.text);
  return (text.match(CLASS_NAME) ?? [])
    .filter((name) => name === text || /[.$]/.test(name))
    .flatMap((name) => sourceClassOf(sources.types.qualified(name.replaceAll('$', '.'), literal)));
}

function isLookup(call: SyntaxNode): boolean {
  const [first, second] = call.get('arguments').children;
  switch (call.name) {
    case 'forName':
      return /\bClass$/.test(call.find('object')?.text ?? 'Class') && first?.type !== 'string_literal';
    case 'loadClass':
    case 'getClassByName':
    case 'getClassByNameOrNull':
      return first?.type !== 'string_literal';
    case 'getClass':
    case 'getInstances':
      return second !== undefined;
    default:
      return call.name === 'getClasses' && first !== undefined;
  }
}

/**
 * The types that a class which is looked up must have to be of use, as casts and declarations show. `caller` means that
 * the method leaves this to those who call it, and `any` that nothing shows it.
 */
export function boundsOf(lookup: SyntaxNode, unit: SyntaxNode, sources: Sources): ClassSymbol[] | 'caller' | 'any' {
  const bounds = (types: readonly (SyntaxNode | undefined)[]): ClassSymbol[] =>
    types.flatMap((node) => (node && boundOf(sources.types.resolve(node))) || []);
  const isCast = ({ type }: SyntaxNode): boolean => type === 'cast_expression';
  const demanded = (call: SyntaxNode): SyntaxNode | undefined => {
    if (call.type !== 'method_invocation' || (call !== lookup && call.name !== 'asSubclass')) return undefined;
    // The second argument of `conf.getClass` is only a default.
    const args = call.get('arguments').children.slice(/^getClass(es)?$/.test(call.name ?? '') ? 2 : 0);
    return call.name === 'getClasses' ? undefined : args.find(({ type }) => type === 'class_literal')?.children[0];
  };

  const chain = [lookup];
  for (let last = lookup; last.parent && carries(last.parent, last); last = last.parent) chain.push(last.parent);
  const holder = chain[chain.length - 1].parent;
  const declared = holder?.type === 'variable_declarator' ? holder.parent?.find('type') : undefined;
  const near = bounds([...chain.map(demanded), ...chain.filter(isCast).map((cast) => cast.get('type')), declared]);
  if (near.length > 0) return near;

  const later = unit.descendants().filter(({ end }) => end >= lookup.end);
  const handsOn = (node: SyntaxNode): boolean =>
    node.type === 'method_invocation' &&
    /^set\w*(Class|Format|Comparator)$/.test(node.name ?? '') &&
    node.get('arguments').children.every(({ type }) => type !== 'class_literal');
  if (later.some(handsOn)) return 'any';
  const result = unit.type === 'method_declaration' ? unit.get('type') : undefined;
  const isReturned = result !== undefined && /^(Class|Object|[A-Z]\d?)\b/.test(result.text);
  const casts = later.filter((node) => isCast(node) && /\bnewInstance\b/.test(node.text));
  const far = bounds([
    ...later.map(demanded),
    ...casts.map((cast) => cast.get('type')),
    isReturned ? result : undefined,
  ]);
  return far.length > 0 ? far : isReturned ? 'caller' : 'any';
}

/** Whether an expression's value is the class that its part is, or an instance of that. */
function carries(whole: SyntaxNode, part: SyntaxNode): boolean {
  if (whole.type === 'cast_expression' || whole.type === 'parenthesized_expression') return true;
  if (whole.type === 'argument_list') return whole.parent?.name === 'newInstance' && whole.children[0] === part;
  return whole.type === 'method_invocation' && /^(asSubclass|newInstance|get\w*Constructor)$/.test(whole.name ?? '');
}

function boundOf(type: Type): ClassSymbol | undefined {
  if (type.kind === 'array') return boundOf(type.element);
  if (type.kind !== 'class' || isObject(type)) return undefined;
  const isWrapper = /^java\.(lang\.(Class|reflect\.Constructor)|util\.List)$/.test(erasure(type));
  return isWrapper ? type.args[0] && boundOf(type.args[0]) : type.symbol;
}
