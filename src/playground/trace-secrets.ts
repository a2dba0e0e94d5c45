import type { Configuration } from '../conf/index.js';
import { looksSecret, secretNames } from '../conf/secrets.js';

// A trace holds no Configuration. But a secret can still get into one: on the command line, in a path, or because a
// task puts it into a record or an error. So each is looked for by its value, in every text of the trace.

/** Lists other properties that are secret. */
const MORE_NAMES = 'dualmr.trace.secrets';
/** In an argument, in a connection string, or in a URL's query. */
const ASSIGNMENT = /([\w.-]{1,200})=([^\s&;,]+)/g;
const PASSWORD_IN_URL = /:\/\/[^\s/:@]*:([^\s@]{1,200})@/g;
/** Anything shorter would be found everywhere, and could be told from the gaps. */
const SHORTEST = 4;
const HIDDEN = '‹secret›';

/** Fields that hold the trace's own words, which the page depends on. */
const OWN_FIELDS = ['kind', 'state', 'id', 'method'];

/** The secrets of a program, and their removal from its trace. */
export class Secrets {
  private readonly values = new Set<string>();
  private readonly moreNames = new Set<string>();

  addFrom(conf: Configuration): void {
    for (const name of [...conf.getTrimmedStrings(MORE_NAMES), ...secretNames(conf)]) this.moreNames.add(name);
    for (const [name, raw] of conf) for (const value of [raw, expanded(conf, name)]) this.add(name, value);
  }

  /** Takes in a value if its name is a secret's, and in any case the secrets within it. */
  add(name: string, value: string): void {
    if (this.isSecret(name)) this.hide(value);
    for (const [, inner, text] of value.matchAll(ASSIGNMENT)) if (this.isSecret(inner)) this.hide(text);
    for (const [, password] of value.matchAll(PASSWORD_IN_URL)) this.hide(password);
  }

  /** An argument of the command line, with its value hidden however short it is, if it sets a secret. */
  inArgument(argument: string): string {
    const [, name = '', value = argument] = /^([^=]+)=(.*)/s.exec(argument) ?? [];
    this.add(name, value);
    return this.isSecret(name) ? `${name}=${HIDDEN}` : argument;
  }

  /** A trace as JSON, without the secrets. */
  stringify(report: unknown): string {
    const longestFirst = [...this.values].sort((a, b) => b.length - a.length);
    // A key's id holds its first bytes, and only has to tell keys apart.
    const ids = new Map<string, string>();
    const renumber = (id: string): string => (ids.has(id) ? ids : ids.set(id, `${ids.size}`)).get(id) as string;
    return JSON.stringify(report, (field, value) => {
      if (field === 'keyId') return value && renumber(value);
      if (field === 'keyIds') return value.map(renumber);
      return typeof value === 'string' && !OWN_FIELDS.includes(field) ? longestFirst.reduce(without, value) : value;
    });
  }

  private isSecret(name: string): boolean {
    return looksSecret(name) || this.moreNames.has(name);
  }

  private hide(value: string): void {
    const secret = value.trim();
    if (secret.length < SHORTEST || /^(true|false)$/i.test(secret)) return;
    const forms = [secret, JSON.stringify(secret).slice(1, -1), encodeURIComponent(secret.toWellFormed())];
    for (const form of forms) this.values.add(form);
  }
}

function expanded(conf: Configuration, name: string): string {
  try {
    return conf.get(name, '');
  } catch {
    // Its variables form a loop, so no task has read it either.
    return '';
  }
}

/** A text that was cut short may end in the start of the secret. */
function without(text: string, secret: string): string {
  const whole = text.replaceAll(secret, HIDDEN);
  const cut = whole.search(/"?…$/);
  for (let length = Math.min(cut, secret.length); length >= SHORTEST; length--)
    if (whole.endsWith(secret.slice(0, length), cut)) return whole.slice(0, cut - length) + HIDDEN + whole.slice(cut);
  return whole;
}
