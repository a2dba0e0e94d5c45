// Turns an access log into tab-separated columns, without its 404s.
import { type LongWritable, Path, Text } from 'dualmr';
import { type Context, FileInputFormat, FileOutputFormat, Job, Mapper } from 'dualmr/mapreduce';

const ENTRY = /^(\S+) \S+ \S+ \[([^\]]+)\] "(\S+) (\S+) [^"]*" (\d+) (\d+)$/;

export class Entries extends Mapper<LongWritable, Text, Text, Text> {
  private readonly host = new Text();
  private readonly details = new Text();

  override map(_offset: LongWritable, line: Text, context: Context<Text, Text>): void {
    const entry = ENTRY.exec(line.toString());
    if (!entry || entry[5] === '404') {
      context.getCounter('Log', 'Dropped').increment(1);
      return;
    }
    this.host.set(entry[1]);
    this.details.set(`${entry[2]}\t${entry[3]}\t${entry[4]}\t${entry[6]}`);
    context.write(this.host, this.details);
  }
}

export async function main([input, output]: [string, string]): Promise<number> {
  const job = Job.getInstance();
  job.setMapperClass(Entries);
  job.setNumReduceTasks(0);
  job.setOutputKeyClass(Text);
  job.setOutputValueClass(Text);
  FileInputFormat.addInputPath(job, new Path(input));
  FileOutputFormat.setOutputPath(job, new Path(output));
  return (await job.waitForCompletion(true)) ? 0 : 1;
}
