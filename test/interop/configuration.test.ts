import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Configuration } from 'dualmr';
import { expect, test } from 'vitest';
import { compileJava, miniclusterClasspath, runJava } from '../../scripts/hadoop/index.js';
import { dualmr } from '../core/support/command.js';
import { filesIn, folderWith } from '../core/support/files.js';
import { SITE_FILES } from '../core/support/site-files.js';

async function facts(...args) {
  const classpath = await compileJava([new URL('fixtures/conf', import.meta.url)], await miniclusterClasspath());
  const { stdout } = await runJava('ConfFacts', args, { classpath });
  return Array.from(stdout.matchAll(/.+/g), ([line]) => line.split('\t'));
}

test('Hadoop finds in each odd site file what the unit tests expect', async () => {
  const cases = Object.entries(SITE_FILES).map(([name, { files, properties }]) => {
    return { name, file: join(folderWith(files), Object.keys(files)[0]), properties };
  });
  const rows = await facts('load', ...cases.map(({ file }) => file));
  for (const { name, file, properties } of cases) {
    const found = rows.filter((row) => row[0] === file).map((row) => row.slice(1));
    expect.soft(Object.fromEntries(found), name).toEqual(properties);
  }
});

test('every property that dualmr lists answers to each of its deprecated names', async () => {
  const defaults = readdirSync('assets/conf').map((file) => readFileSync(join('assets/conf', file), 'utf8'));
  const names = Array.from(defaults.join('').matchAll(/<name>(.*?)</g), ([, name]) => name);
  const aliases = (await facts('aliases')).filter(([, current]) => names.includes(current));
  expect(aliases.length).toBeGreaterThan(60);
  const unknown = aliases.filter(([old, current]) => {
    const conf = new Configuration(false);
    conf.set(old, 'value');
    return conf.get(current) !== 'value';
  });
  expect(unknown).toEqual([]);
});

test("a job runs with all of Hadoop's defaults as its site files", async () => {
  const [conf, cwd] = [folderWith(), folderWith({ in: 'b\t2\na\t1\n' })];
  await facts('defaults', conf);
  const args = ['-D', `hadoop.tmp.dir=${cwd}/tmp`, '-input', 'in', '-output', 'out', '-mapper', 'cat'];
  const { status, stderr } = await dualmr(['streaming', ...args], { cwd, env: { HADOOP_CONF_DIR: conf } });
  expect(status, stderr).toBe(0);
  expect(filesIn(cwd)).toEqual({ in: 'b\t2\na\t1\n', 'out/_SUCCESS': '', 'out/part-00000': 'a\t1\nb\t2\n' });
});
