import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { contentsOf, dualmr, project, write } from './support.js';

const folder = project();

/** Each case: what stands beside the mapper, its fields, and the statements of `map`. */
const STATEFUL = {
  alias: ['', 'seen = new Set<string>();', "const seen = this.seen; seen.add('a');"],
  destructured: ['', 'seen = new Set<string>();', "const { seen } = this; seen.add('a');"],
  element: ['', 'counts = [0];', 'this.counts[0]++;'],
  loop: ['', 'tallies = [{ n: 0 }];', 'for (const tally of this.tallies) tally.n++;'],
  argument: ['function note(all: number[]) { all.push(1); }', 'all: number[] = [];', 'note(this.all);'],
  'free-function': ['let n = 0; function count() { return n++; }', '', 'count();'],
  'passed-function': ['let n = 0; function count() { return n++; }', '', '[1].forEach(count);'],
  'module-alias': ['const all: number[] = [];', '', 'const mine = all; mine.push(1);'],
  closure: ['function counter() { let n = 0; return () => n++; } const count = counter();', '', 'count();'],
  'own-object': ['class Clock { n = 0; tick() { this.n++; } }', 'clock = new Clock();', 'this.clock.tick();'],
  'function-field': ['', 'n = 0; count = () => this.n++;', 'this.count();'],
  queue: ['', 'names = ["a", "b"];', 'this.names.shift();'],
  'unknown-method': ['', 'names = ["a", "b"];', 'this.names.reverse();'],
  'stale-writable': [
    '',
    'word = new Text();',
    'if (offset.get() > 9) this.word.set(line); output.collect(this.word, line);',
  ],
  'writable-counter': ['', 'n = new LongWritable();', 'this.n.set(this.n.get() + 1);'],
};

const STATELESS = {
  refilled: ['', 'word = new Text();', 'this.word.set(line); output.collect(this.word, line);'],
  'copied-number': ['', 'limit = 3;', 'let left = this.limit; left--;'],
  'local-object': ['function fill() { const all = []; all.push(1); return all; }', '', 'fill().push(2);'],
  'read-table': ['const names = new Map<string, string>();', '', "const name = names.get('a');"],
};

let migrated;

beforeAll(async () => {
  for (const [name, [beside, fields, statements]] of Object.entries({ ...STATEFUL, ...STATELESS })) {
    write(folder, {
      [`old/${name}.ts`]: `import { LongWritable, Text } from 'dualmr';
        import { JobClient, JobConf, LongSumReducer, MapReduceBase, type OutputCollector } from 'dualmr/mapred';
        ${beside}
        export class Lines extends MapReduceBase {
          ${fields}
          map(offset: LongWritable, line: Text, output: OutputCollector<Text, Text>): void {
            ${statements}
          }
        }
        export async function main(): Promise<void> {
          const conf = new JobConf();
          conf.setMapperClass(Lines);
          conf.setReducerClass(LongSumReducer);
          conf.setNumMapTasks(4);
          await JobClient.runJob(conf);
        }`,
    });
  }
  expect((await dualmr(['migrate', 'old', '--out', 'new'], folder)).status).toBe(0);
  migrated = contentsOf(join(folder, 'new'));
});

test.each(Object.keys(STATEFUL))('the old splits are kept for state: %s', (name) => {
  expect(migrated[`${name}.ts`]).toContain('WithOldSplits');
});

test.each(Object.keys(STATELESS))('they are not kept without state: %s', (name) => {
  expect(migrated[`${name}.ts`]).not.toContain('WithOldSplits');
});
