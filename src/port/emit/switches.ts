import { findField } from '../../java-source/model/members.js';
import type { Type } from '../../java-source/model/symbols.js';
import { isString, OPEN, primitiveOf, simpleName } from '../../java-source/model/types.js';
import { completes, mentions } from '../../java-source/syntax/flow.js';
import type { SyntaxNode } from '../../java-source/syntax/node.js';
import { refuse } from '../problem.js';
import { braces, helper, java, lines } from './code.js';
import { commented, commentLines } from './comments.js';
import type { Context, Exit } from './context.js';
import { convert, unbox } from './conversions.js';
import { returned } from './lambdas.js';
import { unifiedType } from './operators.js';
import { fieldValue, unknownMember } from './references.js';
import { mayBeNull, type Value, widened } from './value.js';
import { declareAhead } from './variables.js';

/** Translates a `switch` statement; or, with an exit, the statement within a `switch` expression's function. */
export function switchStatement(outer: Context, node: SyntaxNode, exit?: Exit): string {
  const given = outer.expression(node.get('condition'));
  const selector = primitiveOf(given.type) ? unbox(given, node) : given;
  const cx = outer.nested();
  const block = node.get('body');
  const arms = block.children.map((arm, i) => {
    const labels = arm.ofType('switch_label').map((label) => commented(label, caseLabels(cx, label, selector.type)));
    const body = arm.children.filter((child) => child.type !== 'switch_label');
    if (arm.type === 'switch_rule') return commented(arm, lines(labels, rule(cx, body[0], exit)));
    // A variable that one case declares and a later one uses must exist when the first is jumped over.
    const later = block.children.slice(i + 1);
    for (const declaration of arm.ofType('local_variable_declaration')) {
      const isShared = declaration
        .all('declarator')
        .some(({ name = '' }) => later.some((each) => mentions(each, name)));
      if (isShared) declareAhead(cx, declaration);
    }
    return commented(
      arm,
      lines(
        labels,
        body.map((statement) => cx.statement(statement)),
      ),
    );
  });
  const subject = mayBeNull(selector) ? helper('nonNull', selector.code) : widened(selector);
  return `switch (${subject}) ${braces(arms, commentLines(block.closing))}`;
}

function caseLabels(cx: Context, label: SyntaxNode, type: Type): string {
  if (label.tokens.includes('default')) return 'default:';
  const isEnum = type.kind === 'class' && !isString(type);
  if (type.kind === 'foreign') refuse(label, unknownMember(type));
  if (label.ofType('pattern', 'guard', 'null_literal').length > 0)
    refuse(label, 'patterns in a switch are not supported');
  return lines(
    label.children.map((node) => {
      const constant = isEnum ? findField(type, node.text) : undefined;
      if (isEnum && !constant) refuse(node, `${simpleName(type)} has no known constant ${node.text}`);
      const value = constant ? fieldValue(cx, constant, undefined, node) : convert(cx, cx.expression(node), type, node);
      return `case ${value.code}:`;
    }),
  );
}

/** The body of `case x -> …`, which does not fall through. */
function rule(cx: Context, body: SyntaxNode, exit: Exit | undefined): string {
  if (exit && body.type === 'expression_statement') {
    const own = cx.with({ prelude: new Set() });
    const code = returned(own, own.expression(body.children[0], exit.type), exit, body);
    return lines([...own.at.prelude], `return ${code};`);
  }
  return lines(cx.statement(body), completes(body) && !exit && 'break;');
}

/** Translates a `switch` that has a value, as a function that is called at once. */
export function switchExpression(cx: Context, node: SyntaxNode, expected: Type | undefined): Value {
  const translate = (type: Type): { code: string; exit: Exit } => {
    const exit: Exit = { type, slot: { type, nullable: true }, values: [] };
    const inner = cx.with({ exit, method: undefined, returnsStatus: false, prelude: new Set() });
    const statement = switchStatement(inner, node, exit);
    const hasDefault = node
      .get('body')
      .children.some((arm) => arm.ofType('switch_label').some(({ tokens }) => tokens.includes('default')));
    const end = !hasDefault && `throw new ${java('IllegalStateException')}('no case matches');`;
    return { code: `(() => ${braces([...inner.at.prelude], statement, end)})()`, exit };
  };
  const isTold = expected !== undefined && expected.kind !== 'open';
  const type = isTold ? expected : unifiedType(cx, translate(OPEN).exit.values, undefined);
  const { code, exit } = translate(type);
  return {
    code,
    type,
    nullable: type.kind !== 'primitive' && exit.values.some((value) => value.nullable),
    isInferred: true,
  };
}
