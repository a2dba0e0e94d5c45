import { ADAPTERS, type Adapters } from '../runtime/model/index.js';
import { partitionerAdapter } from './adapters/task-components.js';

/** Decides which reducer gets a record. To read the job's settings, implement `Configurable` as well. */
export abstract class Partitioner<K, V> {
  /** @internal */
  static readonly [ADAPTERS]: Adapters = { partitioner: partitionerAdapter };

  /** A number from 0 to `partitions - 1`. */
  abstract getPartition(key: K, value: V, partitions: number): number;
}
