import { previewUtf8 } from '../../io/bytes/utf8.js';
import { Text } from '../../io/writables/text.js';

/** Why an attempt or a job failed, as plain data. */
export interface Failure {
  /** The error's class, such as `TypeError`. */
  name: string;
  /** The error's message. */
  message: string;
  /** The name, the message, the stack and any causes. */
  stack: string;
  /** Where the task was, such as `reading file:/in/a.txt at offset 120`. */
  location?: string;
  /** The input record at hand, such as `Line 7: "fig,,3"`. */
  record?: string;
}

/** Where a task is. */
export type Place = Pick<Failure, 'location' | 'record'>;

const MAX_CAUSES = 5;
const MAX_KEY_LENGTH = 200;

export function failureOf(thrown: unknown, place?: Place): Failure {
  if (!(thrown instanceof Error)) {
    const message = typeof thrown === 'object' && thrown ? describeKey(thrown) : String(thrown);
    return { name: 'Error', message, stack: `Thrown: ${message}`, ...place };
  }
  const chain = [thrown];
  for (let cause = thrown.cause; cause instanceof Error && chain.length <= MAX_CAUSES; cause = cause.cause)
    chain.push(cause);
  return { name: thrown.name, message: thrown.message, stack: chain.map(stackOf).join('\nCaused by: '), ...place };
}

/** An Error that stands for a failure in another process. */
export function errorOf({ name, message, stack }: Failure): Error {
  return Object.assign(new Error(message), { name, stack });
}

/** The start of some text for a message, with its control characters escaped. */
export function describeBytes(bytes: Uint8Array): string {
  return JSON.stringify(previewUtf8(bytes.subarray(0, MAX_KEY_LENGTH))) + (bytes.length > MAX_KEY_LENGTH ? '…' : '');
}

/** A key or value for a message. It never throws, whatever the key holds. */
export function describeKey(key: unknown): string {
  try {
    if (key instanceof Text) return describeBytes(key.getBytes());
    const plain = (key as object).toString === Object.prototype.toString;
    const fields = (_name: string, value: unknown): unknown =>
      value instanceof Text ? previewUtf8(value.getBytes()) : typeof value === 'bigint' ? `${value}` : value;
    const text = plain ? JSON.stringify(key, fields) : String(key);
    return text.length > MAX_KEY_LENGTH ? `${text.slice(0, MAX_KEY_LENGTH)}…` : text;
  } catch {
    return '(unprintable)';
  }
}

/** A line of a stack as V8 writes it, or as Firefox and Safari do. */
const FRAME = /^\s+at |^\S*@.+:\d+:\d+$/;

/** The folder of dualmr's own modules, whose frames would bury the user's. */
const OWN_FOLDER = new URL('.', import.meta.url).href;

function stackOf(error: Error): string {
  const frames = (error.stack ?? '').split('\n').filter((line) => FRAME.test(line));
  const users = frames.filter(
    (frame) => !frame.includes(OWN_FOLDER) && !/[ (]node:|\(<anonymous>\)|node_modules\/commander\//.test(frame),
  );
  return [`${error.name}: ${error.message}`, ...users].join('\n');
}
