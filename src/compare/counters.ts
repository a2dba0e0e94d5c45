import type { Difference } from './differences.js';
import type { JobSummary } from './protocol.js';

/** The groups that Hadoop and dualmr keep. Their counts depend on splits and spills, and some on the API. */
const BUILT_IN =
  /^(org\.apache\.hadoop\.mapred(uce)?\.([a-z]+\.)*((Task|Job|FileSystem|File(In|Out)putFormat)\$?Counter|MultipleOutputs)|Shuffle Errors|dualmr\.Dropped)$/;

/** One of the user's counters, summed over each side's jobs. One that was never touched is 0, as it is to a driver. */
export interface CounterSums {
  group: string;
  name: string;
  values: bigint[];
}

export function userCounters(sides: { jobs: JobSummary[] }[]): CounterSums[] {
  const sums = new Map<string, CounterSums>();
  for (const [side, { jobs }] of sides.entries()) {
    for (const [group, name, value] of jobs.flatMap(({ counters }) => counters)) {
      if (BUILT_IN.test(group)) continue;
      const key = JSON.stringify([group, name]);
      const counter = sums.get(key) ?? { group, name, values: sides.map(() => 0n) };
      counter.values[side] += BigInt(value);
      sums.set(key, counter);
    }
  }
  return [...sums.keys()].sort().map((key) => sums.get(key) as CounterSums);
}

export function counterDifferences(counters: CounterSums[]): Difference[] {
  return counters
    .filter(({ values: [one, other] }) => one !== other)
    .map(({ group, name, values: [one, other] }) => ({
      kind: 'counter',
      name: `${group} / ${name}`,
      summary: `counter ${group} / ${name} differs`,
      details: [`- ${one}`, `+ ${other}`],
    }));
}
