import type { Topic } from '../migration.js';
import { allOf, anyOf, type Fact, type JobFacts, may, NO, type StageFacts, type TaskFacts } from './facts.js';

/** Code that a rewriter adds so that a difference between the APIs cannot be observed. */
export type Guard =
  | 'copy-key'
  | 'cut-groups'
  | 'publish-input-file'
  | 'publish-work-folder'
  | 'keep-part-names'
  | 'drop-base-name'
  | 'keep-splits'
  | 'submit-copy'
  | 'keep-committer';

interface Outcome {
  /** A guard to add, a difference that the user is only told of, or one for which no guard is exact. */
  readonly action: Guard | 'tell' | 'leave';
  readonly message: string;
  readonly topic: Topic;
}

/** What a rewriter must do. One that cannot add a guard leaves the job instead. */
export interface Decision<At> extends Outcome {
  readonly at: At | undefined;
}

interface Difference<Facts> extends Outcome {
  readonly when: (facts: Facts) => Fact<unknown>;
}

function unless(fact: Fact<unknown>, exception: Fact<unknown>): Fact<unknown> {
  return may(exception) ? NO : fact;
}

function needsOldGroups(stage: StageFacts<unknown>): Fact<unknown> {
  return anyOf([stage.isIntransitive, stage.methodsDisagree, stage.changesKeyEarly, stage.keepsKey]);
}

const OF_A_STAGE: readonly Difference<StageFacts<unknown>>[] = [
  {
    when: needsOldGroups,
    action: 'cut-groups',
    message: 'Groups are cut as before: each key is compared, as an object, with the one that reduce was given.',
    topic: 'mappers-and-reducers#the-group-key',
  },
  {
    when: (stage) => unless(allOf([stage.readsKeyAfterValues, stage.mixesKeys]), needsOldGroups(stage)),
    action: 'copy-key',
    message: 'reduce copies the key, so that it stays the group’s first.',
    topic: 'mappers-and-reducers#the-group-key',
  },
];

const OF_A_TASK: readonly Difference<TaskFacts<unknown>>[] = [
  {
    when: (task) => task.readsInputFile,
    action: 'publish-input-file',
    message: 'New-API tasks have no mapreduce.map.input.file, .start or .length, so they are taken from the split.',
    topic: 'splits#which-file-am-i-reading',
  },
  {
    when: (task) => task.readsWorkFolder,
    action: 'publish-work-folder',
    message: 'On the new API mapreduce.task.output.dir is the final output folder, so the attempt’s own is asked for.',
    topic: 'output#committers',
  },
];

const OF_A_JOB: readonly Difference<JobFacts<unknown>>[] = [
  {
    when: (job) => allOf([job.partNameMatters, job.writesParts]),
    action: 'keep-part-names',
    message: 'Output files keep names such as part-00000, since other code may depend on them.',
    topic: 'output#file-names',
  },
  {
    when: (job) => unless(job.writesParts, job.partNameMatters),
    action: 'tell',
    message: 'Output files are now named part-r-00000, or part-m-00000 without reducers, not part-00000.',
    topic: 'output#file-names',
  },
  {
    when: (job) => job.setsBaseName,
    action: 'drop-base-name',
    message:
      'The old API ignored mapreduce.output.basename and the new one would name the files by it, so it is unset.',
    topic: 'output#file-names',
  },
  {
    when: (job) => allOf([job.tunesSplits, job.showsSplits]),
    action: 'keep-splits',
    message: 'The output may depend on where the splits end, so the input is still cut by the old formula.',
    topic: 'splits#the-two-formulas',
  },
  {
    when: (job) => unless(job.tunesSplits, job.showsSplits),
    action: 'tell',
    message:
      'The new API ignores the suggested number of maps and honours the largest split size, so splits may differ.',
    topic: 'splits#the-two-formulas',
  },
  {
    when: (job) => job.isReused,
    action: 'submit-copy',
    message: 'A Job runs once and cannot be changed afterwards, so a copy is submitted.',
    topic: 'configuration',
  },
  {
    when: (job) => job.commitsApartFromFormat,
    action: 'keep-committer',
    message: 'The new API takes the committer from the output format, so that now supplies the one that the job had.',
    topic: 'output#committers',
  },
  {
    when: (job) => job.chainSharesObject,
    action: 'leave',
    message: 'Stages of its chain may share an object that one changes. On the new API they would not see it alike.',
    topic: 'chains',
  },
  {
    when: (job) => job.lacksOutputFolder,
    action: 'leave',
    message: 'It names no output folder. Without reducers the old API still submitted it, and the new one refuses.',
    topic: 'output',
  },
  {
    when: (job) => job.configuresWriterInTask,
    action: 'leave',
    message: 'Its reducer’s configure may set a property of the output format, which now opens before setup runs.',
    topic: 'output',
  },
  {
    when: (job) => job.skipsBadRecords,
    action: 'leave',
    message: 'It skips bad records, which the new API cannot do.',
    topic: 'migrating',
  },
  {
    when: (job) => job.usesOffsetsAfterDroppedLines,
    action: 'leave',
    message: 'It drops long lines and uses offsets. After a dropped line, the new API gives that line’s offset.',
    topic: 'splits',
  },
  {
    when: (job) => job.readsChangedCounter,
    action: 'leave',
    message: 'Its driver reads a built-in counter that the new API lacks or counts in another way.',
    topic: 'migrating',
  },
];

function decide<At, Facts>(differences: readonly Difference<Facts>[], facts: Facts): Decision<At>[] {
  return differences.flatMap(({ when, ...outcome }) => {
    const fact = when(facts) as Fact<At>;
    return may(fact) ? { ...outcome, at: fact.at } : [];
  });
}

export function decideStage<At>(facts: StageFacts<At>): Decision<At>[] {
  return decide(OF_A_STAGE, facts);
}

export function decideTask<At>(facts: TaskFacts<At>): Decision<At>[] {
  return decide(OF_A_TASK, facts);
}

export function decideJob<At>(facts: JobFacts<At>): Decision<At>[] {
  return decide(OF_A_JOB, facts);
}
