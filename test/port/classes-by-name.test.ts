import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { dualmr, project, write } from './support.js';

const folder = project();
const IMPORTS = `import java.io.*; import org.apache.hadoop.conf.*; import org.apache.hadoop.fs.*; import org.apache.hadoop.io.*;
  import org.apache.hadoop.mapreduce.*; import org.apache.hadoop.mapreduce.lib.input.*; import org.apache.hadoop.mapreduce.lib.output.*;`;

beforeAll(async () => {
  write(folder, {
    'src/Score.java': `${IMPORTS} public class Score implements Writable {
      int points = 7;
      public void write(DataOutput out) throws IOException { out.writeInt(points); }
      public void readFields(DataInput in) throws IOException { points = in.readInt(); } }`,
    'src/Store.java': `${IMPORTS} public class Store { public static void main(String[] args) throws Exception {
      Configuration conf = new Configuration();
      try (SequenceFile.Writer out = SequenceFile.createWriter(FileSystem.get(conf), conf, new Path("scores"), Text.class, Score.class)) {
        out.append(new Text("ada"), new Score());
      } } }`,
    'src/Show.java': `${IMPORTS} public class Show {
      public static class M extends Mapper<Text, Score, Text, Text> {
        protected void map(Text name, Score score, Context c) throws IOException, InterruptedException { c.write(name, new Text("" + score.points)); } }
      public static void main(String[] args) throws Exception {
        Job job = Job.getInstance();
        job.setMapperClass(M.class);
        job.setNumReduceTasks(0);
        job.setInputFormatClass(SequenceFileInputFormat.class);
        FileInputFormat.setInputPaths(job, "scores");
        FileOutputFormat.setOutputPath(job, new Path("shown"));
        job.waitForCompletion(false); } }`,
    'src/Probe.java': `public class Probe { public static void main(String[] args) {
      try { Class.forName(args[0]); } catch (ClassNotFoundException e) { System.out.println("absent"); } } }`,
  });
  const { status, stdout } = await dualmr(['port', 'src', '--out', 'ported', '--no-type-check'], folder);
  expect(status, stdout).toBe(0);
});

test('a job reads a Writable that its code names only as a type', async () => {
  await dualmr(['run', 'ported/Store.ts'], folder);
  const { stderr } = await dualmr(['run', 'ported/Show.ts'], folder);
  expect(stderr).not.toContain('Exception');
  expect(readFileSync(join(folder, 'shown/part-m-00000'), 'utf8')).toBe('ada\t7\n');
});

test('a class that Java might have found is not taken for a missing one', async () => {
  const { status, stdout, stderr } = await dualmr(['run', 'ported/Probe.ts', 'java.util.Timer'], folder);
  expect([status, stdout]).toEqual([1, '']);
  expect(stderr).toContain('the class java.util.Timer, which is sought by name');
});
