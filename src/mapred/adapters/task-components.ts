import { type Class, isBuiltIn } from '../../java-base/classes.js';
import { nameInput, WORK_FOLDER } from '../../runtime/formats/index.js';
import { partitionerPort, Values } from '../../runtime/library/index.js';
import {
  type AwaitedSource,
  configure,
  currentTask,
  type Emit,
  FileSplit,
  type Groups,
  instantiate,
  type JobConf,
  type MapperPort,
  newInstance,
  type Ports,
  type RecordSink,
  type ReducerPort,
  refuseUncalledMethods,
} from '../../runtime/model/index.js';
import { andThen, loop, type MaybePromise, refusePromise, withEnd } from '../../util/maybe-async.js';
import type { Mapper, MapRunnable, Partitioner, Reducer } from '../components.js';
import { MapRunner, mapAll } from '../map-runner.js';
import { SourceReader } from '../record-readers.js';
import { TaskReporter } from '../reporter.js';

type AnyMapper = Mapper<unknown, unknown, unknown, unknown>;
type AnyRunner = MapRunnable<unknown, unknown, unknown, unknown>;

export function mapperAdapter(cls: Class<AnyMapper>, conf: JobConf): MapperPort {
  const runnerClass = conf.getClass<AnyRunner>('mapred.map.runner.class', MapRunner);
  refuseUncalledMethods(runnerClass, 'mapred.MapRunnable');
  // A MapRunnable of the job's own may call any method.
  if (isBuiltIn(runnerClass)) refuseUncalledMethods(cls, 'mapred.Mapper');
  return {
    run(input: AwaitedSource, emit: Emit): MaybePromise {
      const reporter = enterTask(conf);
      if (runnerClass !== MapRunner) {
        const runner = instantiate(runnerClass, conf);
        return andThen(configure(runner, conf), () => runner.run(new SourceReader(input), { collect: emit }, reporter));
      }
      const mapper = instantiate(cls, conf);
      return andThen(configure(mapper, conf), () => mapAll(mapper, input, { collect: emit }, reporter));
    },
    open(emit: Emit): RecordSink {
      const reporter = enterTask(conf);
      const mapper = newInstance(cls, conf);
      const output = { collect: emit };
      return {
        write: (key, value) => void refusePromise(mapper.map(key, value, output, reporter), 'A later stage of a chain'),
        close: () => void refusePromise(mapper.close?.(), 'A later stage of a chain'),
      };
    },
  };
}

export function reducerAdapter(cls: Class<Reducer<unknown, unknown, unknown, unknown>>, conf: JobConf): ReducerPort {
  refuseUncalledMethods(cls, 'mapred.Reducer');
  return {
    grouping: { keyFollowsValues: false, method: 'compare', countsUnread: false },
    run(groups: Groups, emit: Emit): MaybePromise {
      const reporter = enterTask(conf);
      const reducer = instantiate(cls, conf);
      const output = { collect: emit };
      const reduceAll = (): MaybePromise =>
        loop(
          () => groups.nextGroup(),
          () => reducer.reduce(groups.key, new Values(groups), output, reporter),
          groups.pace,
        );
      return andThen(configure(reducer, conf), () => withEnd(reduceAll, () => reducer.close?.()));
    },
  };
}

export function partitionerAdapter(cls: Class<Partitioner<unknown, unknown>>, conf: JobConf): Ports['partitioner'] {
  refuseUncalledMethods(cls, 'mapred.Partitioner');
  return { open: () => partitionerPort(newInstance(cls, conf)) };
}

/** Sets the properties that only this API's components can count on. */
export function enterTask(conf: JobConf): TaskReporter {
  const task = currentTask();
  const workFolder = conf.getRaw(WORK_FOLDER);
  if (workFolder) conf.set('mapreduce.task.output.dir', workFolder);
  if (task?.split instanceof FileSplit) nameInput(conf, task?.split);
  return new TaskReporter(task);
}
