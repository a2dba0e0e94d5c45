import type { Session } from './session.js';

/** A verb's command line, once its flags are taken off. */
export interface Call {
  session: Session;
  /** Each flag that was given, with its value if it takes one. */
  flags: ReadonlyMap<string, string>;
  args: string[];
}

/** One of `dualmr fs`'s verbs. */
export interface Verb {
  /** Its flags and arguments. The flags are read from this: `[-f]` is a switch, and `[-t <count>]` takes a value. */
  usage: string;
  summary: string;
  /** The fewest and the most arguments. */
  arity: [least: number, most?: number];
  run(call: Call): void | Promise<void>;
}

/** The command line is wrong, so nothing has been done. */
export class UsageError extends Error {}

/** A verb cannot do its work on one path. */
export class PathError extends Error {
  constructor(name: string, problem: string) {
    super(`\`${name}': ${problem}`);
  }
}

// Scripts look for Hadoop's words.
export const MISSING = 'No such file or directory';
export const EXISTS = 'File exists';
export const IS_FOLDER = 'Is a directory';
export const NOT_FOLDER = 'Is not a directory';

/** Takes the leading flags off a verb's arguments. */
export function parseCall(verb: Verb, given: string[]): Omit<Call, 'session'> {
  const takesValue = new Map(
    Array.from(verb.usage.matchAll(/(?<=[[|] ?)-([\w-]+)( <)?/g), ([, name, value]) => [name, !!value]),
  );
  const flags = new Map<string, string>();
  const args = [...given];
  while (/^-./.test(args[0] ?? '')) {
    const name = (args.shift() as string).slice(1);
    if (name === '-') break;
    if (!takesValue.has(name)) throw new UsageError(`Illegal option -${name}`);
    flags.set(name, (takesValue.get(name) && args.shift()) || '');
  }
  const [least, most = Number.POSITIVE_INFINITY] = verb.arity;
  if (args.length < least) throw new UsageError(`Not enough arguments: expected ${least} but got ${args.length}`);
  if (args.length > most) throw new UsageError(`Too many arguments: expected ${most} but got ${args.length}`);
  if (args.includes('')) throw new UsageError('Can not create a Path from an empty string');
  return { flags, args };
}
