import { completes, isClosure, isLoop, targetOf, writesTo } from '../../java-source/syntax/flow.js';
import type { SyntaxNode } from '../../java-source/syntax/node.js';
import { guardOf, SEQUENCES } from './conditions.js';

/**
 * Whether a nullable local variable is certainly not null where it is used, by reasoning that TypeScript follows too.
 * It spares the ported code a `!` after each null check. `nullable` tells which assignments may store a null.
 */
export function isKnownNonNull(use: SyntaxNode, nullable: { has(write: SyntaxNode): boolean }): boolean {
  const name = use.text;
  const mayClear = (region: SyntaxNode): boolean => writesTo(name, region).some((write) => nullable.has(write));

  /** Whether the variable is not null after a statement, whatever it was before. */
  const settles = (statement: SyntaxNode | undefined): boolean => {
    if (!statement) return false;
    if (!completes(statement)) return true;
    if (mayClear(statement)) return false;
    switch (statement.type) {
      case 'block':
        return statement.children.some(settles);
      case 'expression_statement':
        return writesTo(name, statement).includes(statement.children[0]);
      case 'local_variable_declaration':
        return statement.all('declarator').some((d) => d.name === name && d.find('value') && !nullable.has(d));
      case 'if_statement': {
        const condition = statement.get('condition');
        const whenTrue = proves(condition, true, name) || settles(statement.get('consequence'));
        return whenTrue && (proves(condition, false, name) || settles(statement.find('alternative')));
      }
      default:
        return false;
    }
  };

  for (let child = use, parent = use.parent; parent; child = parent, parent = parent.parent) {
    if (isClosure(parent)) return false;
    const earlier = parent.children.slice(0, parent.children.indexOf(child)).reverse();
    const test = guardOf(parent, child);
    if (test && proves(test.condition, test.outcome, name)) return true;
    for (const sibling of earlier) {
      if (SEQUENCES.has(parent.type) && completes(sibling) && settles(sibling)) return true;
      if (mayClear(sibling)) return false;
    }
    if (isLoop(parent) && mayClear(parent)) return false;
  }
  return false;
}

/**
 * The same for a field of `this`. A call may have cleared it since, so this only tells what TypeScript takes it for.
 * Writes are found by a simple name, so the method has to use that one spelling, and for nothing else.
 */
export function isNarrowedField(use: SyntaxNode, nullable: { has(write: SyntaxNode): boolean }): boolean {
  if (!isKnownNonNull(use, nullable)) return false;
  const name = use.type === 'identifier' ? use.text : use.get('field').text;
  const member = use
    .ancestors()
    .find(({ parent }) => parent?.type.endsWith('_body') && parent.type !== 'constructor_body');
  const confuses = (node: SyntaxNode): boolean => {
    const target = targetOf(node);
    if (target)
      return target.type === 'identifier'
        ? target.text === name && use.type !== 'identifier'
        : target.text.endsWith(`.${name}`);
    return node.type !== 'method_invocation' && node !== member && node.name === name;
  };
  return member !== undefined && !member.descendants().some(confuses);
}

/** Whether a local array is only measured and read, so that it keeps the elements that it started with. */
export function isOnlyRead(declarator: SyntaxNode): boolean {
  const reads = ({ parent, role }: SyntaxNode): boolean => {
    if (parent?.type === 'array_access') return !parent.ancestors().some((each) => targetOf(each) === parent);
    return parent === declarator || parent?.type === 'field_access' || (role === 'value' && !!parent && isLoop(parent));
  };
  const scope = declarator.parent?.parent ?? declarator;
  return scope
    .descendants()
    .every((node) => node.type !== 'identifier' || node.text !== declarator.name || reads(node));
}

function proves(condition: SyntaxNode, outcome: boolean, name: string): boolean {
  const test = condition.bare;
  if (test.type === 'unary_expression') return test.operator === '!' && proves(test.get('operand'), !outcome, name);
  if (test.type !== 'binary_expression') return false;
  const [left, right] = [test.get('left').bare, test.get('right').bare];
  if (test.operator === (outcome ? '&&' : '||')) {
    return proves(right, outcome, name) || (proves(left, outcome, name) && writesTo(name, right).length === 0);
  }
  if (test.operator !== (outcome ? '!=' : '==')) return false;
  const subject = right.type === 'null_literal' ? left : left.type === 'null_literal' ? right : undefined;
  return (subject?.type === 'assignment_expression' ? subject.get('left') : subject)?.text === name;
}
