import type { Configuration } from '../conf/index.js';
import { Context } from '../mapreduce/contexts.js';
import { JobConf, Task } from '../runtime/model/index.js';

/**
 * A context outside any job, for code that calls `setup`, `map`, `reduce` or `cleanup` itself. Records go to `output`
 * as they are, uncopied, and its counters are its own.
 *
 * @example
 * ```ts
 * const words: string[] = [];
 * new Words().map(offset, line, detachedContext({ write: (word) => words.push(`${word}`) }));
 * ```
 */
export function detachedContext<K, V>(
  output?: Pick<Context<K, V>, 'write'> | null,
  conf?: Configuration,
): Context<K, V> {
  const settings = conf instanceof JobConf ? conf : new JobConf(conf);
  const context = new Context<K, V>(settings, (key, value) => output?.write(key as K, value as V));
  return Object.assign(context, { task: new Task(settings) });
}
