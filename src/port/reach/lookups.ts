/** Narrows down which classes a call such as `Class.forName(name)` can load to any purpose. */
import type { Type, TypeVariable } from '../../java-source/model/symbols.js';
import { argumentsOf, type Typer } from '../../java-source/model/typer.js';
import { erasure, isObject } from '../../java-source/model/types.js';
import type { SyntaxNode } from '../../java-source/syntax/node.js';

/**
 * What a class that is looked up must be: a subtype of the class with this name, or of whatever a class's type
 * parameter stands for.
 */
export type Bound = string | TypeVariable;

/** The bound that every class meets. */
export const ANYTHING = 'java.lang.Object';

/** The bound of the classes that do something as they are initialized, such as entering a registry. */
export const SELF_STARTING = '<clinit>';

/** Whether a call loads a class by a name that is known only at run time. */
export function isLookup(call: SyntaxNode): boolean {
  const [first, second] = argumentsOf(call);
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

/** Whether code makes an instance of a class that it holds as a value, or narrows its type. */
export function isUseOfClass(node: SyntaxNode): boolean {
  if (node.type === 'cast_expression') return /^Class\s*<\s*(?!\?\s*>)/.test(node.get('type').text);
  if (node.type !== 'method_invocation') return false;
  return node.name === 'asSubclass' || (node.name === 'newInstance' && node.find('object')?.text !== 'Array');
}

/** The bounds that casts and declarations put on a lookup, or on the use of a class. With `caller` its method leaves them to its callers, and with `escapes` the class is passed on or stored. */
export function boundsOf(lookup: SyntaxNode, unit: SyntaxNode, typer: Typer): Bound[] | 'caller' | 'escapes' {
  const bounds = (types: readonly (Type | undefined)[]): Bound[] =>
    types.flatMap((type) => (type && boundOf(type)) || []);
  const demanded = (node: SyntaxNode): Type | undefined => {
    if (node.type === 'cast_expression') return typer.typeOf(node);
    if (node.name === 'newInstance')
      return argumentsOf(node)
        .filter(({ type }) => type === 'class_literal')
        .map((each) => typer.typeOf(each))[0];
    if (node !== lookup && node.name !== 'asSubclass') return undefined;
    // What follows the property's name in `conf.getClass` is only a default.
    const args = node.name === 'getClasses' ? [] : argumentsOf(node).slice(node.name === 'getClass' ? 2 : 0);
    const literal = args.find(({ type }) => type === 'class_literal');
    return literal && typer.typeOf(literal);
  };

  const chain = [lookup];
  for (let last = lookup; last.parent && carries(last.parent, last); last = last.parent) chain.push(last.parent);
  const whole = chain[chain.length - 1];
  const near = bounds([
    ...chain.map(demanded),
    typer.expectedType(whole),
    lookup.name === 'newInstance' ? typer.typeOf(lookup) : undefined,
  ]);
  if (near.length > 0) return near.slice(0, 1);
  // Code that only asks whether a class exists, or what it is, makes no use of it. But `forName` initializes it.
  const isDropped = whole.parent?.type === 'expression_statement' || whole.parent?.parent?.name === 'isAssignableFrom';
  if (isDropped && chain.length === 1) return lookup.name === 'forName' ? [SELF_STARTING] : [];

  const later = unit.descendants().filter(({ end }) => end >= lookup.end);
  const handsOn = (node: SyntaxNode): boolean =>
    node.type === 'method_invocation' &&
    /^set\w*(Class|Format|Comparator)$/.test(node.name ?? '') &&
    argumentsOf(node).every(({ type }) => type !== 'class_literal');
  if (later.some(handsOn)) return [ANYTHING];
  const result = unit.type === 'method_declaration' ? typer.methodAt(unit)?.result.type : undefined;
  const isReturned = result?.kind === 'variable' || (!!result && /^java\.lang\.(Class|Object)$/.test(erasure(result)));
  const uses = later.filter((node) => node.name === 'asSubclass' || /^\(.*\bnewInstance\b/s.test(node.text));
  const far = bounds([...uses.map(demanded), isReturned ? result : undefined]);
  if (far.length > 0) return far;
  if (isReturned) return 'caller';
  return lookup.name === 'newInstance' || !(isLookup(lookup) || isUseOfClass(lookup)) ? [ANYTHING] : 'escapes';
}

/** Whether an expression's value is the class that its part is, or an instance of that. */
function carries(whole: SyntaxNode, part: SyntaxNode): boolean {
  if (whole.type === 'cast_expression' || whole.type === 'parenthesized_expression') return true;
  if (whole.type === 'argument_list') return whole.parent?.name === 'newInstance' && whole.children[0] === part;
  return whole.type === 'method_invocation' && /^(asSubclass|newInstance|get\w*Constructor)$/.test(whole.name ?? '');
}

/** The bound that a type, or a `Class` or list of it, sets. A method's type parameter is its caller's to choose. */
export function boundOf(type: Type): Bound | undefined {
  if (type.kind === 'array') return boundOf(type.element);
  if (type.kind === 'variable') return type.declaration?.type === 'class_declaration' ? type : undefined;
  if (type.kind === 'foreign') return type.name;
  if (type.kind !== 'class' || isObject(type)) return undefined;
  const isWrapper = /^java\.(lang\.(Class|reflect\.Constructor)|util\.List)$/.test(erasure(type));
  return isWrapper ? type.args[0] && boundOf(type.args[0]) : erasure(type);
}
