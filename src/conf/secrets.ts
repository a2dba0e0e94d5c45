import type { Configuration } from './configuration.js';

// S3's keys are properties, so they travel with a job to its tasks. Whatever shows or stores properties leaves them out.

/** The end of a secret's name. Before it may stand a bucket's name, or a prefix such as `spark.hadoop.`. */
const NAME =
  /fs\.s3[an]?\.(?:[\w.-]*\.)?(?:(?:access|secret|(?:server-side-)?encryption)\.key|session\.token|proxy\.password|aws(?:AccessKeyId|SecretAccessKey))|AWS_(?:ACCESS_KEY_ID|SECRET_ACCESS_KEY|SESSION_TOKEN|CONTAINER_AUTHORIZATION_TOKEN)/
    .source;
const SECRET = new RegExp(`(?:${NAME})$`);
const ASSIGNMENT = new RegExp(`(${NAME})=[^\\s'"]+`, 'g');
const USUAL_NAME =
  /secret|passw(or)?d|passphrase|(pass|pwd|token|credentials?)$|(access|account|api|encryption|private|signing)[._-]?key/i;
const KEYS_IN_PATH = /\b(s3[an]?:\/\/)[^\s/:@]+:[^\s@]+@/g;

/** Whether a property or an environment variable holds one of S3's secrets. */
export function isSecret(name: string): boolean {
  return SECRET.test(name);
}

/** The same, or named as other secrets are. It suits what is only shown, since it may take in a name that a job needs. */
export function looksSecret(name: string): boolean {
  return isSecret(name) || USUAL_NAME.test(name);
}

/** Whether a text, such as a configuration file, has the name of such a secret in it. */
export function mentionsSecret(text: string): boolean {
  return new RegExp(NAME).test(text);
}

/** The properties that hold secrets, with those that they take their values from, as in `${my.key}`. */
export function secretNames(conf: Configuration): Set<string> {
  const names = new Set(Array.from(conf, ([name]) => name).filter(isSecret));
  for (const name of names)
    for (const [, variable] of conf.getRaw(name)?.matchAll(/\$\{([^}$ ]+)\}/g) ?? []) names.add(variable);
  return names;
}

/** The properties that may be shown or stored, with their unexpanded values. */
export function withoutSecrets(conf: Configuration): [name: string, value: string][] {
  const secrets = secretNames(conf);
  return [...conf].filter(([name]) => !secrets.has(name));
}

/** A command line, or a message that quotes one, with `…` for each secret. */
export function maskSecrets(text: string): string {
  return text.replace(ASSIGNMENT, '$1=…').replace(KEYS_IN_PATH, '$1…@');
}
