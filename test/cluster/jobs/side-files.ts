import { readFileSync } from 'node:fs';
import { Configuration, FileSystem, IntWritable, type LongWritable, Path, SnappyCodec, Text } from 'dualmr';
import {
  type Context,
  FileInputFormat,
  FileOutputFormat,
  IntSumReducer,
  Job,
  Mapper,
  MultipleOutputs,
  SequenceFileInputFormat,
  SequenceFileOutputFormat,
  TextOutputFormat,
} from 'dualmr/mapreduce';

/** Counts words, but sets aside those that start with a letter named in one of four side files. */
export class Sieve extends Mapper<LongWritable, Text, Text, IntWritable> {
  private letters = '';
  private outputs!: MultipleOutputs;

  override setup(context: Context<Text, IntWritable>): void {
    const direct = FileSystem.get(new Configuration()).open(new Path('/letters/direct'));
    const cached = ['local', 'folder/inner', 'remote'].map((alias) => readFileSync(alias, 'utf8'));
    this.letters = [...cached, Buffer.from(direct.readAllBytes())].join('');
    direct.close();
    this.outputs = new MultipleOutputs(context);
    const conf = context.getConfiguration();
    const isOriginal = context.getLocalCacheFiles()?.some((path) => `${path}`.includes(conf.get('originals', '')));
    if (isOriginal && conf.get('dualmr.engine') === 'spark') throw new Error('The cache files were not shipped.');
  }

  override map(offset: LongWritable, line: Text, context: Context<Text, IntWritable>): void {
    for (const word of line.toString().match(/\S+/g) ?? []) {
      if (this.letters.includes(word[0])) {
        this.outputs.write('aside', new Text(word), offset);
        context.getCounter('Set aside', word[0]).increment(1);
      } else context.write(new Text(word), new IntWritable(1));
    }
  }
}

export async function main([input, output]: [string, string]): Promise<number> {
  const count = Job.getInstance();
  count.setMapperClass(Sieve);
  count.setReducerClass(IntSumReducer);
  count.setOutputKeyClass(Text);
  count.setOutputValueClass(IntWritable);
  count.addCacheFile('/letters/remote');
  MultipleOutputs.addNamedOutput(count, 'aside', TextOutputFormat, Text, Text);
  FileInputFormat.addInputPath(count, new Path(input));
  FileOutputFormat.setOutputPath(count, new Path(output, 'counts'));
  if (!(await count.waitForCompletion(true))) return 1;

  // Two more jobs, the first without reducers, pass the counts through a codec that is a native library.
  const pack = Job.getInstance();
  pack.setNumReduceTasks(0);
  pack.setOutputFormatClass(SequenceFileOutputFormat);
  FileOutputFormat.setCompressOutput(pack, true);
  FileOutputFormat.setOutputCompressorClass(pack, SnappyCodec);
  FileInputFormat.addInputPath(pack, new Path(output, 'counts/part-*'));
  const packed = new Path(output, 'packed');
  FileOutputFormat.setOutputPath(pack, packed);
  if (!(await pack.waitForCompletion(true))) return 1;

  const unpack = Job.getInstance();
  unpack.setInputFormatClass(SequenceFileInputFormat);
  FileInputFormat.addInputPath(unpack, packed);
  FileOutputFormat.setOutputPath(unpack, new Path(output, 'unpacked'));
  const succeeded = await unpack.waitForCompletion(true);
  packed.getFileSystem(unpack.getConfiguration()).delete(packed, true);
  return succeeded ? 0 : 1;
}
