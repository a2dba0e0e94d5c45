import { checkedLong, type Long } from '../java-base/long.js';
import { bytesOfInteger, decimalText, hexOf, integerOfBytes, unscaledOf } from './decimals.js';
import { misfit } from './misfit.js';
import { type Digits, dateText, daysOf, timeCountOf, timestampCountOf, timestampText, timeText } from './times.js';

/** What a stored integer or run of bytes means. Avro and Parquet agree on these. */
export type LogicalType =
  | { kind: 'decimal'; precision: number; scale: number }
  | { kind: 'date' }
  | { kind: 'time'; digits: Digits }
  | { kind: 'timestamp'; digits: Digits; isUtc: boolean }
  | { kind: 'uuid' };

/** How a value is stored: as an integer, as any number of bytes, or as so many. */
export type Storage = 'integer' | 'bytes' | number;

const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;

/** Turns what is stored into what a job gets. */
export function presenter(type: LogicalType): (stored: unknown) => unknown {
  switch (type.kind) {
    case 'decimal':
      return (stored) =>
        decimalText(stored instanceof Uint8Array ? integerOfBytes(stored) : (stored as Long), type.scale);
    case 'date':
      return (days) => dateText(days as number);
    case 'time':
      return (count) => timeText(count as Long, type.digits);
    case 'timestamp':
      return (count) => timestampText(count as Long, type.digits, type.isUtc);
    case 'uuid':
      return (bytes) => hexOf(bytes as Uint8Array).replace(/^(.{8})(.{4})(.{4})(.{4})/, '$1-$2-$3-$4-');
  }
}

/** The reverse. The caller checks that the result fits what stores it. */
export function storer(type: LogicalType, storage: Storage): (value: unknown) => unknown {
  switch (type.kind) {
    case 'decimal':
      return (value) => {
        const unscaled = unscaledOf(value, type.precision, type.scale);
        if (storage === 'integer') return checkedLong(unscaled, 'a decimal');
        return bytesOfInteger(unscaled, storage === 'bytes' ? undefined : storage);
      };
    case 'date':
      return daysOf;
    case 'time':
      return (value) => timeCountOf(value, type.digits);
    case 'timestamp':
      return (value) => timestampCountOf(value, type.digits, type.isUtc);
    case 'uuid':
      return (value) => {
        if (typeof value !== 'string' || !UUID.test(value)) throw misfit(value, 'a UUID');
        return bytesOfInteger(BigInt(`0x${value.replaceAll('-', '')}`), 16);
      };
  }
}
