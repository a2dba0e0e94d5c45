import type { Class } from '../../java-base/classes.js';
import { committerPort } from '../../runtime/commit/index.js';
import { UserSource, WriterSink } from '../../runtime/library/index.js';
import {
  type AwaitedSource,
  type CommitterPort,
  type InputPort,
  type InputSplit,
  instantiate,
  type JobConf,
  type OutputPort,
  type RecordSink,
  refuseUncalledMethods,
} from '../../runtime/model/index.js';
import { andThen, isPromise, type MaybePromise, refusePromise } from '../../util/maybe-async.js';
import { FileOutputCommitter } from '../committers.js';
import { TaskAttemptContext } from '../contexts.js';
import type { InputFormat, RecordReader } from '../input-format.js';
import { JobContext } from '../job-context.js';
import type { OutputFormat, RecordWriter } from '../output-format.js';

/** The source behind each library reader that changes nothing. Reading it directly saves a step for each record. */
export const plainSources = new WeakMap<object, AwaitedSource>();

export function inputAdapter(cls: Class<InputFormat<unknown, unknown>>, conf: JobConf): InputPort {
  refuseUncalledMethods(cls, 'mapreduce.InputFormat');
  return {
    getSplits: () => refusePromise(instantiate(cls, conf).getSplits(new JobContext(conf)), 'getSplits'),
    open(split: InputSplit): MaybePromise<AwaitedSource> {
      const context = new TaskAttemptContext(conf);
      return andThen(instantiate(cls, conf).createRecordReader(split, context), (reader) =>
        startReader(reader, split, context),
      );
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
    open: () => sinkOf(format().getRecordWriter(context), context),
    committer(): CommitterPort {
      const committer = format().getOutputCommitter(context);
      return committerPort(committer, context, () =>
        committer instanceof FileOutputCommitter ? committer.getWorkPath() : null,
      );
    },
  };
}

export function sinkOf<K, V>(writer: RecordWriter<K, V>, context: TaskAttemptContext): RecordSink<K, V> {
  return new WriterSink(writer, context);
}

/** Initializes a reader, and gives its records. */
export function startReader<K, V>(
  reader: RecordReader<K, V>,
  split: InputSplit,
  context: TaskAttemptContext,
): MaybePromise<AwaitedSource<K, V>> {
  return andThen(
    reader.initialize(split, context),
    () => (plainSources.get(reader) as AwaitedSource<K, V> | undefined) ?? new ReaderSource(reader),
  );
}

/** A source over an initialized RecordReader. */
class ReaderSource<K, V> extends UserSource<K, V> {
  key!: K;
  value!: V;

  constructor(private readonly reader: RecordReader<K, V>) {
    super(reader.constructor.name);
  }

  protected read(): MaybePromise<boolean> {
    const found: MaybePromise<boolean> = this.reader.nextKeyValue();
    return isPromise(found) ? found.then((settled) => this.take(settled)) : this.take(found);
  }

  private take(found: boolean): boolean {
    const reader = this.reader;
    if (!found) return false;
    // Fetched here, where an error fails the task even if the mapper's loop catches it.
    this.key = reader.getCurrentKey();
    this.value = reader.getCurrentValue();
    return true;
  }

  progress(): number {
    return this.reader.getProgress();
  }

  protected release(): MaybePromise {
    return this.reader.close();
  }
}
