import type { RawComparator } from '../../io/order/comparator.js';
import type { Writable } from '../../io/writable.js';
import type { Class } from '../../java-base/classes.js';
import { type ComparatorMethod, KeyOrder } from '../shuffle/key-order.js';
import { componentClass } from './component-classes.js';
import type { JobConf } from './job-conf.js';
import { adapt, type Ports, type ReducerPort, type Role } from './ports.js';

/** The port of one of a submitted job's components. */
export function portOf<R extends Role>(role: R, conf: JobConf): Ports[R] {
  return adapt(role, componentClass(conf, role) as Class, conf);
}

export function combinerOf(conf: JobConf): ReducerPort | undefined {
  const cls = componentClass(conf, 'combiner');
  return cls && conf.getInt('dualmr.combine.passes', 1) > 0 ? adapt('reducer', cls, conf) : undefined;
}

export function sortOrderOf(conf: JobConf): KeyOrder {
  return orderOf(conf, conf.getOutputKeyComparator(), 'compareRaw');
}

export function groupOrderOf(conf: JobConf, method: ComparatorMethod): KeyOrder {
  return orderOf(conf, conf.getOutputValueGroupingComparator(), method);
}

export function combinerOrderOf(conf: JobConf, method: ComparatorMethod): KeyOrder {
  return orderOf(conf, conf.getCombinerKeyGroupingComparator(), method);
}

function orderOf(conf: JobConf, comparator: RawComparator<Writable>, method: ComparatorMethod): KeyOrder {
  return new KeyOrder(comparator, conf.getMapOutputKeyClass(), method, conf);
}
