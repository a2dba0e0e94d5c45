import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { contentsOf, dualmr, project, write } from './support.js';

const folder = project();

/** Each case is the body of a key's `compareTo`, under the guard that its reducer then needs. */
const ORDERS = {
  none: {
    chained: 'return this.user.compareTo(o.user) || this.time - o.time;',
    staged: 'const first = this.user.compareTo(o.user); if (first !== 0) return first; return o.time - this.time;',
    ternary:
      'if (!this.user.equals(o.user)) return this.user.compareTo(o.user); return this.time < o.time ? -1 : this.time > o.time ? 1 : 0;',
    ported:
      'const by = compare(this.user.toString(), o.user.toString()); return by !== 0 ? by : (this.time - o.time) | 0;',
    destructured: 'const { user, time } = o; return -user.compareTo(this.user) || Math.sign(this.time - time);',
    commented: '/* Math.abs(a - b) <= 30, .define( */ return this.user.compareTo(o.user) || this.time - o.time;',
  },
  copy: {
    partial: 'return this.user.compareTo(o.user);',
    bucketed: 'return this.user.compareTo(o.user) || Math.floor(this.time / 60) - Math.floor(o.time / 60);',
    folded:
      'return this.user.toString().toLowerCase().localeCompare(o.user.toString().toLowerCase()) || this.time - o.time;',
  },
  cut: {
    tolerant: 'return this.user.compareTo(o.user) || (Math.abs(this.time - o.time) < 5 ? 0 : this.time - o.time);',
    truncated: 'return this.user.compareTo(o.user) || ((this.time - o.time) / 60) | 0;',
    lopsided: 'return this.user.compareTo(o.user) || (this.time < o.time ? -1 : 0);',
    crossed: 'return this.user.compareTo(o.user) || this.time - o.user.getLength();',
    either: 'return this.user.compareTo(o.user) && this.time - o.time;',
    'not-a-number': 'const [a, b] = [Number(this.user), Number(o.user)]; return a < b ? -1 : a > b ? 1 : 0;',
    stateful: 'return calls++ > 5 ? 0 : this.user.compareTo(o.user);',
  },
};

const program = (compareTo) => `import { type DataInput, type DataOutput, Text } from 'dualmr';
import { compare } from 'dualmr/java';
import { JobClient, JobConf, MapReduceBase, type OutputCollector, type ValueIterator } from 'dualmr/mapred';
let calls = 0;
export class Visit {
  user = new Text();
  time = 0;
  write(output: DataOutput): void { this.user.write(output); output.writeInt(this.time); }
  readFields(input: DataInput): void { this.user.readFields(input); this.time = input.readInt(); }
  compareTo(o: Visit): number { ${compareTo} }
}
export class Fold extends MapReduceBase {
  reduce(key: Visit, values: ValueIterator<Text>, output: OutputCollector<Visit, Text>): void {
    output.collect(key, new Text([...values].join()));
  }
}
export async function main(): Promise<void> {
  const conf = new JobConf();
  conf.setMapOutputKeyClass(Visit);
  conf.setReducerClass(Fold);
  await JobClient.runJob(conf);
}`;

const cases = Object.entries(ORDERS).flatMap(([guard, orders]) =>
  Object.entries(orders).map(([name, body]) => ({ name, guard, body })),
);
let migrated;

beforeAll(async () => {
  write(folder, Object.fromEntries(cases.map(({ name, body }) => [`old/${name}.ts`, program(body)])));
  expect((await dualmr(['migrate', 'old', '--out', 'new'], folder)).status).toBe(0);
  migrated = contentsOf(join(folder, 'new'));
});

test.for(cases)('the order $name needs the guard $guard', ({ name, guard }) => {
  const text = migrated[`${name}.ts`];
  expect(text.includes('groupsByFirstKey') ? 'cut' : text.includes('WritableUtils.clone') ? 'copy' : 'none').toBe(
    guard,
  );
});
