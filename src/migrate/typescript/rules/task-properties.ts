import { ts } from 'ts-morph';
import { SPLIT_PROPERTIES, TASK_FOLDER } from '../../../api-map/settings.js';
import { canonicalName } from '../../../conf/deprecated-names.js';
import { isTask } from '../analysis/callbacks.js';
import type { CallbackMethod, Component } from '../analysis/components.js';
import type { Order } from '../decisions.js';
import { type Code, code, Helper } from '../editing/code.js';
import { indented } from '../editing/editor.js';
import { hasFileSplits, propertyReads } from '../facts/tasks.js';
import type { Plan } from '../plan.js';
import { argumentsOf, type Call, calleeOf, contains, isCall, isOperation, receiverOf } from '../syntax.js';
import { contextOf, isIdle } from './callbacks.js';

const PUBLISH_INPUT_FILE = new Helper(
  'publishInputFile',
  'function',
  'Sets the properties in which the old API named a map task’s input.',
  `(context«: @Context<unknown, unknown>»)«: void» {
  const conf = context.getConfiguration();
  const split = conf.getBoolean('mapreduce.task.ismap', false) && context.getInputSplit();
  if (!(split instanceof @FileSplit)) return;
  conf.set('mapreduce.map.input.file', split.getPath().toString());
  conf.setLong('mapreduce.map.input.start', split.getStart());
  conf.setLong('mapreduce.map.input.length', split.getLength());
}`,
);

const PUBLISH_WORK_FOLDER = new Helper(
  'publishWorkFolder',
  'function',
  'Has the property name the attempt’s own folder, as on the old API.',
  `(context«: @TaskAttemptContext»)«: void» {
  if (!@FileOutputFormat.getOutputPath(context)) return;
  context.getConfiguration().set('${TASK_FOLDER}', @FileOutputFormat.getWorkOutputPath(context).toString());
}`,
);

/** The question to a FileSplit that gives the same as each of the input's properties. */
const QUESTIONS = ['getPath()', 'getStart()', 'getLength()'];

/** Old-API tasks had properties that new ones lack. Plain reads ask the context instead; for any others they are set. */
export function keepTaskProperties(plan: Plan): void {
  const published = new Map<Component, Order<Component>[]>();
  for (const order of plan.decisions.tasks) {
    const { subject: component, message, topic } = order;
    const reads = propertyReads(plan, component.node, propertiesOf(order));
    const answers = reads.map((read) => isCall(read) && answerTo(plan, component, read));
    if (answers.every(Boolean)) {
      for (const [i, read] of reads.entries()) replaceRead(plan, read as Call, (answers[i] as () => Code)());
      for (const read of reads) plan.guard(read, message, topic);
    } else published.set(component, [...(published.get(component) ?? []), order]);
  }
  for (const [component, orders] of published) publish(plan, component, orders);
}

function propertiesOf({ action }: Order<Component>): readonly string[] {
  return action === 'publish-input-file' ? SPLIT_PROPERTIES : [TASK_FOLDER];
}

/** What makes the code to take a read's place, if that is sure to give the same. */
function answerTo(plan: Plan, component: Component, read: Call): (() => Code) | undefined {
  const [receiver, [name], method] = [receiverOf(read), argumentsOf(read), calleeOf(read)?.name.text ?? ''];
  const names = name ? plan.values.textsOf(name) : [];
  const owner = component.chain.find(({ members }) => members.some((member) => contains(member, read)));
  if (names.length !== 1 || !owner || plan.flow.kindOf(receiver) !== 'JobConf') return undefined;
  const [property, isText] = [canonicalName(names[0]), ['get', 'getRaw', 'getTrimmed'].includes(method)];
  if (property === TASK_FOLDER && isText)
    return () => code`@FileOutputFormat.getWorkOutputPath(${plan.holders.need(receiver, 'either')}).toString()`;
  const question = QUESTIONS[SPLIT_PROPERTIES.indexOf(property)];
  const isNumber = ['getLong', 'getInt'].includes(method) && question !== QUESTIONS[0];
  if (!question || !(isText || isNumber) || !hasFileSplits(plan, owner)) return undefined;
  return () =>
    code`«(»${plan.holders.need(receiver, 'Context')}.getInputSplit()« as @FileSplit)».${question}${isText && '.toString()'}`;
}

function replaceRead(plan: Plan, read: Call, answer: Code): void {
  const { parent } = read;
  plan.claimed.add(read.expression);
  plan.edit.replace(read, answer);
  // What stood in for a missing value is no longer needed, and the compiler would say so.
  if (isOperation(parent, ts.SyntaxKind.QuestionQuestionToken) && parent.left === read)
    plan.edit.replace(ts.isParenthesizedExpression(parent.parent) ? parent.parent : parent, read);
  else if (ts.isNonNullExpression(parent)) plan.edit.replace(parent, read);
}

function publish(plan: Plan, component: Component, orders: Order<Component>[]): void {
  const helpers = orders.map(({ action }) =>
    action === 'publish-input-file' ? PUBLISH_INPUT_FILE : PUBLISH_WORK_FOLDER,
  );
  const calls = (context: string): Code => helpers.flatMap((helper, i) => [i > 0 && '\n', helper, `(${context});`]);
  const isReadEarlier = component
    .definitions('setConf')
    .some((fn) => orders.some((order) => propertyReads(plan, fn, propertiesOf(order)).length > 0));
  const writes = component.role === 'outputFormat' && !helpers.includes(PUBLISH_INPUT_FILE);
  const first = component.method(component.role === 'runner' ? 'run' : writes ? 'getRecordWriter' : 'configure');
  const method = first && (plan.components.callbacks.get(first) as CallbackMethod);

  if (isReadEarlier || !(isTask(component.role) || (writes && method))) {
    leaveUsers(plan, component, orders[0]);
    return;
  }
  if (method && !isIdle(method)) plan.edit.prepend(method.fn, calls(contextOf(plan, method)));
  else {
    const body = code`${calls('context')}\nreturn super.setup(context);`;
    plan.edit.addMember(
      component.node,
      code`«override »setup(context«: @Context<unknown, unknown>»)«: void | Promise<void>» {\n  ${indented(body)}\n}`,
    );
  }
  for (const { at, message, topic } of orders)
    plan.guard(at && plan.components.around(at) === component ? at : component.node, message, topic);
}

/** It is the old mapper or output format that sets these properties, so all of the job stays. */
function leaveUsers(plan: Plan, component: Component, order: Order<Component>): void {
  const message = `It may read ${propertiesOf(order)[0]} before, or apart from, a mapper’s or reducer’s setup, where the new API cannot provide it.`;
  const users = plan.jobs.using(component.symbol);
  const jobs = users.length > 0 ? users : plan.jobs.all.filter(({ origin }) => plan.areRelated(origin, component.node));
  plan.keep(component.node, message, order.topic);
  for (const job of jobs) plan.holdBack(job, component.node);
}
