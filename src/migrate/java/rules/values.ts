import type { Method, Variable } from '../../../java-source/model/symbols.js';
import type { SyntaxNode } from '../../../java-source/syntax/node.js';
import { type Code, code } from '../editing/code.js';
import type { Plan } from '../plan.js';
import { between, callOn, isConditional, mayRepeat, nameOfType, parentOf, typeArgumentsOf } from '../syntax.js';
import { freshName } from './names.js';

/** Makes a reducer's iterator an Iterable, and copies its key if that has been decided. */
export function rewriteValues(plan: Plan, reduce: Method, context: string): void {
  const { edit, program } = plan;
  const [key, values] = reduce.parameters;
  const method = reduce.node as SyntaxNode;
  const parameter = values.node as SyntaxNode;
  const type = parameter.get('type');
  edit.replace(nameOfType(type), 'Iterable');
  const body = method.find('body');
  if (!body) return;
  copyKey(plan, reduce, key, context);
  if (rewriteLoop(plan, values, method)) return;
  plan.later(method, () => {
    if (program.usesOf(values).every((use) => plan.isDropped(use))) return;
    const name = freshName(plan, method, [`${values.name}Iterable`]);
    edit.replace(parameter.get('name'), name);
    const written = code`${nameOfType(type).text}${type.type === 'generic_type' && type.children[1]}`;
    edit.prepend(body, code`${parameter.has('final') && 'final '}${written} ${values.name} = ${name}.iterator();`);
  });
}

function copyKey(plan: Plan, reduce: Method, key: Variable, context: string): void {
  const decision = plan.guards.find(reduce, 'copy-key');
  if (!decision) return;
  const [method, parameter] = [reduce.node as SyntaxNode, key.node as SyntaxNode];
  const name = freshName(plan, method, [`current${key.name[0].toUpperCase()}${key.name.slice(1)}`]);
  plan.edit.replace(parameter.get('name'), name);
  plan.edit.prepend(
    method.get('body'),
    code`// Hadoop refills the key as the values are read, so keep the first.
${parameter.has('final') && 'final '}${parameter.get('type')} ${key.name} = #WritableUtils.clone(${name}, ${context}.getConfiguration());`,
  );
  plan.report(method, decision);
}

/** `while (values.hasNext())` becomes a `for`, if it is the only use and each turn begins by taking one value. */
function rewriteLoop(plan: Plan, values: Variable, method: SyntaxNode): boolean {
  const { edit, program } = plan;
  const calls = program.usesOf(values).map(callOn);
  const [test, take] = calls;
  if (calls.length !== 2 || test?.name !== 'hasNext' || take?.name !== 'next') return false;
  const condition = parentOf(test);
  const loop = parentOf(condition);
  if (loop.type !== 'while_statement' || condition.role !== 'condition' || mayRepeat(loop, method)) return false;
  const body = loop.get('body');
  const first = body.type === 'block' ? body.children[0] : body;
  const isSimple = first?.type === 'expression_statement' || first?.type === 'local_variable_declaration';
  if (!isSimple || !first.contains(take) || isConditional(take, first)) return false;
  // The old code could still read the previous value here, which the same object held.
  if (
    between(take, first)
      .slice(0, -1)
      .some(({ type }) => type === 'assignment_expression')
  )
    return false;

  const declarators = first.all('declarator');
  const isDeclared =
    declarators.length === 1 && declarators[0].find('value') === take && !declarators[0].find('dimensions');
  const name = isDeclared ? (declarators[0].name as string) : freshName(plan, method, ['value', 'item']);
  const declaration: Code = isDeclared ? [first.has('final') && 'final ', first.get('type')] : itemType(values);
  const keyword = loop.file.text.slice(loop.start + 'while'.length, condition.start);
  edit.patch(
    loop,
    { start: loop.start, end: condition.end },
    code`for${/^\s*$/.test(keyword) ? keyword.slice(0, 1) : ' '}(${declaration} ${name} : ${values.name})`,
  );
  if (isDeclared || parentOf(take) === first) edit.remove(first);
  else edit.replace(take, name);
  return true;
}

function itemType(values: Variable): Code {
  const [item] = typeArgumentsOf(values.node?.find('type'));
  return (item?.type === 'wildcard' ? item.children.at(-1) : item) ?? 'Object';
}
