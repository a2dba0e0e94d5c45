import type { ts } from 'ts-morph';
import { anyOf, type Fact, type JobFacts, NO, unknown, yes } from '../../decide/facts.js';
import type { Analysis } from '../analysis/index.js';
import type { JobSetup } from '../analysis/jobs.js';
import { argumentsOf } from '../syntax.js';
import { chainSharesObject } from './chains.js';
import { choiceOf, oldNamesOf, partLetterOf } from './choices.js';
import { readsChangedCounter } from './counters.js';
import type { PartNames } from './part-names.js';
import { isUsedOnce } from './reuse.js';
import { showsSplits, tunesSplits, usesOffsetsAfterDroppedLines } from './splits.js';

export function jobFacts(analysis: Analysis, job: JobSetup, partNames: PartNames): JobFacts<ts.Node> {
  const seen = (at: ts.Node | undefined): Fact<ts.Node> => (at ? yes(at) : NO);
  const formats = choiceOf(analysis, job, 'outputFormat');
  const discarding = formats.named.filter((format) => discards(analysis, format));
  const [folder] = [
    ...job.possibleCalls('setOutputPath'),
    ...job.settings('mapreduce.output.fileoutputformat.outputdir'),
  ];
  const mayWrite = formats.unknownAt || formats.mayBeDefault || discarding.length < formats.named.length;
  const needsFolder =
    formats.mayBeDefault || formats.named.some((format) => oldNamesOf(analysis, format).includes('FileOutputFormat'));
  const matterAt = partNames.matterAt.get(job);
  const tuned = tunesSplits(analysis, job);
  const reused = job.submissions.filter(
    (call) =>
      !argumentsOf(call)
        .slice(0, 1)
        .every((conf) => isUsedOnce(analysis, conf, call)),
  );
  return {
    writesParts: mayWrite ? seen(folder ?? job.unseenAt ?? matterAt) : NO,
    partNameMatters: matterAt ? unknown(matterAt) : NO,
    setsBaseName: seen(job.settings('mapreduce.output.basename')[0]),
    tunesSplits: tuned,
    showsSplits: tuned === NO ? unknown(job.origin) : showsSplits(analysis, job),
    isReused: anyOf(reused.map(unknown)),
    commitsApartFromFormat: seen(
      job.possibleCalls('setOutputCommitter')[0] ?? (discarding.length > 0 ? folder : undefined),
    ),
    chainSharesObject: chainSharesObject(analysis, job),
    lacksOutputFolder: !folder && needsFolder && partLetterOf(analysis, job) !== 'r' ? unknown(job.origin) : NO,
    // dualmr opens the writer first, and skips no records, on either API.
    configuresWriterInTask: NO,
    skipsBadRecords: NO,
    usesOffsetsAfterDroppedLines: usesOffsetsAfterDroppedLines(analysis, job),
    readsChangedCounter: readsChangedCounter(analysis, job),
  };
}

/** Whether a format is NullOutputFormat, or extends it. */
export function discards(analysis: Analysis, format: ts.Expression): boolean {
  return oldNamesOf(analysis, format).includes('NullOutputFormat');
}
