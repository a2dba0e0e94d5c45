import { digitsIn, MAX_PRECISION } from '../records/decimals.js';
import type { LogicalType } from '../records/logical-types.js';
import type { Digits } from '../records/times.js';
import type { SchemaElement } from './schema.js';

/** What a column's annotation makes of its stored values. */
export type Meaning =
  | LogicalType
  | { kind: 'text' }
  | { kind: 'float16' }
  | { kind: 'integer'; bits: number; isSigned: boolean }
  /** The annotation changes nothing, or there is none. */
  | { kind: 'stored' }
  /** The annotation cannot apply to the column's type. */
  | { kind: 'unfit' };

export const UNIT_DIGITS: Readonly<Record<string, Digits>> = { MILLIS: 3, MICROS: 6, NANOS: 9 };

export function meaningOf(element: SchemaElement): Meaning {
  const meaning = annotated(element);
  return isFit(meaning, element) ? meaning : { kind: 'unfit' };
}

/** A file may have the newer logical type, the older converted type, or both. */
function annotated({
  logical_type: logical,
  converted_type: converted,
  precision = 0,
  scale = 0,
}: SchemaElement): Meaning {
  if (logical?.type === 'DECIMAL') return { kind: 'decimal', precision: logical.precision, scale: logical.scale };
  if (logical?.type === 'INTEGER') return { kind: 'integer', bits: logical.bitWidth, isSigned: logical.isSigned };
  if (logical?.type === 'TIME') return { kind: 'time', digits: UNIT_DIGITS[logical.unit] };
  if (logical?.type === 'TIMESTAMP')
    return { kind: 'timestamp', digits: UNIT_DIGITS[logical.unit], isUtc: logical.isAdjustedToUTC };
  const [name, detail] = (logical?.type ?? converted ?? '').split('_');
  if (/^(STRING|UTF8|ENUM|JSON)$/.test(name)) return { kind: 'text' };
  if (name === 'DECIMAL') return { kind: 'decimal', precision, scale };
  if (name === 'INT' || name === 'UINT') return { kind: 'integer', bits: Number(detail), isSigned: name === 'INT' };
  if (name === 'TIME') return { kind: 'time', digits: UNIT_DIGITS[detail] };
  if (name === 'TIMESTAMP') return { kind: 'timestamp', digits: UNIT_DIGITS[detail], isUtc: true };
  if (name === 'DATE') return { kind: 'date' };
  return { kind: name === 'UUID' ? 'uuid' : name === 'FLOAT16' ? 'float16' : 'stored' };
}

function isFit(meaning: Meaning, { type, type_length: length = 0 }: SchemaElement): boolean {
  const size = type === 'FIXED_LEN_BYTE_ARRAY' ? length : undefined;
  switch (meaning.kind) {
    case 'text':
      return type === 'BYTE_ARRAY';
    case 'decimal': {
      const most =
        type === 'BYTE_ARRAY' ? MAX_PRECISION : digitsIn(type === 'INT32' ? 4 : type === 'INT64' ? 8 : (size ?? 0));
      return (
        meaning.scale >= 0 && meaning.scale <= meaning.precision && meaning.precision <= Math.min(most, MAX_PRECISION)
      );
    }
    case 'integer':
      return meaning.bits === 64 ? type === 'INT64' : type === 'INT32' && [8, 16, 32].includes(meaning.bits);
    case 'date':
      return type === 'INT32';
    case 'time':
      return meaning.digits !== undefined && type === (meaning.digits === 3 ? 'INT32' : 'INT64');
    case 'timestamp':
      return meaning.digits !== undefined && type === 'INT64';
    case 'uuid':
      return size === 16;
    case 'float16':
      return size === 2;
    default:
      return true;
  }
}

/** INT96, the timestamp of Hive, Impala and Spark, counts nanoseconds into a Julian day. This is 1970's first. */
export const JULIAN_EPOCH = 2_440_588;
