// Each input line is "key count": the key is emitted that many times. Every task tells its process's peak memory.
import { LongWritable, Path, Text } from 'dualmr';
import { FileInputFormat, FileOutputFormat, Job, Mapper, Reducer } from 'dualmr/mapreduce';

const tellMemory = () => console.log(Math.round(process.resourceUsage().maxRSS / 1024));

export class Repeat extends Mapper {
  map(_offset, line, context) {
    const [key, count] = `${line}`.split(' ');
    const [text, value] = [new Text(key), new LongWritable()];
    for (let i = 0; i < Number(count); i++) {
      value.set(i);
      context.write(text, value);
    }
  }

  cleanup = tellMemory;
}

export class Count extends Reducer {
  reduce(key, values, context) {
    let count = 0;
    for (const _ of values) count++;
    context.write(key.getLength() > 100 ? new Text(`${key.getLength()} bytes`) : key, new LongWritable(count));
  }

  cleanup = tellMemory;
}

export async function main([input, output]) {
  const job = Job.getInstance();
  job.setMapperClass(Repeat);
  job.setReducerClass(Count);
  job.setOutputKeyClass(Text);
  job.setOutputValueClass(LongWritable);
  FileInputFormat.addInputPath(job, new Path(input));
  FileOutputFormat.setOutputPath(job, new Path(output));
  const succeeded = await job.waitForCompletion();
  tellMemory();
  return succeeded ? 0 : 1;
}
