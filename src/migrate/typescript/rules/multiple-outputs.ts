import { ts } from 'ts-morph';
import { type Code, code, Helper, join, typeArguments } from '../editing/code.js';
import type { Plan } from '../plan.js';
import { argumentsOf, type Call, calleeOf, isNullish, methodCallOn, receiverOf } from '../syntax.js';

const TOPIC = 'output#several-outputs';
const OLD_GROUP = 'org.apache.hadoop.mapred.lib.MultipleOutputs';
const NEW_GROUP = 'org.apache.hadoop.mapreduce.lib.output.MultipleOutputs';

const NAMED_OUTPUT = new Helper(
  'namedOutput',
  'function',
  'One of the named outputs, to write to as to a context.',
  `«<K, V>»(outputs«: @MultipleOutputs», name«: string», basePath«?: string»)«: Pick<@Context<K, V>, 'write'>» {
  return { write: (key, value) => outputs.write(name, key, value, basePath) };
}`,
);

/** The old MultipleOutputs hands out collectors. The new one takes the output's name with each record. */
export function rewriteMultipleOutputs(plan: Plan): void {
  const { members, edit, units } = plan;
  const creations = members.calls('MultipleOutputs.new');
  for (const call of creations) plan.holders.need(argumentsOf(call)[0], 'TaskAttemptContext');
  for (const call of members.calls('MultipleOutputs.getCollector')) rewriteCollector(plan, call);

  const usersIn = (call: ts.Node): Call[] =>
    creations.filter((creation) => {
      const owner = plan.components.around(creation);
      return (
        !owner ||
        plan.jobs
          .using(owner.symbol)
          .some((job) => plan.jobs.of(call).includes(job) || job.origin.getSourceFile() === call.getSourceFile())
      );
    });
  for (const call of members.calls('MultipleOutputs.addMultiNamedOutput')) {
    edit.replace((calleeOf(call) as ts.PropertyAccessExpression).name, 'addNamedOutput');
    // An old task insists that the output was declared as a multi output.
    for (const user of usersIn(call)) units.need(call, user);
  }
  for (const call of members.calls('MultipleOutputs.setCountersEnabled'))
    plan.change(call, `The outputs’ counters are now in the group ${NEW_GROUP}.`, TOPIC);
  const mentions = [
    ...plan.nodes.filter((node) => ts.isStringLiteralLike(node) && node.text === OLD_GROUP),
    ...members.uses
      .filter(({ access, owners }) => owners[0] === 'MultipleOutputs' && access.name.text === 'javaName')
      .map(({ access }) => access),
  ];
  for (const mention of mentions) {
    if (ts.isStringLiteralLike(mention)) edit.replace(mention, `'${NEW_GROUP}'`);
    for (const user of usersIn(mention)) units.tie(mention, user);
  }
}

function rewriteCollector(plan: Plan, call: Call): void {
  const given = argumentsOf(call);
  const [name] = given;
  const second = given.length === 3 && !isNullish(given[1]) ? given[1] : undefined;
  const inTemplate = (part: ts.Expression): Code =>
    ts.isStringLiteral(part) && /^\w*$/.test(part.text) ? part.text : code`\${${part}}`;
  const basePath = second && code`\`${inTemplate(name)}_${inTemplate(second)}\``;
  const collect = methodCallOn(call, 'collect');
  if (collect) {
    plan.edit.replace(collect, code`${receiverOf(call)}.write(${join([name, ...collect.arguments, basePath])})`);
    return;
  }
  plan.edit.replace(
    call,
    code`${NAMED_OUTPUT}${typeArguments(call.typeArguments)}(${join([receiverOf(call), name, basePath])})`,
  );
  plan.change(call, 'A named output that gets no record no longer leaves an empty file.', TOPIC);
}
