import type { Path } from '../fs/index.js';
import { Text, type Writable } from '../io/index.js';
import type { Class } from '../java-base/classes.js';
import { HashPartitioner, IdentityMapper } from '../mapred/index.js';
import { Reducer } from '../mapreduce/index.js';
import { NO_COMMIT } from '../runtime/commit/file-commit.js';
import { JobRun } from '../runtime/driver/job-run.js';
import { HIDES_EMPTY } from '../runtime/driver/plan.js';
import { getNamedOutputsList } from '../runtime/formats/output/named-outputs.js';
import { BASE_NAME, FILE_NAME } from '../runtime/formats/output/output-files.js';
import { copyOf } from '../runtime/library/copy.js';
import type { Adapters, CommitterPort, Counters, JobConf, RecordSource } from '../runtime/model/index.js';
import { ADAPTERS, currentTask, errorOf, FileSplit, setComponentClass } from '../runtime/model/index.js';

/** A key and its value. */
export type Pair<K = unknown, V = unknown> = [key: K, value: V];

/** What a job wrote and counted. */
export interface Outcome {
  /** The records of each task that writes output. */
  parts: Pair[][];
  /** What went through MultipleOutputs, by name or base path. */
  named: Map<string, Pair[]>;
  counters: Counters;
}

/** Runs a job in this thread from records to records. It throws what the failed task threw. */
export async function runInMemory(conf: JobConf, input: Pair[], path?: Path): Promise<Outcome> {
  const parts: Pair[][] = [];
  const named = new Map<string, Pair[]>();
  let failure: { error: unknown } | undefined;
  const committer: CommitterPort = {
    ...NO_COMMIT,
    abortTask(): void {
      failure = currentTask()?.failure;
    },
  };

  class MemoryFormat {
    static readonly [ADAPTERS]: Adapters = {
      inputFormat: () => ({ getSplits: () => [new FileSplit(path)], open: () => sourceOf(input) }),
      outputFormat: (_cls, own) => ({
        check(): void {},
        committer: () => committer,
        open() {
          const name = own.getRaw(FILE_NAME) && own.get(BASE_NAME);
          const records = (name && named.get(name)) || [];
          if (name) named.set(name, records);
          else parts.push(records);
          return { write: (key, value) => void records.push([copyOf(key), copyOf(value)]), close(): void {} };
        },
      }),
    };
  }

  setComponentClass(conf, 'inputFormat', MemoryFormat, 'mapred');
  setComponentClass(conf, 'outputFormat', MemoryFormat, 'mapred');
  for (const name of getNamedOutputsList(conf))
    conf.setClass(`mapreduce.multipleoutputs.namedOutput.${name}.format`, MemoryFormat);
  conf.set('dualmr.engine', 'thread');
  // MRUnit hands a component the Configuration itself.
  conf.setBoolean(HIDES_EMPTY, false);
  conf.setMaxMapAttempts(1);
  conf.setMaxReduceAttempts(1);
  const run = new JobRun();
  run.submit(
    conf,
    {
      mapper: IdentityMapper,
      partitioner: HashPartitioner,
      reducer: Reducer,
      inputFormat: MemoryFormat,
      outputFormat: MemoryFormat,
    },
    'mapred',
  );
  if (await run.wait(false)) return { parts, named, counters: run.counters };
  throw failure ? failure.error : run.failure && errorOf(run.failure);
}

/** Takes the classes that go through the shuffle from a record, unless the settings name them. */
export function inferShuffleClasses(conf: JobConf, record: Pair | undefined): void {
  for (const [i, part] of ['key', 'value'].entries()) {
    const property = `mapreduce.map.output.${part}.class`;
    const field = record?.[i] as Partial<Writable> | undefined;
    if (!conf.getRaw(property)) conf.setClass(property, field?.write ? (field.constructor as Class) : Text);
  }
}

function sourceOf(records: Pair[]): RecordSource {
  let read = 0;
  return {
    key: records[0]?.[0],
    value: records[0]?.[1],
    next(): boolean {
      if (read === records.length) return false;
      const [key, value] = records[read++];
      Object.assign(this, { key: copyOf(key), value: copyOf(value) });
      return true;
    },
    progress: () => read / records.length,
    close(): void {},
  };
}
