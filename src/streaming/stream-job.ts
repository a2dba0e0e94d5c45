import { GenericOptionsParser } from '../conf/index.js';
import { Path } from '../fs/index.js';
import { NullWritable, Text } from '../io/index.js';
import { type Class, classByName } from '../java-base/classes.js';
import { IllegalArgumentException } from '../java-base/errors.js';
import {
  FileInputFormat,
  FileOutputFormat,
  JobConf,
  LazyOutputFormat,
  StreamInputFormat,
  TextOutputFormat,
} from '../mapred/index.js';
import { addToCache } from '../runtime/cache/entries.js';
import { streamInput } from '../runtime/formats/index.js';
import { type OutputFormatClass, setComponentClass } from '../runtime/model/index.js';
import { ValueAggregatorCombiner, ValueAggregatorReducer } from './aggregate.js';
import { VARIABLE_PREFIX } from './environment.js';
import { framingOf } from './framing.js';
import { JSON_FORMATS } from './json-input.js';
import { PipeCombiner, PipeMapper, PipeReducer, setCommand } from './pipe-components.js';
import type { Role } from './program.js';

/** Hadoop Streaming's options, under their own names. */
export interface StreamOptions {
  input: string[];
  output: string;
  mapper?: string;
  combiner?: string;
  reducer?: string;
  inputformat?: string;
  inputreader?: string;
  outputformat?: string;
  partitioner?: string;
  numReduceTasks?: number;
  io?: string;
  lazyOutput?: boolean;
  file?: string[];
  cacheFile?: string[];
  cacheArchive?: string[];
  cmdenv?: [name: string, value: string][];
  jobconf?: [name: string, value: string][];
}

const PIPES: Record<Role, Class> = { mapper: PipeMapper, combiner: PipeCombiner, reducer: PipeReducer };

/** The job that a Streaming command line describes. */
export function streamJob(options: StreamOptions): JobConf {
  const conf = new JobConf();
  for (const [name, value] of options.jobconf ?? []) conf.set(name, value);
  for (const [name, value] of options.cmdenv ?? []) conf.set(`${VARIABLE_PREFIX}${name}`, value);
  // No module has to be found, so tasks can always run in processes of their own.
  if (!conf.getTrimmed('dualmr.engine')) conf.set('dualmr.engine', 'process');
  if (options.numReduceTasks !== undefined) conf.setNumReduceTasks(options.numReduceTasks);
  if (options.reducer === 'NONE') conf.setNumReduceTasks(0);
  setFiles(conf, options);
  setFormats(conf, options);
  if (options.inputreader) setReader(conf, options.inputreader, options.inputformat);
  setSteps(conf, options);
  return conf;
}

function setFiles(conf: JobConf, options: StreamOptions): void {
  for (const input of options.input) FileInputFormat.addInputPaths(conf, input);
  FileOutputFormat.setOutputPath(conf, new Path(options.output));
  for (const file of options.file ?? []) new GenericOptionsParser(conf, ['-files', file]);
  for (const uri of options.cacheFile?.flatMap((list) => list.split(',')) ?? []) addToCache(conf, 'files', uri);
  for (const uri of options.cacheArchive?.flatMap((list) => list.split(',')) ?? []) addToCache(conf, 'archives', uri);
}

function setFormats(
  conf: JobConf,
  { mapper, inputformat, outputformat, lazyOutput, partitioner }: StreamOptions,
): void {
  setInputFormat(conf, inputformat ?? 'TextInputFormat', mapper !== undefined && !namesClass(mapper));
  const output: OutputFormatClass = outputformat ? libraryClass(outputformat) : TextOutputFormat;
  if (lazyOutput) LazyOutputFormat.setOutputFormatClass(conf, output);
  else conf.setOutputFormat(output);
  if (partitioner) conf.setPartitionerClass(libraryClass(partitioner));
}

function setInputFormat(conf: JobConf, name: string, isPiped: boolean): void {
  const json = JSON_FORMATS.get(name.toLowerCase());
  conf.setInputFormat(json ?? libraryClass(name));
  if (!json) return;
  conf.setIfUnset(isPiped ? 'stream.map.input' : 'stream.reduce.input', 'keyonlytext');
  if (isPiped) return;
  conf.setOutputKeyClass(Text);
  conf.setOutputValueClass(NullWritable);
  conf.setMapOutputKeyClass(Text);
  conf.setMapOutputValueClass(NullWritable);
}

function setReader(conf: JobConf, reader: string, format: string | undefined): void {
  // Hadoop lets the reader win over the last two, and ignores it with any other.
  if (format && !/(^|\.)(Stream|KeyValueText|SequenceFile)InputFormat$/.test(format))
    throw new IllegalArgumentException(
      `-inputreader takes the place of -inputformat ${format}. Give only one of them.`,
    );
  streamInput.setInputReader(conf, reader);
  conf.setInputFormat(StreamInputFormat);
}

function setSteps(conf: JobConf, { mapper, combiner, reducer, io }: StreamOptions): void {
  for (const side of ['map', 'reduce'] as const) {
    for (const direction of ['input', 'output'] as const) {
      if (io) conf.set(`stream.${side}.${direction}`, io);
      framingOf(conf, side, direction);
    }
  }
  const reduces = conf.getNumReduceTasks() > 0;
  setStep(conf, 'combiner', combiner);
  if (setStep(conf, 'mapper', mapper) || conf.get('stream.map.output')) {
    const [key, value] = framingOf(conf, 'map', 'output').types;
    conf.setMapOutputKeyClass(key);
    conf.setMapOutputValueClass(value);
    // Without a reducer of its own, a job writes what its mapper emits.
    if (!reduces || !conf.getRaw('mapreduce.job.output.key.class')) conf.setOutputKeyClass(key);
    if (!reduces || !conf.getRaw('mapreduce.job.output.value.class')) conf.setOutputValueClass(value);
  }
  if (!reduces) return;
  if (reducer?.toLowerCase() === 'aggregate') {
    conf.setReducerClass(ValueAggregatorReducer);
    conf.setCombinerClass(ValueAggregatorCombiner);
  } else if (setStep(conf, 'reducer', reducer) || conf.get('stream.reduce.output')) {
    const [key, value] = framingOf(conf, 'reduce', 'output').types;
    conf.setOutputKeyClass(key);
    conf.setOutputValueClass(value);
  }
}

/** Sets a step to one of Hadoop's classes or to a command. Returns whether it is a command. */
function setStep(conf: JobConf, role: Role, given: string | undefined): boolean {
  // Scripts pass an empty reducer or combiner to mean none.
  if (given === undefined || (given === '' && role !== 'mapper')) return false;
  if (!given.trim()) throw new IllegalArgumentException(`The ${role}'s command is empty.`);
  const isCommand = !namesClass(given);
  setComponentClass(conf, role, isCommand ? PIPES[role] : classByName(given), 'mapred');
  if (isCommand) setCommand(conf, role, given);
  return isCommand;
}

function namesClass(step: string): boolean {
  return step.startsWith('org.apache.hadoop.');
}

/** A class by its full name in Hadoop. The formats of the old API and of Streaming also go by their simple names. */
function libraryClass<T>(name: string): Class<T> {
  const home = /^(Auto|Stream)InputFormat$/.test(name) ? 'streaming' : 'mapred';
  return classByName(name.includes('.') ? name : `org.apache.hadoop.${home}.${name}`);
}
