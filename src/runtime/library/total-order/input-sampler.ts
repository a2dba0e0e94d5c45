import type { Writable } from '../../../io/index.js';
import { type Class, javaNameOf } from '../../../java-base/classes.js';
import { IOException } from '../../../java-base/errors.js';
import type { JobConf } from '../../model/job-conf.js';
import { sortOrderOf } from '../../shuffle/job-orders.js';
import { serializedKey, writeSplitPoints } from './partition-file.js';
import { IntervalSampler, RandomSampler, SplitSampler } from './samplers.js';

/** The samplers, which both APIs' InputSampler nest. */
export class Samplers {
  /** Takes keys at regular intervals. */
  static readonly IntervalSampler: typeof IntervalSampler = IntervalSampler;
  /** Takes keys at random. */
  static readonly RandomSampler: typeof RandomSampler = RandomSampler;
  /** Takes the first keys of each split. */
  static readonly SplitSampler: typeof SplitSampler = SplitSampler;
}

/** Writes the partition file whose points cut a sample into even parts, one for each reducer. */
export function writePartitionFile(conf: JobConf, sample: Iterable<unknown>): void {
  const order = sortOrderOf(conf);
  const sorted = Array.from(sample, (key) => serializedKey(checked(key, order.keyClass))).sort((a, b) =>
    order.compare(a, b),
  );
  const reducers = conf.getNumReduceTasks();
  const step = Math.fround(sorted.length / reducers);
  const points: Writable[] = [];
  for (let i = 1, last = -1; i < reducers; i++) {
    let at = Math.max(last, Math.round(Math.fround(step * i)));
    // A repeated point would leave a reducer idle, so a larger key is taken while there is one.
    while (last >= 0 && at < sorted.length && order.compare(sorted[last], sorted[at]) === 0) at++;
    last = Math.min(at, sorted.length - 1);
    const point = sorted[last];
    // Without a sample any point will do: the output is in order all the same.
    points.push(point ? order.read(point.bytes, point.start, point.end) : new order.keyClass());
  }
  writeSplitPoints(conf, points);
}

function checked(key: unknown, keyClass: Class<Writable>): Writable {
  if (key?.constructor === keyClass) return key as Writable;
  throw new IOException(
    `wrong key class: the sample holds ${key ? javaNameOf(key.constructor as Class) : key}, but the mapper emits ${javaNameOf(keyClass)}. ` +
      'Samplers read the keys of the input, so set the input format and the map output key class first, and make them agree.',
  );
}
