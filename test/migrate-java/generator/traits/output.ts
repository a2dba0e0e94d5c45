import { type Job, type Trait, WHOLE_JOB } from '../job.js';
import { lastName } from './tasks.js';

/** Statements that report the names in the output folder. */
const REPORT_NAMES = `FileStatus[] written = out.getFileSystem(conf).listStatus(out);
  Arrays.sort(written);
  for (FileStatus file : written) report.append(file.getPath().getName()).append('\\n');`;

function maybeMapOnly(job: Job): void {
  if (job.source.chance(0.3)) job.configure((conf) => `${conf}.setNumReduceTasks(0);`);
}

/** The names and places of output files. */
export const outputTraits: Record<string, Trait> = {
  "a part's name in a later job": {
    claims: ['output', 'submission', 'partitions', 'reducer'],
    apply(job) {
      const type = job.source.declare('OriginMapper', 'MapReduceBase', 'Mapper<LongWritable, Text, Text, Text>');
      const origin = job.source.oneOf(
        () => '((FileSplit) reporter.getInputSplit()).getPath().getName()',
        () => {
          const file = lastName(`conf.get(${job.driver.text('map.input.file')})`);
          type.add('private String file;', `@Override\npublic void configure(JobConf conf) {\nfile = ${file};\n}`);
          return job.source.random.pick(['file', 'file.substring(5)', 'file.split("-")[1]']);
        },
      );
      type.add(`public void map(LongWritable offset, Text line, OutputCollector<Text, Text> output, Reporter reporter)
        throws IOException {\noutput.collect(new Text(${origin}), line);\n}`);
      maybeMapOnly(job);
      const read = job.source.random.pick(['out', 'FileOutputFormat.getOutputPath(conf)', 'out + "/part-*"']);
      job.afterwards.push(`JobConf later = new JobConf(${type.name}.class);
        later.setMapperClass(${type.name}.class);
        later.setOutputKeyClass(Text.class);
        later.setOutputValueClass(Text.class);
        FileInputFormat.setInputPaths(later, ${read});
        FileOutputFormat.setOutputPath(later, out.suffix("-origins"));
        JobClient.runJob(later);`);
    },
  },
  'a part opened by the driver': {
    claims: ['output', 'submission', 'partitions', 'reducer'],
    apply(job) {
      const { driver, source } = job;
      const name = source.oneOf(
        () => driver.text('part-00000'),
        () => `String.format(${driver.text('part-%05d')}, 0)`,
        () => `${driver.text('part-0000')} + 0`,
      );
      const size = (path: string): string =>
        `${path}.getFileSystem(conf).getFileStatus(new Path(${path}, ${name})).getLen()`;
      const use = source.random.pick([
        (path: string) => `report.append(${size(path)}).append('\\n');`,
        (path: string) =>
          `report.append(${path}.getFileSystem(conf).globStatus(new Path(${path}, ${name} + "*")).length);`,
        (path: string) => `Path part = new Path(${path} + "/" + ${name});
          if (part.getFileSystem(conf).exists(part)) {
            try (BufferedReader lines = new BufferedReader(new InputStreamReader(part.getFileSystem(conf).open(part)))) {
              report.append(lines.readLine()).append('\\n');
            }
          }`,
      ]);
      maybeMapOnly(job);
      job.afterwards.push(driver.through('Path out', use, ['JobConf conf', 'StringBuilder report']));
    },
  },
  'parts listed by the driver': {
    claims: ['output', 'submission'],
    apply: (job) => job.afterwards.push(REPORT_NAMES),
  },
  basename: {
    claims: ['output'],
    apply: (job) => job.set('mapreduce.output.basename', 'result'),
  },
  'work output folder': {
    claims: ['output', 'reducer'],
    apply(job) {
      const { reducer, source } = job;
      const name = reducer.running.text(source.random.pick(['mapred.work.output.dir', 'mapreduce.task.output.dir']));
      const conf = reducer.keepConf();
      reducer.call.push(reducer.noting(`JobConf ${conf}`, (it) => `${it}.get(${name}).contains("_temporary")`));
      const write = (it: string): string =>
        `Path side = new Path(${it}.get(${name}), "side-" + ${it}.get("mapred.task.partition"));
        side.getFileSystem(${it}).create(side).close();`;
      reducer.close.unshift(reducer.running.through(`JobConf ${conf}`, write));
    },
  },
  MultipleOutputs: {
    claims: ['output', 'reducer', 'submission'],
    apply(job) {
      const { reducer, source } = job;
      const outputs = reducer.field('MultipleOutputs', 'outputs');
      const multi = source.chance(0.5);
      const [declared, used] = [job.driver.text('extra'), reducer.running.text('extra')];
      const add = multi ? 'addMultiNamedOutput' : 'addNamedOutput';
      job.configure(
        (conf) => `MultipleOutputs.${add}(${conf}, ${declared}, TextOutputFormat.class, Text.class, Text.class);`,
      );
      const collect = (it: string): string =>
        `${it}.getCollector(${used}, ${multi ? '"n" + label.length(), ' : ''}reporter).collect(new Text(label), new Text("seen"));`;
      reducer.configure.push(`${outputs} = new MultipleOutputs(conf);`);
      reducer.call.push(
        reducer.running.through(`MultipleOutputs ${outputs}`, collect, ['String label', 'Reporter reporter']),
      );
      reducer.close.unshift(`${outputs}.close();`);
      if (multi) return;
      job.configure((conf) => `MultipleOutputs.setCountersEnabled(${conf}, true);`);
      const group = source.oneOf(
        () => 'MultipleOutputs.class.getName()',
        () => job.driver.text('org.apache.hadoop.mapred.lib.MultipleOutputs'),
      );
      job.submit = `report.append(JobClient.runJob(conf).getCounters().findCounter(${group}, "extra").getValue());`;
    },
  },
  MultipleTextOutputFormat: {
    claims: ['output', 'reducer', 'partitions'],
    apply(job) {
      const type = job.source.declare('ByLengthOutputFormat', 'MultipleTextOutputFormat<Text, Text>');
      const path = job.source.random.pick([
        'key.getLength() + "/" + name',
        '"n" + key.getLength()',
        'name + "." + key.getLength()',
      ]);
      (job.source.chance(0.4) ? type.baseClass() : type).add(
        `@Override\nprotected String generateFileNameForKeyValue(Text key, Text value, String name) {\nreturn ${path};\n}`,
      );
      // Without the part's name in the path, two reducers would write one file.
      if (path.includes('name')) job.setUp.push('conf.setNumReduceTasks(3);');
      job.register('setOutputFormat', type.name, 'FileOutputFormat');
    },
  },
  committer: {
    claims: ['output'],
    apply(job) {
      const type = job.source.declare('MarkingCommitter', 'FileOutputCommitter');
      type.add(`@Override\npublic void commitJob(JobContext context) throws IOException {
        super.commitJob(context);
        Path mark = new Path(FileOutputFormat.getOutputPath(context.getJobConf()), "_PUBLISHED");
        mark.getFileSystem(context.getJobConf()).create(mark).close();
      }`);
      job.register('setOutputCommitter', type.name, 'FileOutputCommitter', 'mapred.output.committer.class');
    },
  },
  'NullOutputFormat with a path': {
    claims: WHOLE_JOB,
    apply(job) {
      job.register('setOutputFormat', 'NullOutputFormat', 'NullOutputFormat');
      job.afterwards.push(
        `report.append(out.getFileSystem(conf).exists(new Path(out, ${job.driver.text('_SUCCESS')})));`,
      );
    },
  },
};
