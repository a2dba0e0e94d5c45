import { IllegalStateException } from '../../java-base/errors.js';
import type { MaybePromise } from '../../util/maybe-async.js';
import { runPipeline, through } from '../attempt/pipeline.js';
import { setComponentClass } from '../model/component-classes.js';
import type { JobConf } from '../model/job-conf.js';
import { ADAPTERS, type Adapters, adapt, type Emit, type MapperPort, type ReducerPort } from '../model/ports.js';
import { requireTask } from '../model/task.js';
import { type Stage, stagesOf } from './chain-stages.js';
import { copyOf } from './copy.js';

/** What both APIs' ChainMapper is to a job. */
export class MapperChain {
  /** @internal */
  static readonly [ADAPTERS]: Adapters = { mapper: (_cls, conf) => mapperChain(conf) };

  /** Never called: the task calls the stages. */
  map(): never {
    throw new IllegalStateException('Only a job can run a chain.');
  }
}

/** What both APIs' ChainReducer is to a job. */
export class ReducerChain {
  /** @internal */
  static readonly [ADAPTERS]: Adapters = { reducer: (_cls, conf) => reducerChain(conf) };

  /** Never called: the task calls the stages. */
  reduce(): never {
    throw new IllegalStateException('Only a job can run a chain.');
  }
}

function mapperChain(job: JobConf): MapperPort {
  const stages = stagesOf(job, 'map');
  const [first, run] = [mapperOf(stages[0]), runnerOf(stages)];
  return {
    run: (input, emit) => run((next) => first.run(input, next), emit),
    open: refuseNesting,
  };
}

function reducerChain(job: JobConf): ReducerPort {
  const stages = stagesOf(job, 'reduce');
  const [first, run] = [adapt('reducer', stages[0].cls, stages[0].conf), runnerOf(stages)];
  return { grouping: first.grouping, run: (groups, emit) => run((next) => first.run(groups, next), emit) };
}

function mapperOf({ cls, conf }: Stage): MapperPort {
  if (cls.prototype instanceof MapperChain) refuseNesting();
  // A MapRunnable asks its settings which mapper to drive.
  setComponentClass(conf, 'mapper', cls, 'mapred');
  return adapt('mapper', cls, conf);
}

/** The first stage pulls its records and produces. Each later one is an operator, which is pushed them. */
function runnerOf(stages: Stage[]): (produce: (emit: Emit) => MaybePromise, emit: Emit) => MaybePromise {
  const operators = stages.slice(1).map((stage, previous) => {
    const port = mapperOf(stage);
    const { byValue } = stages[previous];
    return through((emit) => {
      const task = requireTask();
      const sink = task.closeAtEnd(port.open(emit));
      return {
        write: byValue ? (key, value) => sink.write(copyOf(key), copyOf(value)) : sink.write,
        close: () => task.close(sink),
      };
    });
  });
  return (produce, emit) =>
    runPipeline(requireTask(), produce, [...operators, through(() => ({ write: emit, close(): void {} }))]);
}

function refuseNesting(): never {
  throw new IllegalStateException('A chain cannot be a stage of a chain. Add its mappers one by one.');
}
