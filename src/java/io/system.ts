import { wellFormed } from '../../io/bytes/utf8.js';
import { DataInputStream } from '../../io/streams/data-streams.js';
import { unported } from '../lang/caught.js';
import { str } from '../lang/object.js';
import { environment, exitProcess, machineProperties, readStandardInput, writeStandard } from './process.node.js';
import { PrintStream } from './streams.js';

const properties = /* @__PURE__ */ new Map<string, string>();
const FIXED_PROPERTIES: Record<string, string> = {
  'line.separator': '\n',
  'file.separator': '/',
  'path.separator': ':',
  'file.encoding': 'UTF-8',
};
let out: PrintStream | undefined;
let err: PrintStream | undefined;
let input: DataInputStream | undefined;

/** It hands on text as it is, since encoding a line takes longer than the rest of printing it. */
class StandardStream extends PrintStream {
  readonly #name: 'stdout' | 'stderr';

  constructor(name: 'stdout' | 'stderr') {
    super({
      write: (bytes, offset, length) => writeStandard(name, bytes.subarray(offset, offset + length)),
      close: () => {},
    });
    this.#name = name;
  }

  override print(value: unknown): this {
    const text = str(value);
    this.flush();
    if (text !== '') writeStandard(this.#name, wellFormed(text));
    return this;
  }
}

/** Java's `System`. */
export class System {
  /** Standard output. */
  static get out(): PrintStream {
    out ??= new StandardStream('stdout');
    return out;
  }

  /** Standard error. */
  static get err(): PrintStream {
    err ??= new StandardStream('stderr');
    return err;
  }

  /** Standard input. */
  static get in(): DataInputStream {
    input ??= new DataInputStream({ read: readStandardInput, close: () => {} });
    return input;
  }

  /** Ends the process at once. */
  static exit(status: number): never {
    return exitProcess(status);
  }

  /** The milliseconds since 1970. */
  static currentTimeMillis(): bigint {
    return BigInt(Date.now());
  }

  /** A clock for measuring time that has passed. */
  static nanoTime(): bigint {
    return BigInt(Math.round(performance.now() * 1e6));
  }

  /** An environment variable, or null. */
  static getenv(name: string): string | null {
    return environment()[name] ?? null;
  }

  /** A property that the program set, a separator or a folder; or else `fallback`. */
  static getProperty<D extends string | null = null>(name: string, fallback: D = null as D): string | D {
    const value = properties.get(name) ?? FIXED_PROPERTIES[name] ?? machineProperties()[name];
    return value ?? (/^(?:java|os|user|sun)\./.test(name) ? unported(`the system property ${name}`) : fallback);
  }

  /** Sets a property of this process, and gives the old value or null. */
  static setProperty(name: string, value: string): string | null {
    const old = properties.get(name) ?? null;
    properties.set(name, value);
    return old;
  }
}

/** `Thread.sleep`: blocks. */
export function sleep(millis: bigint): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, Number(millis));
}
