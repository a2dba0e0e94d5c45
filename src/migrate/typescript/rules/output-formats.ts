import { ts } from 'ts-morph';
import { type Code, code } from '../editing/code.js';
import { discards } from '../facts/jobs.js';
import type { Plan } from '../plan.js';
import { argumentsOf, calleeOf, isThis, receiverOf, statementOf } from '../syntax.js';
import { needsBase } from './class-types.js';
import { type Extension, subclassFormat } from './subclass-format.js';

const COMMITTERS = 'output#committers';

const WITH_FOLDER: Extension = {
  suffix: 'WithFolder',
  comment: 'Writes no records, but still commits the output folder and any side files.',
  member: committerMethod('«override »', 'new @FileOutputCommitter(@FileOutputFormat.getOutputPath(context), context)'),
  needs: 'OutputFormat',
};

/** Adapts users' output formats and committers, and the helpers that name a task's files. */
export function rewriteOutputFormats(plan: Plan): void {
  const { members, edit, holders } = plan;
  for (const component of plan.components.all) {
    const { node, role, ownConstructor } = component;
    if (role === 'outputFormat' && needsBase(plan, component))
      edit.addMember(
        node,
        committerMethod('', 'new @FileOutputCommitter(@FileOutputFormat.getOutputPath(context), context)'),
      );
    if (role === 'committer' && ownConstructor && isFileCommitter(plan, component.symbol)) {
      edit.insert(ownConstructor, ownConstructor.parameters.pos, 'outputPath«: @Path | null», context«: @JobContext»');
      const call = ownConstructor.body?.statements.find(
        (each) =>
          ts.isExpressionStatement(each) && ts.isCallExpression(each.expression) && isThis(each.expression.expression),
      );
      if (call) edit.replace(call, 'super(outputPath, context);');
    }
  }
  for (const call of members.calls('JobConf.setOutputCommitter')) moveCommitter(plan, call as ts.CallExpression);
  for (const call of members.calls('FileOutputCommitter.getTaskAttemptPath'))
    edit.replace(call, code`${receiverOf(call)}.getWorkPath()`);

  for (const call of members.calls('FileOutputFormat.getTaskOutputPath')) {
    const [conf, name] = argumentsOf(call);
    edit.replace(call, code`new @Path(@FileOutputFormat.getWorkOutputPath(${holders.need(conf, 'either')}), ${name})`);
  }
  for (const [old, current] of [
    ['getUniqueName', 'getUniqueFile'],
    ['getPathForCustomFile', 'getPathForWorkFile'],
  ]) {
    for (const call of members.calls(`FileOutputFormat.${old}`)) {
      const [conf, name] = argumentsOf(call);
      edit.replace(call, code`@FileOutputFormat.${current}(${holders.need(conf, 'TaskAttemptContext')}, ${name}, '')`);
    }
  }
  for (const { subject: job, at = job.origin } of plan.decisions.forJobs('keep-committer')) {
    if (job.possibleCalls('setOutputCommitter').length > 0) continue;
    subclassFormat(plan, job, 'outputFormat', (format) => (format && discards(plan, format) ? WITH_FOLDER : undefined));
    plan.guard(
      at,
      'The new NullOutputFormat creates nothing, so a subclass still commits the output folder.',
      COMMITTERS,
    );
  }
}

function committerMethod(modifier: string, committer: Code): Code {
  return code`${modifier}getOutputCommitter(context«: @TaskAttemptContext»)«: @OutputCommitter» {\n  return ${committer};\n}`;
}

function isFileCommitter({ api }: Plan, cls: ts.Symbol): boolean {
  return api.lineage(cls).some((link) => api.oldName(link) === 'FileOutputCommitter');
}

/** The new API takes the committer from the output format. */
function moveCommitter(plan: Plan, call: ts.CallExpression): void {
  const [given] = call.arguments;
  const [cls, statement, jobs] = [plan.api.classAt(given), statementOf(call), plan.jobs.of(call)];
  const component = plan.components.of(cls);
  if (component) plan.units.tie(call, component.node);
  for (const format of jobs.flatMap((job) => job.classes('setOutputFormat')))
    plan.units.tie(call, plan.components.of(format)?.node ?? call);
  const isUnconditional = statement && ts.isFunctionLike(statement.parent.parent ?? statement);
  const sharesFormat = jobs.some((job) =>
    job.calls('setOutputFormat').some((setter) => plan.jobs.of(setter).some((other) => !jobs.includes(other))),
  );
  if (!cls || sharesFormat || !isUnconditional || jobs.length === 0 || plan.flow.slotRead(given)) {
    plan.keep(
      call,
      'The new API takes the committer from the output format, and which one is meant here is not known.',
      COMMITTERS,
    );
    return;
  }
  plan.claimed.add(calleeOf(call) as ts.Node);
  plan.edit.removeStatement(statement);
  if (!component) return;
  const created = `new ${given.getText()}(${isFileCommitter(plan, cls) ? '@FileOutputFormat.getOutputPath(context), context' : ''})`;
  for (const job of jobs) {
    subclassFormat(plan, job, 'outputFormat', () => ({
      suffix: `With${component.name}`,
      comment: `Commits through ${component.name}.`,
      member: committerMethod('«override »', created),
      needs: 'OutputFormat',
    }));
  }
  plan.guard(
    call,
    `The new API takes the committer from the output format, so a subclass of that supplies ${component.name}.`,
    COMMITTERS,
  );
}
