import type { Type } from '../../java-source/model/symbols.js';
import { isPrimitive, OPEN, simpleName, viewAsNamed } from '../../java-source/model/types.js';
import { targetOf, writesTo } from '../../java-source/syntax/flow.js';
import type { SyntaxNode } from '../../java-source/syntax/node.js';
import { mayBeRefilled, warnIfSpent } from '../analysis/sharing.js';
import { refuse } from '../problem.js';
import { assigned } from './assignments.js';
import { braces, helper } from './code.js';
import { commentLines } from './comments.js';
import type { Context } from './context.js';
import { primitiveCode } from './conversions.js';
import { unusedIn } from './names.js';
import { findLocal, hidesNull, unknownMember } from './references.js';
import { takenValue } from './refilling.js';
import { isBytes, slotType, typeName } from './type-names.js';
import { asserted, RANGES, rangeOf, type Value } from './value.js';
import { declarePart, localVariable, writtenType } from './variables.js';

/** The statements of a block, or a lone statement, without braces. */
export function statementsOf(cx: Context, body: SyntaxNode): string[] {
  if (body.type !== 'block' && body.type !== 'constructor_body') return [cx.statement(body)];
  return [...body.children.map((child) => cx.statement(child)), ...commentLines(body.closing)];
}

/** The body of a loop or branch. One that was a lone statement stays so, unless it has grown. */
export function bodyOf(cx: Context, body: SyntaxNode | undefined): string {
  if (!body) return '{}';
  const code = cx.nested().statement(body);
  return body.type === 'block' || !(code.includes('\n') || code === '') ? code : braces(code);
}

/** Translates `for (…; …; …)`. */
export function countedLoop(outer: Context, node: SyntaxNode): string {
  const cx = outer.nested();
  const [declaration] = node.ofType('local_variable_declaration').filter(({ role }) => role === 'init');
  const effects = (role: string): string =>
    node
      .all(role)
      .map((each) => cx.grammar.effect(cx, each))
      .join(', ');
  const start = declaration
    ? `let ${declaration
        .all('declarator')
        .map((declarator) => declarePart(cx, declaration, declarator).code)
        .join(', ')}`
    : effects('init');
  const condition = node.find('condition');
  const test = condition ? primitiveCode(cx, condition, 'boolean') : '';
  if (declaration && condition) boundIndex(cx, node, declaration, condition.bare);
  return `for (${start}; ${test}; ${effects('update')}) ${bodyOf(cx, node.find('body'))}`;
}

/** In `for (int i = a; i < b; i++)` and its mirror image, notes that `i` stays between the ends and so cannot wrap. */
function boundIndex(cx: Context, loop: SyntaxNode, declaration: SyntaxNode, condition: SyntaxNode): void {
  const [declarator] = declaration.all('declarator');
  const local = findLocal(cx, declarator.name ?? '');
  const [step, ...otherWrites] = writesTo(declarator.name ?? '', loop);
  const initial = declarator.find('value');
  if (!local || !initial || !isPrimitive(local.variable.type, 'int') || otherWrites.length > 0) return;
  if (step?.type !== 'update_expression' || step.role !== 'update' || condition.type !== 'binary_expression') return;
  const isUp = step.operator === '++';
  const limit = condition.get('right');
  if (condition.get('left').text !== targetOf(step)?.text || condition.operator.replace('=', '') !== (isUp ? '<' : '>'))
    return;

  const end = cx.expression(limit);
  const [min, max] = RANGES.int as readonly [number, number];
  const slack = condition.operator.length === 1 ? 1 : 0;
  const [first, last] = [rangeOf(cx.expression(initial)), rangeOf(end)];
  const range = isUp ? ([first[0], last[1] - slack] as const) : ([last[0] + slack, first[1]] as const);
  if (!isPrimitive(end.type, 'int') || (isUp ? range[1] >= max : range[0] <= min)) return;
  cx.declare(local.variable, { known: { range } });
}

/** Translates `for (T item : items)`. */
export function forEachLoop(outer: Context, node: SyntaxNode): string {
  const items = outer.expression(node.get('value'));
  const type = elementType(items, node);
  warnIfSpent(outer, node, items);
  const cx = outer.nested();
  const variable = localVariable(cx, node, writtenType(cx, node, node) ?? type);
  const source = isBytes(items.type) ? helper('signedBytes', asserted(items)) : (items.asArray ?? asserted(items));
  const body = node.find('body');
  const keyword = writesTo(variable.name, node).length > 0 ? 'let' : 'const';
  const name = cx.declare(variable, { known: { isPresent: items.isFull && keyword === 'const' } });

  const held = unusedIn([node], 'item', 'element');
  const reuse = mayBeRefilled(type) ? items.reuse : undefined;
  const found: Value = { code: held, type, holders: items.holders, reuse, nullable: hidesNull(cx, type) };
  const item = items.variable ? takenValue(cx, found) : found;
  const converted = assigned(cx, variable, variable.type, item, node);
  const isSame = converted === held && (keyword === 'const' || typeName(cx, type) === slotType(cx, variable));
  if (isSame) return `for (${keyword} ${name} of ${source}) ${bodyOf(cx, body)}`;
  const first = `${keyword} ${name}: ${slotType(cx, variable)} = ${converted};`;
  return `for (const ${held} of ${source}) ${braces(first, body && statementsOf(cx, body))}`;
}

function elementType({ type }: Value, node: SyntaxNode): Type {
  if (type.kind === 'array') return type.element;
  const iterable = viewAsNamed(type, 'java.lang.Iterable');
  if (iterable) return iterable.args[0] ?? OPEN;
  return refuse(node, type.kind === 'foreign' ? unknownMember(type) : `a ${simpleName(type)} cannot be looped over`);
}
