/** Counter values by group and name, both as Hadoop displays them. */
export type CounterValues = Record<string, Record<string, number>>;

const BUILT_IN_GROUPS = new Set([
  'File System Counters',
  'Job Counters',
  'Map-Reduce Framework',
  'Shuffle Errors',
  'File Input Format Counters',
  'File Output Format Counters',
]);

/** Reads the `Counters: N` reports in a log, and sums them over its jobs. */
export function parseCounters(log: string): CounterValues {
  const counters: CounterValues = {};
  // Each task logs a report too, after "Final Counters for ATTEMPT: ".
  for (const [, report] of log.matchAll(/(?<!: )Counters: \d+\n((?:\t.*\n)*)/g)) {
    for (const [, group, lines] of report.matchAll(/^\t([^\t].*)\n((?:\t\t.*\n)*)/gm)) {
      for (const [, name, value] of lines.matchAll(/^\t\t(.*)=(-?\d+)$/gm)) {
        const values = counters[group.trim()] ?? {};
        counters[group.trim()] = { ...values, [name]: (values[name] ?? 0) + Number(value) };
      }
    }
  }
  return counters;
}

/** The groups that a job's own code counts in. */
export function userCounters(counters: CounterValues): CounterValues {
  return Object.fromEntries(Object.entries(counters).filter(([group]) => !isBuiltIn(group)));
}

function isBuiltIn(group: string): boolean {
  return BUILT_IN_GROUPS.has(group) || /^org\.apache\.hadoop\..*Counter$/.test(group);
}
