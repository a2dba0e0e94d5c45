import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expectNothing, expectToCatch, NumberFormatException } from 'dualmr/java';
import { beforeAll, expect, test } from 'vitest';
import { dualmr, project, write } from '../port/support.js';

const folder = project();
process.env.XDG_CACHE_HOME = join(folder, 'cache');
const DIRTY_LINES = 3000;

// The first field of a line chooses what the mapper does with the second.
const SOURCE = `
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapreduce.*;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.apache.hadoop.mapreduce.lib.output.FileOutputFormat;

public class Dirty {
  public static class Parse extends Mapper<Object, Text, Text, IntWritable> {
    public void map(Object key, Text line, Context context) throws java.io.IOException, InterruptedException {
      String[] fields = line.toString().split(",");
      while (fields[0].equals("hang")) {}
      if (fields[0].equals("outside")) Integer.parseInt(fields[1]); // outside
      try {
        if (fields[0].equals("inner")) lenient(fields[1]);
      } catch (NumberFormatException e) {}
      try {
        if (fields[0].equals("other")) System.out.println(fields[2]); // other
        if (fields[0].equals("partition")) context.write(new Text(fields[1]), new IntWritable(0));
        Integer.parseInt(fields[1]);
      } catch (NumberFormatException e) {
        System.err.println("skipped " + fields[1] + " for " + e);
        if (fields[0].equals("handler")) Long.parseLong(fields[1]); // handler
      }
    }

    static void lenient(String text) {
      try {
        Integer.parseInt(text); // inner
      } catch (NumberFormatException e) {
        e.printStackTrace();
      }
    }
  }

  public static class ByNumber extends Partitioner<Text, IntWritable> {
    public int getPartition(Text key, IntWritable value, int count) {
      return Integer.parseInt(key.toString()) % count; // partition
    }
  }

  public static void main(String[] args) throws Exception {
    Job job = Job.getInstance();
    job.setMapperClass(Parse.class);
    job.setPartitionerClass(ByNumber.class);
    job.setNumReduceTasks(2);
    job.setOutputKeyClass(Text.class);
    job.setOutputValueClass(IntWritable.class);
    FileInputFormat.addInputPath(job, new Path(args[0]));
    FileOutputFormat.setOutputPath(job, new Path(args[1]));
    System.exit(job.waitForCompletion(true) ? 0 : 1);
  }
}`;

const dirty = Array.from({ length: DIRTY_LINES }, (_, index) => `x${index}`);

/** Runs the job on many dirty lines and then one of a kind. */
async function endingIn(kind, ...options) {
  write(folder, { [`${kind}.txt`]: [...dirty.map((field) => `plain,${field}`), `${kind},last`].join('\n') });
  const once = ['-D', 'mapreduce.map.maxattempts=1'];
  const { status, stderr } = await dualmr(
    ['run', ...once, ...options, 'Dirty.java', `${kind}.txt`, `${kind}-out`],
    folder,
  );
  expect(stderr.match(/(?<=^skipped )x\d+(?= for java.lang.NumberFormatException)/gm)).toEqual(dirty);
  return { status, stderr };
}

beforeAll(() => write(folder, { 'Dirty.java': SOURCE }));

test.each([
  ['outside', 1],
  ['other', 1],
  ['handler', 1],
  ['partition', 1],
  ['inner', 0],
])('after many caught exceptions, one from "%s" shows its Java line, and the log is whole', async (kind, expected) => {
  const { status, stderr } = await endingIn(kind);
  const line = SOURCE.split('\n').findIndex((text) => text.endsWith(`// ${kind}`)) + 1;
  expect(stderr).toContain(`Dirty.java:${line})`);
  expect(status).toBe(expected);
});

test('an expected exception is made without a stack, once there have been many', () => {
  const hasStack = Array.from({ length: 200 }, () => {
    expectToCatch(NumberFormatException);
    return new NumberFormatException('dirty').stack.includes('\n');
  });
  expectNothing();
  expect([hasStack[0], hasStack[199]]).toEqual([true, false]);
});

test("a job's own exception is expected too, unless its stack is shown", async () => {
  const catching = (type, handling) =>
    `try { if (args.length > 1) throw new ${type}(); } catch (${type} e) { ${handling} }`;
  write(folder, {
    'own/Own.java': `public class Own {
      static class Quiet extends Exception {}
      static class Shown extends Exception {}
      static void check(String[] args) { ${catching('Quiet', '')} ${catching('Shown', 'e.printStackTrace();')} }
      public static void main(String[] args) { check(args); }
    }`,
  });
  await dualmr(['port', 'own', '--out', 'own-out'], folder);
  expect(readFileSync(join(folder, 'own-out/Own.ts'), 'utf8').match(/expectToCatch\(.*\)/g)).toEqual([
    'expectToCatch(Quiet)',
  ]);
});

test('a task that is killed for its silence loses none of its log', async () => {
  const { status, stderr } = await endingIn('hang', '-D', 'mapreduce.task.timeout=1500');
  expect(stderr).toContain('was silent');
  expect(status).toBe(1);
});
