import { builtIn } from '../java-base/classes.js';
import { ADAPTERS, type Adapters } from '../runtime/model/index.js';
import { andThen, loop, withEnd } from '../util/maybe-async.js';
import { mapperAdapter } from './adapters/task-components.js';
import type { Context, MapContext } from './contexts.js';

/**
 * Turns each input record into any number of intermediate records. As it stands, it emits each unchanged.
 *
 * @example
 * ```ts
 * export class Lengths extends Mapper<LongWritable, Text, Text, IntWritable> {
 *   override map(_offset: LongWritable, line: Text, context: Context<Text, IntWritable>): void {
 *     context.write(line, new IntWritable(line.getLength()));
 *   }
 * }
 * ```
 */
export class Mapper<KIn, VIn, KOut, VOut> {
  /** The class's name in Hadoop. */
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.mapreduce.Mapper');
  /** @internal */
  static readonly [ADAPTERS]: Adapters = { mapper: (cls, conf) => mapperAdapter(cls, conf, Mapper) };

  /** Called before the first record. */
  setup(_context: Context<KOut, VOut>): void | Promise<void> {}

  /** Called once for each record of the split. */
  map(key: KIn, value: VIn, context: Context<KOut, VOut>): void | Promise<void> {
    context.write(key as unknown as KOut, value as unknown as VOut);
  }

  /** Called after the last record, even if there was none or `map` threw. */
  cleanup(_context: Context<KOut, VOut>): void | Promise<void> {}

  /** The whole life cycle. An override must await the callbacks that are async. */
  run(context: MapContext<KIn, VIn, KOut, VOut>): void | Promise<void> {
    const mapOne = (): void | Promise<void> => this.map(context.getCurrentKey(), context.getCurrentValue(), context);
    return andThen(this.setup(context), () =>
      withEnd(
        () => loop(() => context.nextKeyValue(), mapOne, context.task),
        () => this.cleanup(context),
      ),
    );
  }
}
