import type { RawComparator } from '../../io/order/comparator.js';
import type { Writable } from '../../io/writable.js';
import type { JobConf } from '../model/job-conf.js';
import type { ComparatorMethod } from '../model/ports.js';
import { KeyOrder } from './key-order.js';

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
