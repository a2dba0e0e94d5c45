// A loop of short jobs. In each, every node of a graph takes the lowest label among the nodes that link to it.
import { Path, Text } from 'dualmr';
import {
  type Context,
  FileInputFormat,
  FileOutputFormat,
  Job,
  KeyValueTextInputFormat,
  Mapper,
  Reducer,
} from 'dualmr/mapreduce';

const ROUNDS = 20;

export class Offers extends Mapper<Text, Text, Text, Text> {
  override map(node: Text, state: Text, context: Context<Text, Text>): void {
    const [label, links] = state.toString().split(' ');
    context.write(node, state);
    for (const link of links.split(',')) context.write(new Text(link), new Text(label));
  }
}

export class Lowest extends Reducer<Text, Text, Text, Text> {
  override reduce(node: Text, messages: Iterable<Text>, context: Context<Text, Text>): void {
    let lowest = Infinity;
    let links = '';
    for (const message of messages) {
      const fields = message.toString().split(' ');
      lowest = Math.min(lowest, Number(fields[0]));
      if (fields.length > 1) links = fields[1];
    }
    context.write(node, new Text(`${lowest} ${links}`));
  }
}

export async function main([input, output]: [string, string]): Promise<number> {
  let from = input;
  for (let round = 1; round <= ROUNDS; round++) {
    const to = round === ROUNDS ? output : `${output}-${round}`;
    const job = Job.getInstance();
    job.setInputFormatClass(KeyValueTextInputFormat);
    job.setMapperClass(Offers);
    job.setReducerClass(Lowest);
    job.setOutputKeyClass(Text);
    job.setOutputValueClass(Text);
    FileInputFormat.addInputPath(job, new Path(from));
    FileOutputFormat.setOutputPath(job, new Path(to));
    if (!(await job.waitForCompletion(true))) return 1;
    from = to;
  }
  return 0;
}
