import { chmodSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import AdmZip from 'adm-zip';
import { describe, expect, test } from 'vitest';
import { compileJava, hadoopClasspath } from '../../scripts/hadoop/index.js';
import { dualmr, project, sourcesIn, write } from '../port/support.js';
import { comparerIn, lists } from './compare-support.js';

const folder = project();
const compare = comparerIn(folder);
const lines = (from, count) => Array.from({ length: count }, (_, i) => `k${i % 3} ${from + i}\n`).join('');
write(folder, {
  'lists/shop/Lists.java': lists,
  small: 'a 1\nb 2\na 3\n',
  'expected/part-00000': 'a\t1,3,\nb\t2,\n',
  'large/a': lines(0, 10),
  'large/b': lines(10, 100_000),
  'large/c': lines(200_000, 500),
});

/** A folder with the job, changed in one place. */
function variant(name, before, after) {
  write(folder, { [`${name}/Lists.java`]: lists.replace(before, after) });
  return name;
}

describe.concurrent('a Java side', () => {
  test('gets values in the order that its port does, over several splits and spills', async () => {
    await dualmr(['port', 'lists', '--out', 'ported'], folder);
    const [port] = sourcesIn(join(folder, 'ported'));
    const { stdout } = await compare(['-D', 'mapreduce.task.io.sort.mb=1', 'lists', port], { input: 'large' });
    expect(stdout).toBe('Equal: 3 records and 1 user counter.\n');
    expect(readdirSync(join(folder, 'lists'), { recursive: true })).toEqual(['shop', 'shop/Lists.java']);
  });

  test('may be a jar or one file', async () => {
    const [classes] = await compileJava([join(folder, 'lists')]);
    const jar = new AdmZip();
    jar.addLocalFolder(classes);
    jar.writeZip(join(folder, 'lists.jar'));
    const other = variant('semicolons', '","', '";"');
    const { status, stdout } = await compare(['lists.jar', `${other}/Lists.java`, '--main', 'shop.Lists']);
    expect(stdout).toContain('  - a→1,3,\n  + a→1;3;\n');
    expect(status).toBe(1);
  });

  test('is shaken', async () => {
    const combining = variant('combining', 'job.setReducerClass', 'job.setCombinerClass(Join.class); $&');
    const { stdout } = await compare([combining, '--shake']);
    expect(stdout).toContain(
      'The result depends on the splits, the number of combiner passes and the order of values.',
    );
  });

  test("runs on the user's installation, and locally though its site files name a cluster", async () => {
    const final = (name, value) =>
      `<property><name>${name}</name><value>${value}</value><final>true</final></property>`;
    const classpath = [join(folder, 'hadoop/etc'), ...(await hadoopClasspath())].join(':');
    write(folder, {
      'hadoop/bin/hadoop': `#!/bin/sh\necho '${classpath}'\n`,
      'hadoop/etc/core-site.xml': `<configuration>${final('fs.defaultFS', 'cluster://main')}${final('hadoop.security.authentication', 'kerberos')}${final('shop.comma', ',')}</configuration>`,
      'hadoop/etc/mapred-site.xml': `<configuration>${final('mapreduce.framework.name', 'yarn')}</configuration>`,
    });
    chmodSync(join(folder, 'hadoop/bin/hadoop'), 0o755);
    const env = { HADOOP_HOME: join(folder, 'hadoop'), HADOOP_CONF_DIR: join(folder, 'hadoop/etc') };
    const reading = variant('reading', '","', 'context.getConfiguration().get("shop.comma")');
    expect((await compare([reading, '--against', 'expected'], { env })).stdout).toBe('Equal: 2 records.\n');
  });

  test("fails at the user's line, or at submission, though its driver goes on", async () => {
    const failing = variant('failing', 'fields[1]', 'fields[2]');
    const refused = variant(
      'refused',
      'job.waitForCompletion(true);',
      'new java.io.File(args[1]).mkdirs(); try { $& } catch (IOException e) {}',
    );
    const { status, stdout } = await compare([failing, refused]);
    expect(stdout).toMatch(
      /^failing failed: job 1 \(lists\) failed: java.lang.ArrayIndexOutOf.*\n +at shop.Lists\$Pairs.map\(Lists.java:23\)/,
    );
    expect(stdout).toContain('refused failed: job 1 (lists) could not be submitted');
    expect(stdout).not.toContain('org.apache');
    expect(status).toBe(1);
  });

  test.each([
    [
      'a compile error',
      () => [variant('typo', 'fields[1]', 'feilds[1]')],
      {},
      'typo/Lists.java:23: cannot find symbol',
    ],
    [
      'a missing JDK',
      () => ['lists'],
      { JAVA_HOME: '', PATH: folder },
      'need a JDK, but there is no javac on the PATH',
    ],
    [
      "a driver that is not the side's",
      () => ['lists', '--main', 'org.apache.hadoop.util.VersionInfo'],
      {},
      'one of: shop.Lists',
    ],
  ])('names %s', async (_, side, env, message) => {
    const result = await compare([...side(), '--against', 'expected'], { env });
    expect(result).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
  });
});
