// Builds the same job on either API from plain functions, so that one suite can run through both.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Path, Text } from 'dualmr';
import * as mapred from 'dualmr/mapred';
import * as mapreduce from 'dualmr/mapreduce';
import { filesIn, folderWith, partsOf } from './files.js';

function oldComponent(method, callback, { start, end } = {}) {
  return class extends mapred.MapReduceBase {
    task = { state: {} };
    configure(conf) {
      this.task.conf = conf;
      return start?.(this.task);
    }
    [method](key, value, output, reporter) {
      this.task.emit = (k, v) => output.collect(k, v);
      this.task.counter = (...name) => reporter.getCounter(...name);
      return callback(key, value, this.task);
    }
    close() {
      return end?.(this.task);
    }
  };
}

function newComponent(Base, method, callback, { start, end } = {}) {
  return class extends Base {
    setup(context) {
      this.task = {
        state: {},
        conf: context.getConfiguration(),
        emit: (k, v) => context.write(k, v),
        counter: (...name) => context.getCounter(...name),
      };
      return start?.(this.task);
    }
    [method](key, value) {
      return callback(key, value, this.task);
    }
    cleanup() {
      return end?.(this.task);
    }
  };
}

/** Sets what `job` lists on a JobConf or a Job, through setters of these names. */
function define(target, conf, job, setters, folder) {
  conf.setInt('mapreduce.map.maxattempts', 1);
  conf.setInt('mapreduce.reduce.maxattempts', 1);
  conf.setBoolean('dualmr.quiet', true);
  for (const [name, value] of Object.entries(job.properties ?? {})) conf.set(name, String(value));
  const common = {
    mapper: 'setMapperClass',
    combiner: 'setCombinerClass',
    partitioner: 'setPartitionerClass',
    reducer: 'setReducerClass',
    reducers: 'setNumReduceTasks',
  };
  for (const [name, setter] of Object.entries({ ...common, ...setters }))
    if (job[name] !== undefined) target[setter](job[name]);
  target.setMapOutputKeyClass(job.key ?? Text);
  target.setMapOutputValueClass(job.value ?? Text);
  mapred.FileInputFormat.setInputPaths(conf, new Path(folder, 'in'));
  mapred.FileOutputFormat.setOutputPath(conf, new Path(folder, 'out'));
}

function api(name, lib, submit, components) {
  return {
    name,
    lib,
    ...components,
    /** Runs a job over `input`, a text or files by name. Lines are read as key, tab, value unless a format is given. */
    async run(input, job = {}) {
      const inputs = typeof input === 'string' || input instanceof Uint8Array ? { data: input } : input;
      const folder = folderWith(
        Object.fromEntries(Object.entries(inputs).map(([file, content]) => [`in/${file}`, content])),
      );
      const handle = submit({ inputFormat: lib.KeyValueTextInputFormat, ...job }, folder);
      const events = [];
      handle.events().subscribe((event) => events.push(event));
      await handle.waitForCompletion();
      const output = join(folder, 'out');
      const files = existsSync(output) ? filesIn(output) : undefined;
      const text = files && partsOf(files).join('');
      return {
        ok: handle.isSuccessful(),
        failure: handle.getFailureInfo(),
        counters: handle.getCounters(),
        events,
        files,
        text,
        folder,
      };
    },
  };
}

export const oldApi = api(
  'old',
  mapred,
  (job, folder) => {
    const conf = new mapred.JobConf();
    const setters = {
      inputFormat: 'setInputFormat',
      outputFormat: 'setOutputFormat',
      sort: 'setOutputKeyComparatorClass',
      grouping: 'setOutputValueGroupingComparator',
      combinerGrouping: 'setCombinerKeyGroupingComparator',
    };
    define(conf, conf, job, setters, folder);
    return new mapred.JobClient().submitJob(conf);
  },
  {
    mapper: (map, hooks) => oldComponent('map', map, hooks),
    reducer: (reduce, hooks) => oldComponent('reduce', reduce, hooks),
    partitioner: (partition) =>
      class {
        configure() {}
        getPartition(key, value, count) {
          return partition(key, value, count);
        }
      },
  },
);

export const newApi = api(
  'new',
  mapreduce,
  (definition, folder) => {
    const job = mapreduce.Job.getInstance();
    const setters = {
      inputFormat: 'setInputFormatClass',
      outputFormat: 'setOutputFormatClass',
      sort: 'setSortComparatorClass',
      grouping: 'setGroupingComparatorClass',
      combinerGrouping: 'setCombinerKeyGroupingComparatorClass',
    };
    define(job, job.getConfiguration(), definition, setters, folder);
    job.submit();
    return job;
  },
  {
    mapper: (map, hooks) => newComponent(mapreduce.Mapper, 'map', map, hooks),
    reducer: (reduce, hooks) => newComponent(mapreduce.Reducer, 'reduce', reduce, hooks),
    partitioner: (partition) =>
      class extends mapreduce.Partitioner {
        getPartition(key, value, count) {
          return partition(key, value, count);
        }
      },
  },
);

export const apis = [oldApi, newApi];

/** What `run` gives on each API. */
export async function onBoth(run) {
  return { old: await run(oldApi), new: await run(newApi) };
}

/** A reducer that writes each key once, with its values joined by commas. */
export const joining = (api) =>
  api.reducer((key, values, { emit }) => emit(new Text(`${key}`), new Text([...values].join())));
