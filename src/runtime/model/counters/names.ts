export const TASK_GROUP = 'org.apache.hadoop.mapreduce.TaskCounter';
export const LEGACY_TASK_GROUP = 'org.apache.hadoop.mapred.Task$Counter';
export const JOB_GROUP = 'org.apache.hadoop.mapreduce.JobCounter';
export const LEGACY_JOB_GROUP = 'org.apache.hadoop.mapred.JobInProgress$Counter';
export const INPUT_GROUP = 'org.apache.hadoop.mapreduce.lib.input.FileInputFormatCounter';
export const OUTPUT_GROUP = 'org.apache.hadoop.mapreduce.lib.output.FileOutputFormatCounter';

const GROUP_TITLES = new Map([
  [TASK_GROUP, 'Map-Reduce Framework'],
  [JOB_GROUP, 'Job Counters'],
  [INPUT_GROUP, 'File Input Format Counters'],
  [OUTPUT_GROUP, 'File Output Format Counters'],
]);

/** A group's name in Hadoop's job report. */
export function groupTitle(group: string): string {
  return GROUP_TITLES.get(group) ?? group;
}

/** A counter's name in Hadoop's job report, such as `Map input records` or `Bytes Read`. */
export function counterTitle(group: string, name: string): string {
  if (!GROUP_TITLES.has(group)) return name;
  if (group === JOB_GROUP)
    return name.replace(
      /^(?:NUM|TOTAL)_(\w)(\w+)_(MAP|REDUCE)S$/,
      (_, initial, rest, kind) => `${initial}${`${rest} ${kind}`.toLowerCase()} tasks`,
    );
  const initials = /^(MAP|COMBINE|REDUCE)_/.test(name) ? /^\w/g : /\b\w/g;
  return name
    .toLowerCase()
    .replaceAll('_', ' ')
    .replace(initials, (letter) => letter.toUpperCase());
}
