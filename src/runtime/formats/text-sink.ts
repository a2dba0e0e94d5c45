import type { Configuration } from '../../conf/index.js';
import type { DataOutputStream } from '../../io/data-streams.js';
import { NullWritable } from '../../io/null-writable.js';
import { Text } from '../../io/text.js';
import { encodeUtf8 } from '../../io/utf8.js';
import type { RecordSink } from '../ports.js';

const LF = 10;

export function outputSeparator(conf: Configuration): string {
  return conf.get('mapreduce.output.textoutputformat.separator', '\t');
}

/** Writes a line for each record. A null or NullWritable key or value is left out with its separator. */
export class TextSink implements RecordSink {
  private readonly separator: Uint8Array;

  constructor(
    private readonly output: DataOutputStream,
    separator: string,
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
    else if ((field as object).toString !== Object.prototype.toString) this.output.writeUtf8(`${field}`);
    else
      throw new TypeError(
        `Text output cannot print a ${(field as object).constructor.name}. Give the class a toString method.`,
      );
  }
}

function isPresent(field: unknown): boolean {
  if (field === undefined)
    throw new TypeError('A key or value is undefined. To write none, pass NullWritable.get() or null.');
  return field !== null && !(field instanceof NullWritable);
}
