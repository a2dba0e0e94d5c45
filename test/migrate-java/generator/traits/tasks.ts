import { Scope } from '../indirections.js';
import { type Job, type Task, type Trait, WHOLE_JOB } from '../job.js';

/** Makes a task note an expression of its JobConf, read either in `configure` or in each call. */
export function noteFromConf(job: Job, task: Task, expression: (conf: string) => string): void {
  if (job.source.chance(0.4)) {
    task.call.push(task.noting(`JobConf ${task.keepConf()}`, expression));
    return;
  }
  const found = task.field('StringBuilder', 'found', 'new StringBuilder()');
  const read = (conf: string): string => `${found}.append(${expression(conf)});`;
  task.configure.push(task.configuring.through('JobConf conf', read, [`StringBuilder ${found}`]));
  task.call.push(`note.append(' ').append(${found});`);
}

/** An expression for the last part of the path that `path` holds, if any. */
export const lastName = (path: string): string => `String.valueOf(${path}).replaceAll(".*/", "")`;

/** Makes a task count its calls and emit the count from `close`, which it can only once it has been called. */
function emitInClose(job: Job, task: Task): void {
  const collector = 'OutputCollector<Text, Text>';
  const [saved, calls] = [task.field(collector, 'saved'), task.field('int', 'calls')];
  const total = job.source.fresh('total');
  const emit = task.running.through(`${collector} ${saved}`, (name) => `${name}.collect(new Text("~"), ${total});`, [
    `Text ${total}`,
  ]);
  const save = `${saved} = output;`;
  task.call.push(job.source.random.pick([save, `if (${saved} == null) ${save}`]), `${calls}++;`);
  task.close.push(
    `Text ${total} = new Text("calls " + ${calls});`,
    job.source.oneOf(
      () => `if (${saved} != null) {\n${emit}\n}`,
      () => `if (null == ${saved}) return;\n${emit}`,
    ),
  );
}

/** Declares a mapper of Text to Text with the given body. */
function stage(job: Job, stem: string, body: (scope: Scope) => string): string {
  const type = job.source.declare(stem, 'MapReduceBase', 'Mapper<Text, Text, Text, Text>');
  type.add(`public void map(Text key, Text value, OutputCollector<Text, Text> output, Reporter reporter)
    throws IOException {\n${body(new Scope(job.source, type, 'throws IOException'))}\n}`);
  return type.name;
}

