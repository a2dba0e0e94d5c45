import type { Configurable, Configuration } from '../../conf/index.js';
import { encodeUtf8 } from '../../io/bytes/utf8.js';
import { BytesWritable, MD5Hash, Text } from '../../io/index.js';
import { builtIn, type Class, registerClass } from '../../java-base/classes.js';
import { IllegalArgumentException } from '../../java-base/errors.js';
import { JavaRegex } from '../../java-base/regex/index.js';
import { printed } from '../formats/output/text-sink.js';
import { asWritten, SequenceSource } from '../formats/sequence-files.js';
import { instantiate } from '../model/instantiate.js';
import { confOf, type JobSettings } from '../model/job-settings.js';
import type { FileSplit } from '../model/split.js';
import { currentTask } from '../model/task.js';

export const FILTER_CLASS = 'mapreduce.input.sequencefileinputfilter.class';
export const FILTER_FREQUENCY = 'mapreduce.input.sequencefileinputfilter.frequency';
export const FILTER_REGEX = 'mapreduce.input.sequencefileinputfilter.regex';

/** Picks the records of a SequenceFile by their keys. Each map task has its own. */
export interface KeyFilter {
  /** Whether the mapper gets the record with this key. */
  accept(key: unknown): boolean;
}

/** The base of filters that need the job's settings. */
export abstract class FilterBase implements KeyFilter, Configurable {
  #conf!: Configuration;

  abstract accept(key: unknown): boolean;

  setConf(conf: Configuration): void {
    this.#conf = conf;
  }

  getConf(): Configuration {
    return this.#conf;
  }
}

/** Passes the keys whose whole text matches a pattern. */
export class RegexFilter extends FilterBase {
  /** The class's name in Hadoop. */
  static readonly javaName: string = inBothApis(this, 'RegexFilter');

  #regex!: JavaRegex;

  /** Sets the pattern, in Java's dialect. */
  static setPattern(conf: Configuration, pattern: string): void {
    conf.set(FILTER_REGEX, new JavaRegex(pattern).pattern);
  }

  override setConf(conf: Configuration): void {
    super.setConf(conf);
    const pattern = conf.get(FILTER_REGEX);
    if (pattern === null) throw new IllegalArgumentException(`RegexFilter needs ${FILTER_REGEX}. Call its setPattern.`);
    this.#regex = new JavaRegex(pattern);
  }

  accept(key: unknown): boolean {
    return this.#regex.matchWhole(printed(key as object)) !== null;
  }
}

/** The base of the filters that pass one record in so many. */
export abstract class SamplingFilter extends FilterBase {
  /** One in how many records passes. */
  protected frequency = 10;

  /** Sets one in how many records passes, by default 10. */
  static setFrequency(conf: Configuration, frequency: number): void {
    conf.setInt(FILTER_FREQUENCY, checkedFrequency(frequency));
  }

  override setConf(conf: Configuration): void {
    super.setConf(conf);
    this.frequency = checkedFrequency(conf.getInt(FILTER_FREQUENCY, 10));
  }
}

/** Passes the first record of each split, and then every so many. The sample therefore depends on the splits. */
export class PercentFilter extends SamplingFilter {
  /** The class's name in Hadoop. */
  static readonly javaName: string = inBothApis(this, 'PercentFilter');

  #seen = 0;

  accept(_key: unknown): boolean {
    return this.#seen++ % this.frequency === 0;
  }
}

/** Passes the keys whose digest the frequency divides, which are the same keys in every file and split. */
export class MD5Filter extends SamplingFilter {
  /** The class's name in Hadoop. */
  static readonly javaName: string = inBothApis(this, 'MD5Filter');

  accept(key: unknown): boolean {
    const isBytes = key instanceof Text || key instanceof BytesWritable;
    const digest = MD5Hash.digest(isBytes ? key.copyBytes() : encodeUtf8(printed(key as object)));
    return digest.halfDigest() % BigInt(this.frequency) === 0n;
  }
}

/** Sets the job's filter, by default a PercentFilter. */
export function setFilterClass(job: JobSettings, filter: Class<KeyFilter>): void {
  confOf(job).setClass(FILTER_CLASS, filter);
}

/** The records of a split whose keys the job's filter passes. */
export class FilteredSource<K, V> extends SequenceSource<K, V> {
  private readonly filter: KeyFilter;

  constructor(split: FileSplit, conf: Configuration) {
    const filter = instantiate(conf.getClass<KeyFilter>(FILTER_CLASS, PercentFilter), conf);
    super(split, conf, asWritten);
    this.filter = filter;
  }

  override next(): boolean {
    while (super.next()) {
      if (this.filter.accept(this.key)) return true;
      currentTask()?.progress();
    }
    return false;
  }
}

function inBothApis(cls: Class, name: string): string {
  const javaName = builtIn(cls, `org.apache.hadoop.mapreduce.lib.input.SequenceFileInputFilter$${name}`);
  registerClass(cls, `org.apache.hadoop.mapred.SequenceFileInputFilter$${name}`);
  return javaName;
}

function checkedFrequency(frequency: number): number {
  if (frequency >= 1) return frequency;
  throw new IllegalArgumentException(`${FILTER_FREQUENCY} must be at least 1, not ${frequency}.`);
}
