// Indexes a table as MapFiles, and then looks up the keys of its first lines.
import { FileSystem, Path, Text } from 'dualmr';
import {
  FileInputFormat,
  FileOutputFormat,
  HashPartitioner,
  Job,
  KeyValueTextInputFormat,
  LineReader,
  MapFileOutputFormat,
} from 'dualmr/mapreduce';

const LOOKUPS = 10_000;

export async function main([input, output]: [string, string]): Promise<number> {
  const index = new Path(`${output}-index`);
  const job = Job.getInstance();
  job.setInputFormatClass(KeyValueTextInputFormat);
  job.setOutputFormatClass(MapFileOutputFormat);
  job.setOutputKeyClass(Text);
  job.setOutputValueClass(Text);
  FileInputFormat.addInputPath(job, new Path(input));
  FileOutputFormat.setOutputPath(job, index);
  if (!(await job.waitForCompletion(true))) return 1;

  const fileSystem = FileSystem.get(job.getConfiguration());
  const readers = MapFileOutputFormat.getReaders<Text, Text>(index, job.getConfiguration());
  const lines = new LineReader(fileSystem.open(fileSystem.listStatus(new Path(input))[0].getPath()));
  const found = fileSystem.create(new Path(output, 'part-00000'));
  const [partitioner, line, value] = [new HashPartitioner<Text, Text>(), new Text(), new Text()];
  for (let count = 0; count < LOOKUPS && lines.readLine(line) > 0; count++) {
    const key = new Text(line.toString().split('\t')[0]);
    found.writeBytes(`${key}\t${MapFileOutputFormat.getEntry(readers, partitioner, key, value)}\n`);
  }
  for (const each of [found, lines, ...readers]) each.close();
  return 0;
}
