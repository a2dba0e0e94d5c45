import type { Configuration } from '../conf/index.js';
import { maskSecrets } from '../conf/secrets.js';
import { Session } from './session.js';
import { parseCall, UsageError, type Verb } from './verb.js';
import { ATTRIBUTE_VERBS } from './verbs/attributes.js';
import { CHANGING_VERBS } from './verbs/changing.js';
import { COPYING_VERBS } from './verbs/copying.js';
import { LISTING_VERBS } from './verbs/listing.js';
import { PRINTING_VERBS } from './verbs/printing.js';

const VERBS = new Map<string, Verb>(
  Object.entries({ ...LISTING_VERBS, ...PRINTING_VERBS, ...COPYING_VERBS, ...CHANGING_VERBS, ...ATTRIBUTE_VERBS }),
);

/** Older spellings, which scripts still use. */
const ALIASES = new Map([
  ['lsr', ['ls', '-R']],
  ['rmr', ['rm', '-r']],
  ['dus', ['du', '-s']],
]);

/** Hadoop's status for a wrong command line. */
const USAGE_ERROR = 255;

/** The usage of these verbs, or of all. */
export function describeVerbs(names: string[] = []): string {
  const chosen = [...VERBS].filter(([name]) => names.length === 0 || names.includes(name));
  return chosen.map(([name, { usage, summary }]) => `  -${name} ${usage}\n      ${summary}`).join('\n');
}

/** Does what `hadoop fs` does with a verb and its arguments, and resolves with the exit status. */
export async function runShell([first, ...rest]: string[], conf: Configuration): Promise<number> {
  if (first === '-help' || first === '-usage') {
    console.log(describeVerbs(rest.map((name) => name.replace(/^-/, ''))));
    return 0;
  }
  const spelt = first?.startsWith('-') ? first.slice(1) : '';
  const [name, ...implied] = ALIASES.get(spelt) ?? [spelt];
  const verb = VERBS.get(name);
  if (!verb) {
    if (first) console.error(maskSecrets(`${first}: Unknown command`));
    console.error(`Usage: dualmr fs [options] -VERB [arguments]\n${describeVerbs()}`);
    return USAGE_ERROR;
  }
  const session = new Session(spelt, conf);
  try {
    const call = parseCall(verb, [...implied, ...rest]);
    await session.attempt(() => verb.run({ session, ...call }));
    return session.failed ? 1 : 0;
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    console.error(maskSecrets(`${first}: ${error.message}\nUsage: dualmr fs [options] -${name} ${verb.usage}`));
    return USAGE_ERROR;
  }
}
