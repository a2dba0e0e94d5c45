import { describe, expect, test } from 'vitest';
import { driver, IMPORTS, migrate, tree } from './support.js';

const reducer = (
  body,
  key = 'Text',
) => `public static class R extends MapReduceBase implements Reducer<${key}, Text, ${key}, Text> {
    ${key} last;
    public void reduce(${key} key, Iterator<Text> values, OutputCollector<${key}, Text> out, Reporter r) throws IOException {
      ${body}
    }
  }`;
const DRAIN = 'while (values.hasNext()) out.collect(key, values.next());';

const pair = (comparison) => `public static class Pair implements WritableComparable<Pair> {
    Text name = new Text();
    int time;
    double score;
    public void write(DataOutput out) throws IOException { name.write(out); out.writeInt(time); out.writeDouble(score); }
    public void readFields(DataInput in) throws IOException { name.readFields(in); time = in.readInt(); score = in.readDouble(); }
    static int order(int a, int b) { return a < b ? -1 : a == b ? 0 : 1; }
    public int compareTo(Pair o) { int c = name.compareTo(o.name); if (c != 0) return c; ${comparison} }
  }`;

/** Which guard a job's reducer gets. */
async function guardOf(setup, members) {
  const { status, read } = await migrate(
    tree({ 'J.java': driver('J', `conf.setReducerClass(R.class); ${setup}`, members) }),
  );
  expect(status).toBe(0);
  const text = read('J.java');
  return text.includes('extends FirstKeyReducer') ? 'groups' : text.includes('WritableUtils.clone') ? 'copy' : 'none';
}

describe('a reducer is guarded unless it is proved not to need it', () => {
  test.concurrent.each([
    ['all fields in turn', 'c = order(time, o.time); return c != 0 ? -c : Double.compare(score, o.score);', 'none'],
    ['some fields', 'return time - o.time;', 'copy'],
    [
      'a coarser field',
      'c = Integer.compare(time / 60, o.time / 60); return c != 0 ? c : Double.compare(score, o.score);',
      'copy',
    ],
    ['a tolerance', 'return Math.abs(time - o.time) < 5 ? 0 : order(time, o.time);', 'groups'],
    ['a case apart', 'return time == 0 ? 0 : order(time, o.time);', 'groups'],
    ['a difference of doubles', 'return (int) (score - o.score);', 'groups'],
    ['doubles that may be NaN', 'return score < o.score ? -1 : score > o.score ? 1 : 0;', 'groups'],
  ])('a key that compares %s', async (_, comparison, guard) => {
    expect(await guardOf('conf.setOutputKeyClass(Pair.class);', pair(comparison) + reducer(DRAIN, 'Pair'))).toBe(guard);
  });

  test.concurrent.each([
    ['only reads its key', `System.out.println(key + key.toString()); ${DRAIN}`, 'none'],
    ['changes its key after the last value', `${DRAIN} key.set("done");`, 'none'],
    ['changes its key before', `Text same = key; same.append(new byte[1], 0, 1); ${DRAIN}`, 'groups'],
    ['keeps its key', `last = key; ${DRAIN}`, 'groups'],
    ['hands its key to a library', `com.example.Audit.note(key); ${DRAIN}`, 'groups'],
  ])('a reducer that %s', async (_, body, guard) => {
    expect(await guardOf('conf.setOutputKeyClass(Text.class);', reducer(body))).toBe(guard);
  });

  test.concurrent.each([
    ['a name that is not known', 'conf.set(args[2], args[3]);', 'groups'],
    ['a name with another start', 'conf.set("app." + args[2], args[3]);', 'none'],
    ['a file of its own', 'conf.addResource("job.xml");', 'groups'],
    ['a site file', 'conf.addResource("core-site.xml");', 'none'],
    [
      'an alias out of a list',
      'List<JobConf> all = new ArrayList<JobConf>(); all.add(conf); all.get(0).set("mapred.output.value.groupfn.class", "X");',
      'groups',
    ],
  ])('a driver that sets %s', async (_, setup, guard) => {
    expect(await guardOf(`conf.setOutputKeyClass(Text.class); ${setup}`, reducer(DRAIN))).toBe(guard);
  });
});

