import type { Configuration } from '../../../conf/index.js';
import { NullWritable } from '../../../io/index.js';
import { type AnyClass, javaNameOf } from '../../../java-base/classes.js';
import { IOException } from '../../../java-base/errors.js';
import { getCompressOutput, getOutputCompressorClass } from '../output/output-compression.js';

/** Refuses the half of a record that a format has no place for, where Java drops it. */
export function requireNone(half: unknown, cure: string): void {
  if (half !== null && half !== undefined && !(half instanceof NullWritable))
    throw new IOException(`A ${half.constructor?.name} would be lost. ${cure}`);
}

/** What a format calls the codec that FileOutputFormat's settings ask for, if they ask for one. */
export function codecOfJob(
  conf: Configuration,
  format: string,
  names: Readonly<Record<string, string>>,
): string | undefined {
  if (!getCompressOutput(conf)) return undefined;
  const name = javaNameOf(getOutputCompressorClass(conf) as AnyClass).replace(/.*\./, '');
  if (Object.hasOwn(names, name)) return names[name];
  throw new IOException(`${format} has no codec like ${name}. Use one of ${Object.keys(names).join(', ')}.`);
}

export function optionalInt(conf: Configuration, property: string): number | undefined {
  return conf.getTrimmed(property) ? conf.getInt(property, 0) : undefined;
}

/** Takes the bytes of a writer that is made only to see whether it can be. */
export const NOWHERE = { write(): void {}, close(): void {} };
