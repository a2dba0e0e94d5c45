import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { dualmr, project, write } from './support.js';

const root = project();
process.env.XDG_CACHE_HOME = join(root, 'cache');
const cache = join(root, 'cache/dualmr/ported');
let count = 0;

/** A folder with these files, and the command as run in it. */
function folder(files) {
  const cwd = join(root, String(count++));
  write(cwd, files);
  return { cwd, call: (...args) => dualmr(args, cwd), read: (name) => readFileSync(join(cwd, name), 'utf8') };
}

const IMPORTS = `import java.io.*; import java.util.*; import org.apache.hadoop.conf.*; import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*; import org.apache.hadoop.mapreduce.*; import org.apache.hadoop.mapreduce.lib.input.*; import org.apache.hadoop.mapreduce.lib.output.*;`;

/** A job whose mapper's body is on line 4, and whose own setup is on line 7. */
const job = ({ map, setup = '', members = '' }) => `package app; ${IMPORTS}
  public class Main { ${members} static class M extends Mapper<Object, Text, Text, Writable> { protected void map(Object k, Text v, Context c) throws IOException, InterruptedException {
    ${map}
  } }
  public static void main(String[] args) throws Exception { Configuration conf = new Configuration(); Job job = Job.getInstance(conf); conf = job.getConfiguration();
    ${setup}
    job.setMapperClass(M.class); job.setNumReduceTasks(0); FileInputFormat.addInputPath(job, new Path("in")); FileOutputFormat.setOutputPath(job, new Path(args[0]));
    System.exit(job.waitForCompletion(false) ? 0 : 1); } }`;

const printing = (code, header = '') =>
  `${header} public class Main { public static void main(String[] args) throws Exception { System.out.println(${code}); } }`;

