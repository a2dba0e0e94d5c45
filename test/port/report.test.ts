import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { dualmr, project, write } from './support.js';

const root = project();
let count = 0;

/** Ports some files in a folder of their own. */
async function port(files, ...options) {
  const cwd = join(root, String(count++));
  write(join(cwd, 'src'), files);
  const result = await dualmr(['port', 'src', '--out', 'out', '--no-type-check', ...options], cwd);
  const read = (name) => readFileSync(join(cwd, 'out', name), 'utf8');
  return { ...result, cwd, read, run: (name, ...args) => dualmr(['run', join('out', name), ...args], cwd) };
}

/** A job of four lines: the header, the mapper, the reducer and the driver. */
const job = ({ fields = '', map = '', reduce = '', main = '' }) => ({
  'Job1.java': `import java.util.*; import org.apache.hadoop.io.*; import org.apache.hadoop.mapreduce.*; public class Job1 { ${fields}
    static class M extends Mapper<Object, Text, Text, Text> { protected void map(Object k, Text v, Context c) { ${map} } }
    static class R extends Reducer<Text, Text, Text, Text> { protected void reduce(Text k, Iterable<Text> vs, Context c) { ${reduce} } }
    public static void main(String[] args) { ${main} } }`,
});

test("a driver that polls a job's state sees it end", async () => {
  const { status, cwd, run } = await port(
    job({
      map: 'throw new IllegalStateException("bad row");',
      main: `Job job = Job.getInstance();
        job.setMapperClass(M.class);
        org.apache.hadoop.mapreduce.lib.input.FileInputFormat.setInputPaths(job, "in");
        org.apache.hadoop.mapreduce.lib.output.FileOutputFormat.setOutputPath(job, new org.apache.hadoop.fs.Path("result"));
        job.submit();
        while (job.getJobState() == JobStatus.State.RUNNING) Thread.sleep(10);
        JobStatus status = job.getStatus();
        System.out.println(status.getState() + " " + status.isJobComplete() + " " + status.getFailureInfo().isEmpty());`,
    }),
  );
  expect(status).toBe(0);
  write(cwd, { 'in/rows.txt': 'row\n' });
  expect((await run('Job1.ts')).stdout).toBe('FAILED true false\n');
});

describe.concurrent('what cannot be ported', () => {
  test('an unknown library is reported by line and throws only where it is reached, past any catch', async () => {
    const { status, stdout, run, read } = await port({
      'A.java': `import com.acme.Cipher;
        public class A {
          static Cipher shared = Cipher.create();
          public static void main(String[] args) {
            System.out.println("before");
            try { if (args.length > 0) Cipher.scramble(args[0]); } catch (Throwable e) { System.out.println("swallowed"); }
            System.out.println("after");
          }
        }`,
    });
    expect(status).toBe(1);
    expect(stdout).toMatch(
      /^src\/A.java:3: not ported: com.acme.Cipher .*\nsrc\/A.java:6: not ported: com.acme.Cipher /,
    );
    expect(read('A.ts')).toContain('// Cipher.scramble(args[0]);');
    expect(await run('A.ts')).toMatchObject({ status: 0, stdout: 'before\nafter\n' });
    expect(await run('A.ts', 'x')).toMatchObject({
      status: 1,
      stdout: 'before\n',
      stderr: expect.stringContaining('A.java:6'),
    });
  });

  test('an unknown method of a known class is named with its argument types', async () => {
    const { stdout } = await port({ 'A.java': 'class A { void f() { "a".noSuchMethod(1, 2L); } }' });
    expect(stdout).toContain('A.java:1: not ported: String.noSuchMethod(int, long)');
  });

  test('a syntax error gets its line, and the other files are still ported', async () => {
    const { status, stdout, cwd, read } = await port({
      'Bad.java': 'class Bad {\n  void f() {\n    int x = 1\n  }\n}\n',
      'Good.java': 'class Good {}',
    });
    expect(status).toBe(1);
    expect(stdout).toMatch(/^src\/Bad.java:3: syntax error/);
    expect(read('Good.ts')).toBe('export class Good {}\n');
    expect(existsSync(join(cwd, 'out/Bad.ts'))).toBe(false);
  });

  test('code that nests too deeply is refused', async () => {
    const { status, stdout } = await port({ 'A.java': `class A { int x = ${'('.repeat(5000)}1${')'.repeat(5000)}; }` });
    expect([status, stdout]).toEqual([1, expect.stringContaining('A.java:1: the code nests more than')]);
  });
});

