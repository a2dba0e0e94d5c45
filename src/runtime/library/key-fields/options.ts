import type { Configuration } from '../../../conf/index.js';
import { indexOfBytes } from '../../../io/bytes/bytes.js';
import { encodeUtf8 } from '../../../io/bytes/utf8.js';
import { IllegalArgumentException } from '../../../java-base/errors.js';

export const COMPARATOR_OPTIONS = 'mapreduce.partition.keycomparator.options';
export const PARTITIONER_OPTIONS = 'mapreduce.partition.keypartitioner.options';

/** One `-k` option: a stretch of the key, and how it sorts. Fields and bytes count from 1. */
export class KeyPart {
  /** Where {@link locate} found the part. */
  start = 0;
  end = 0;

  /** A `lastField` of 0 is the key's end, and a `lastByte` of 0 that field's end. */
  constructor(
    private readonly separator: Uint8Array,
    private readonly position: { firstField: number; firstByte: number; lastField: number; lastByte: number },
    readonly numeric: boolean,
    readonly reverse: boolean,
  ) {}

  /** Finds the part in the key `bytes[from, to)`. Returns false if the key ends before the part starts. */
  locate(bytes: Uint8Array, from: number, to: number): boolean {
    const { firstField, firstByte, lastField, lastByte } = this.position;
    const first = this.skipFields(bytes, from, to, firstField - 1);
    this.start = first + firstByte - 1;
    if (this.start >= to) return false;
    if (lastField === 0) this.end = to;
    else {
      const last =
        lastField >= firstField
          ? this.skipFields(bytes, first, to, lastField - firstField)
          : this.skipFields(bytes, from, to, lastField - 1);
      this.end = Math.max(this.start, lastByte > 0 ? Math.min(last + lastByte, to) : this.fieldEnd(bytes, last, to));
    }
    return true;
  }

  private skipFields(bytes: Uint8Array, from: number, to: number, count: number): number {
    let at = from;
    for (let left = count; left > 0 && at < to; left--) at = this.fieldEnd(bytes, at, to) + this.separator.length;
    return Math.min(at, to);
  }

  private fieldEnd(bytes: Uint8Array, from: number, to: number): number {
    const found = indexOfBytes(bytes, from, to, this.separator);
    return found < 0 ? to : found;
  }
}

const KEY_OPTION = /^-k([1-9]\d*)(?:\.([1-9]\d*))?([nr]*)(?:,(\d+)(?:\.(\d+))?([nr]*))?$/;

/** The parts that options in the manner of Unix `sort` name, such as `-k1,1 -k2,2nr`. Empty options name none. */
export function parseKeyOptions(conf: Configuration, options: string): KeyPart[] {
  const separator = encodeUtf8(conf.get('mapreduce.map.output.key.field.separator') || '\t');
  const words = options.replace(/-k\s+/g, '-k').match(/\S+/g) ?? [];
  const isFlag = (word: string): boolean => /^-[nr]+$/.test(word);
  const keys = words.filter((word) => !isFlag(word));
  return (words.length > 0 && keys.length === 0 ? ['-k1'] : keys).map((word) => {
    const match = KEY_OPTION.exec(word);
    if (!match) {
      throw new IllegalArgumentException(
        `Invalid key option ${word} in "${options}". Use -n, -r and -kFIELD[.BYTE][nr][,FIELD[.BYTE][nr]].`,
      );
    }
    const [, firstField, firstByte = 1, firstFlags, lastField = 0, lastByte = 0, lastFlags = ''] = match;
    const flags = firstFlags + lastFlags || words.filter(isFlag).join('');
    const position = { firstField: +firstField, firstByte: +firstByte, lastField: +lastField, lastByte: +lastByte };
    return new KeyPart(separator, position, flags.includes('n'), flags.includes('r'));
  });
}
