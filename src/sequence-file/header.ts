import { type DataInput, type DataOutput, Text, type Writable } from '../io/index.js';
import { IOException } from '../java-base/errors.js';

// file    = header, then records or blocks
// header  = "SEQ", 6, key class, value class, compressed?, in blocks?, [codec class], metadata, 16 random bytes
// sync    = int -1, the header's 16 bytes
// record  = [sync], int length of key and value, int length of key, key, value (compressed under RECORD)
// block   = sync, vint records, four buffers: vint key lengths, keys, vint value lengths, values
// buffer  = vint compressed length, bytes

export const SYNC_ESCAPE = -1;
export const SYNC_BYTES = 16;
const VERSION = 6;

/** The bytes between sync marks, and so the smallest split. */
export const SYNC_INTERVAL: number = 100 << 10;

/** What a SequenceFile compresses: nothing, each value, or blocks of keys and values. */
export type CompressionType = 'NONE' | 'RECORD' | 'BLOCK';

/** The compression types by name. */
export const CompressionType: { readonly [Type in CompressionType]: Type } = {
  NONE: 'NONE',
  RECORD: 'RECORD',
  BLOCK: 'BLOCK',
};

/** The names and values that a SequenceFile's header carries. */
export class Metadata implements Writable {
  readonly #entries = new Map<string, string>();

  /** The value of a name, or null. */
  get(name: Text | string): Text | null {
    const value = this.#entries.get(`${name}`);
    return value === undefined ? null : new Text(value);
  }

  /** Sets the value of a name. */
  set(name: Text | string, value: Text | string): void {
    this.#entries.set(`${name}`, `${value}`);
  }

  /** A copy of the entries, sorted by name. */
  getMetadata(): [name: Text, value: Text][] {
    const entries = Array.from(this.#entries, ([name, value]): [Text, Text] => [new Text(name), new Text(value)]);
    return entries.sort(([a], [b]) => a.compareTo(b));
  }

  write(output: DataOutput): void {
    output.writeInt(this.#entries.size);
    for (const text of this.getMetadata().flat()) text.write(output);
  }

  readFields(input: DataInput): void {
    this.#entries.clear();
    for (let left = input.readInt(); left > 0; left--) this.set(Text.readString(input), Text.readString(input));
  }
}

export interface Header {
  keyClassName: string;
  valueClassName: string;
  compression: CompressionType;
  codecName: string | undefined;
  metadata: Metadata;
  sync: Uint8Array;
}

export function writeHeader(output: DataOutput, header: Header): void {
  output.writeBytes('SEQ');
  output.writeByte(VERSION);
  Text.writeString(output, header.keyClassName);
  Text.writeString(output, header.valueClassName);
  output.writeBoolean(header.compression !== 'NONE');
  output.writeBoolean(header.compression === 'BLOCK');
  if (header.codecName) Text.writeString(output, header.codecName);
  header.metadata.write(output);
  output.write(header.sync);
}

export function readHeader(input: DataInput): Header {
  for (const letter of 'SEQ') {
    if (input.readByte() !== letter.charCodeAt(0)) throw new IOException('It does not start with "SEQ".');
  }
  const version = input.readByte();
  if (version !== VERSION) throw new IOException(`It has version ${version}, and only ${VERSION} can be read.`);
  const [keyClassName, valueClassName] = [Text.readString(input), Text.readString(input)];
  const [compressed, inBlocks] = [input.readBoolean(), input.readBoolean()];
  const codecName = compressed ? Text.readString(input) : undefined;
  const metadata = new Metadata();
  metadata.readFields(input);
  const sync = new Uint8Array(SYNC_BYTES);
  input.readFully(sync);
  const compression = !compressed ? 'NONE' : inBlocks ? 'BLOCK' : 'RECORD';
  return { keyClassName, valueClassName, compression, codecName, metadata, sync };
}
