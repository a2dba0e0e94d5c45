import { FileSystem } from '../../fs/index.js';
import type { Class } from '../../java-base/classes.js';
import { committerPort } from '../../runtime/commit/index.js';
import { getOutputPath, partName } from '../../runtime/formats/index.js';
import { WriterSink } from '../../runtime/library/index.js';
import {
  type AwaitedSource,
  type CommitterPort,
  currentTask,
  type InputPort,
  type JobConf,
  newInstance,
  type OutputPort,
  type RecordSink,
  refuseUncalledMethods,
} from '../../runtime/model/index.js';
import { andThen, type MaybePromise, refusePromise } from '../../util/maybe-async.js';
import { FileOutputCommitter, type OutputCommitter, TaskAttemptContext } from '../committers.js';
import type { InputFormat, InputSplit, OutputFormat, RecordWriter } from '../components.js';
import { sourceOf } from '../record-readers.js';
import { TaskReporter } from '../reporter.js';
import { enterTask } from './task-components.js';

export function inputAdapter(cls: Class<InputFormat<unknown, unknown>>, conf: JobConf): InputPort {
  refuseUncalledMethods(cls, 'mapred.InputFormat');
  return {
    getSplits: () => refusePromise(newInstance(cls, conf).getSplits(conf, conf.getNumMapTasks()), 'getSplits'),
    open(split: InputSplit): MaybePromise<AwaitedSource> {
      const reader = newInstance(cls, conf).getRecordReader(split, conf, new TaskReporter(currentTask()));
      return andThen(reader, sourceOf);
    },
  };
}

export function outputAdapter(cls: Class<OutputFormat<unknown, unknown>>, conf: JobConf): OutputPort {
  return {
    check: () => refusePromise(newInstance(cls, conf).checkOutputSpecs(fileSystemOf(conf), conf), 'checkOutputSpecs'),
    open(): RecordSink {
      const reporter = enterTask(conf);
      const writer = newInstance(cls, conf).getRecordWriter(fileSystemOf(conf), conf, partName(conf), reporter);
      return sinkOf(writer);
    },
    committer(): CommitterPort {
      const committer = newInstance(
        conf.getClass<OutputCommitter>('mapred.output.committer.class', FileOutputCommitter),
        conf,
      );
      const context = new TaskAttemptContext(conf);
      return committerPort(committer, context, () =>
        committer instanceof FileOutputCommitter ? committer.getTaskAttemptPath(context) : null,
      );
    },
  };
}

export function sinkOf<K, V>(writer: RecordWriter<K, V>): RecordSink<K, V> {
  return new WriterSink(writer, new TaskReporter(currentTask()));
}

function fileSystemOf(conf: JobConf): FileSystem {
  return getOutputPath(conf)?.getFileSystem(conf) ?? FileSystem.get(conf);
}
