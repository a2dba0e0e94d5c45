/** args4j's `@Option` and `@Argument`, which become a list that `dualmr/java`'s parser reads. */

import type { Member, SourceClass, Type } from '../../java-source/model/symbols.js';
import { erasure, primitiveOf, simpleName, viewAsNamed } from '../../java-source/model/types.js';
import type { SyntaxNode } from '../../java-source/syntax/node.js';
import { attempt, refuse } from '../problem.js';
import { callOn } from './calls.js';
import { braces, helper, lines, quote } from './code.js';
import type { Context } from './context.js';

const ANNOTATION = /^org\.kohsuke\.args4j\.(Option|Argument)$/;

/** The block that declares a class's options, if it has any. */
export function optionsBlock(cx: Context, symbol: SourceClass): string | false {
  const entries = symbol.members().flatMap((member) => {
    const annotation = annotationOf(cx, member);
    if (!annotation) return [];
    return attempt(
      () => `${definition(cx, member, annotation)},`,
      (failure) => `${cx.unported(failure)},`,
    );
  });
  return (
    entries.length > 0 && `\nstatic ${braces(`${helper('declareOptions', 'this', `() => [${lines(entries)}]`)};`)}`
  );
}

function annotationOf(cx: Context, { kind, node }: Member): SyntaxNode | undefined {
  const declaration = kind === 'field' ? node?.parent : node;
  const annotations = declaration?.ofType('modifiers')[0]?.ofType('annotation', 'marker_annotation');
  return annotations?.find((annotation) => {
    const name = annotation.get('name').text;
    const type = cx.program.sources.types.lookUp(name, annotation);
    return ANNOTATION.test(type ? erasure(type) : name);
  });
}

function definition(cx: Context, member: Member, annotation: SyntaxNode): string {
  if (member.isStatic) refuse(annotation, 'an option of args4j cannot be static here');
  const whole = member.kind === 'field' ? member.type : member.parameters[0].type;
  const list = viewAsNamed(whole, 'java.util.List');
  const type = whole.kind === 'array' ? whole.element : (list?.args[0] ?? whole);
  if (member.kind === 'field') cx.facts.jumps.add(member);
  cx.facts.uses.add(cx.at.routine, member);
  const settings = (annotation.find('arguments')?.children ?? []).map((pair) => {
    const [key, value] = [pair.get('key').text, pair.get('value')];
    if (key === 'handler') refuse(pair, "args4j's handlers are not ported");
    const items = (value.type === 'element_value_array_initializer' ? value.children : [value]).map(
      (item) => cx.expression(item).code,
    );
    return `${key}: ${/^(aliases|depends|forbids)$/.test(key) ? `[${items.join(', ')}]` : items[0]}`;
  });
  const gathers = type === whole ? [] : [`gathers: '${list ? 'list' : 'array'}'`];
  return `{ ${[`member: ${quote(cx.names.ofMember(member))}`, `type: ${operand(cx, type, annotation)}`, ...gathers, ...settings].join(', ')} }`;
}

function operand(cx: Context, type: Type, node: SyntaxNode): string {
  if (type.kind === 'class' && type.symbol.kind === 'enum') return callOn(cx, { type }, 'values', [], node).code;
  // These two boxes are objects, and the others are held as their primitives are.
  const name = /^java\.lang\.(Float|Double|String)$|^java\.io\.File$/.test(erasure(type))
    ? simpleName(type)
    : primitiveOf(type);
  return name && name !== 'char' ? quote(name) : refuse(node, `an option of type ${simpleName(type)} is not ported`);
}
