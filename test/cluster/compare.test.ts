import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { DUALMR } from '../../bench/dualmr.js';
import { startHdfs } from '../../scripts/cluster/hdfs.js';
import { Site } from '../../scripts/cluster/site.js';
import { run } from '../../scripts/hadoop/index.js';

const site = new Site();
afterAll(() => site.stop());
const hdfs = await startHdfs(site);

const example = (name) => join(import.meta.dirname, '../../examples/word-count', name);
const [java, sample] = ['WordCount.java', 'sample.txt'].map(example);
const script = join(site.folder, 'port/WordCount.ts');
await dualmr('port', java, '--out', join(site.folder, 'port'));

async function dualmr(...args) {
  const [node, cli] = DUALMR;
  return (await run(node, [cli, ...args], { env: { HADOOP_CONF_DIR: hdfs.confFolder } })).stdout;
}

test('Java and TypeScript are compared in HDFS, and leave nothing there', async () => {
  await hdfs.shell('-put', sample, '/sample.txt');
  expect(await dualmr('compare', '--fs', hdfs.uri, java, script, '--', '/sample.txt', '{output}')).toMatch(
    /^Equal: \d\d/,
  );
  expect(await dualmr('compare', script, script, '--', sample, `${hdfs.uri}{output}`)).toMatch(/^Equal: \d\d/);
  expect(await hdfs.shell('-ls', '-R', '/')).not.toContain('dualmr-');
});

test('a job runs locally, though the site files name HDFS, against a folder there', async () => {
  await dualmr('run', script, `file://${sample}`, '/kept');
  expect(await dualmr('compare', script, '--against', `${hdfs.uri}/kept`, '--', sample, '{output}')).toMatch(
    /^Equal: \d\d/,
  );
});
