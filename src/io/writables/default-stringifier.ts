import type { Configuration } from '../../conf/configuration.js';
import type { Class } from '../../java-base/classes.js';
import { IOException } from '../../java-base/errors.js';
import { base64 } from '../../util/platform.node.js';
import { newConfigured } from '../configured.js';
import { deserializeInto, serialize, type Writable } from '../writable.js';

/** Keeps Writables in a Configuration, in Base64, so that a driver can hand them to its tasks. */
export class DefaultStringifier {
  /** Sets a property to a Writable. */
  static store(conf: Configuration, item: Writable, name: string): void {
    conf.set(name, textOf(item));
  }

  /** Sets a property to a list of Writables. */
  static storeArray(conf: Configuration, items: readonly Writable[], name: string): void {
    conf.set(name, items.map((item) => `${textOf(item)},`).join(''));
  }

  /** Reads what {@link store} has set. */
  static load<T extends Writable>(conf: Configuration, name: string, cls: Class<T>): T {
    return parse(stored(conf, name), cls, conf);
  }

  /** Reads what {@link storeArray} has set. */
  static loadArray<T extends Writable>(conf: Configuration, name: string, cls: Class<T>): T[] {
    return stored(conf, name)
      .split(',')
      .slice(0, -1)
      .map((text) => parse(text, cls, conf));
  }
}

function textOf(item: Writable): string {
  return base64(serialize(item));
}

function parse<T extends Writable>(text: string, cls: Class<T>, conf: Configuration): T {
  return deserializeInto(
    newConfigured(cls, conf),
    Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0)),
  );
}

function stored(conf: Configuration, name: string): string {
  const text = conf.get(name);
  if (text === null) throw new IOException(`${name} is not set. Store a Writable there before the job is submitted.`);
  return text;
}
