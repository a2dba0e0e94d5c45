import { cloneWritable, type Writable } from '../../../io/writable.js';
import type { Class } from '../../../java-base/classes.js';
import { IllegalArgumentException } from '../../../java-base/errors.js';
import { JobConf } from '../../model/job-conf.js';
import { confOf, type JobSettings } from '../../model/job-settings.js';
import { adapt } from '../../model/ports.js';
import { synchronous } from '../reader-source.js';

const ALL = 2 ** 31 - 1;

/** Passes a split's keys to `take` until that returns false. */
type SplitReader<K> = (take: (key: K) => boolean) => void;

function splitReaders<K>(format: object, job: JobSettings): SplitReader<K>[] {
  const given = confOf(job);
  const input = adapt(
    'inputFormat',
    format.constructor as Class,
    given instanceof JobConf ? given : new JobConf(given),
  );
  return input.getSplits().map((split) => (take) => {
    const source = synchronous(input.open(split), "A sampler's reader");
    try {
      while (source.next() && take(source.key as K));
    } finally {
      source.close();
    }
  });
}

/** A copy that does not pin the reader's buffer. */
function kept<K>(key: K): K {
  return cloneWritable(key as Writable) as K;
}

function positive(name: string, value: number): number {
  if (value > 0) return value;
  throw new IllegalArgumentException(`A sampler's ${name} must be above 0, not ${value}.`);
}

/** Takes the first keys of each split. It is the cheapest, and suits input in random order. */
export class SplitSampler<K, _V = unknown> {
  readonly #numSamples: number;
  readonly #maxSplits: number;

  /** Takes `numSamples` keys in all, from the first `maxSplitsSampled` splits. */
  constructor(numSamples: number, maxSplitsSampled: number = ALL) {
    this.#numSamples = positive('numSamples', numSamples);
    this.#maxSplits = positive('maxSplitsSampled', maxSplitsSampled);
  }

  /** Some of the keys that an input format of either API reads for a job. */
  getSample(format: object, job: JobSettings): K[] {
    const readers = splitReaders<K>(format, job).slice(0, this.#maxSplits);
    const share = Math.floor(this.#numSamples / readers.length);
    const sample: K[] = [];
    for (const [i, read] of readers.entries()) read((key) => sample.push(kept(key)) < (i + 1) * share);
    return sample;
  }
}

/** Takes keys at regular intervals. It suits sorted input. */
export class IntervalSampler<K, _V = unknown> {
  readonly #freq: number;
  readonly #maxSplits: number;

  /** Takes the fraction `freq` of the keys of the first `maxSplitsSampled` splits. */
  constructor(freq: number, maxSplitsSampled: number = ALL) {
    this.#freq = positive('freq', freq);
    this.#maxSplits = positive('maxSplitsSampled', maxSplitsSampled);
  }

  /** Some of the keys that an input format of either API reads for a job. */
  getSample(format: object, job: JobSettings): K[] {
    const sample: K[] = [];
    let seen = 0;
    for (const read of splitReaders<K>(format, job).slice(0, this.#maxSplits)) {
      read((key) => {
        if (sample.length / ++seen < this.#freq) sample.push(kept(key));
        return true;
      });
    }
    return sample;
  }
}

/** Takes keys at random, and suits any input. The same input gives the same sample. */
export class RandomSampler<K, _V = unknown> {
  readonly #freq: number;
  readonly #numSamples: number;
  readonly #maxSplits: number;

  /**
   * Takes each key with the chance `freq`, and keeps `numSamples` of those. It reads `maxSplitsSampled` splits, and
   * more while the sample is short.
   */
  constructor(freq: number, numSamples: number, maxSplitsSampled: number = ALL) {
    this.#freq = positive('freq', freq);
    this.#numSamples = positive('numSamples', numSamples);
    this.#maxSplits = positive('maxSplitsSampled', maxSplitsSampled);
  }

  /** Some of the keys that an input format of either API reads for a job. */
  getSample(format: object, job: JobSettings): K[] {
    const random = repeatableRandom();
    const unread = splitReaders<K>(format, job);
    const sample: K[] = [];
    let taken = 0;
    for (let i = 0; unread.length > 0 && (i < this.#maxSplits || sample.length < this.#numSamples); i++) {
      const [read] = unread.splice(Math.floor(random() * unread.length), 1);
      read((key) => {
        if (random() >= this.#freq) return true;
        // Reservoir sampling: each key taken so far is equally likely to stay.
        const slot = ++taken <= this.#numSamples ? taken - 1 : Math.floor(random() * taken);
        if (slot < this.#numSamples) sample[slot] = kept(key);
        return true;
      });
    }
    return sample;
  }
}

/** A xorshift generator of numbers from 0 up to 1. */
function repeatableRandom(): () => number {
  let state = 0x2545f491;
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
}