/** What tasks are told, and when they are called. */
export const taskTraits: Record<string, Trait> = {
  'map.input.file': {
    claims: ['mapper'],
    apply(job) {
      const prefix = job.source.random.pick(['map.input', 'mapreduce.map.input']);
      const name = job.mapper.running.text(`${prefix}.file`);
      noteFromConf(job, job.mapper, (conf) => lastName(`${conf}.get(${name})`));
    },
  },
  'map.input.start and length': {
    claims: ['mapper'],
    apply(job) {
      const name = job.mapper.running.text(`map.input.${job.source.random.pick(['start', 'length'])}`);
      noteFromConf(job, job.mapper, (conf) => `${conf}.getLong(${name}, -1)`);
    },
  },
  'the split': {
    claims: ['mapper'],
    apply({ mapper, source }) {
      const read = source.random.pick([
        (split: string) => `((FileSplit) ${split}).getPath().getName()`,
        (split: string) => `${split} instanceof FileSplit ? ((FileSplit) ${split}).getLength() : -1`,
        (split: string) => lastName(split),
      ]);
      mapper.call.push(mapper.noting('Reporter reporter', (reporter) => read(`${reporter}.getInputSplit()`)));
    },
  },
  'no input file under MultipleInputs': {
    claims: ['mapper', 'input'],
    apply(job) {
      const name = job.mapper.running.text('map.input.file');
      const format = 'org.apache.hadoop.mapred.TextInputFormat.class';
      job.mapSide = `MultipleInputs.addInputPath(conf, new Path(in, "all"), ${format}, ${job.mapper.type.name}.class);`;
      noteFromConf(job, job.mapper, (conf) => lastName(`${conf}.get(${name}, "unknown")`));
    },
  },
  'mapper emits in close': {
    claims: ['keys', 'input'],
    apply: (job) => emitInClose(job, job.mapper),
  },
  'reducer emits in close': {
    claims: ['keys', 'reducer', 'partitions'],
    apply(job) {
      job.key.make = 'new Text(word.substring(0, 1).toLowerCase(Locale.ROOT))';
      job.configure((conf) => `${conf}.setNumReduceTasks(4);`);
      emitInClose(job, job.reducer);
    },
  },
  "methods with the new callbacks' names": {
    claims: ['mapper'],
    apply({ mapper, source }) {
      const [name, count] = [source.random.pick(['setup', 'cleanup', 'run']), mapper.field('int', 'resets')];
      const parameter = source.random.pick(['Reporter', 'Object']);
      mapper.type.add(`protected void ${name}(${parameter} reporter) {\n${count}++;\n}`);
      mapper.call.push(`if (number % 2 == 0) ${name}(reporter);`, `note.append(" reset " + ${count});`);
    },
  },
  'values read twice': {
    claims: ['reducer'],
    apply(job) {
      job.afterValues.push(job.reducer.noting('Iterator<Text> values', (values) => `${values}.hasNext()`));
    },
  },
  'partitioner configure': {
    claims: ['partitions', 'keys'],
    apply(job) {
      const type = job.source.declare('ShiftPartitioner', undefined, 'Partitioner<Text, Text>');
      const home = job.source.chance(0.5) ? type.baseClass() : type;
      home.add(
        'protected int shift;',
        `public void configure(JobConf conf) {\nshift = conf.getInt(${job.driver.text('app.shift')}, 0);\n}`,
      );
      type.add(
        'public int getPartition(Text key, Text value, int count) {\nreturn (key.getLength() + shift) % count;\n}',
      );
      job.set('app.shift', '1');
      job.setUp.push('conf.setNumReduceTasks(2);');
      job.register('setPartitionerClass', type.name, 'Partitioner');
    },
  },
  'split size': {
    claims: ['input'],
    apply(job) {
      job.mapper.call.push(`note.append(" row " + ${job.mapper.field('int', 'row')}++);`);
      const maxSize = job.source.random.pick([
        'mapred.max.split.size',
        'mapreduce.input.fileinputformat.split.maxsize',
      ]);
      job.set(maxSize, String(40 + job.source.random.below(40)));
      if (job.source.chance(0.3)) job.configure((conf) => `${conf}.setNumMapTasks(4);`);
    },
  },
  'offsets after long lines': {
    claims: ['input', 'mapper'],
    apply(job) {
      job.set(
        job.source.random.pick([
          'mapred.linerecordreader.maxlength',
          'mapreduce.input.linerecordreader.line.maxlength',
        ]),
        '9',
      );
      job.mapper.call.push(job.mapper.noting('LongWritable offset', (offset) => `${offset}.get()`));
    },
  },
  'map runner': {
    claims: ['mapper', 'keys', 'input'],
    apply(job) {
      const type = job.source.declare('HeaderSkipper', 'MapRunner<LongWritable, Text, Text, Text>');
      type.add(`@Override
        public void run(RecordReader<LongWritable, Text> input, OutputCollector<Text, Text> output, Reporter reporter)
        throws IOException {
        input.next(input.createKey(), input.createValue());
        super.run(input, output, reporter);
      }`);
      job.register('setMapRunnerClass', type.name, 'MapRunner', 'mapred.map.runner.class');
    },
  },
  'chain by reference': {
    claims: WHOLE_JOB,
    apply(job) {
      const { source } = job;
      const shared = source.random.pick(['key', 'value']);
      const twice = stage(job, 'RepeatMapper', (scope) =>
        scope.through('OutputCollector<Text, Text> output', (output) => `${output}.collect(key, value);\n`.repeat(2), [
          'Text key',
          'Text value',
        ]),
      );
      const mark = stage(job, 'MarkMapper', (scope) =>
        [scope.through(`Text ${shared}`, (text) => `${text}.set(${text} + "'");`), 'output.collect(key, value);'].join(
          '\n',
        ),
      );
      const byValue = source.random.pick(['false', 'conf.getBoolean("app.copy", false)']);
      const link = (call: string, type: string, key = 'Text'): string =>
        `${call}(conf, ${type}.class, ${key}.class, Text.class, Text.class, Text.class, ${byValue}, new JobConf(false));`;
      const stages = (chain: string): string =>
        [twice, mark].map((type) => link(`${chain}.addMapper`, type)).join('\n');
      if (source.chance(0.6)) {
        job.mapSide = `${link('ChainMapper.addMapper', job.mapper.type.name, 'LongWritable')}\n${stages('ChainMapper')}`;
      } else job.reduceSide = `${link('ChainReducer.setReducer', job.reducer.type.name)}\n${stages('ChainReducer')}`;
    },
  },
  TokenCountMapper: {
    claims: WHOLE_JOB,
    apply(job) {
      job.mapSide = '';
      job.reduceSide = job.source.random.pick(['', 'conf.setReducerClass(LongSumReducer.class);']);
      job.register('setMapperClass', 'TokenCountMapper', 'Mapper');
      job.setUp.push('conf.setOutputValueClass(LongWritable.class);');
    },
  },
};
