import type { Encoding } from 'hyparquet/src/types.js';
import { decodeUtf8 } from '../../io/bytes/utf8.js';
import { IOException } from '../../java-base/errors.js';
import { checkedLong, type Long, longFromBits } from '../../java-base/long.js';
import { hyparquet } from '../../records/libraries.node.js';
import { presenter } from '../../records/logical-types.js';
import { damaged } from '../../records/record-file.js';
import { StringSlicer } from '../../records/strings.js';
import { timestampText } from '../../records/times.js';
import { JULIAN_EPOCH, type Meaning } from '../meaning.js';
import type { SchemaElement } from '../schema.js';
import { readRuns } from './runs.js';

/** Gives a page's next value. Values are made one by one, so that most die young. */
export type Values = () => unknown;

const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/** The `count` values that a page spells out, as a job gets them. */
export function valuesOf(
  bytes: Uint8Array,
  encoding: Encoding,
  count: number,
  element: SchemaElement,
  meaning: Meaning,
): Values {
  if (meaning.kind === 'text' && encoding === 'PLAIN') return plainStrings(bytes);
  const stored =
    encoding === 'PLAIN' ? plainValues(bytes, count, element) : decodedValues(bytes, encoding, count, element);
  const present = presenterOf(element, meaning);
  return present ? () => present(stored() as never) : stored;
}

function presenterOf({ type }: SchemaElement, meaning: Meaning): ((stored: never) => unknown) | undefined {
  switch (meaning.kind) {
    case 'text':
      return (bytes: Uint8Array) => decodeUtf8(bytes, 0, bytes.length);
    case 'float16':
      return hyparquet().parseFloat16;
    case 'integer':
      if (meaning.isSigned) return undefined;
      return type === 'INT32'
        ? (value: number) => value >>> 0
        : (value: Long) => (value < 0 ? BigInt.asUintN(64, BigInt(value)) : value);
    case 'stored':
    case 'unfit':
      return type?.endsWith('BYTE_ARRAY') ? (bytes: Uint8Array) => new Uint8Array(bytes) : undefined;
    default:
      return presenter(meaning);
  }
}

function plainStrings(bytes: Uint8Array): Values {
  const view = viewOf(bytes);
  const strings = new StringSlicer();
  let at = 0;
  return () => {
    const start = at + 4;
    at = endOfBytes(view, start);
    return strings.decode(bytes, start, at, bytes.length);
  };
}

/** Where the bytes end whose length stands before `start`. */
function endOfBytes(view: DataView, start: number): number {
  const end = start + view.getUint32(start - 4, true);
  if (end > view.byteLength) throw damaged(`a value of ${end - start} bytes does not fit its page`);
  return end;
}

function plainValues(bytes: Uint8Array, count: number, { type, type_length: length = 0 }: SchemaElement): Values {
  const view = viewOf(bytes);
  const width =
    { BOOLEAN: 1 / 8, INT32: 4, FLOAT: 4, INT64: 8, DOUBLE: 8, INT96: 12, BYTE_ARRAY: 4 }[type as string] ?? length;
  if (!(width > 0) || count * width > bytes.length)
    throw damaged(`a page of ${bytes.length} bytes claims ${count} values`);
  const longAt = (start: number): Long => longFromBits(view.getInt32(start + 4, true), view.getInt32(start, true));
  let at = 0;
  switch (type) {
    case 'BOOLEAN':
      return () => ((bytes[at >> 3] >> (at++ & 7)) & 1) === 1;
    case 'INT32':
      return () => view.getInt32(4 * at++, true);
    case 'INT64':
      return () => longAt(8 * at++);
    case 'FLOAT':
      return () => view.getFloat32(4 * at++, true);
    case 'DOUBLE':
      return () => view.getFloat64(8 * at++, true);
    case 'INT96':
      return () => timestampText(longAt(12 * at), 9, true, view.getInt32(12 * at++ + 8, true) - JULIAN_EPOCH);
    case 'BYTE_ARRAY':
      return () => {
        const start = at + 4;
        at = endOfBytes(view, start);
        return bytes.subarray(start, at);
      };
    default:
      return () => bytes.subarray(width * at, width * ++at);
  }
}

/** The encodings that are decoded a page at a time. */
function decodedValues(bytes: Uint8Array, encoding: Encoding, count: number, element: SchemaElement): Values {
  const values = count === 0 ? [] : decodePage(bytes, encoding, count, element);
  let at = 0;
  if (element.type === 'BOOLEAN') return () => values[at++] === 1;
  return element.type === 'INT64' ? () => checkedLong(values[at++] as bigint, 'a long') : () => values[at++];
}

function decodePage(bytes: Uint8Array, encoding: Encoding, count: number, element: SchemaElement): ArrayLike<unknown> {
  const { type = 'BOOLEAN', type_length: length } = element;
  const library = hyparquet();
  // A copy, since the library would let a false length reach into the rest of the buffer.
  const reader = { view: viewOf(new Uint8Array(bytes)), offset: 0 };
  if (encoding === 'RLE' && type === 'BOOLEAN') {
    const values = new Int32Array(count);
    readRuns(bytes.subarray(4), 1, values, count);
    return values;
  }
  if (encoding === 'DELTA_BINARY_PACKED' && (type === 'INT32' || type === 'INT64')) {
    const values = type === 'INT32' ? new Int32Array(count) : new BigInt64Array(count);
    library.deltaBinaryUnpack(reader, count, values);
    return values;
  }
  if (/^DELTA_(LENGTH_)?BYTE_ARRAY$/.test(encoding) && type.endsWith('BYTE_ARRAY')) {
    const values: Uint8Array[] = [];
    (encoding === 'DELTA_BYTE_ARRAY' ? library.deltaByteArray : library.deltaLengthByteArray)(reader, count, values);
    if (reader.offset > bytes.length) throw damaged('its values do not fit a page');
    return values;
  }
  if (encoding === 'BYTE_STREAM_SPLIT') {
    if (count * (length || 1) > bytes.length) throw damaged(`a page of ${bytes.length} bytes claims ${count} values`);
    return library.byteStreamSplit(reader, count, type, length);
  }
  if (encoding === 'ALP') return library.alpDecode(reader, count, type);
  throw new IOException(`dualmr cannot read ${type} in the encoding ${encoding ?? 'that a page names'}.`);
}
