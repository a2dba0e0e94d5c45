import { Random } from '../../../bench/data/random.js';
import { Job, type Trait } from './job.js';
import { Source } from './source.js';
import { driverTraits } from './traits/driver.js';
import { keyTraits } from './traits/keys.js';
import { outputTraits } from './traits/output.js';
import { taskTraits } from './traits/tasks.js';

const TRAITS: Record<string, Trait> = { ...keyTraits, ...taskTraits, ...outputTraits, ...driverTraits };
const WORDS = ['ant', 'Ant', 'anteater', 'antelope', 'bee', 'Bee', 'beetle', 'cat'];

/** The names of all traits. Any run of that many seeds has each of them. */
export const traitNames: string[] = Object.keys(TRAITS);

/** An old-API Java program. Its arguments are an input and an output folder, and it never calls `System.exit`. */
export interface Program {
  /** The class to run. */
  main: string;
  /** Its sources by path, all in the package `pSEED`. */
  files: Record<string, string>;
  /** Its input files by path. */
  input: Record<string, string>;
  /** The differences between the APIs that its result depends on. */
  traits: string[];
}

/** The program of a seed, a whole number from 0: one to three traits, in one job or several. */
export function generateProgram(seed: number): Program {
  const random = new Random(seed);
  const source = new Source(`p${seed}`, random);
  const others = Array.from({ length: random.below(3) }, () => random.pick(traitNames));
  const traits = [...new Set([traitNames[seed % traitNames.length], ...others])];
  const steps = shareJobs(
    traits.map((name) => TRAITS[name]),
    source,
  ).map((shared) => {
    const job = new Job(source, shared.find((trait) => trait.keyType)?.keyType?.(source) ?? 'Text');
    for (const trait of shared) trait.apply(job);
    return job.finish();
  });
  const main = source.declare('Main').add(`public static void main(String[] args) throws Exception {
    StringBuilder report = new StringBuilder();
    ${steps.map((step) => `new ${step}().run(new Path(args[0]), new Path(args[1], "${step}"), report);`).join('\n')}
    System.out.print(report);
    Path file = new Path(args[1], "report");
    try (OutputStream stream = file.getFileSystem(new Configuration()).create(file)) {
      stream.write(report.toString().getBytes("UTF-8"));
    }
  }`);
  return { main: `p${seed}.Main`, files: source.files(main), input: inputFiles(random), traits };
}

function shareJobs(traits: Trait[], source: Source): Trait[][] {
  const jobs: Trait[][] = [];
  for (const trait of traits) {
    const fits = (other: Trait): boolean => !other.claims.some((part) => trait.claims.includes(part));
    const shared = jobs.find((job) => job.every(fits));
    if (shared && source.chance(0.7)) shared.push(trait);
    else jobs.push([trait]);
  }
  return jobs;
}

/**
 * `a.txt` has every word twice and the numbers 10 to 25 once, so each way of grouping has something to merge.
 * The files differ in length, which fixes the numbers of their map tasks, and one is empty.
 */
function inputFiles(random: Random): Record<string, string> {
  const lines = (words: string[], first: number): string =>
    words
      .map((word) => ({ word, rank: random.next() }))
      .sort((a, b) => a.rank - b.rank)
      .map(({ word }, index) => `${word} ${first + ((index * 7) % words.length)}\n`)
      .join('');
  return { 'all/a.txt': lines([...WORDS, ...WORDS], 10), 'all/b.txt': lines(WORDS, 30), 'all/empty.txt': '' };
}
