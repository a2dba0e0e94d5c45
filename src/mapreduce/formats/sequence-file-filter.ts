import type { Writable } from '../../io/index.js';
import { builtIn } from '../../java-base/classes.js';
import { keyFilters } from '../../runtime/library/index.js';
import type { FileSplit, InputSplit } from '../../runtime/model/index.js';
import type { TaskAttemptContext } from '../contexts.js';
import type { RecordReader } from '../input-format.js';
import { SequenceFileInputFormat } from './sequence-file-input.js';
import { SourceReader } from './source-reader.js';

/** The records of SequenceFiles whose keys a filter passes. */
export class SequenceFileInputFilter<K = Writable, V = Writable> extends SequenceFileInputFormat<K, V> {
  /** The class's name in Hadoop. */
  static override readonly javaName: string = builtIn(
    this,
    'org.apache.hadoop.mapreduce.lib.input.SequenceFileInputFilter',
  );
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

  override createRecordReader(_split: InputSplit, _context: TaskAttemptContext): RecordReader<K, V> {
    return new SourceReader((split, { conf }) => new keyFilters.FilteredSource(split as FileSplit, conf));
  }
}
