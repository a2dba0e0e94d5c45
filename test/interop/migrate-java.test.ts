import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { hadoopClasspath, run } from '../../scripts/hadoop/index.js';
import { MavenRepositories } from '../../src/jvm/maven/repositories.js';
import { generateProgram } from '../migrate-java/generator/index.js';
import { comparePrograms, writeProgram } from '../migrate-java/harness.js';
import { driver, JOBS, migrate, tree, WORD_COUNT } from '../migrate-java/support.js';

const SEEDS = process.env.FULL_SIZE ? 200 : 22;

const javaIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith('.java'))
    .map((name) => join(folder, name));

/** Migrates each job folder by itself, runs all before and after, and returns the names of those that were left. */
async function expectSameResults(before, options = {}) {
  const after = tree(before);
  const left = [];
  for (const name of readdirSync(after)) if ((await migrate(join(after, name, 'src'))).status !== 0) left.push(name);
  const compared = await comparePrograms(before, after, options);
  // One job prints the time at which it starts.
  const isTime = (difference) => /^stdout: ("Starting at [^"]*"( became )?){2}$/.test(difference);
  for (const each of compared) each.differences = each.differences.filter((difference) => !isTime(difference));
  console.log(`${left.length} of ${compared.length} were left: ${left}`);
  expect(
    compared
      .filter(({ differences }) => differences.length > 0)
      .map(({ name, differences }) => ({ name, differences })),
  ).toEqual([]);
  return left;
}

test('jobs in production style give the same bytes and counters on Hadoop', async () => {
  expect(await expectSameResults(JOBS)).toEqual([]);
});

test('so do odd ones, and a job that stays beside them', async () => {
  expect(await expectSameResults(join(JOBS, '../odd-jobs'))).toEqual(['sharebase', 'sharesub']);
});

test.runIf(process.env.FULL_SIZE)(
  'and so do the old-API jobs of the porter’s tests',
  async () => {
    const before = tree({ '.keep': '' });
    for (const home of ['test/port/fixtures/jobs', 'test/interop/fixtures/port'])
      for (const name of readdirSync(home))
        if (javaIn(join(home, name)).some((file) => /\bJobConf\b/.test(readFileSync(file, 'latin1'))))
          cpSync(join(home, name), join(before, 'jobs', name), { recursive: true });
    const left = await expectSameResults(join(before, 'jobs'), { isolated: true, release: 17 });
    expect(left.length).toBeLessThanOrEqual(readdirSync(join(before, 'jobs')).length / 10);
  },
  3_600_000,
);

test(`none of ${SEEDS} generated programs changes its results`, async () => {
  const before = tree({});
  for (let seed = 0; seed < SEEDS; seed++) await writeProgram(join(before, `p${seed}`), generateProgram(seed));
  const left = await expectSameResults(before);
  expect(left.length).toBeLessThan(SEEDS / 3);
}, 3_600_000);

test('the result compiles on Hadoop 2.10, and every support class on Java 7', async () => {
  const repositories = new MavenRepositories();
  const hadoop = ['common', 'annotations', 'mapreduce-client-core'].map(
    (name) => `org.apache.hadoop:hadoop-${name}:2.10.2`,
  );
  const jars = [];
  for (const [group, name, version] of [...hadoop, 'commons-cli:commons-cli:1.9.0'].map((each) => each.split(':')))
    jars.push(await repositories.fileOf({ group, name, version, extension: 'jar' }));
  const folder = tree(JOBS);
  await migrate(folder);
  for (const [release, sources] of [
    ['8', folder],
    ['7', 'assets/java-support'],
  ]) {
    const flags = [
      '--release',
      release,
      '-nowarn',
      '-proc:none',
      '-encoding',
      'UTF-8',
      '-cp',
      jars.join(':'),
      '-d',
      join(folder, release),
    ];
    const { status, stderr } = await run('javac', [...flags, ...javaIn(sources)], { allowFailure: true });
    expect(status, stderr).toBe(0);
  }
});

test('with --classpath, javac decides about what goes to a library', async () => {
  const [hadoop] = await hadoopClasspath();
  const library = tree({
    'Tuning.java': `package lib;
      public class Tuning {
        public static void any(org.apache.hadoop.conf.Configuration conf) {}
        public static void old(org.apache.hadoop.mapred.JobConf conf) {}
      }`,
  });
  await run('javac', ['-cp', hadoop, '-d', library, join(library, 'Tuning.java')]);
  const files = {
    'A.java': driver('A', 'lib.Tuning.any(conf);'),
    'B.java': driver('B', 'lib.Tuning.old(conf);'),
    'WordCount.java': WORD_COUNT,
  };
  const { jobs, read } = await migrate(tree(files), '--classpath', `${library}:${hadoop}`);
  expect(jobs.map(({ status }) => status)).toEqual(['migrated', 'left', 'migrated']);
  expect(jobs[1].reasons[0]).toContain('would not compile');
  expect(read('B.java')).toBe(files['B.java']);
});
