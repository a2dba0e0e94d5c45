import type { Configuration } from '../../conf/index.js';
import { copyWritable, type Writable } from '../../io/writable.js';
import type { Class } from '../../java-base/classes.js';
import { refusePromise } from '../../util/maybe-async.js';
import { watchCallbacks } from './await-watch.js';
import { configure, instantiate } from './instantiate.js';
import { JobConf } from './job-conf.js';

/** Creates components the way the runtime does. */
export class ReflectionUtils {
  /** A new instance, after `setConf` and `configure` if it has them. */
  static newInstance<T>(cls: Class<T>, conf: Configuration | null): T {
    const instance = conf ? instantiate(cls, conf) : new cls();
    if (conf && 'configure' in (instance as object))
      refusePromise(configure(instance, conf instanceof JobConf ? conf : new JobConf(conf)), `${cls.name}.configure`);
    if (typeof (instance as { map?: unknown }).map === 'function') watchCallbacks(instance as object, ['map', 'close']);
    return instance;
  }

  /** Gives `target` the content of `source`, and returns it. */
  static copy<T extends Writable>(_conf: Configuration | null, source: T, target: T): T {
    return copyWritable(source, target);
  }
}
