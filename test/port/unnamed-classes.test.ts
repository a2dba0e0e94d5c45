import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { dualmr, project, write } from './support.js';

const root = project();
process.env.XDG_CACHE_HOME = join(root, 'cache');
const MAIN = 'src/main/java/app/Main.java';
const IMPORTS = `import java.io.*; import org.apache.hadoop.conf.*; import org.apache.hadoop.fs.Path; import org.apache.hadoop.io.*; import org.apache.hadoop.util.*;
  import org.apache.hadoop.mapreduce.*; import org.apache.hadoop.mapreduce.lib.input.*; import org.apache.hadoop.mapreduce.lib.output.*;`;
const MAP = 'protected void map(Object k, Text v, Context c) throws IOException, InterruptedException';

const driver = (setup, rest = '') => `package app; ${IMPORTS}
  public class Main { public static void main(String[] args) throws Exception {
    Configuration conf = new Configuration(); conf.addResource("job.xml"); args = new GenericOptionsParser(conf, args).getRemainingArgs();
    Job job = Job.getInstance(conf); job.setOutputKeyClass(Text.class); job.setOutputValueClass(NullWritable.class); ${setup}
    FileInputFormat.addInputPath(job, new Path("in")); FileOutputFormat.setOutputPath(job, new Path(args[0])); job.waitForCompletion(false); } } ${rest}`;
const marking = (name, mark) =>
  `public static class ${name} extends Mapper<Object, Text, Text, NullWritable> { ${MAP} { c.write(new Text("${mark}" + v), NullWritable.get()); } }`;
const choosing = (name) =>
  `<configuration><property><name>mapreduce.job.map.class</name><value>other.Marks$${name}</value></property></configuration>`;

function folder(name, files) {
  const cwd = join(root, name);
  write(cwd, { in: 'a\nb\n', ...files });
  let runs = 0;
  const run = async (...args) => {
    const out = `out${runs++}`;
    const { status, stderr } = await dualmr(['run', ...args, out], cwd);
    expect(status, stderr).toBe(0);
    return { stderr, output: readFileSync(join(cwd, out, 'part-r-00000'), 'utf8') };
  };
  return { cwd, run };
}

describe.concurrent('a class that only a setting names', () => {
  const files = {
    [MAIN]: driver(''),
    'src/main/java/other/Marks.java': `package other; ${IMPORTS} public class Marks { ${marking('Plus', '+')} ${marking('Minus', '-')} }`,
    'src/main/resources/job.xml': choosing('Plus'),
  };

  test('is found in a resource, also once that has changed, and by port', async () => {
    const { cwd, run } = folder('resource', files);
    expect((await run(MAIN)).output).toBe('+a\n+b\n');
    write(cwd, { 'src/main/resources/job.xml': choosing('Minus') });
    expect((await run(MAIN)).output).toBe('-a\n-b\n');
    await dualmr(['port', 'src', '--main', 'Main', '--out', 'ported', '--no-type-check'], cwd);
    expect((await run('ported/app/Main.ts')).output).toBe('-a\n-b\n');
  });

  test('is found if the driver puts its name together', async () => {
    const setup =
      'String owner = "other.Marks"; job.getConfiguration().set("mapreduce.job.map.class", owner + "$Minus");';
    const { run } = folder('joined', { ...files, [MAIN]: driver(setup) });
    expect((await run(MAIN)).output).toBe('-a\n-b\n');
  });

  test.each([
    ['option', ['-D', 'mapreduce.job.map.class=other.Marks$Minus', MAIN]],
    ['argument', [MAIN, '-Dmapreduce.job.map.class=other.Marks$Minus']],
    ['file', [MAIN, '-conf', 'mine.xml']],
  ])('is found in the command’s %s', async (name, args) => {
    const { run } = folder(name, { ...files, 'mine.xml': choosing('Minus') });
    expect((await run(...args)).output).toBe('-a\n-b\n');
  });
});

test.concurrent('a reader that only CombineFileRecordReader makes is ported whole', async () => {
  const reader = `class Parts extends CombineFileInputFormat<Text, NullWritable> {
    public RecordReader<Text, NullWritable> createRecordReader(InputSplit s, TaskAttemptContext c) throws IOException {
      return new CombineFileRecordReader<>((CombineFileSplit) s, c, Name.class); }
    public static class Name extends RecordReader<Text, NullWritable> {
      private final Text name; private int calls;
      public Name(CombineFileSplit s, TaskAttemptContext c, Integer i) { name = new Text(s.getPath(i).getName()); }
      public void initialize(InputSplit s, TaskAttemptContext c) {}
      public boolean nextKeyValue() { return calls++ == 0; }
      public Text getCurrentKey() { return name; }
      public NullWritable getCurrentValue() { return NullWritable.get(); }
      public float getProgress() { return 0; }
      public void close() {} } }`;
  const { run } = folder('combined', { [MAIN]: driver('job.setInputFormatClass(Parts.class);', reader) });
  expect((await run(MAIN)).output).toBe('in\n');
});

describe.concurrent('a comparator that is registered', () => {
  const sorting = (statics, setup = '') => ({
    [MAIN]: driver(
      `job.setMapperClass(M.class); job.setMapOutputKeyClass(Word.class); ${setup}`,
      `class M extends Mapper<Object, Text, Word, NullWritable> { ${MAP} { Word w = new Word(); w.set(v); c.write(w, NullWritable.get()); } }
      class Down extends Text.Comparator { public int compare(byte[] a, int i, int m, byte[] b, int j, int n) { return super.compare(b, j, n, a, i, m); } }
      class Word extends Text { ${statics} }`,
    ),
  });

  test('among its key’s statics sorts the job', async () => {
    const statics = `static final Down ORDER = new Down(); static { register(); }
      private static void register() { WritableComparator.define(Word.class, ORDER); }`;
    const { output, stderr } = await folder('statics', sorting(statics)).run(MAIN);
    expect([output, stderr]).toEqual(['b\na\n', expect.not.stringContaining('may differ')]);
  });

  test('by the driver is reported', async () => {
    const { run } = folder('driver', sorting('', 'WritableComparator.define(Word.class, new Down());'));
    expect((await run(MAIN)).stderr).toMatch(/Main.java:5: may differ: .* knows the comparator/);
  });
});
