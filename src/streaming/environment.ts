import { DEPRECATED_NAMES } from '../conf/deprecated-names.js';
import type { Configuration } from '../conf/index.js';
import { isSecret, secretNames } from '../conf/secrets.js';

/** What the properties that hold `-cmdenv` variables start with. */
export const VARIABLE_PREFIX = 'dualmr.stream.env.';

/** Linux starts no program that has a longer variable, as the list of some thousand input files can be. */
const MAX_VARIABLE_BYTES = 120_000;

/**
 * A program's environment: this process's, each property with `_` for its punctuation, and the job's own variables.
 * S3's secrets are left out, unless the job names them among those.
 */
export function environmentOf(conf: Configuration): NodeJS.ProcessEnv {
  const limit = conf.getInt('stream.jobconf.truncate.limit', -1);
  const environment = { ...process.env };
  // In a job without S3 paths, AWS's variables can only be meant for the program.
  if ([...conf].some(([, value]) => /\bs3[an]?:\//.test(value)))
    for (const name of Object.keys(environment).filter(isSecret)) delete environment[name];
  const secrets = secretNames(conf);
  for (const name of [...Array.from(conf, ([name]) => name), ...DEPRECATED_NAMES.keys()]) {
    if (secrets.has(name)) continue;
    const value = conf.get(name)?.slice(0, limit < 0 ? undefined : limit);
    if (value !== undefined && !value.includes('\0') && Buffer.byteLength(value) <= MAX_VARIABLE_BYTES)
      environment[name.replace(/[^A-Za-z0-9]/g, '_')] = value;
  }
  for (const [, name, value] of conf.get('stream.addenvironment', '').matchAll(/([^ =]+)=([^ ]*)/g))
    environment[name] = value;
  return Object.assign(environment, Object.fromEntries(conf.getPropsWithPrefix(VARIABLE_PREFIX)));
}
