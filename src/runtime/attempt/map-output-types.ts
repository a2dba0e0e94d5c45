import { type AnyClass, javaNameOf } from '../../java-base/classes.js';
import { IOException } from '../../java-base/errors.js';
import type { JobConf } from '../model/job-conf.js';

/** Checks that records bound for the shuffle are of exactly the classes that will read them back. */
export class MapOutputTypes {
  private readonly keyClass: AnyClass;
  private readonly valueClass: AnyClass;

  constructor(
    conf: JobConf,
    private readonly stage: 'map' | 'combiner',
  ) {
    this.keyClass = conf.getMapOutputKeyClass();
    this.valueClass = conf.getMapOutputValueClass();
  }

  check(key: unknown, value: unknown): void {
    if (key?.constructor !== this.keyClass) throw this.mismatch('key', this.keyClass, key);
    if (value?.constructor !== this.valueClass) throw this.mismatch('value', this.valueClass, value);
  }

  private mismatch(part: 'key' | 'value', expected: AnyClass, given: unknown): IOException {
    const writable = typeof (given as { write?: unknown } | null)?.write === 'function';
    const cls = given?.constructor as AnyClass | undefined;
    const cure = !writable
      ? `Emit a ${expected.name}, or NullWritable.get() for nothing.`
      : this.stage === 'map'
        ? `Call setMapOutput${part === 'key' ? 'Key' : 'Value'}Class(${cls?.name}) on the job.`
        : 'A combiner must emit the classes that it is given.';
    const received = cls ? javaNameOf(cls) : given;
    return new IOException(
      `Type mismatch in ${part} from ${this.stage}: expected ${javaNameOf(expected)}, received ${received}\n${cure}`,
    );
  }
}