describe.concurrent('what Hadoop shares and dualmr does not', () => {
  test.for([
    [
      'a static that the driver assigns',
      { fields: 'static int n;', main: 'n = 3;', map: 'int m = n;' },
      '2: not ported: the static field Job1.n is set by the driver (Job1.java:4)',
    ],
    [
      'a static that the driver fills through a helper',
      {
        fields: 'static Set<String> s = new HashSet<>(); static void fill(Set<String> t) { t.add("a"); }',
        main: 'fill(s);',
        reduce: 's.contains("a");',
      },
      '3: not ported: the static field Job1.s',
    ],
    [
      'a static that a mapper counts for a reducer',
      { fields: 'static long n;', map: 'n++;', reduce: 'long m = n;' },
      '3: not ported: the static field Job1.n is set by M',
    ],
    [
      'a static that a task leaves for the driver',
      { fields: 'static int n;', reduce: 'n = 1;', main: 'System.exit(n);' },
      '4: not ported: the static field Job1.n is set by R',
    ],
    [
      'a static that grows from one map task to the next',
      { fields: 'static int id;', map: 'id++;' },
      '2: may differ: the static field Job1.id starts afresh',
    ],
    [
      'values kept in a list',
      { reduce: 'List<Text> all = new ArrayList<>(); for (Text v : vs) all.add(v);' },
      '3: may differ: this keeps a key or value',
    ],
    [
      'a best value kept across the loop',
      { reduce: 'Text best = null; for (Text v : vs) { if (best == null) { best = v; } }' },
      '3: may differ: this keeps a key or value',
    ],
    [
      'values kept by a lambda',
      { reduce: 'List<Text> all = new ArrayList<>(); vs.forEach(v -> all.add(v));' },
      '3: may differ: this keeps a key or value',
    ],
    [
      'values kept by a method reference',
      { reduce: 'List<Text> all = new ArrayList<>(); vs.forEach(all::add);' },
      '3: may differ: this keeps a key or value',
    ],
    [
      'values gathered from a stream',
      { reduce: 'java.util.stream.StreamSupport.stream(vs.spliterator(), false).filter(v -> true).toList();' },
      '3: may differ: this keeps a key or value',
    ],
    [
      "a static that the driver fills through a lambda's parameter",
      {
        fields: 'static List<List<String>> s = List.of(new ArrayList<String>());',
        main: 's.forEach(t -> t.add("a"));',
        reduce: 's.size();',
      },
      '3: not ported: the static field Job1.s',
    ],
    [
      'a Byte that may be formatted in hexadecimal',
      { map: 'Object held = Byte.valueOf((byte) -1); String.format("%02x", held);' },
      '2: may differ: a negative Byte that reaches %x',
    ],
    [
      'a cast that cannot be checked, where its failure is caught',
      { map: 'try { ((int[]) k)[0] = 1; } catch (Exception e) {}' },
      '2: may differ: a cast to int[] cannot be fully checked',
    ],
    [
      'values that are SortedMapWritables',
      {
        fields:
          'static class S extends Reducer<Text, SortedMapWritable, Text, Text> { protected void reduce(Text k, Iterable<SortedMapWritable> vs, Context c) {} }',
      },
      "1: may differ: Hadoop's SortedMapWritable",
    ],
    [
      'a second loop over the values',
      { reduce: 'for (Text v : vs) {} for (Text v : vs) {}' },
      '3: may differ: these values were spent',
    ],
    ['the whole of getBytes()', { map: 'new String(v.getBytes());' }, "2: may differ: Hadoop's getBytes()"],
    ['the whole of getData()', { map: 'new DataOutputBuffer().getData();' }, "2: may differ: Hadoop's getData()"],
    ['padded bytes', { map: 'WritableUtils.toByteArray(v);' }, "2: may differ: Hadoop's toByteArray()"],
    ['strings compared by identity', { map: 'boolean b = v.toString() == "a";' }, "2: may differ: Java's =="],
    [
      'a test for a String where a Character may come',
      { main: "Object o = 'c';", map: 'boolean b = k instanceof String;' },
      '2: may differ: this test cannot tell String from Character',
    ],
    [
      'a test for an Integer where a Short may come',
      { main: 'Object o = Short.valueOf("1");', map: 'boolean b = k instanceof Integer;' },
      '2: may differ: this test cannot tell Integer from Short',
    ],
    [
      'a test for a Character',
      { map: 'boolean b = k instanceof Character;' },
      '2: may differ: this test cannot tell Character from String',
    ],
  ])('%s is reported', async ([, parts, report]) => {
    const { status, stdout } = await port(job(parts));
    expect([status, stdout]).toEqual([1, expect.stringContaining(`Job1.java:${report}`)]);
  });

  test('constants, scratch objects and copies are not', async () => {
    const { status, stdout } = await port(
      job({
        fields:
          'static final Text WORD = new Text(); static final List<String> STOP = Arrays.asList("a"); static int rounds;',
        map: 'WORD.set(v); STOP.contains("a");',
        reduce:
          'List<Text> all = new ArrayList<>(); for (Text v : vs) all.add(new Text(v)); WORD.set(k); java.util.stream.StreamSupport.stream(vs.spliterator(), false).map(Text::new).toList();',
        main: 'rounds++;',
      }),
    );
    expect(status, stdout).toBe(0);
  });
});

