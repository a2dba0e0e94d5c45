import type { Configuration } from '../../../conf/index.js';
import type { Path } from '../../../fs/index.js';
import { encodeUtf8 } from '../../../io/bytes/utf8.js';
import { type DataOutputStream, NullWritable, Text } from '../../../io/index.js';
import type { RecordSink } from '../../model/ports.js';
import { outputCodec } from './output-compression.js';
import { createOutputFile } from './output-files.js';

const LF = 10;

export const OUTPUT_SEPARATOR = 'mapreduce.output.textoutputformat.separator';

/** Starts a text file, compressed if the job says so. `fileWith` gives its path for the codec's suffix. */
export function openTextSink(conf: Configuration, fileWith: (suffix: string) => Path): TextSink {
  const codec = outputCodec(conf);
  const file = createOutputFile(conf, fileWith(codec?.getDefaultExtension() ?? ''));
  return new TextSink(codec?.createOutputStream(file) ?? file, conf.get(OUTPUT_SEPARATOR, '\t'));
}

/** Writes a line for each record. A null or NullWritable key or value is left out with its separator. */
export class TextSink implements RecordSink {
  private readonly separator: Uint8Array;

  constructor(
    private readonly output: DataOutputStream,
    separator: string = '\t',
  ) {
    this.separator = encodeUtf8(separator);
  }

  write(key: unknown, value: unknown): void {
    const hasKey = isPresent(key);
    const hasValue = isPresent(value);
    if (hasKey) this.print(key);
    if (hasKey && hasValue) this.output.writeRange(this.separator, 0, this.separator.length);
    if (hasValue) this.print(value);
    if (hasKey || hasValue) this.output.writeByte(LF);
  }

  close(): void {
    this.output.close();
  }

  private print(field: unknown): void {
    if (field instanceof Text) field.writeContent(this.output);
    else this.output.writeUtf8(printed(field as object));
  }
}

/** A key or value as text. `[object Object]` would lose its content, so a class with no `toString` is an error. */
export function printed(field: object): string {
  if (field.toString !== Object.prototype.toString) return `${field.toString()}`;
  throw new TypeError(`Cannot print a ${field.constructor.name} as text. Give the class a toString method.`);
}

function isPresent(field: unknown): boolean {
  if (field === undefined)
    throw new TypeError('A key or value is undefined. To write none, pass NullWritable.get() or null.');
  return field !== null && !(field instanceof NullWritable);
}
