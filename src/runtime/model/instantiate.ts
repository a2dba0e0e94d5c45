import type { Configuration } from '../../conf/index.js';
import type { Class } from '../../java-base/classes.js';
import { type MaybePromise, refusePromise } from '../../util/maybe-async.js';
import type { JobConf } from './job-conf.js';
import { currentTask } from './task.js';

interface Hooks {
  setConf?(conf: Configuration): void;
  configure?(conf: JobConf): MaybePromise;
}

/** A new instance that has been given the Configuration, if it is Configurable. */
export function instantiate<T>(cls: Class<T>, conf: Configuration): T {
  const instance = new cls() as T & Hooks;
  currentTask()?.observer?.created(instance);
  refusePromise(instance.setConf?.(conf), `${cls.name}.setConf`);
  return instance;
}

/** Calls `configure` if the instance has it. */
export function configure(instance: unknown, conf: JobConf): MaybePromise {
  return (instance as Hooks).configure?.(conf);
}

/** A new instance, after `setConf` and `configure` if it has them. Neither may be async. */
export function newInstance<T>(cls: Class<T>, conf: JobConf): T {
  const instance = instantiate(cls, conf);
  refusePromise(configure(instance, conf), `${cls.name}.configure`);
  return instance;
}
