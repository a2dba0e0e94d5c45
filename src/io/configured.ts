import type { Configuration } from '../conf/configuration.js';
import type { Class } from '../java-base/classes.js';

/** A new Writable or codec, which has been given the Configuration if it is Configurable. */
export function newConfigured<T>(cls: Class<T>, conf: Configuration): T {
  const instance = new cls() as T & { setConf?(conf: Configuration): void };
  instance.setConf?.(conf);
  return instance;
}
