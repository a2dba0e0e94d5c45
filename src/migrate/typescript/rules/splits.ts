import { usesFormula } from '../facts/splits.js';
import type { Plan } from '../plan.js';
import { type Extension, subclassFormat } from './subclass-format.js';

const OLD_SPLITS: Extension = {
  suffix: 'WithOldSplits',
  comment: 'Cuts the input as the old API did, into about `mapreduce.job.maps` splits.',
  member: `«override »getSplits(context«: @JobContext»)«: @InputSplit[]» {
  const total = this.listStatus(context).reduce((sum, file) => sum + file.getLen(), 0);
  const count = Math.max(1, context.getConfiguration().getInt('mapreduce.job.maps', 1));
  @FileInputFormat.setMaxInputSplitSize(context, Math.floor(total / count));
  return super.getSplits(context);
}`,
  needs: 'FileInputFormat',
};

/** The old formula aims at a number of splits, and the new one at a largest size. */
export function keepSplits(plan: Plan): void {
  for (const { subject: job, at, message, topic } of plan.decisions.forJobs('keep-splits')) {
    subclassFormat(plan, job, 'inputFormat', (format) =>
      !format || usesFormula(plan, format) ? OLD_SPLITS : undefined,
    );
    plan.guard(at ?? job.origin, message, topic);
  }
}
