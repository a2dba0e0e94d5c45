import type { Long } from '../java-base/long.js';
import { misfit } from './misfit.js';

/** No system stores more digits, and a false count must not make long strings. */
export const MAX_PRECISION = 1000;

const DECIMAL = /^([+-]?)(?=\.?\d)(\d*)(?:\.(\d*))?(?:e([+-]?\d{1,4}))?$/i;

/** A decimal as text, such as `12.30` for 1230 at scale 2. */
export function decimalText(unscaled: Long, scale: number): string {
  if (scale === 0) return `${unscaled}`;
  const digits = `${unscaled < 0 ? -unscaled : unscaled}`.padStart(scale + 1, '0');
  return `${unscaled < 0 ? '-' : ''}${digits.slice(0, -scale)}.${digits.slice(-scale)}`;
}

/** The digits of a decimal that is given as text or as a number. It is never rounded. */
export function unscaledOf(value: unknown, precision: number, scale: number): bigint {
  const isScalar = typeof value === 'string' || typeof value === 'number' || typeof value === 'bigint';
  const parts = isScalar ? DECIMAL.exec(`${value}`) : null;
  if (parts) {
    const [, sign, whole, fraction = '', exponent = 0] = parts;
    const shift = scale + Number(exponent) - fraction.length;
    const all = (whole + fraction).replace(/^0+/, '');
    const digits = all === '' ? '' : shift >= 0 ? all + '0'.repeat(shift) : all.slice(0, shift);
    if (digits.length <= precision && (shift >= 0 || /^0*$/.test(all.slice(shift)))) return BigInt(`${sign}0${digits}`);
  }
  throw misfit(value, `a decimal of at most ${precision - scale} digits before the point and ${scale} after it`);
}

export function hexOf(bytes: Uint8Array): string {
  let hex = '';
  for (const byte of bytes) hex += (byte < 16 ? '0' : '') + byte.toString(16);
  return hex;
}

/** The integer that bytes spell in two's complement, the highest first. */
export function integerOfBytes(bytes: Uint8Array): Long {
  let value = (bytes[0] << 24) >> 24;
  for (let i = 1; i < bytes.length; i++) {
    value = value * 256 + bytes[i];
    if (Math.abs(value) >= 2 ** 52) return BigInt.asIntN(8 * bytes.length, BigInt(`0x${hexOf(bytes)}`));
  }
  return value;
}

/** The reverse, in `size` bytes or else in as few as it takes. */
export function bytesOfInteger(value: bigint, size?: number): Uint8Array {
  const bytes = new Uint8Array(size ?? ((value < 0n ? ~value : value).toString(2).length >> 3) + 1);
  let rest = value;
  for (let i = bytes.length - 1; i >= 0; i--, rest >>= 8n) bytes[i] = Number(rest & 255n);
  return bytes;
}

/** The most digits that always fit so many bytes. */
export function digitsIn(size: number): number {
  return Math.floor((8 * size - 1) * Math.log10(2));
}
