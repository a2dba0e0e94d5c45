import type { Class } from '../../java-base/classes.js';
import { componentClass } from './component-classes.js';
import type { JobConf } from './job-conf.js';
import { adapt, type Ports, PURE, type ReducerPort, type Role } from './ports.js';

/** The port of one of a submitted job's components. */
export function portOf<R extends Role>(role: R, conf: JobConf): Ports[R] {
  return adapt(role, componentClass(conf, role) as Class, conf);
}

export function combinerOf(conf: JobConf): ReducerPort | undefined {
  const cls = componentClass(conf, 'combiner');
  return cls && conf.getInt('dualmr.combine.passes', 1) > 0 ? adapt('reducer', cls, conf) : undefined;
}

/** Whether combining runs none of the job's own code. */
export function hasPureCombiner(conf: JobConf): boolean {
  const cls = componentClass(conf, 'combiner');
  return cls !== null && Object.hasOwn(cls, PURE) && !conf.get('mapreduce.job.combiner.group.comparator.class');
}
