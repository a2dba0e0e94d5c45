/** Finds the classes that code hands to Hadoop, or may load, without a `new`. What it cannot tell, it takes at its worst. */
import type { Sources } from '../../java-source/model/sources.js';
import { type ClassType, isSource, type SourceClass, type Type } from '../../java-source/model/symbols.js';
import { textOfLiteral } from '../../java-source/syntax/literals.js';
import type { SyntaxNode } from '../../java-source/syntax/node.js';
import { isLookup, isUseOfClass } from './lookups.js';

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
  /** Where it instantiates a class that it holds as a value, or narrows its type. */
  readonly usesOfClasses: readonly SyntaxNode[];
  /** The generic types that it writes out. */
  readonly generics: readonly ClassType[];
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
    usesOfClasses: nodes.filter(isUseOfClass),
    generics: nodes
      .filter(({ type }) => type === 'generic_type')
      .map((node) => sources.types.resolve(node))
      .filter((type) => type.kind === 'class'),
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
