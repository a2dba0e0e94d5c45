// How property values spell lengths of time.

import { parseInteger } from './values.js';

/** A unit of time, named as in Java's `TimeUnit`. */
export type TimeUnitName = 'NANOSECONDS' | 'MICROSECONDS' | 'MILLISECONDS' | 'SECONDS' | 'MINUTES' | 'HOURS' | 'DAYS';

const UNITS: Record<TimeUnitName, { suffix: string; nanos: bigint }> = {
  NANOSECONDS: { suffix: 'ns', nanos: 1n },
  MICROSECONDS: { suffix: 'us', nanos: 1_000n },
  MILLISECONDS: { suffix: 'ms', nanos: 1_000_000n },
  SECONDS: { suffix: 's', nanos: 1_000_000_000n },
  MINUTES: { suffix: 'm', nanos: 60_000_000_000n },
  HOURS: { suffix: 'h', nanos: 3_600_000_000_000n },
  DAYS: { suffix: 'd', nanos: 86_400_000_000_000n },
};

/** A length such as `90s` in whole units, or undefined for other text. A bare number is in that unit already. */
export function parseDuration(text: string, unit: TimeUnitName): bigint | undefined {
  const [, digits = '', suffix] = /^([+-]?\d+)([a-z]*)$/.exec(text.toLowerCase()) ?? [];
  const written = suffix ? Object.values(UNITS).find((each) => each.suffix === suffix) : UNITS[unit];
  const count = parseInteger(digits);
  return written && count !== undefined ? (count * written.nanos) / UNITS[unit].nanos : undefined;
}

export function nanosIn(unit: TimeUnitName): bigint {
  return UNITS[unit].nanos;
}

export function durationSuffix(unit: TimeUnitName): string {
  return UNITS[unit].suffix;
}
