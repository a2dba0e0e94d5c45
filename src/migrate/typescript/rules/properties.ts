import { ts } from 'ts-morph';
import { PROPERTIES } from '../../../api-map/index.js';
import { canonicalName, DEPRECATED_NAMES } from '../../../conf/deprecated-names.js';

import { type Code, code } from '../editing/code.js';
import type { Plan } from '../plan.js';
import { argumentsOf, type Call, calleeOf, receiverOf, statementOf } from '../syntax.js';

/** Properties that only old-API tasks have, with the question to the split that gives the same. */
const FROM_SPLIT: ReadonlyMap<string, string> = new Map([
  ['mapreduce.map.input.file', 'getPath()'],
  ['mapreduce.map.input.start', 'getStart()'],
  ['mapreduce.map.input.length', 'getLength()'],
]);

/** Respells deprecated property names, and replaces the properties that new-API tasks lack. */
export function rewriteProperties(plan: Plan): void {
  const { flow, api } = plan;
  for (const call of plan.nodes.filter(ts.isCallExpression)) {
    const method = calleeOf(call)?.name.text ?? '';
    const [given] = call.arguments;
    if (!/^(get|set|unset)/.test(method) || !given) continue;
    const receiver = receiverOf(call);
    const isConf = flow.kindOf(receiver) === 'JobConf' || api.typeAt(receiver).getProperty('getPropertySources');
    if (!isConf) continue;
    for (const origin of flow.originsOf(given).filter(ts.isStringLiteralLike)) {
      const current = DEPRECATED_NAMES.get(origin.text);
      if (current) plan.edit.range(origin, origin.getStart() + 1, origin.end - 1, current);
    }
    const property = canonicalName(flow.constantOf(given) ?? '');
    if (method.startsWith('set') && plan.jobs.of(call).length > 0) reviewSetting(plan, call, property);
    if (method.startsWith('get')) rewriteRead(plan, call, method, property);
    else if (['mapred.map.runner.class', 'mapred.output.committer.class'].includes(property)) {
      const row = PROPERTIES.find(({ old }) => old === property);
      plan.keep(call, `The new API ignores ${property}. Use JobConf’s setter for it, and migrate again.`, row?.guide);
      for (const job of plan.jobs.of(call))
        for (const cls of job.classes('setMapperClass', 'setClass'))
          plan.units.tie(call, plan.components.of(cls)?.node ?? call);
    }
  }
}

/** Some settings mean nothing to the old API, or something else. */
function reviewSetting(plan: Plan, call: Call, property: string): void {
  if (property === 'mapreduce.input.linerecordreader.line.maxlength')
    plan.change(call, 'After a dropped line, the next record’s key is now the dropped line’s offset.', 'splits');
  if (property !== 'mapreduce.output.basename') return;
  const statement = statementOf(call);
  for (const job of plan.jobs.of(call)) plan.units.tie(call, job.origin);
  if (statement) plan.edit.removeStatement(statement);
  else
    plan.keep(
      call,
      'The old API ignores this setting, and the new one would name the files by it. Remove it.',
      'output#file-names',
    );
  plan.guard(
    call,
    'The old API ignored this setting and the new one would name the files by it, so it is gone.',
    'output#file-names',
  );
}

function rewriteRead(plan: Plan, call: Call, method: string, property: string): void {
  const question = FROM_SPLIT.get(property);
  const isWorkFolder = property === 'mapreduce.task.output.dir';
  const receiver = receiverOf(call);
  if (!question && !isWorkFolder) return;
  const component = plan.components.around(call);
  const jobs = component ? plan.jobs.using(component.symbol) : [];
  // A split that is not a FileSplit leaves the property as it was: unset, or set on both APIs.
  const hasOwnSplits = (job: (typeof jobs)[number]): boolean =>
    job.uses(/^Combine/, 'setInputFormat') ||
    job.uses(/^InputFormat$/, 'addInputPath') ||
    (job.classes('setInputFormat').length > 0 && !job.uses(/^FileInputFormat$/, 'setInputFormat'));
  if (question && (component?.role === 'reducer' || (jobs.length > 0 && jobs.every(hasOwnSplits)))) return;
  if (plan.flow.kindOf(receiver) !== 'JobConf') {
    if (plan.flow.originsOf(receiver).some((origin) => plan.flow.kinds.get(origin) === 'JobConf') || component)
      keepReader(plan, call, receiver, property);
    return;
  }
  const isText = /^get(Raw|Trimmed)?$/.test(method);
  let answer: Code;
  if (question) {
    const context = plan.holders.need(receiver, 'Context');
    const split = code`«(»${context}.getInputSplit()« as @FileSplit)»`;
    answer = code`${split}.${question}${isText && '.toString()'}`;
    if (component && component.roles.length > 1)
      answer = code`(${context}.getTaskAttemptID().getTaskID().isMap() ? ${answer} : ${argumentsOf(call)[1] ?? 'null'})`;
    plan.guard(call, `New-API tasks have no ${property}, so the split is asked.`, 'splits#which-file-am-i-reading');
  } else {
    answer = code`@FileOutputFormat.getWorkOutputPath(${plan.holders.need(receiver, 'either')}).toString()`;
    plan.guard(
      call,
      `On the new API ${property} is the final output folder, so the attempt’s own is asked for.`,
      'output#committers',
    );
  }
  plan.claimed.add(call.expression);
  plan.edit.replace(call, answer);
  // What stood in for a missing value is no longer needed, and the compiler would say so.
  const { parent } = call;
  const isSettled = !component || component.roles.length === 1;
  if (
    isSettled &&
    ts.isBinaryExpression(parent) &&
    parent.left === call &&
    parent.operatorToken.kind === ts.SyntaxKind.QuestionQuestionToken
  ) {
    const outer = ts.isParenthesizedExpression(parent.parent) ? parent.parent : parent;
    plan.edit.replace(outer, call);
  } else if (isSettled && ts.isNonNullExpression(parent)) plan.edit.replace(parent, call);
}

/** The JobConf was handed on as a plain Configuration, which cannot be asked for the split. */
function keepReader(plan: Plan, call: Call, receiver: ts.Expression, property: string): void {
  const message = `New-API tasks have no ${property}, and this Configuration cannot be asked instead. Declare it as a JobConf, and migrate again.`;
  for (const origin of [call, ...plan.flow.originsOf(receiver)])
    plan.keep(origin, message, 'splits#which-file-am-i-reading');
}
