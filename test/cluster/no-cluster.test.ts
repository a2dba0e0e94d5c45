import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { DUALMR } from '../../bench/dualmr.js';
import { compile } from '../../bench/standalone.js';
import { readOutput, run, sparkHome, withScratch, writeSiteFiles } from '../../scripts/hadoop/index.js';
import { jobFile } from './support.js';

const JOB = 'examples/word-count/word-count.mapreduce.ts';
const onLoopback = async () => ({ SPARK_HOME: await sparkHome(), SPARK_LOCAL_IP: '127.0.0.1' });

function refusal(options, env) {
  return withScratch(async (cwd) => {
    writeFileSync(join(cwd, 'input'), 'a b a\n');
    const args = [DUALMR[1], 'run', '--engine', 'spark', ...options, jobFile(`../../../${JOB}`), 'input', 'output'];
    const { status, stderr } = await run(DUALMR[0], args, { cwd, env, allowFailure: true });
    expect([status, Object.keys(readOutput(cwd))]).toEqual([1, ['input']]);
    return stderr;
  });
}

test('missing Spark is explained', async () => {
  expect(await refusal([], { SPARK_HOME: '', PATH: '' })).toMatch(
    /needs spark-submit, which is not on the PATH.*SPARK_HOME/,
  );
  expect(await refusal([], { SPARK_HOME: '/no/spark' })).toMatch(/not in \/no\/spark\/bin/);
});

test('the deploy mode cluster is refused', async () => {
  expect(await refusal(['-D', 'spark.submit.deployMode=cluster'], await onLoopback())).toMatch(/must be client/);
});

test("a mistyped master is reported in Spark's words", async () => {
  expect(await refusal(['--master', 'sparc://x'], await onLoopback())).toMatch(/Check --master[\s\S]*Master must/);
});

test("a program of the user's own runs on Spark's local master, and then exits", () =>
  withScratch(async (cwd) => {
    writeFileSync(join(cwd, 'input'), 'a b a\n');
    const jar = await compile(JOB);
    await writeSiteFiles(cwd, {
      'mapreduce.job.jar': jar,
      'dualmr.engine': 'spark',
      'spark.master': 'local[2]',
      'spark.ui.enabled': false,
    });
    const env = { ...(await onLoopback()), DUALMR_CONF_DIR: cwd };
    await run(process.execPath, [await compile('bench/standalone/library.ts'), jar, 'input', 'output'], { cwd, env });
    expect(readOutput(join(cwd, 'output'))).toEqual({ _SUCCESS: '', 'part-r-00000': 'a\t2\nb\t1\n' });
  }));
