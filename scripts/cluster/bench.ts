import { availableParallelism, cpus } from 'node:os';
import { join } from 'node:path';
import { cachedData } from '../../bench/data/data-set.js';
import { ENGLISH, prose } from '../../bench/data/prose.js';
import { digest } from '../../bench/digest.js';
import { DUALMR } from '../../bench/dualmr.js';
import { fromRoot } from '../../bench/standalone.js';
import { compileJava, defines, type Properties, run, sparkClasspath, withScratch } from '../hadoop/index.js';
import type { Cluster } from './cluster.js';
import { descendants } from './processes.js';

/** The options of `npm run cluster -- bench`. */
export interface Choices {
  size: number;
  rounds: number;
  memory: boolean;
}

type Program = (input: string, output: string) => string[];

const OUTPUT = '/bench/output';
/** Memory is compared between the input and this fraction of it. */
const SMALL = 1 / 4;
const SAMPLE_MS = 200;
const ROLES: Record<string, RegExp> = {
  'dualmr driver': /dist\/cli\.js/,
  'Python driver': /^\S*python\S* \S*dualmr_driver\.py/,
  'Spark driver (JVM)': /java .*deploy\.SparkSubmit/,
  'Spark executor (JVM)': /CoarseGrainedExecutorBackend/,
  'Python worker': /pyspark\.daemon/,
  Agent: /spark-agent\.js/,
  'Task process': /dist\/task\.js/,
  'DataNode (JVM)': /datanode\.DataNode/,
};

/** Prints Markdown tables of time and memory. It throws if the outputs disagree. */
export async function bench(cluster: Cluster, { size, rounds, memory }: Choices): Promise<void> {
  console.log(`${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.versions.node}.\n`);
  const input = await upload(cluster, size);
  await compareTimes(cluster, input, size, rounds);
  if (!memory) return;

  const inputs = { [size * SMALL]: await upload(cluster, size * SMALL), [size]: input };
  const columns = new Map<string, Map<string, number>>();
  for (const combine of [true, false]) {
    for (const megabytes of [size * SMALL, size]) {
      const argv = dualmr('mapreduce', { 'wordcount.combine': combine })(inputs[megabytes], OUTPUT);
      columns.set(`${megabytes} MB${combine ? '' : ', no combiner'}`, await peakMemory(cluster, argv));
      await cluster.hdfs.shell('-rm', '-r', OUTPUT);
    }
  }
  const megabytesOf = (role: string): string[] =>
    [...columns.values()].map((peaks) => ((peaks.get(role) ?? Number.NaN) / 1e6).toFixed(0));
  table(
    ['Peak resident MB of one process', ...columns.keys()],
    Object.keys(ROLES).map((role) => [role, ...megabytesOf(role)]),
  );
}

async function compareTimes(cluster: Cluster, input: string, size: number, rounds: number): Promise<void> {
  const programs = {
    'Java RDD': await javaRdd(cluster),
    'dualmr, new API': dualmr('mapreduce'),
    'dualmr, old API': dualmr('mapred'),
  };
  const runs = Object.entries(programs).map(([label, program]) => ({ label, program, seconds: [] as number[] }));
  let expected: string | undefined;
  for (let round = 1; round <= rounds; round++) {
    for (const { label, program, seconds } of runs) {
      const [command, ...args] = program(input, OUTPUT);
      const start = performance.now();
      await run(command, args, { env: cluster.env });
      seconds.push((performance.now() - start) / 1000);
      console.error(`Round ${round}, ${label}: ${seconds.at(-1)?.toFixed(1)} s`);
      const lines = await takeOutput(cluster);
      expected ??= lines;
      if (lines !== expected) throw new Error(`${label} wrote ${lines}, but ${runs[0].label} wrote ${expected}.`);
    }
  }
  const medians = runs.map(({ seconds }) => seconds.toSorted((a, b) => a - b)[seconds.length >> 1]);
  table(
    [`Word count, ${size} MB`, 'Seconds', 'Speed-up'],
    runs.map(({ label }, i) => [label, medians[i].toFixed(1), `${(medians[0] / medians[i]).toFixed(2)}×`]),
  );
}

async function upload({ hdfs }: Cluster, megabytes: number): Promise<string> {
  const folder = `/prose-${megabytes}`;
  await hdfs.shell('-put', await cachedData({ source: prose(ENGLISH), bytes: megabytes * 1e6 }, 1), folder);
  return folder;
}

/** The digest of the output, which it then deletes. */
function takeOutput({ hdfs }: Cluster): Promise<string> {
  return withScratch(async (scratch) => {
    await hdfs.shell('-get', OUTPUT, scratch);
    await hdfs.shell('-rm', '-r', OUTPUT);
    return digest(join(scratch, 'output'), 'lines');
  });
}

function dualmr(api: 'mapred' | 'mapreduce', properties: Properties = {}): Program {
  const options = ['--engine', 'spark', ...defines({ 'mapreduce.job.reduces': 2, ...properties })];
  return (input, output) => [
    ...DUALMR,
    'run',
    ...options,
    fromRoot(`examples/word-count/word-count.${api}.ts`),
    input,
    output,
  ];
}

async function javaRdd({ site, env }: Cluster): Promise<Program> {
  const [classes] = await compileJava([new URL('RddWordCount.java', import.meta.url)], await sparkClasspath());
  const jar = join(site.folder, 'word-count.jar');
  await run('jar', ['--create', '--file', jar, '-C', classes, '.']);
  return (input, output) => [join(env.SPARK_HOME, 'bin/spark-submit'), '--class', 'RddWordCount', jar, input, output];
}

/** The most that any one process of each role holds while a command runs. */
async function peakMemory({ env }: Cluster, [command, ...args]: string[]): Promise<Map<string, number>> {
  const peaks = new Map<string, number>();
  const sampler = setInterval(() => {
    for (const { command, residentBytes } of descendants()) {
      const role = Object.keys(ROLES).find((name) => ROLES[name].test(command));
      if (role) peaks.set(role, Math.max(peaks.get(role) ?? 0, residentBytes));
    }
  }, SAMPLE_MS);
  await run(command, args, { env }).finally(() => clearInterval(sampler));
  return peaks;
}

function table(head: string[], rows: string[][]): void {
  const lines = [head, head.map((_, i) => (i === 0 ? '---' : '---:')), ...rows];
  console.log(`${lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n')}\n`);
}
