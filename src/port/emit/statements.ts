import { completes, mayHaveEffect, targetOf } from '../../java-source/syntax/flow.js';
import type { SyntaxNode } from '../../java-source/syntax/node.js';
import { SUITE } from '../junit/tables.js';
import { attempt, refuse, type Unportable } from '../problem.js';
import { braces, helper, java, lineComment, lines } from './code.js';
import { commented } from './comments.js';
import { located } from './containment.js';
import type { Context } from './context.js';
import { primitiveCode, printable } from './conversions.js';
import { localClass } from './creation.js';
import { tryStatement } from './exceptions.js';
import { returned } from './lambdas.js';
import { bodyOf, countedLoop, forEachLoop, statementsOf } from './loops.js';
import { findLocal } from './references.js';
import { switchStatement } from './switches.js';
import { asserted } from './value.js';
import { localDeclaration } from './variables.js';

type Translator = (cx: Context, node: SyntaxNode) => string;

const condition: Translator = (cx, node) => primitiveCode(cx, node.get('condition'), 'boolean');
const jump: Translator = (cx, node) => `${node.tokens[0]} ${node.children[0] ? label(cx, node) : ''};`;
const label: Translator = (cx, node) => cx.names.ofLocal(node.children[0].text, node.file);

const TRANSLATORS: Readonly<Record<string, Translator>> = {
  block: (cx, node) => braces(statementsOf(cx.nested(), node)),
  local_variable_declaration: localDeclaration,
  expression_statement: expressionStatement,
  if_statement: ifStatement,
  while_statement: (cx, node) => `while (${condition(cx, node)}) ${bodyOf(cx, node.find('body'))}`,
  do_statement: (cx, node) => `do ${bodyOf(cx, node.find('body'))} while (${condition(cx, node)});`,
  for_statement: countedLoop,
  enhanced_for_statement: forEachLoop,
  switch_expression: (cx, node) => switchStatement(cx, node),
  try_statement: tryStatement,
  try_with_resources_statement: tryStatement,
  throw_statement: (cx, node) => `throw ${asserted(cx.expression(node.children[0]))};`,
  return_statement: returnStatement,
  yield_statement: returnStatement,
  break_statement: jump,
  continue_statement: jump,
  labeled_statement: (cx, node) => `${label(cx, node)}: ${node.children[1] ? translate(cx, node.children[1]) : ';'}`,
  synchronized_statement: synchronizedStatement,
  assert_statement: assertStatement,
  class_declaration: declaration,
  interface_declaration: declaration,
  enum_declaration: declaration,
  record_declaration: declaration,
};

/** Translates any statement. One that cannot be ported is kept as a comment, above a call that throws. */
export function statement(outer: Context, node: SyntaxNode): string {
  const cx = outer.with({ prelude: new Set() });
  const code = attempt(
    () => translate(cx, node),
    (failure) => abandoned(cx, node, failure),
  );
  return commented(node, lines([...cx.at.prelude], code));
}

function translate(cx: Context, node: SyntaxNode): string {
  const translator = TRANSLATORS[node.type] ?? refuse(node, `${node.type.replaceAll('_', ' ')} is not supported`);
  return translator(cx, node);
}

/** Unless the Java leaves here too, the call is written so that TypeScript does not take what follows for dead code. */
function abandoned(cx: Context, node: SyntaxNode, failure: Unportable): string {
  const isLast = node.parent?.children.at(-1) === node;
  const target = node.type === 'expression_statement' ? targetOf(node.children[0]) : undefined;
  const local = target && findLocal(cx, target.text);
  const lead = local ? `${local.code} = ` : isLast || !completes(node) ? '' : 'void ';
  return lines(lineComment(node.text), `${lead}${cx.unported(failure)};`);
}

/** Whether a statement is `System.exit(…)` and no `finally` would tell it from a `return`. */
export function isPlainExit(node: SyntaxNode): boolean {
  const call = node.type === 'expression_statement' ? node.children[0] : undefined;
  if (call?.name !== 'exit' || call.find('object')?.text !== 'System') return false;
  return !node.ancestors().some((each) => each.find('resources') || each.ofType('finally_clause').length > 0);
}

function expressionStatement(cx: Context, node: SyntaxNode): string {
  const [expression] = node.children;
  if (expression.type === 'switch_expression') return switchStatement(cx, expression);
  if (cx.at.returnsStatus && isPlainExit(node)) {
    return `return ${primitiveCode(cx, expression.get('arguments').children[0], 'int')};`;
  }
  return `${cx.grammar.effect(cx, expression)};`;
}

/** Java leaves assertions off, but build tools switch them on for tests. */
function assertStatement(cx: Context, node: SyntaxNode): string {
  if (!cx.library.find(SUITE)) return `${lineComment(node.text)}\n`;
  const [test, detail] = node.children;
  const message = detail ? `\`\${${printable(cx, cx.expression(detail), detail)}}\`` : '';
  const fails = `${helper('assertionsEnabled')} && !${primitiveCode(cx, test, 'boolean')}`;
  return `if (${fails}) throw new ${java('AssertionError')}(${message});\n`;
}

function ifStatement(cx: Context, node: SyntaxNode): string {
  const test = condition(cx, node);
  const [consequence, alternative] = [node.find('consequence'), node.find('alternative')];
  const first = bodyOf(cx, consequence);
  if (!alternative) return `if (${test}) ${first}`;
  // Braces keep an `else` with its own `if`.
  const guarded =
    /^(if|for|enhanced_for|while|labeled)_/.test(consequence?.type ?? '') && !first.startsWith('{')
      ? braces(first)
      : first;
  const second =
    alternative.type === 'if_statement'
      ? located(cx, alternative, `else ${ifStatement(cx, alternative)}`)
      : `else ${bodyOf(cx, alternative)}`;
  return `if (${test}) ${guarded} ${second}`;
}

/** A task has one thread, so all that is left of a lock is the effect of finding it. */
function synchronizedStatement(cx: Context, node: SyntaxNode): string {
  const lock = node.children[0].bare;
  const effect = mayHaveEffect(lock) && `${cx.grammar.effect(cx, lock)};`;
  const body = cx.statement(node.get('body'));
  return effect ? braces(effect, body) : body;
}

function returnStatement(cx: Context, node: SyntaxNode): string {
  const { exit, returnsStatus } = cx.at;
  const [result] = node.children;
  if (!result || !exit) return returnsStatus ? 'return 0;' : 'return;';
  return `return ${returned(cx, cx.expression(result, exit.type), exit, node)};`;
}

/** A local class stays where it is. Local enums, records and interfaces see no variables, and move to the top. */
function declaration(cx: Context, node: SyntaxNode): string {
  const symbol = cx.program.sources.declaredBy(node);
  return symbol?.placement === 'local' ? localClass(cx, symbol) : '';
}
