import { builtIn } from '../java-base/classes.js';
import { ADAPTERS, type Adapters } from '../runtime/model/index.js';
import { andThen, loop, withEnd } from '../util/maybe-async.js';
import { reducerAdapter } from './adapters/task-components.js';
import type { Context, ReduceContext } from './contexts.js';

/**
 * Turns the values of each key into any number of output records. It can also serve as a combiner. As it stands, it
 * emits each value under that value's own key.
 *
 * @example
 * ```ts
 * export class Sum extends Reducer<Text, IntWritable, Text, IntWritable> {
 *   override reduce(word: Text, counts: Iterable<IntWritable>, context: Context<Text, IntWritable>): void {
 *     let sum = 0;
 *     for (const count of counts) sum += count.get();
 *     context.write(word, new IntWritable(sum));
 *   }
 * }
 * ```
 */
export class Reducer<KIn, VIn, KOut, VOut> {
  /** The class's name in Hadoop. */
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.mapreduce.Reducer');
  /**
   * Make it true in a subclass to get the old API's groups: the key stays the group's first, each next key is compared
   * with that one, and a comparator that has both methods is asked through `compare`. Hadoop has no such switch.
   */
  static readonly groupsByFirstKey: boolean = false;
  /** @internal */
  static readonly [ADAPTERS]: Adapters = { reducer: (cls, conf) => reducerAdapter(cls, conf, Reducer) };

  /** Called before the first group. */
  setup(_context: Context<KOut, VOut>): void | Promise<void> {}

  /** Called once for each group, in key order. As the values are read, `key` changes to each one's own key. */
  reduce(key: KIn, values: Iterable<VIn>, context: Context<KOut, VOut>): void | Promise<void> {
    for (const value of values) context.write(key as unknown as KOut, value as unknown as VOut);
  }

  /** Called after the last group, even if there was none or `reduce` threw. */
  cleanup(_context: Context<KOut, VOut>): void | Promise<void> {}

  /** The whole life cycle. An override must await the callbacks that are async. */
  run(context: ReduceContext<KIn, VIn, KOut, VOut>): void | Promise<void> {
    const reduceOne = (): void | Promise<void> => this.reduce(context.getCurrentKey(), context.getValues(), context);
    return andThen(this.setup(context), () =>
      withEnd(
        () => loop(() => context.nextKey(), reduceOne, context.pace),
        () => this.cleanup(context),
      ),
    );
  }
}
