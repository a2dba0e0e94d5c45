import { type Job, type Trait, WHOLE_JOB } from '../job.js';
import { noteFromConf } from './tasks.js';

/** Submits the job, and reports which of `caught` it threw, if any. */
function submitCatching(job: Job, caught: string[], detail = '""'): void {
  const handlers = caught.map(
    (type, index) => `catch (${type} e) {\nreport.append("refusal ${index} " + ${detail});\n}`,
  );
  job.submit = `try {
    ${job.driver.through('JobConf conf', (conf) => `JobClient.runJob(${conf});`)}
    report.append("done");
  } ${handlers.join(' ')}`;
}

function reportCounter(job: Job, read: (counters: string) => string): void {
  const report = (counters: string): string => `report.append(${read(counters)}).append('\\n');`;
  job.submit = `Counters counters = JobClient.runJob(conf).getCounters();
    ${job.driver.through('Counters counters', report, ['StringBuilder report'])}`;
}

function noteRound(job: Job): void {
  job.set('app.round', 'first');
  noteFromConf(job, job.mapper, (conf) => `${conf}.get("app.round")`);
}

/** What a driver does around a submission. */
export const driverTraits: Record<string, Trait> = {
  'conf run again': {
    claims: ['submission'],
    apply(job) {
      noteRound(job);
      const again = `${job.driver.setting('app.round', 'second')}
        FileOutputFormat.setOutputPath(conf, out.suffix("-again"));`;
      job.submit = job.source.oneOf(
        () => `JobClient.runJob(conf);\n${again}\nJobClient.runJob(conf);`,
        () => `for (int round = 0; round < 2; round++) {\nJobClient.runJob(conf);\n${again}\n}`,
      );
    },
  },
  'conf changed after submission': {
    claims: ['submission'],
    apply(job) {
      noteRound(job);
      job.submit = `RunningJob running = new JobClient(conf).submitJob(conf);
        ${job.driver.through('JobConf conf', (conf) => `${conf}.setJobName("late");\n${conf}.setNumReduceTasks(5);`)}
        ${job.driver.setting('app.round', 'too late')}
        while (!running.isComplete()) Thread.sleep(10);
        report.append(running.isSuccessful() + " " + conf.getJobName() + " " + conf.getNumReduceTasks());`;
    },
  },
  'conf changed through a Configuration': {
    claims: ['submission'],
    apply(job) {
      noteRound(job);
      const change = job.driver.through('Configuration shared', (it) => `${it}.set("app.round", "last moment");`);
      job.submit = job.source.oneOf(
        () => `Configuration shared = conf;\n${change}\nJobClient.runJob(conf);`,
        () => `Configuration shared = conf;\nJobConf copy = new JobConf(shared);\n${change}\nJobClient.runJob(copy);`,
      );
      job.afterwards.push('report.append(conf.get("app.round"));');
    },
  },
  'failing job': {
    claims: WHOLE_JOB,
    apply(job) {
      const { random } = job.source;
      const thrown = random.pick(['IOException', 'IllegalStateException']);
      random.pick([job.mapper, job.reducer]).call.push(`if (note.length() == 0) throw new ${thrown}("bad record");`);
      job.source.oneOf(
        () => submitCatching(job, [random.pick(['IOException', 'Exception'])]),
        () => submitCatching(job, ['IOException'], 'e.getMessage()'),
        () => {
          job.submit = `RunningJob running = new JobClient(conf).submitJob(conf);
            running.waitForCompletion();
            report.append(running.isSuccessful() ? "done" : "failed");`;
        },
      );
    },
  },
  'missing input': {
    claims: WHOLE_JOB,
    apply(job) {
      job.setUp.push('FileInputFormat.addInputPath(conf, new Path(in, "missing"));');
      submitCatching(job, ['InvalidInputException', 'IOException']);
    },
  },
  'folder in the input': {
    claims: WHOLE_JOB,
    apply(job) {
      job.setUp.push('FileInputFormat.setInputPaths(conf, in);');
      submitCatching(job, ['IOException']);
    },
  },
  'no output path': {
    claims: WHOLE_JOB,
    apply(job) {
      job.hasOutputPath = false;
      job.configure((conf) => `${conf}.setNumReduceTasks(0);`);
      submitCatching(job, ['InvalidJobConfException', 'IOException']);
    },
  },
  REDUCE_INPUT_RECORDS: {
    claims: ['submission', 'reducer', 'input'],
    apply(job) {
      const name = job.driver.text('REDUCE_INPUT_RECORDS');
      const counter = job.source.random.pick([
        'org.apache.hadoop.mapreduce.TaskCounter.REDUCE_INPUT_RECORDS',
        `"org.apache.hadoop.mapred.Task$Counter", ${name}`,
        `"org.apache.hadoop.mapreduce.TaskCounter", ${name}`,
      ]);
      job.input = 'all/a.txt';
      job.readsOneValue = true;
      reportCounter(job, (counters) => `${counters}.findCounter(${counter}).getValue()`);
    },
  },
  MAP_INPUT_BYTES: {
    claims: ['submission', 'input'],
    apply(job) {
      const counter = `${job.driver.text('org.apache.hadoop.mapred.Task$Counter')}, ${job.driver.text('MAP_INPUT_BYTES')}`;
      reportCounter(job, (counters) => `${counters}.findCounter(${counter}).getValue()`);
    },
  },
  InputSampler: {
    claims: WHOLE_JOB,
    keyType: () => 'LongWritable',
    // The sampler ignores the job's format and reads offsets, which happen to be of the map output key's class.
    apply(job) {
      const type = job.source.declare('NumberMapper', 'MapReduceBase', 'Mapper<Text, Text, LongWritable, Text>');
      type.add(`public void map(Text line, Text rest, OutputCollector<LongWritable, Text> output, Reporter reporter)
        throws IOException {\noutput.collect(new LongWritable(5 * Long.parseLong(line.toString().split(" ")[1])), line);\n}`);
      job.input = 'all/a.txt';
      job.key.make = 'offset';
      job.mapSide = `conf.setMapperClass(${type.name}.class);`;
      job.register('setInputFormat', 'KeyValueTextInputFormat', 'FileInputFormat');
      const sample = (conf: string): string =>
        `InputSampler.writePartitionFile(${conf}, new InputSampler.SplitSampler<Object, Object>(100));`;
      job.submit = `Path cuts = out.suffix("-cuts");
        conf.setNumReduceTasks(2);
        conf.setPartitionerClass(TotalOrderPartitioner.class);
        TotalOrderPartitioner.setPartitionFile(conf, cuts);
        ${job.driver.through('JobConf conf', sample)}
        JobClient.runJob(conf);
        cuts.getFileSystem(conf).delete(cuts, false);`;
    },
  },
};
