import type { Configuration } from '../../conf/index.js';
import { int32At } from '../../io/bytes/bytes.js';
import { DataInput } from '../../io/bytes/data-input.js';
import { vintSize } from '../../io/bytes/vint.js';
import { newConfigured } from '../../io/configured.js';
import { WritableComparator } from '../../io/order/comparator.js';
import type { Writable } from '../../io/writable.js';
import { DoubleWritable } from '../../io/writables/float-writables.js';
import { IntWritable } from '../../io/writables/int-writables.js';
import { LongWritable } from '../../io/writables/long-writables.js';
import { Text } from '../../io/writables/text.js';
import type { Class } from '../../java-base/classes.js';
import { IOException } from '../../java-base/errors.js';

/** Makes Writables of one class from ranges of bytes that never change. */
export interface Decoder<T extends Writable = Writable> {
  read(bytes: Uint8Array, start: number, end: number): T;
  refill(target: T, bytes: Uint8Array, start: number, end: number): void;
}

/** The commonest classes have decoders of their own, small enough to be inlined into a reducer's loop. */
export function decoderOf(cls: Class<Writable>, conf: Configuration): Decoder {
  if (cls === Text) return new TextDecoding();
  if (cls === IntWritable) return new IntDecoding();
  if (cls === LongWritable) return new LongDecoding();
  if (cls === DoubleWritable) return new DoubleDecoding();
  return new AnyDecoding(cls, conf);
}

class AnyDecoding implements Decoder {
  private readonly input = new DataInput();
  private readonly configurable: boolean;

  constructor(
    private readonly cls: Class<Writable>,
    private readonly conf: Configuration,
  ) {
    this.configurable = 'setConf' in cls.prototype;
  }

  read(bytes: Uint8Array, start: number, end: number): Writable {
    const target = this.configurable ? newConfigured(this.cls, this.conf) : new this.cls();
    this.refill(target, bytes, start, end);
    return target;
  }

  refill(target: Writable, bytes: Uint8Array, start: number, end: number): void {
    const input = this.input;
    target.readFields(input.view(bytes, start, end));
    if (input.position !== end) throw this.unread(end - input.position);
  }

  private unread(count: number): IOException {
    return new IOException(
      `${this.cls.name}.readFields left ${count} bytes unread. It must read all that write wrote.`,
    );
  }
}

class TextDecoding implements Decoder<Text> {
  read(bytes: Uint8Array, start: number, end: number): Text {
    const target = new Text();
    this.refill(target, bytes, start, end);
    return target;
  }

  refill(target: Text, bytes: Uint8Array, start: number, end: number): void {
    target.view(bytes, end - start <= 128 ? start + 1 : start + vintSize(bytes[start]), end);
  }
}

class IntDecoding implements Decoder<IntWritable> {
  read(bytes: Uint8Array, start: number): IntWritable {
    return new IntWritable(int32At(bytes, start));
  }

  refill(target: IntWritable, bytes: Uint8Array, start: number): void {
    target.set(int32At(bytes, start));
  }
}

class LongDecoding implements Decoder<LongWritable> {
  read(bytes: Uint8Array, start: number): LongWritable {
    return new LongWritable(WritableComparator.readExactLong(bytes, start));
  }

  refill(target: LongWritable, bytes: Uint8Array, start: number): void {
    target.set(WritableComparator.readExactLong(bytes, start));
  }
}

class DoubleDecoding implements Decoder<DoubleWritable> {
  read(bytes: Uint8Array, start: number): DoubleWritable {
    return new DoubleWritable(WritableComparator.readDouble(bytes, start));
  }

  refill(target: DoubleWritable, bytes: Uint8Array, start: number): void {
    target.set(WritableComparator.readDouble(bytes, start));
  }
}
