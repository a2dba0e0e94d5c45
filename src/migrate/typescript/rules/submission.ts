import { ts } from 'ts-morph';
import { type Code, code, Helper } from '../editing/code.js';
import type { Plan } from '../plan.js';
import { argumentsOf, type Call, descendants, nameOf, statementOf, variableOf, wrapped } from '../syntax.js';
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
  const { members } = plan;
  for (const call of members.calls('JobClient.runJob')) rewriteSubmission(plan, call, true);
  for (const call of members.calls('JobClient.submitJob')) rewriteSubmission(plan, call, false);
  for (const { node, name } of plan.references) if (name === 'JobClient') rewriteDetached(plan, node);
}

/** `const { runJob } = JobClient`. */
function rewriteDetached(plan: Plan, { parent }: ts.Node): void {
  const bindings =
    ts.isVariableDeclaration(parent) && ts.isObjectBindingPattern(parent.name) ? parent.name.elements : [];
  if (bindings.length !== 1 || bindings[0].propertyName || nameOf(bindings[0]) !== 'runJob') return;
  const { reads } = plan.flow.slotOf(bindings[0]);
  if (!reads.every((read) => ts.isCallExpression(read.parent) && read.parent.expression === read)) return;
  plan.edit.removeStatement(parent.parent.parent);
  for (const read of reads) {
    plan.units.tie(read, parent);
    rewriteSubmission(plan, read.parent as Call, true);
  }
}

/** Whether a submission must be of a copy. So it is if the job that it submits is not known. */
export function submitsCopy(plan: Plan, submission: Call): boolean {
  const jobs = plan.jobs.of(submission);
  return jobs.length === 0 || plan.decisions.forJobs('submit-copy').some(({ subject }) => jobs.includes(subject));
}

/** The job to submit: the expression itself, or a copy if that JobConf is run again or changed afterwards. */
function submittable(plan: Plan, conf: ts.Expression, submission: Call): { job: Code; isCopy: boolean } {
  const isCopy = submitsCopy(plan, submission);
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

  if (waits && descendants(call.getSourceFile()).some(asksForCause))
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

function asksForCause(node: ts.Node): boolean {
  return ts.isPropertyAccessExpression(node) && ['cause', 'getCause'].includes(node.name.text);
}
