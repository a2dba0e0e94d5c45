import { builtIn } from '../../java-base/classes.js';
import type { Mapper, OutputCollector, Reducer, ValueIterator } from '../components.js';
import { MapReduceBase } from '../map-reduce-base.js';
import type { Reporter } from '../reporter.js';

/** The default mapper: it emits each record unchanged. */
export class IdentityMapper<K, V> extends MapReduceBase implements Mapper<K, V, K, V> {
  /** The class's name in Hadoop. */
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.mapred.lib.IdentityMapper');

  map(key: K, value: V, output: OutputCollector<K, V>, _reporter: Reporter): void {
    output.collect(key, value);
  }
}

/** The default reducer: it emits each value under its group's first key. */
export class IdentityReducer<K, V> extends MapReduceBase implements Reducer<K, V, K, V> {
  /** The class's name in Hadoop. */
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.mapred.lib.IdentityReducer');

  reduce(key: K, values: ValueIterator<V>, output: OutputCollector<K, V>, _reporter: Reporter): void {
    while (values.hasNext()) output.collect(key, values.next());
  }
}
