import type { Class } from '../../java-base/classes.js';
import { committerPort } from '../../runtime/commit/index.js';
import {
  type CommitterPort,
  type InputPort,
  type InputSplit,
  instantiate,
  type JobConf,
  type OutputPort,
  type RecordSink,
  type RecordSource,
  refuseUncalledMethods,
} from '../../runtime/model/index.js';
import { refusePromise } from '../../util/maybe-async.js';
import { FileOutputCommitter } from '../committers.js';
import { TaskAttemptContext } from '../contexts.js';
import type { InputFormat, RecordReader } from '../input-format.js';
import { JobContext } from '../job-context.js';
import type { OutputFormat, RecordWriter } from '../output-format.js';

/** The source behind each library reader that changes nothing. Reading it directly saves a step for each record. */
export const plainSources = new WeakMap<object, RecordSource>();

export function inputAdapter(cls: Class<InputFormat<unknown, unknown>>, conf: JobConf): InputPort {
  refuseUncalledMethods(cls, 'mapreduce.InputFormat');
  return {
    getSplits: () => refusePromise(instantiate(cls, conf).getSplits(new JobContext(conf)), 'getSplits'),
    open(split: InputSplit): RecordSource {
      const context = new TaskAttemptContext(conf);
      const reader = refusePromise(instantiate(cls, conf).createRecordReader(split, context), 'createRecordReader');
      refusePromise(reader.initialize(split, context), 'RecordReader.initialize');
      return plainSources.get(reader) ?? new ReaderSource(reader);
    },
  };
}

export function outputAdapter(cls: Class<OutputFormat<unknown, unknown>>, conf: JobConf): OutputPort {
  let instance: OutputFormat<unknown, unknown> | undefined;
  const format = (): OutputFormat<unknown, unknown> => {
    instance ??= instantiate(cls, conf);
    return instance;
  };
  const context = new TaskAttemptContext(conf);
  return {
    check: () => refusePromise(format().checkOutputSpecs(context), 'checkOutputSpecs'),
    open: () => sinkOf(refusePromise(format().getRecordWriter(context), 'getRecordWriter'), context),
    committer(): CommitterPort {
      const committer = format().getOutputCommitter(context);
      return committerPort(committer, context, () =>
        committer instanceof FileOutputCommitter ? committer.getWorkPath() : null,
      );
    },
  };
}

export function sinkOf<K, V>(writer: RecordWriter<K, V>, context: TaskAttemptContext): RecordSink<K, V> {
  return {
    write: (key, value) => refusePromise(writer.write(key, value), 'RecordWriter.write'),
    close: () => refusePromise(writer.close(context), 'RecordWriter.close'),
  };
}

/** A source over an initialized RecordReader. */
export class ReaderSource<K, V> implements RecordSource<K, V> {
  key!: K;
  value!: V;

  constructor(private readonly reader: RecordReader<K, V>) {}

  next(): boolean {
    const reader = this.reader;
    if (!refusePromise(reader.nextKeyValue(), 'RecordReader.nextKeyValue')) return false;
    // Fetched here, where an error fails the task even if the mapper's loop catches it.
    this.key = reader.getCurrentKey();
    this.value = reader.getCurrentValue();
    return true;
  }

  progress(): number {
    return this.reader.getProgress();
  }

  close(): void {
    refusePromise(this.reader.close(), 'RecordReader.close');
  }
}