describe.concurrent('dualmr run of Java', () => {
  test('shows Java lines in a task on each local engine, and in the driver', async () => {
    const { call } = folder({
      in: 'x\n',
      'app/Main.java': job({ map: 'lib.Numbers.of(v.toString());' }),
      'lib/Numbers.java':
        'package lib; public class Numbers { public static int of(String s) {\n return Integer.parseInt(s); } }',
    });
    for (const engine of ['process', 'thread']) {
      const { status, stderr } = await call('run', '--engine', engine, 'app/Main.java', 'out');
      expect([status, stderr]).toEqual([
        1,
        expect.stringMatching(/lib\/Numbers.java:2\)\n +at M.map \(.*app\/Main.java:4\)/),
      ]);
    }
    expect((await call('run', 'app/Main.java')).stderr).toMatch(/ArrayIndexOutOfBounds.*\n +at main \(.*Main.java:8\)/);
  });

  test('works with --trace and cat --job', async () => {
    const { call, read } = folder({
      in: 'x\n',
      'Main.java': job({
        members: `public static class Size implements Writable { int n = 7; public void write(DataOutput o) throws IOException { o.writeInt(n); }
          public void readFields(DataInput i) throws IOException { n = i.readInt(); } public String toString() { return "size " + n; } }`,
        map: 'c.write(v, new Size());',
        setup:
          'job.setOutputKeyClass(Text.class); job.setOutputValueClass(Size.class); job.setOutputFormatClass(SequenceFileOutputFormat.class);',
      }),
    });
    expect((await call('run', '--trace', 'trace.html', 'Main.java', 'out')).status).toBe(0);
    expect(read('trace.html')).toContain('size 7');
    expect((await call('cat', '--job', 'Main.java', 'out')).stdout).toBe('x\tsize 7\n');
  });

  test('runs nothing if the driver reaches what cannot be ported', async () => {
    const { call, cwd } = folder({
      in: 'x\n',
      'Main.java': job({ map: 'com.acme.Cipher.scramble(v);', setup: 'System.out.println("started");' }),
      'Broken.java': 'class Broken { int }',
    });
    expect(await call('run', 'Main.java', 'out')).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(/^Main.java:4: not ported: com.acme.Cipher .*\n.*nothing was run.\n$/),
    });
    expect(existsSync(join(cwd, 'out'))).toBe(false);
    expect((await call('run', 'Broken.java')).stderr).toMatch(/^Broken.java:1: syntax error/);
  });

  test('tells what may differ and what is no callback, cached or not', async () => {
    const { call } = folder({
      in: 'x\n',
      'Main.java': job({
        members: `static class R extends Reducer<Text, Text, Text, Text> { void reduce(Text k, Iterator<Text> values, Context c) {} }`,
        map: 'boolean b = v.toString() == "a";',
        setup: 'job.setReducerClass(R.class);',
      }),
    });
    const first = await call('run', 'Main.java', 'out1');
    expect([first.status, first.stderr]).toEqual([0, expect.stringContaining('Main.java:4: may differ: ')]);
    expect(first.stderr).toContain('is Iterator, not Iterable. Declare it as reduce(Text, Iterable<Text>, Context)');
    expect(await call('run', 'Main.java', 'out2')).toEqual(first);
  });

  test('sees each change to a source, a library, a resource, a module and what shadows them', async () => {
    const named = (name, value, header = '') =>
      `${header} public class ${name} { public static String it() { return "${value}"; } }`;
    const { call, cwd } = folder({
      'pom.xml': '<project/>',
      'app/pom.xml': '<project><dependency><artifactId>core</artifactId></dependency></project>',
      'app/src/main/java/app/Main.java': printing(
        'Word.it() + Lib.it() + new java.util.Scanner(Main.class.getResourceAsStream("/r.txt")).next()',
        'package app; import core.*; import lib.Lib;',
      ),
      'app/src/main/resources/r.txt': 'r',
      'core/pom.xml': '<project><artifactId>core</artifactId></project>',
      'core/src/main/java/core/Word.java': named('Word', 'a', 'package core;'),
      'aside/pom.xml': '<project><artifactId>aside</artifactId></project>',
      'aside/src/main/java/app/Word.java': named('Word', 'unrelated', 'package app;'),
      'library/Lib.java': named('Lib', 'x', 'package lib;'),
    });
    const run = async () => (await call('run', '--sources', 'library', 'app/src/main/java/app/Main.java')).stdout;
    const change = (name, text) => {
      write(cwd, { [name]: text });
      utimesSync(join(cwd, name), 1000, 1000);
      return run();
    };
    utimesSync(join(cwd, 'core/src/main/java/core/Word.java'), 1000, 1000);
    expect(await run()).toBe('axr\n');
    expect(await change('core/src/main/java/core/Word.java', named('Word', 'b', 'package core;'))).toBe('bxr\n');
    expect(await change('library/Lib.java', named('Lib', 'y', 'package lib;'))).toBe('byr\n');
    expect(await change('app/src/main/resources/r.txt', 's')).toBe('bys\n');
    expect(await change('app/src/main/java/app/Word.java', named('Word', 'c', 'package app;'))).toBe('cys\n');
  });

  test.for(['run', 'port'])(
    '%s gives tasks their resources, and hides empty properties as Hadoop does',
    async (command) => {
      const xml = (values) =>
        `<configuration>${Object.entries(values)
          .map(([name, value]) => `<property><name>${name}</name><value>${value}</value></property>`)
          .join('')}</configuration>`;
      const { call, cwd, read } = folder({
        in: 'x\n',
        'src/main/resources/added.xml': xml({ a: 'added' }),
        'src/main/resources/defaults.xml': xml({ a: 'default', b: 'default' }),
        'src/main/resources/core-site.xml': xml({ c: 'site' }),
        'src/main/java/app/near.txt': 'near',
        'src/main/java/app/Main.java': job({
          setup: `conf.addResource("added.xml"); conf.addResource("absent.xml"); Configuration.addDefaultResource("defaults.xml");
          for (String name : List.of("d", TextOutputFormat.SEPARATOR)) conf.set(name, args[0].substring(3));`,
          map: `Configuration s = c.getConfiguration(); c.write(v, new Text(String.join(" ", s.get("a"), s.get("b"), s.get("c"), s.get("d", "none"),
          new Scanner(getClass().getResourceAsStream("near.txt")).next(), "" + getClass().getClassLoader().getResource("near.txt"))));`,
        }),
      });
      if (command === 'port') {
        expect((await call('port', 'src', '--out', 'ported')).status).toBe(0);
        rmSync(join(cwd, 'src'), { recursive: true });
      }
      const { stderr } = await call(
        'run',
        command === 'port' ? 'ported/Main.ts' : 'src/main/java/app/Main.java',
        'out',
      );
      expect(stderr).toContain('absent.xml is not on the class path');
      expect(read('out/part-m-00000')).toBe('x\tadded default site none near null\n');
    },
  );
});

test('the cache is private and bounded, and outlasts races and damage', async () => {
  const { call } = folder({ 'Main.java': printing('1') });
  rmSync(cache, { recursive: true, force: true });
  const run = () => call('run', 'Main.java');
  expect(await Promise.all([run(), run()])).toMatchObject([{ stdout: '1\n' }, { stdout: '1\n' }]);
  const [entry, ...others] = readdirSync(cache).map((name) => join(cache, name));
  expect([others, statSync(cache).mode & 0o77]).toEqual([[], 0]);

  writeFileSync(entry, readFileSync(entry, 'utf8').replace('println(1)', 'println(2)'));
  expect((await run()).stdout).toBe('2\n');
  chmodSync(cache, 0o777);
  expect(await run()).toMatchObject({ stdout: '1\n', stderr: expect.stringContaining('open to other users') });
  chmodSync(cache, 0o700);

  writeFileSync(entry, '{"inputs":');
  write(cache, Object.fromEntries(Array.from({ length: 300 }, (_, i) => [`${i}.json`, ''])));
  expect((await run()).stdout).toBe('1\n');
  expect([readdirSync(cache).length, existsSync(entry)]).toEqual([200, true]);
});
