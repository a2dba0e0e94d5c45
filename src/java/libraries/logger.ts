import type { AnyClass } from '../../java-base/classes.js';
import { Throwable } from '../../java-base/throwable.js';
import { System } from '../io/system.js';
import { className } from '../lang/class.js';
import { str } from '../lang/object.js';

/** The levels of all the logging libraries, from the most talkative. */
export type LogLevel = 'TRACE' | 'DEBUG' | 'INFO' | 'WARN' | 'ERROR' | 'FATAL' | 'OFF';

const LEVELS: LogLevel[] = ['TRACE', 'DEBUG', 'INFO', 'WARN', 'ERROR', 'FATAL', 'OFF'];

/** Stands for the loggers of log4j, SLF4J, Commons Logging and the JDK. It writes to standard error, from `INFO` up. */
export class Logger {
  readonly #name: string;
  #level: LogLevel = 'INFO';

  /** Takes a name, or a class to be named after. */
  constructor(name: string | AnyClass<unknown>) {
    this.#name = typeof name === 'string' ? name : className(name);
  }

  /** Sets the least level that is written. */
  setLevel(level: LogLevel): void {
    this.#level = level;
  }

  /** Whether messages of a level are written. */
  isEnabled(level: LogLevel): boolean {
    return LEVELS.indexOf(level) >= LEVELS.indexOf(this.#level);
  }

  /** Writes a message. Values fill its `{}` or `{0}`, and an exception at their end is printed after it. */
  log(level: LogLevel, message: unknown, ...values: unknown[]): void {
    if (!this.isEnabled(level)) return;
    const last = values.at(-1);
    const fillers = last instanceof Throwable ? values.slice(0, -1) : values;
    let next = 0;
    const text = str(message).replace(/\{(\d*)\}/g, (all, digits: string) => {
      const index = digits ? Number(digits) : next++;
      return index < fillers.length ? str(fillers[index]) : all;
    });
    System.err.println(`${level} ${this.#name}: ${text}`);
    if (last instanceof Throwable) last.printStackTrace(System.err);
  }

  /** Logs at `TRACE`. */
  trace(message: unknown, ...values: unknown[]): void {
    this.log('TRACE', message, ...values);
  }

  /** Logs at `DEBUG`. */
  debug(message: unknown, ...values: unknown[]): void {
    this.log('DEBUG', message, ...values);
  }

  /** Logs at `INFO`. */
  info(message: unknown, ...values: unknown[]): void {
    this.log('INFO', message, ...values);
  }

  /** Logs at `WARN`. */
  warn(message: unknown, ...values: unknown[]): void {
    this.log('WARN', message, ...values);
  }

  /** Logs at `ERROR`. */
  error(message: unknown, ...values: unknown[]): void {
    this.log('ERROR', message, ...values);
  }

  /** Logs at `FATAL`. */
  fatal(message: unknown, ...values: unknown[]): void {
    this.log('FATAL', message, ...values);
  }
}