test("a driver's static block, and tests for classes that no box resembles, are not reported", async () => {
  const { status, stdout } = await port(
    job({
      fields: 'static { System.out.println("loaded"); }',
      map: 'boolean b = k instanceof String || k instanceof Integer;',
    }),
  );
  expect(status, stdout).toBe(0);
});

test('a method that only looks like a callback is noted, and a helper keeps its name', async () => {
  const { status, stdout, read } = await port({
    'R.java': `import org.apache.hadoop.mapreduce.*; class R extends Reducer<Object, Object, Object, Object> {
      void reducer(Object key, Iterable<Object> values, Context context) { init(context); }
      void init(Context context) {} }`,
  });
  expect([status, stdout.match(/^.*note: \w+/gm)]).toEqual([0, ['src/R.java:2: note: reducer']]);
  expect(read('R.ts')).toMatch(/ownReducer\(.*this\.init\(/s);
});

test("an unchecked cast and an exception's message are noted, but a logged message is not", async () => {
  const { status, stdout } = await port(
    job({
      map: 'Object[] all = (Object[]) k;',
      reduce: 'try { k.charAt(1); } catch (Exception e) { c.getCounter("bad", e.getMessage()); }',
      main: 'try { args.clone(); } catch (Exception e) { System.err.println(e.getMessage()); }',
    }),
  );
  expect([status, stdout.match(/\d: note: \w+ \w+/g)]).toEqual([0, ['2: note: a cast', '3: note: the message']]);
});

test('a catch of an unknown exception is reported, and its finally runs', async () => {
  const { stdout, run } = await port({
    'A.java': `class A { public static void main(String[] args) {
      try { args.clone(); } catch (com.acme.Failure e) {} finally { System.out.println("done"); } } }`,
  });
  expect(stdout).toContain('A.java:2: may differ: com.acme.Failure');
  expect((await run('A.ts')).stdout).toBe('done\n');
});

describe.concurrent('files', () => {
  const java = '// größe\nclass A {\n  String s = """\n    é\n    """; // note\n}\n';

  test('CRLF, byte order marks and a named encoding give the same code', async () => {
    const variants = [
      [java],
      [`\ufeff${java.replaceAll('\n', '\r\n')}`],
      [Buffer.from(`\ufeff${java}`, 'utf16le')],
      [Buffer.from(java, 'latin1'), '--encoding', 'windows-1252'],
    ];
    for (const [content, ...options] of variants) {
      const { read } = await port({ 'A.java': content }, ...options);
      expect(read('A.ts')).toBe("// größe\nexport class A {\n  s = 'é\\n'; // note\n}\n");
    }
  });

  test('bytes that are not UTF-8 are refused with the cure', async () => {
    const { status, stderr } = await port({ 'A.java': Buffer.from(java, 'latin1') });
    expect([status, stderr]).toEqual([1, expect.stringMatching(/A.java cannot be read as utf-8.*--encoding/)]);
  });

  test('an edited file is overwritten only with --force', async () => {
    const { cwd, read } = await port({ 'A.java': java });
    write(cwd, { 'out/A.ts': 'edited' });
    expect((await dualmr(['port', 'src', '--out', 'out'], cwd)).stderr).toContain('--force');
    expect(read('A.ts')).toBe('edited');
    await dualmr(['port', 'src', '--out', 'out', '--force'], cwd);
    expect(read('A.ts')).toContain('class A');
  });

  test('usage errors exit 2, and missing input exits 1', async () => {
    expect((await dualmr(['port', 'A.java'], root)).status).toBe(2);
    expect(await dualmr(['port', 'Missing.java', '--out', 'out'], root)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('Missing.java does not exist'),
    });
  });
});
