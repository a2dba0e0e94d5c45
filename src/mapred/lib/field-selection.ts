import type { Text } from '../../io/index.js';
import { builtIn } from '../../java-base/classes.js';
import { FieldSelector } from '../../runtime/library/index.js';
import type { JobConf } from '../../runtime/model/index.js';
import type { Mapper, OutputCollector, Reducer, ValueIterator } from '../components.js';
import { MapReduceBase } from '../map-reduce-base.js';
import type { Reporter } from '../reporter.js';

/** A mapper and a reducer that build keys and values from numbered fields: see {@link FieldSelectionHelper}. */
export class FieldSelectionMapReduce<K, V>
  extends MapReduceBase
  implements Mapper<K, V, Text, Text>, Reducer<Text, Text, Text, Text>
{
  /** The class's name in Hadoop. */
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.mapred.lib.FieldSelectionMapReduce');

  #selector!: FieldSelector;

  override configure(job: JobConf): void {
    this.#selector = new FieldSelector(job);
  }

  map(key: K, value: V, output: OutputCollector<Text, Text>, _reporter: Reporter): void {
    this.#selector.map(key, value, (newKey, newValue) => output.collect(newKey, newValue));
  }

  reduce(key: Text, values: ValueIterator<Text>, output: OutputCollector<Text, Text>, _reporter: Reporter): void {
    this.#selector.reduce(key, values, (newKey, newValue) => output.collect(newKey, newValue));
  }
}
