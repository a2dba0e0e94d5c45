import type { Configuration } from '../../conf/index.js';
import { copyWritable, type Writable } from '../../io/writable.js';
import type { Class } from '../../java-base/classes.js';
import { type MaybePromise, refusePromise } from '../../util/maybe-async.js';
import { watchCallbacks } from './await-watch.js';
import { JobConf } from './job-conf.js';
import { currentTask } from './task.js';

interface Hooks {
  setConf?(conf: Configuration): void;
  configure?(conf: JobConf): MaybePromise;
}

/** A new instance that has been given the Configuration, if it is Configurable. */
export function instantiate<T>(cls: Class<T>, conf: Configuration): T {
  const instance = new cls() as T & Hooks;
  currentTask().observer?.created(instance);
  refusePromise(instance.setConf?.(conf), `${cls.name}.setConf`);
  return instance;
}

/** Calls `configure` if the instance has it. */
export function configure(instance: unknown, conf: Configuration): MaybePromise {
  return (instance as Hooks).configure?.(conf instanceof JobConf ? conf : new JobConf(conf));
}

/** A new instance, after `setConf` and `configure` if it has them. Neither may be async. */
export function newInstance<T>(cls: Class<T>, conf: Configuration): T {
  const instance = instantiate(cls, conf);
  refusePromise(configure(instance, conf), `${cls.name}.configure`);
  return instance;
}

/** Creates components the way the runtime does. */
export class ReflectionUtils {
  /** A new instance, after `setConf` and `configure` if it has them. */
  static newInstance<T>(cls: Class<T>, conf: Configuration | null): T {
    const instance = conf ? newInstance(cls, conf) : new cls();
    if (typeof (instance as { map?: unknown }).map === 'function') watchCallbacks(instance as object, ['map', 'close']);
    return instance;
  }

  /** Gives `target` the content of `source`, and returns it. */
  static copy<T extends Writable>(_conf: Configuration | null, source: T, target: T): T {
    return copyWritable(source, target);
  }
}
