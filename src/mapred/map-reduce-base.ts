import { markBuiltIn } from '../java-base/classes.js';
import type { JobConf } from '../runtime/model/index.js';
import type { Closeable, JobConfigurable } from './components.js';

/** A `configure` and a `close` that do nothing, for mappers and reducers that need neither. */
export class MapReduceBase implements JobConfigurable, Closeable {
  configure(_job: JobConf): void | Promise<void> {}

  close(): void | Promise<void> {}
}

markBuiltIn(MapReduceBase);
