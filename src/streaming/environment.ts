import { DEPRECATED_NAMES } from '../conf/deprecated-names.js';
import type { Configuration } from '../conf/index.js';

/** What the properties that hold `-cmdenv` variables start with. */
export const VARIABLE_PREFIX = 'dualmr.stream.env.';

/** Linux starts no program that has a longer variable, as the list of some thousand input files can be. */
const MAX_VARIABLE_BYTES = 120_000;

/** A program's environment: this process's, each property with `_` for its punctuation, and the job's own variables. */
export function environmentOf(conf: Configuration): NodeJS.ProcessEnv {
  const limit = conf.getInt('stream.jobconf.truncate.limit', -1);
  const environment = { ...process.env };
  for (const name of [...Array.from(conf, ([name]) => name), ...DEPRECATED_NAMES.keys()]) {
    const value = conf.get(name)?.slice(0, limit < 0 ? undefined : limit);
    if (value !== undefined && !value.includes('\0') && Buffer.byteLength(value) <= MAX_VARIABLE_BYTES)
      environment[name.replace(/[^A-Za-z0-9]/g, '_')] = value;
  }
  for (const [, name, value] of conf.get('stream.addenvironment', '').matchAll(/([^ =]+)=([^ ]*)/g))
    environment[name] = value;
  return Object.assign(environment, Object.fromEntries(conf.getPropsWithPrefix(VARIABLE_PREFIX)));
}
