import type { ts } from 'ts-morph';
import type { Component } from '../analysis/components.js';
import type { JobSetup } from '../analysis/jobs.js';
import type { Code } from '../editing/code.js';
import { oldNamesOf } from '../facts/choices.js';
import { nameShowsIn } from '../facts/file-names.js';
import { discards } from '../facts/jobs.js';
import { NUMBERED } from '../facts/name-patterns.js';
import { type Mention, setsOnlyBaseName } from '../facts/part-names.js';
import type { Plan } from '../plan.js';
import { type Extension, subclassFormat } from './subclass-format.js';

const TOPIC = 'output#file-names';

const OLD_NAMES = {
  suffix: 'WithOldNames',
  comment: 'Names its files as the old API did, since other code may depend on that.',
};

const OLD_LEAF_NAME: Extension = {
  ...OLD_NAMES,
  member: `«protected override »generateLeafFileName(name«: string»)«: string» {
  return super.generateLeafFileName(\`part\${name.slice(name.lastIndexOf('-'))}\`);
}`,
  needs: 'MultipleOutputFormat',
};

const OLD_WORK_FILE: Extension = {
  ...OLD_NAMES,
  member: `«override »getDefaultWorkFile(context«: @TaskAttemptContext», extension«: string»)«: @Path» {
  const name = ${oldPartName('context')};
  return new @Path(@FileOutputFormat.getWorkOutputPath(context), name + extension);
}`,
  needs: 'FileOutputFormat',
};

function oldPartName(context: string): string {
  return `\`part-\${String(${context}.getTaskAttemptID().getTaskID().getId()).padStart(5, '0')}\``;
}

/** The name that an output format used to be told. */
export function partName(plan: Plan, format: Component, context: string): Code {
  const isKept = plan.jobs.using(format.symbol).some((job) => keepsNames(plan, job));
  if (isKept || plan.options.keepFileNames || nameShowsIn(plan, format)) return oldPartName(context);
  const isFileFormat = plan.api.lineage(format.symbol).some((link) => plan.api.oldName(link) === 'FileOutputFormat');
  return isFileFormat
    ? `this.getDefaultWorkFile(${context}, '').getName()`
    : `@FileOutputFormat.getUniqueFile(${context}, 'part', '')`;
}

/** Code that opens a job's `part-00000` gets the new name, unless the job is to keep the old ones. */
export function rewritePartNames(plan: Plan): void {
  const { decisions, edit, units } = plan;
  for (const mention of decisions.partNames.mentions) rewriteMention(plan, mention);
  for (const { subject: job, message, topic } of decisions.forJobs('keep-part-names')) {
    subclassFormat(plan, job, 'outputFormat', (format) => (format ? oldNamesFor(plan, format) : OLD_WORK_FILE));
    plan.guard(job.origin, message, topic);
  }
  // Where the setting cannot go, the job keeps the old names, which take no notice of it.
  for (const { subject: job, message, topic } of decisions.forJobs('drop-base-name')) {
    for (const call of job.settings('mapreduce.output.basename').filter(setsOnlyBaseName)) {
      units.tie(call, job.origin);
      edit.removeStatement(call.parent);
      plan.guard(call, message, topic);
    }
  }
}

function keepsNames({ decisions }: Plan, job: JobSetup): boolean {
  return decisions.forJobs('keep-part-names').some(({ subject }) => subject === job);
}

function oldNamesFor(plan: Plan, format: ts.Expression): Extension | undefined {
  const names = oldNamesOf(plan, format);
  if (names.includes('MultipleOutputFormat')) return OLD_LEAF_NAME;
  const isToldItsName = plan.components.of(plan.api.classAt(format)) && !names.includes('FileOutputFormat');
  return isToldItsName || discards(plan, format) ? undefined : OLD_WORK_FILE;
}

function rewriteMention(plan: Plan, { literal, writers, letter }: Mention): void {
  if (writers.length === 0) {
    const message =
      'No job here writes this file, so its name is unchanged. If a migrated job does, it is now `part-r-…` or `part-m-…`.';
    plan.change(literal, message, TOPIC);
  }
  if (writers.length === 0 || keepsNames(plan, writers[0])) return;
  const spelled = literal.getText();
  const places = [...spelled.matchAll(NUMBERED), ...spelled.matchAll(/(?<![A-Za-z])part-(?=(?:\$\{|['"`])$)/g)];
  for (const { index } of places) plan.edit.insert(literal, literal.getStart() + index + 'part-'.length, `${letter}-`);
  if (places.length === 0)
    plan.keep(literal, 'This names a part with escapes. Spell it plainly, and migrate again.', TOPIC);
  for (const job of writers) plan.units.tie(literal, job.origin);
  plan.guard(literal, `This now names \`part-${letter}-…\`, as the job writes it.`, TOPIC);
}