test('a helper whose new type would give its calls to an overload gets another name', async () => {
  const helpers =
    'static void finish(JobConf conf) { conf.get("a"); }\n  static void finish(org.apache.hadoop.mapreduce.Job job) {}';
  const { read } = await migrate(tree({ 'J.java': driver('J', 'finish(conf);', helpers) }));
  expect(read('J.java').match(/finish\w*\(\w+/g)).toEqual([
    'finishMigrated(Configuration',
    'finish(org',
    'finishMigrated(conf',
  ]);
});

test('a class that is read back from its JobConf is known', async () => {
  const setup = 'conf.setCombinerClass(LongSumReducer.class); conf.setReducerClass(conf.getCombinerClass());';
  expect((await migrate(tree({ 'J.java': driver('J', setup) }))).status).toBe(0);
});

describe('what stays', () => {
  const AVRO = 'conf.setInputFormat(org.apache.avro.mapred.AvroInputFormat.class);';

  test.concurrent.each([
    [AVRO, 'use org.apache.avro.mapreduce.AvroKeyInputFormat'],
    [
      'conf.setOutputFormat(org.apache.hadoop.hbase.mapred.TableOutputFormat.class);',
      'hbase.mapreduce.TableOutputFormat',
    ],
    [
      'conf.setInputFormat(org.apache.parquet.hadoop.mapred.DeprecatedParquetInputFormat.class);',
      'hadoop.ParquetInputFormat',
    ],
    ['conf.setMapperClass(com.example.Parser.class);', 'com.example.Parser, which is in no file'],
    ['conf.setMapperClass(Class.forName(args[2]).asSubclass(Mapper.class));', 'chosen at run time'],
    ['conf.set("mapred.mapper.class", "M");', 'mapred.mapper.class'],
    ['conf.setClass(args[2], IdentityMapper.class, Object.class);', 'whose name is computed'],
    ['conf.setOutputCommitter(OutputCommitter.class);', 'work folder'],
    [
      'conf.setNumReduceTasks(0); conf.setInputFormat(NLineInputFormat.class); InputSampler.writePartitionFile(conf, null);',
      'samples line offsets',
    ],
    ['com.example.Tuning.apply(conf);', 'Try --classpath'],
    ['conf.setInt("mapred.skip.map.max.skip.records", 1);', 'skips bad records'],
  ])('%s', async (setup, reason) => {
    const { status, jobs, files } = await migrate(tree({ 'J.java': driver('J', setup) }));
    expect(status).toBe(1);
    expect(jobs).toEqual([
      expect.objectContaining({ status: 'left', reasons: expect.arrayContaining([expect.stringContaining(reason)]) }),
    ]);
    expect(files).toEqual([]);
  });

  test('a reducer that sets up its own output format', async () => {
    const late =
      'public static class R extends IdentityReducer { public void configure(JobConf job) { job.set("mapred.textoutputformat.separator", ","); } }';
    const { jobs } = await migrate(tree({ 'J.java': driver('J', 'conf.setReducerClass(R.class);', late) }));
    expect(jobs[0].reasons[0]).toContain('opens before setup');
  });

  test.each([
    ['limit(conf);', 'static void limit(Configuration c) { c.set("mapred.linerecordreader.maxlength", "9"); }'],
    ['conf.setMapperClass(PARSER);', 'static final Class PARSER = com.example.Parser.class;'],
  ])('a job whose cause stands in another member: %s', async (setup, member) => {
    const { jobs, files } = await migrate(tree({ 'J.java': driver('J', setup, member) }));
    expect(jobs[0].status).toBe('left');
    expect(files).toEqual([]);
  });

  test('a format that no job uses', async () => {
    const format = `${IMPORTS}public class ForHive extends TextInputFormat {}\n`;
    const { jobs, findings, read } = await migrate(tree({ 'ForHive.java': format, 'J.java': driver('J', '') }));
    expect(jobs[0].status).toBe('migrated');
    expect(findings[0].message).toContain('Hive');
    expect(read('ForHive.java')).toBe(format);
  });

  test('a mapper that a workflow names', async () => {
    const workflow = '<property><name>mapred.mapper.class</name><value>Same</value></property>';
    const { findings, files } = await migrate(
      tree({ 'Same.java': `${IMPORTS}class Same extends IdentityMapper {}`, 'workflow.xml': workflow }),
    );
    expect(findings[0].message).toContain('workflow.xml names it');
    expect(files).toEqual([]);
  });

  test('a job that stays does not hold back one that shares a helper', async () => {
    const shared = `${IMPORTS}public class Shared {\n  static void tune(JobConf conf) {\n    conf.setNumReduceTasks(3);\n  }\n}\n`;
    const stays = driver('Stays', `Shared.tune(conf); ${AVRO}`);
    const { jobs, read } = await migrate(
      tree({ 'Shared.java': shared, 'Goes.java': driver('Goes', 'Shared.tune(conf);'), 'Stays.java': stays }),
    );
    expect(jobs.map(({ file, status }) => [file, status])).toEqual([
      ['Goes.java', 'migrated'],
      ['Stays.java', 'left'],
    ]);
    expect(read('Stays.java')).toBe(stays);
    expect(read('Shared.java').match(/tune\(\w+/g)).toEqual(['tune(JobConf', 'tune(Job']);
  });

  test('but one that shares its mapper stays with it, and says so', async () => {
    const mapper = `${IMPORTS}public class Same extends IdentityMapper {}\n`;
    const use = 'conf.setMapperClass(Same.class);';
    const { jobs, files } = await migrate(
      tree({ 'Same.java': mapper, 'A.java': driver('A', use), 'B.java': driver('B', use + AVRO) }),
    );
    expect(jobs[0].reasons).toEqual(['It shares Same with code that stays on the old API.']);
    expect(files).toEqual([]);
  });
});
