import type { Configuration } from '../../../conf/index.js';
import { compareBytes } from '../../../io/bytes/bytes.js';
import { Text, WritableComparator } from '../../../io/index.js';
import { looseRadixes, UNSIGNED } from '../../../io/order/radix-comparator.js';
import { IllegalArgumentException } from '../../../java-base/errors.js';
import { JobConf } from '../../model/job-conf.js';
import { confOf, type JobSettings } from '../../model/job-settings.js';
import { COMPARATOR_OPTIONS, parseKeyOptions } from './options.js';
import { SortKey } from './sort-key.js';

/** More bytes than any key has. */
const WHOLE = 2 ** 30 - 1;

/** Keys that agree on this many digits are compared whole: spelling them again for each digit would cost more. */
const MAX_DIGITS = 6;

/** What both APIs' KeyFieldBasedComparator is. */
export class KeyFieldOrder extends WritableComparator<Text> {
  /** The property that holds the options. */
  static readonly COMPARATOR_OPTIONS: string = COMPARATOR_OPTIONS;
  static {
    looseRadixes.set(this.prototype.compareRaw, (order: KeyFieldOrder) => ({
      digit: (bytes, start, end, depth) =>
        order.#left.spell(bytes, start, end, 4 * depth + 4).wordAt(4 * depth) ^ UNSIGNED,
      width: () => MAX_DIGITS,
    }));
  }

  #left!: SortKey;
  #right!: SortKey;

  /** It orders by the whole key until it is given the job's settings. */
  constructor() {
    super(Text);
    this.setConf(new JobConf(false));
  }

  /** Sets the options, such as `-k1,1 -k2,2nr`. */
  static setKeyFieldComparatorOptions(job: JobSettings, options: string): void {
    confOf(job).set(COMPARATOR_OPTIONS, options);
  }

  /** The options, or null. */
  static getKeyFieldComparatorOption(job: JobSettings): string | null {
    return confOf(job).get(COMPARATOR_OPTIONS);
  }

  override setConf(conf: Configuration): void {
    const keyClass = conf instanceof JobConf && conf.get('mapreduce.job.id') ? conf.getMapOutputKeyClass() : Text;
    if (keyClass !== Text && !(keyClass.prototype instanceof Text))
      throw new IllegalArgumentException(`KeyFieldBasedComparator sorts Text keys, but the job has ${keyClass.name}.`);
    const parts = parseKeyOptions(conf, conf.getTrimmed(COMPARATOR_OPTIONS) || '-k1');
    super.setConf(conf);
    this.#left = new SortKey(parts);
    this.#right = new SortKey(parts);
  }

  /** Compares whole keys and ignores the options, as in Hadoop. So an old-API reducer gets each distinct key. */
  override compare(a: Text, b: Text): number {
    return a.compareTo(b);
  }

  /** Compares by the options. This sorts, and groups for a new-API reducer. */
  override compareRaw(b1: Uint8Array, s1: number, l1: number, b2: Uint8Array, s2: number, l2: number): number {
    const a = this.#left.spell(b1, s1, s1 + l1, WHOLE);
    const b = this.#right.spell(b2, s2, s2 + l2, WHOLE);
    return compareBytes(a.bytes, 0, a.position, b.bytes, 0, b.position);
  }
}
