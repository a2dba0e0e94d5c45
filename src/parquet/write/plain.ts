import type { Statistics } from 'hyparquet/src/types.js';
import { writeDouble, writeFloat } from '../../avro/binary.js';
import { compareBytes, WORDS } from '../../io/bytes/bytes.js';
import { DataOutputBuffer } from '../../io/bytes/data-output.js';
import { checkedLength } from '../../io/bytes/limits.js';
import { IllegalArgumentException } from '../../java-base/errors.js';
import { highBits, type Long, lowBits } from '../../java-base/long.js';
import { storer } from '../../records/logical-types.js';
import * as fit from '../../records/misfit.js';
import { timestampCountOf } from '../../records/times.js';
import { JULIAN_EPOCH, type Meaning, meaningOf } from '../meaning.js';
import type { Column } from '../schema.js';

/** Checks a value and appends it in the plain encoding, but a boolean as a whole byte. */
export type Put = (value: unknown, output: DataOutputBuffer) => void;

const DAY_NANOS = 86_400_000_000_000n;

/** The least and the greatest value of a column chunk, by which other readers skip row groups. */
export class Bounds {
  private least: Long = Number.POSITIVE_INFINITY;
  private greatest: Long = Number.NEGATIVE_INFINITY;
  private readonly leastBytes = new DataOutputBuffer();
  private readonly greatestBytes = new DataOutputBuffer();
  private hasBytes = false;
  private hasNaN = false;

  constructor(private readonly column: Column) {}

  addNumber(value: Long): void {
    if (value < this.least) this.least = value;
    if (value > this.greatest) this.greatest = value;
    else if (Number.isNaN(value)) this.hasNaN = true;
  }

  /** Notes what has been written from `start` on. */
  addBytes({ bytes, position }: DataOutputBuffer, start: number): void {
    const { leastBytes: least, greatestBytes: greatest, hasBytes } = this;
    if (!hasBytes || compareBytes(bytes, start, position - start, least.bytes, 0, least.position) < 0)
      least.reset().writeRange(bytes, start, position);
    if (!hasBytes || compareBytes(bytes, start, position - start, greatest.bytes, 0, greatest.position) > 0)
      greatest.reset().writeRange(bytes, start, position);
    this.hasBytes = true;
  }

  statistics(): Statistics {
    const { element } = this.column.node;
    const { least, greatest } = this;
    const isDecimal = meaningOf(element).kind === 'decimal';
    // The bytes of a decimal have another order, and a NaN has no place in any.
    if (this.hasBytes && !isDecimal && element.converted_type !== 'INTERVAL')
      return { min_value: this.leastBytes.getData(), max_value: this.greatestBytes.getData() };
    if (this.hasNaN || least > greatest) return {};
    if (element.type === 'INT64' || isDecimal) return { min_value: BigInt(least), max_value: BigInt(greatest) };
    return { min_value: least === 0 ? -0 : least, max_value: greatest === 0 ? 0 : greatest };
  }
}

/** @param bounds Gives the bounds that are to learn of each value. */
export function putterOf(column: Column, bounds: () => Bounds): Put {
  const { element, avro } = column.node;
  const meaning = meaningOf(element);
  const put = storedPutter(column, meaning, bounds);
  if (avro?.type.kind === 'enum') {
    const indexes = new Map(avro.type.symbols.map((symbol, index) => [symbol, index]));
    return (value, output) => {
      fit.asSymbol(value, indexes);
      put(value, output);
    };
  }
  switch (meaning.kind) {
    case 'float16':
      throw new IllegalArgumentException(`dualmr does not write FLOAT16. Make ${column.path.join('.')} a float.`);
    case 'text':
    case 'integer':
    case 'stored':
    case 'unfit':
      return put;
    default: {
      const store = storer(
        meaning,
        element.type === 'BYTE_ARRAY'
          ? 'bytes'
          : element.type?.startsWith('INT')
            ? 'integer'
            : (element.type_length as number),
      );
      return (value, output) => put(store(value), output);
    }
  }
}

function storedPutter({ node: { element } }: Column, meaning: Meaning, bounds: () => Bounds): Put {
  const checked = (otherwise: (value: unknown) => Long): ((value: unknown) => Long) =>
    meaning.kind === 'integer' ? (value) => fit.asInteger(value, meaning.bits, meaning.isSigned) : otherwise;
  switch (element.type) {
    case 'BOOLEAN':
      return (value, output) => {
        output.writeBoolean(fit.asBoolean(value));
        bounds().addNumber(Number(value));
      };
    case 'INT32': {
      const check = checked(fit.asInt);
      return (value, output) => {
        const int = Number(check(value));
        putInt(int, output);
        bounds().addNumber(int);
      };
    }
    case 'INT64': {
      const check = checked(fit.asLong);
      return (value, output) => {
        const long = check(value);
        putLong(long, output);
        bounds().addNumber(long);
      };
    }
    case 'FLOAT':
      return (value, output) => {
        const float = fit.asFloat(value);
        writeFloat(float, output);
        bounds().addNumber(float);
      };
    case 'DOUBLE':
      return (value, output) => {
        writeDouble(fit.asDouble(value), output);
        bounds().addNumber(value as number);
      };
    case 'INT96':
      return putInt96;
    case 'BYTE_ARRAY':
      return (value, output) => {
        putInt(0, output);
        const start = output.position;
        if (meaning.kind === 'text') output.writeUtf8(fit.asString(value));
        else output.write(fit.asBytes(value));
        (output.bytes[WORDS] as DataView).setInt32(start - 4, checkedLength(output.position - start), true);
        bounds().addBytes(output, start);
      };
    default:
      return (value, output) => {
        const start = output.position;
        output.write(fit.asBytes(value, element.type_length));
        bounds().addBytes(output, start);
      };
  }
}

export function putInt(value: number, output: DataOutputBuffer): void {
  const at = output.reserve(4);
  (output.bytes[WORDS] as DataView).setInt32(at, value, true);
  output.position = at + 4;
}

function putLong(value: Long, output: DataOutputBuffer): void {
  putInt(lowBits(value), output);
  putInt(highBits(value), output);
}

function putInt96(value: unknown, output: DataOutputBuffer): void {
  const count = timestampCountOf(value, 9, true);
  const nanos = BigInt(typeof count === 'bigint' ? count : fit.asLong(count));
  const ofDay = ((nanos % DAY_NANOS) + DAY_NANOS) % DAY_NANOS;
  putLong(ofDay, output);
  putInt(fit.asInt(Number((nanos - ofDay) / DAY_NANOS) + JULIAN_EPOCH), output);
}
