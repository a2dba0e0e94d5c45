import type { AnyClass, Class } from '../../java-base/classes.js';
import { partitionerPort } from '../../runtime/library/index.js';
import type { Emit, JobConf, MapperPort, Ports, RecordSink, ReducerPort } from '../../runtime/model/index.js';
import { instantiate, refuseUncalledMethods, unspied, watchCallbacks } from '../../runtime/model/index.js';
import { refusePromise } from '../../util/maybe-async.js';
import { Context, MapContext, ReduceContext } from '../contexts.js';
import type { Mapper } from '../mapper.js';
import type { Partitioner } from '../partitioner.js';
import type { Reducer } from '../reducer.js';
import { refuseLeftovers } from './leftovers.js';

export function mapperAdapter(
  cls: Class<Mapper<unknown, unknown, unknown, unknown>>,
  conf: JobConf,
  base: AnyClass,
): MapperPort {
  refuseLeftovers(cls, base, 'Mapper');
  refuseUncalledMethods(cls, 'mapreduce.Mapper');
  return {
    run: (input, emit) => create(cls, conf, base, 'map').run(new MapContext(conf, input, emit)),
    open(emit: Emit): RecordSink {
      if (cls.prototype.run !== base.prototype.run) {
        throw new TypeError(
          `${cls.name} overrides run, so it pulls its records and can only be the first mapper of a chain.`,
        );
      }
      const mapper = instantiate(cls, conf);
      const context = new Context(conf, emit);
      refusePromise(mapper.setup(context), 'A later stage of a chain');
      return {
        write: (key, value) => void refusePromise(mapper.map(key, value, context), 'A later stage of a chain'),
        close: () => void refusePromise(mapper.cleanup(context), 'A later stage of a chain'),
      };
    },
  };
}

export function reducerAdapter(
  cls: Class<Reducer<unknown, unknown, unknown, unknown>>,
  conf: JobConf,
  base: AnyClass,
): ReducerPort {
  refuseLeftovers(cls, base, 'Reducer');
  refuseUncalledMethods(cls, 'mapreduce.Reducer');
  const { groupsByFirstKey } = cls as typeof Reducer;
  return {
    grouping: {
      keyFollowsValues: !groupsByFirstKey,
      method: groupsByFirstKey ? 'compare' : 'compareRaw',
      countsUnread: true,
    },
    run: (groups, emit) => create(cls, conf, base, 'reduce').run(new ReduceContext(conf, groups, emit)),
  };
}

export function partitionerAdapter(cls: Class<Partitioner<unknown, unknown>>, conf: JobConf): Ports['partitioner'] {
  refuseLeftovers(cls, undefined, 'Partitioner');
  refuseUncalledMethods(cls, 'mapreduce.Partitioner');
  return { open: () => partitionerPort(instantiate(cls, conf)) };
}

function create<T extends { run: unknown }>(cls: Class<T>, conf: JobConf, base: AnyClass, callback: string): T {
  const component = instantiate(cls, conf);
  if (unspied(component.run) !== base.prototype.run) watchCallbacks(component, ['setup', callback, 'cleanup']);
  return component;
}
