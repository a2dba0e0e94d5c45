import type { Type } from '../../java-source/model/symbols.js';
import { NULL, primitive, primitiveOf, selfType } from '../../java-source/model/types.js';
import { integerOfLiteral, numberOfLiteral, textOfLiteral } from '../../java-source/syntax/literals.js';
import type { SyntaxNode } from '../../java-source/syntax/node.js';
import { refuse } from '../problem.js';
import { arrayCreation, arrayInitializer, element, readElement } from './arrays.js';
import { assignment, update } from './assignments.js';
import { methodCall, UNSIGNED_FORMAT } from './calls.js';
import { cast, classLiteral, instanceOf } from './casts.js';
import type { Context } from './context.js';
import { creation } from './creation.js';
import { lambda, methodReference } from './lambdas.js';
import { binary, conditional, unary } from './operators.js';
import { reference } from './references.js';
import { noteClassName, noteTypeArguments } from './reflection.js';
import { switchExpression } from './switches.js';
import { primitiveValue, spelt, type Value } from './value.js';

type Translator = (cx: Context, node: SyntaxNode, expected: Type | undefined) => Value;

const TRANSLATORS: Readonly<Record<string, Translator>> = {
  true: () => spelt(true, primitive('boolean')),
  false: () => spelt(false, primitive('boolean')),
  null_literal: () => ({ code: 'null', type: NULL, nullable: true }),
  character_literal: (_, node) => spelt(textOfLiteral(node.text), primitive('char')),
  string_literal: (cx, node) => spelt(textOfLiteral(node.text), cx.library.lang('String')),
  decimal_integer_literal: integer,
  hex_integer_literal: integer,
  octal_integer_literal: integer,
  binary_integer_literal: integer,
  decimal_floating_point_literal: floating,
  hex_floating_point_literal: floating,
  this: (cx) => ({ code: 'this', type: selfType(cx.at.owner), holders: ['this'], isInferred: true }),
  identifier: reference,
  field_access: reference,
  parenthesized_expression: (cx, node, expected) => cx.expression(node.bare, expected),
  binary_expression: (cx, node) =>
    binary(cx, node.operator, cx.expression(node.get('left')), cx.expression(node.get('right')), node),
  unary_expression: unary,
  ternary_expression: conditional,
  assignment_expression: assignment,
  update_expression: (cx, node) => update(cx, node, true),
  cast_expression: cast,
  instanceof_expression: instanceOf,
  class_literal: classLiteral,
  array_access: (cx, node) => readElement(element(cx, node)),
  array_creation_expression: arrayCreation,
  array_initializer: arrayInitializer,
  method_invocation: methodCall,
  object_creation_expression: creation,
  lambda_expression: lambda,
  method_reference: methodReference,
  switch_expression: switchExpression,
};

/** Translates any expression. */
export function expression(cx: Context, node: SyntaxNode, expected?: Type): Value {
  const translate = TRANSLATORS[node.type] ?? refuse(node, `${node.type.replaceAll('_', ' ')} is not supported`);
  const value = translate(cx, node, expected);
  if (value.type.kind === 'class' && primitiveOf(value.type)) cx.facts.boxes.add(value.type.symbol.name);
  if (node.type === 'string_literal') noteClassName(cx, value.constant as string, node);
  if (node.type === 'string_literal' && UNSIGNED_FORMAT.test(node.text)) cx.facts.traits.add('formats unsigned');
  noteTypeArguments(cx, value.type);
  return { ...value, source: node };
}

/** Translates an expression whose value is not used. */
export function effect(cx: Context, node: SyntaxNode): string {
  const value = node.type === 'update_expression' ? update(cx, node, false) : expression(cx, node);
  return value.asNumber ?? value.code;
}

function integer(_: Context, { text }: SyntaxNode): Value {
  const magnitude = integerOfLiteral(text);
  const isLong = /l$/i.test(text);
  const wrapped = BigInt.asIntN(isLong ? 64 : 32, magnitude);
  const value = spelt(isLong ? wrapped : Number(wrapped), primitive(isLong ? 'long' : 'int'));
  // The digits stay as they were written, unless they are octal or stand for a negative number.
  if (wrapped !== magnitude || /^0[\d_]/.test(text)) return value;
  return { ...value, code: text.replace(/l$/i, 'n').replace(/_+/g, '_') };
}

function floating(_: Context, { text }: SyntaxNode): Value {
  const number = numberOfLiteral(text);
  if (!/f$/i.test(text)) return spelt(number, primitive('double'));
  const constant = Math.fround(number);
  return constant === number
    ? spelt(constant, primitive('float'))
    : primitiveValue('float', `Math.fround(${number})`, { constant });
}
