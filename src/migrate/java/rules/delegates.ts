import { isSource, type Type } from '../../../java-source/model/symbols.js';
import { argumentsOf } from '../../../java-source/model/typer.js';
import type { SyntaxNode } from '../../../java-source/syntax/node.js';
import type { Choice } from '../analysis/jobs.js';
import { CAUSES } from '../causes.js';
import { code } from '../editing/code.js';
import type { Plan } from '../plan.js';
import { parentOf, wrapped } from '../syntax.js';
import { TASK_EXCEPTIONS } from './shapes.js';

/** ReflectionUtils configured an old mapper or reducer, and does not call a new one's `setup`. */
export function rewriteInstantiation(plan: Plan, call: SyntaxNode): void {
  const { program, analysis, edit, handles } = plan;
  const { components } = analysis;
  const [given, conf] = argumentsOf(call);
  const user = parentOf(wrapped(call));
  const choices = analysis.values
    .classesOf(given)
    .flatMap((choice) => (choice.type ? choice : setByName(plan, choice)));
  const declared = program.typer.typeOf(user.type === 'cast_expression' ? user : call);
  const isTask = (type: Type | undefined): boolean =>
    type?.kind === 'class' && components.rolesOf(type.symbol).some((role) => role !== 'partitioner');
  if (![declared, program.typer.expectedType(call), ...choices.map(({ type }) => type)].some(isTask)) return;
  const isPlain = ({ type }: Choice): boolean =>
    type?.kind === 'class' &&
    (!isSource(type.symbol) || plan.migrates(type.symbol.node)) &&
    !components.isHost(type.symbol) &&
    !components.rolesOf(type.symbol).includes('runner');
  if (!choices.every(isPlain) || conf.bare.type !== 'identifier') {
    plan.leave(call, CAUSES.drivesComponent());
    return;
  }

  edit.wrap(call, code`#Callbacks.setUp(${call}, ${handles.want(conf, 'Configuration')})`);
  plan.raise(call, ...TASK_EXCEPTIONS);
}

/** For `conf.getClass(name, …)`, the classes that the program puts under that name, and the default. */
function setByName({ program, analysis: { values } }: Plan, choice: Choice): Choice[] {
  if (program.hadoopMember(choice.node) !== 'Configuration.getClass') return [choice];
  const [name, fallback] = argumentsOf(choice.node);
  const setters = program
    .hadoopCalls('Configuration.setClass')
    .filter((call) => values.namesProperty(argumentsOf(call)[0], values.spellingsOf(name)).is === 'yes');
  return setters.length === 0
    ? [choice]
    : [fallback, ...setters.map((call) => argumentsOf(call)[1])].flatMap((each) => values.classesOf(each));
}
