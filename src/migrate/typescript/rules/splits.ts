import { ts } from 'ts-morph';
import type { JobFacts } from '../analysis/jobs.js';
import { keepsState, keepsStaticState } from '../analysis/state.js';
import type { Plan } from '../plan.js';
import { argumentsOf } from '../syntax.js';
import { formatsOf, subclassFormat } from './subclass-format.js';

const TOPIC = 'splits#the-two-formulas';

const OLD_FORMULA = `«override »getSplits(context«: @JobContext»)«: @InputSplit[]» {
  const total = this.listStatus(context).reduce((sum, file) => sum + file.getLen(), 0);
  const count = Math.max(1, context.getConfiguration().getInt('mapreduce.job.maps', 1));
  @FileInputFormat.setMaxInputSplitSize(context, Math.floor(total / count));
  return super.getSplits(context);
}`;

/**
 * The old formula aims at a number of splits and the new one at a largest size. That is only reported, unless the
 * job's output shows where the splits end.
 */
export function keepSplits(plan: Plan): void {
  for (const job of plan.jobs.all.filter(({ isSubmitted }) => isSubmitted)) {
    const hints = [...job.calls('setNumMapTasks'), ...job.settings('mapreduce.job.maps')].filter(
      (call) => !/^['"]?1['"]?$/.test(argumentsOf(call).at(-1)?.getText() ?? ''),
    );
    const limits = job.settings('mapreduce.input.fileinputformat.split.maxsize');
    const [cause] = [...hints, ...limits];
    if (!cause || !usesFormula(plan, job)) continue;
    if (showsSplits(plan, job)) {
      const comment = 'Cuts the input as the old API did, into about `mapreduce.job.maps` splits.';
      subclassFormat(plan, job, {
        side: 'Input',
        suffix: 'WithOldSplits',
        comment,
        member: OLD_FORMULA,
        needs: 'FileInputFormat',
      });
      plan.guard(
        cause,
        'The output depends on where the splits end, so a subclass of the input format keeps the old formula.',
        TOPIC,
      );
      continue;
    }
    for (const call of hints)
      plan.change(
        call,
        'The new API ignores the suggested number of maps, so there may be fewer splits. Set the largest split size instead.',
        TOPIC,
      );
    for (const call of limits)
      plan.change(
        call,
        'The old API ignored the largest split size. The new one honours it, so there may be more splits.',
        TOPIC,
      );
  }
}

function usesFormula(plan: Plan, job: JobFacts): boolean {
  return formatsOf(job, 'Input').every((format) => {
    const names = plan.api.lineage(plan.api.classAt(format)).map((link) => plan.api.oldName(link) ?? '');
    return names.includes('FileInputFormat') && !names.some((name) => /^(NLine|Combine)/.test(name));
  });
}

/** Whether the job has a mapper that does anything once per task. */
function showsSplits(plan: Plan, job: JobFacts): boolean {
  const classes = job.classes('setMapperClass', 'setMapRunnerClass', 'addMapper', 'addInputPath');
  const mappers = classes
    .flatMap((cls) => plan.components.of(cls)?.chain ?? [])
    .filter(({ role }) => role !== 'inputFormat');
  const asksAboutTask = /getInputSplit|MultipleOutputs|task\.(partition|id|attempt)|tip\.id|map\.input\.(start|length)/;
  return mappers.some(
    (mapper) =>
      mapper.role === 'runner' ||
      asksAboutTask.test(mapper.node.getText()) ||
      mapper.members.some(
        (member) =>
          (ts.isMethodDeclaration(member) || isFunctionField(member)) &&
          member !== mapper.member('configure') &&
          (keepsState(plan.flow, member) || keepsStaticState(plan.flow, member)),
      ),
  );
}

function isFunctionField(member: ts.Node): boolean {
  return ts.isPropertyDeclaration(member) && ts.isFunctionLike(member.initializer);
}
