import type { Writable } from '../../io/index.js';
import { builtIn } from '../../java-base/classes.js';
import { keyFilters } from '../../runtime/library/index.js';
import type { FileSplit, JobConf } from '../../runtime/model/index.js';
import type { InputSplit, RecordReader } from '../components.js';
import { SourceReader } from '../record-readers.js';
import type { Reporter } from '../reporter.js';
import { SequenceFileInputFormat } from './sequence-file-input.js';

/** The records of SequenceFiles whose keys a filter passes. */
export class SequenceFileInputFilter<K = Writable, V = Writable> extends SequenceFileInputFormat<K, V> {
  /** The class's name in Hadoop. */
  static override readonly javaName: string = builtIn(this, 'org.apache.hadoop.mapred.SequenceFileInputFilter');
  /** Sets the job's filter, by default a PercentFilter. */
  static readonly setFilterClass: typeof keyFilters.setFilterClass = keyFilters.setFilterClass;
  /** The base of your own filters. */
  static readonly FilterBase: typeof keyFilters.FilterBase = keyFilters.FilterBase;
  /** Passes the keys whose whole text matches a pattern. */
  static readonly RegexFilter: typeof keyFilters.RegexFilter = keyFilters.RegexFilter;
  /** Passes every so many records of each split. */
  static readonly PercentFilter: typeof keyFilters.PercentFilter = keyFilters.PercentFilter;
  /** Passes one in so many keys, the same ones in every file. */
  static readonly MD5Filter: typeof keyFilters.MD5Filter = keyFilters.MD5Filter;

  override getRecordReader(split: InputSplit, job: JobConf, _reporter: Reporter): RecordReader<K, V> {
    return new SourceReader(new keyFilters.FilteredSource(split as FileSplit, job));
  }
}
