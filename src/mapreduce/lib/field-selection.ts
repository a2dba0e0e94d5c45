import type { Text } from '../../io/index.js';
import { builtIn } from '../../java-base/classes.js';
import { FieldSelector } from '../../runtime/library/index.js';
import type { Context } from '../contexts.js';
import { Mapper } from '../mapper.js';
import { Reducer } from '../reducer.js';

/** Builds keys and values from the numbered fields of each record: see {@link FieldSelectionHelper}. */
export class FieldSelectionMapper<K, V> extends Mapper<K, V, Text, Text> {
  /** The class's name in Hadoop. */
  static override readonly javaName: string = builtIn(
    this,
    'org.apache.hadoop.mapreduce.lib.fieldsel.FieldSelectionMapper',
  );

  #selector!: FieldSelector;

  override setup(context: Context<Text, Text>): void {
    this.#selector = new FieldSelector(context.getConfiguration());
  }

  override map(key: K, value: V, context: Context<Text, Text>): void {
    this.#selector.map(key, value, (newKey, newValue) => context.write(newKey, newValue));
  }
}

/** Builds keys and values from the numbered fields of a key and each of its values: see {@link FieldSelectionHelper}. */
export class FieldSelectionReducer<_K = unknown, _V = unknown> extends Reducer<Text, Text, Text, Text> {
  /** The class's name in Hadoop. */
  static override readonly javaName: string = builtIn(
    this,
    'org.apache.hadoop.mapreduce.lib.fieldsel.FieldSelectionReducer',
  );

  #selector!: FieldSelector;

  override setup(context: Context<Text, Text>): void {
    this.#selector = new FieldSelector(context.getConfiguration());
  }

  override reduce(key: Text, values: Iterable<Text>, context: Context<Text, Text>): void {
    this.#selector.reduce(key, values, (newKey, newValue) => context.write(newKey, newValue));
  }
}
