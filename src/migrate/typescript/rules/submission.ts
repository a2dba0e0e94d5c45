import { ts } from 'ts-morph';
import { type Code, code, Helper } from '../editing/code.js';
import type { Plan } from '../plan.js';
import {
  argumentsOf,
  type Call,
  calleeOf,
  contains,
  enclosingFunction,
  isCall,
  leavesOf,
  mayRepeat,
  receiverOf,
  statementOf,
  unwrap,
  variableOf,
  wrapped,
} from '../syntax.js';
import { isLocal } from './names.js';

function waitOrThrow(job: Code): Code {
  return code`if (!(await ${job}.waitForCompletion(true))) throw new @IOException('Job failed!');`;
}

const RUN_JOB = new Helper(
  'runJob',
  'function',
  'Runs a job to its end, and throws if it fails.',
  code`(job«: @Job»)«: Promise<@Job>» {\n  ${waitOrThrow('job')}\n  return job;\n}`,
);

const SUBMIT_JOB = new Helper(
  'submitJob',
  'function',
  'Starts a job without waiting.',
  '(job«: @Job»)«: @Job» {\n  job.submit();\n  return job;\n}',
);

/** A Job submits itself, once, and is its own handle. JobClient and RunningJob go. */
export function rewriteSubmissions(plan: Plan): void {
  const { members, edit } = plan;
  for (const call of members.calls('JobClient.runJob')) rewriteSubmission(plan, call, true);
  for (const call of members.calls('JobClient.submitJob')) rewriteSubmission(plan, call, false);
  for (const call of members.calls('JobClient.monitorAndPrintJob')) {
    const [conf, running] = argumentsOf(call);
    plan.holders.need(conf, 'either');
    edit.replace(call, code`${running}.monitorAndPrintJob()`);
  }
  for (const call of members.calls('JobClient.close')) {
    const statement = statementOf(call);
    if (statement) edit.removeStatement(statement);
  }
  for (const call of members.calls('JobClient.new')) {
    for (const given of argumentsOf(call)) plan.holders.need(given, 'either');
    const statement = variableOf(call)?.parent.parent;
    if (statement) edit.removeStatement(statement);
  }
  for (const { node, name } of plan.references) {
    if (name !== 'JobClient') continue;
    rewriteDetached(plan, node);
    edit.replace(
      node,
      plan.obstacle(node, 'The new API has no client to keep or pass on: a Job submits itself.', 'configuration'),
    );
  }
}

/** `const { runJob } = JobClient`. */
function rewriteDetached(plan: Plan, { parent }: ts.Node): void {
  if (!ts.isVariableDeclaration(parent) || !/^\{\s*runJob\s*\}$/.test(parent.name.getText())) return;
  const { reads } = plan.flow.slotOf((parent.name as ts.ObjectBindingPattern).elements[0]);
  if (!reads.every((read) => ts.isCallExpression(read.parent) && read.parent.expression === read)) return;
  plan.edit.removeStatement(parent.parent.parent);
  for (const read of reads) {
    plan.units.tie(read, parent);
    rewriteSubmission(plan, read.parent as Call, true);
  }
}

/** The job to submit: the expression itself, or a copy if that JobConf is run again or changed afterwards. */
function submittable(plan: Plan, conf: ts.Expression, submission: Call): { job: Code; isCopy: boolean } {
  const isCopy = !isUsedOnce(plan, conf, submission);
  if (!isCopy) return { job: plan.holders.need(conf, 'Job'), isCopy };
  plan.guard(
    submission,
    'A Job runs only once, so a copy is submitted and the original can change and run again.',
    'configuration#who-owns-the-settings',
  );
  return { job: code`@Job.getInstance(${plan.holders.need(conf, 'Configuration')})`, isCopy };
}

function rewriteSubmission(plan: Plan, call: Call, waits: boolean): void {
  const { edit, flow } = plan;
  const [conf] = argumentsOf(call);
  if (!conf) return;
  const { job, isCopy } = submittable(plan, conf, call);
  const step = (subject: Code): Code => (waits ? waitOrThrow(subject) : code`${subject}.submit();`);
  const isInline = !waits || ts.isAwaitExpression(call.parent);
  const statement = isInline && statementOf(call);
  const variable = isInline && variableOf(call);
  if (waits)
    plan.guard(
      call,
      'waitForCompletion only returns false, so a failed job is made to throw as before.',
      'configuration#when-a-job-fails',
    );

  if (waits && /\.(cause|getCause\(\))/.test(call.getSourceFile().text))
    plan.change(
      call,
      'The error for a failed job no longer has a cause. Ask the job’s getFailureInfo.',
      'configuration#when-a-job-fails',
    );

  if (statement) {
    const subject = isCopy || ts.isLeftHandSideExpression(conf) ? job : code`(${job})`;
    edit.replaceStatement(statement, step(subject));
  } else if (variable) {
    const handle = flow.slotOf(variable);
    const isAlias =
      !isCopy &&
      ts.isIdentifier(conf) &&
      isLocal(variable) &&
      flow.isConstant(handle) &&
      flow.isConstant(flow.slotRead(conf));
    if (isAlias) {
      plan.names.release(handle);
      for (const read of handle.reads) edit.rename(read, conf);
      edit.replaceStatement(variable.parent.parent, step(job));
    } else {
      edit.replace(wrapped(call), job);
      edit.after(variable.parent.parent, step(variable.name));
    }
  } else edit.replace(call, code`${waits ? RUN_JOB : SUBMIT_JOB}(${job})`);
}

/** Whether a JobConf is submitted just here, just once, and left alone afterwards. */
export function isUsedOnce(plan: Plan, conf: ts.Expression, submission: Call): boolean {
  const isSubmission = (call: Call): boolean =>
    /\b(runJob|submitJob)$/.test(call.expression.getText()) || ts.isNewExpression(call);
  const comesLater = (call: Call): boolean =>
    /^(set|add)/.test(calleeOf(call)?.name.text ?? '') &&
    call.pos > submission.pos &&
    enclosingFunction(call) === enclosingFunction(submission);
  const isClient = (call: Call): boolean =>
    plan.api.oldName(plan.api.classAt(receiverOf(call))) === 'JobClient' && ts.isNewExpression(call);
  const others = plan.jobs
    .of(submission)
    .flatMap(({ all }) => all.filter((call) => call !== submission && !isClient(call)));
  return isFresh(plan, conf, new Set()) && !others.some((call) => isSubmission(call) || comesLater(call));
}

/** Whether each evaluation of an expression gives a JobConf that no other evaluation gave. */
function isFresh(plan: Plan, expression: ts.Expression, seen: Set<unknown>): boolean {
  return leavesOf(expression).every((leaf) => {
    if (ts.isNewExpression(leaf)) return true;
    const slot = plan.flow.slotRead(leaf);
    if (!slot || seen.has(slot) || slot.writes.length === 0) return false;
    const isHere = (declaration: ts.Node): boolean => {
      const scope = ts.isParameter(declaration) ? declaration.parent : declaration.parent.parent.parent;
      return contains(scope, leaf) && !mayRepeat(leaf, scope);
    };
    const isVariable = plan.flow.isConstant(slot) && slot.declarations.some(isHere);
    // A parameter is fresh if each call passes a fresh one, and only one call passes each.
    const variables = slot.writes.map((write) => !isCall(unwrap(write)) && plan.flow.slotRead(write)).filter(Boolean);
    const isShared = new Set(variables).size < variables.length;
    return (
      (isCall(leaf) || isVariable) &&
      !isShared &&
      slot.writes.every((write) => isFresh(plan, write, new Set([...seen, slot])))
    );
  });
}
