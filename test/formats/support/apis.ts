// Drives formats on either API: directly, split by split, or in a job.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { FileSystem, Path } from 'dualmr';
import * as mapred from 'dualmr/mapred';
import * as mapreduce from 'dualmr/mapreduce';
import { filesIn, folderWith } from '../../core/support/files.js';

export function confWith(properties = {}) {
  const conf = new mapred.JobConf();
  const quick = { 'dualmr.quiet': true, 'mapreduce.map.maxattempts': 1, 'mapreduce.reduce.maxattempts': 1 };
  for (const [name, value] of Object.entries({ ...quick, ...properties })) {
    if (value !== undefined && value !== null) conf.set(name, `${value}`);
  }
  return conf;
}

/** Replaces a folder of the in-memory file system with these files, and returns its path. */
export function inMemory(files) {
  const folder = new Path('mem://formats/in');
  const fileSystem = FileSystem.get(`${folder}`, confWith());
  fileSystem.delete(folder, true);
  for (const [name, content] of Object.entries(files)) {
    const output = fileSystem.create(new Path(folder, name));
    output.write(Buffer.from(content));
    output.close();
  }
  return folder;
}

const shared = {
  /** Each split's records. Splits are as long as `fs.local.block.size` on both APIs. */
  readSplits(format, input, properties) {
    const conf = confWith(properties);
    this.lib.FileInputFormat.setInputPaths(conf, input instanceof Path ? input : inMemory(input));
    return this.splits(format, conf).map((split) => this.records(format, split, conf));
  },

  /** Every record, as a pair of strings. */
  read(format, input, properties) {
    return this.readSplits(format, input, properties).flatMap((records) => records.map((record) => record.map(String)));
  },

  /** Runs a map-only job over files, with whatever `prepare` changes. */
  async run(files, prepare = () => {}, properties = {}) {
    const folder = folderWith(Object.fromEntries(Object.entries(files).map(([name, bytes]) => [`in/${name}`, bytes])));
    const [input, output] = [join(folder, 'in'), join(folder, 'out')];
    const job = this.newJob(confWith({ 'mapreduce.job.reduces': 0, ...properties }));
    this.lib.FileInputFormat.setInputPaths(job, new Path(input));
    this.lib.FileOutputFormat.setOutputPath(job, new Path(output));
    prepare(job, input);
    const handle = this.submit(job);
    let location = '';
    handle.events().subscribe((event) => {
      location = event.failure?.location ?? location;
    });
    await handle.waitForCompletion();
    return {
      ok: handle.isSuccessful(),
      failure: `${location}\n${handle.getFailureInfo()}`,
      counter: (...name) =>
        handle
          .getCounters()
          .findCounter(...name)
          .getValue(),
      files: existsSync(output) ? filesIn(output) : undefined,
      folder,
      output,
    };
  },
};

export const oldApi = {
  ...shared,
  name: 'old',
  lib: mapred,
  part: (number, _kind) => `part-0000${number}`,
  newJob: (conf) => conf,
  submit: (conf) => new mapred.JobClient().submitJob(conf),
  setInput: (job, format) => job.setInputFormat(format),
  setOutput: (job, format) => job.setOutputFormat(format),
  splits: (format, conf) => formatOf(mapred, format).getSplits(conf, conf.getNumMapTasks()),
  records(format, split, conf) {
    const reader = formatOf(mapred, format).getRecordReader(split, conf, mapred.Reporter.NULL);
    const records = [];
    try {
      for (;;) {
        const record = [reader.createKey(), reader.createValue()];
        if (!reader.next(...record)) return records;
        records.push(record);
      }
    } finally {
      reader.close();
    }
  },
  /** A mapper whose function gets `emit`, `conf`, `split` and `named`, which writes to MultipleOutputs and never closes it. */
  mapper: (map) =>
    class extends mapred.MapReduceBase {
      configure(conf) {
        this.conf = conf;
        this.outputs = new mapred.MultipleOutputs(conf);
      }
      map(key, value, output, reporter) {
        map(key, value, {
          emit: (k, v) => output.collect(k, v),
          named: (name, k, v) => this.outputs.getCollector(name, reporter).collect(k, v),
          outputs: this.outputs,
          conf: this.conf,
          split: reporter.getInputSplit(),
        });
      }
    },
};

export const newApi = {
  ...shared,
  name: 'new',
  lib: mapreduce,
  part: (number, kind = 'm') => `part-${kind}-0000${number}`,
  newJob: (conf) => mapreduce.Job.getInstance(conf),
  submit(job) {
    job.submit();
    return job;
  },
  setInput: (job, format) => job.setInputFormatClass(format),
  setOutput: (job, format) => job.setOutputFormatClass(format),
  splits: (format, conf) => formatOf(mapreduce, format).getSplits(new mapreduce.JobContext(conf)),
  records(format, split, conf) {
    const context = new mapreduce.TaskAttemptContext(conf);
    const reader = formatOf(mapreduce, format).createRecordReader(split, context);
    const records = [];
    try {
      reader.initialize(split, context);
      while (reader.nextKeyValue()) records.push([reader.getCurrentKey(), reader.getCurrentValue()]);
      return records;
    } finally {
      reader.close();
    }
  },
  mapper: (map) =>
    class extends mapreduce.Mapper {
      setup(context) {
        this.outputs = new mapreduce.MultipleOutputs(context);
      }
      map(key, value, context) {
        map(key, value, {
          emit: (k, v) => context.write(k, v),
          named: (name, k, v) => this.outputs.write(name, k, v),
          outputs: this.outputs,
          conf: context.getConfiguration(),
          split: context.getInputSplit(),
        });
      }
    },
};

export const apis = [oldApi, newApi];

/** An instance of a class, or of the API's class of that name. */
function formatOf(lib, format) {
  return new (typeof format === 'string' ? lib[format] : format)();
}
