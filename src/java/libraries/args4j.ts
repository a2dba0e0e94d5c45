/** args4j finds its options by reflection, so it cannot be ported from its sources. The porter lists them instead. */

import type { DataOutputStream } from '../../io/streams/data-streams.js';
import type { AnyClass } from '../../java-base/classes.js';
import { Exception, NumberFormatException } from '../../java-base/errors.js';
import { doubleToString, floatToString } from '../../java-base/float-text.js';
import { getBytes } from '../io/charset.js';
import { JavaFile } from '../io/file.js';
import { Files } from '../io/files.js';
import type { PrintStream } from '../io/streams.js';
import type { JavaEnum } from '../lang/enum.js';
import { Double, Float } from '../lang/floats.js';
import { Byte, Integer, Long, Short } from '../lang/integers.js';
import { compare, str } from '../lang/object.js';
import { equalsIgnoreCase, trim } from '../lang/string.js';
import { ArrayList } from '../util/array-list.js';
import type { List } from '../util/list.js';
import { split } from '../util/regex.js';

/** What `@Option` or `@Argument` says of a field or a setter. */
export interface OptionDefinition {
  /** The name of the field or method. */
  member: string;
  /** The simple name of the Java type of one value, or an enum's constants. */
  type: keyof typeof OPERANDS | readonly JavaEnum[];
  /** Whether the field gathers its values. */
  gathers?: 'list' | 'array';
  /** An option's name. An argument has none. */
  name?: string;
  /** An option's other names. */
  aliases?: string[];
  /** An argument's place. */
  index?: number;
  /** Its line of help. Without one it is not listed. */
  usage?: string;
  /** What the help calls its value. */
  metaVar?: string;
  /** Whether it must be given. */
  required?: boolean;
  /** Whether giving it excuses the required ones. */
  help?: boolean;
  /** Whether the help leaves it out. */
  hidden?: boolean;
  /** Whether an argument takes all that are left. */
  multiValued?: boolean;
  /** The options that must be given with it. */
  depends?: string[];
  /** The options that must not be. */
  forbids?: string[];
}

interface Operand {
  /** What the help calls it; a flag has none. */
  meta?: string;
  parse(text: string): unknown;
  show?(value: never): string;
}

const TRUTHS = ['true', 'on', 'yes', '1', 'false', 'off', 'no', '0'];

const OPERANDS = {
  boolean: { parse: (text) => TRUTHS.indexOf(text.toLowerCase()) < TRUTHS.length / 2 },
  byte: { meta: 'N', parse: (text) => Byte.parseByte(text) },
  short: { meta: 'N', parse: (text) => Short.parseShort(text) },
  int: { meta: 'N', parse: (text) => Integer.parseInt(text) },
  long: { meta: 'N', parse: (text) => Long.parseLong(text) },
  float: { meta: 'N', parse: (text) => Float.parseFloat(text), show: floatToString },
  double: { meta: 'N', parse: (text) => Double.parseDouble(text), show: doubleToString },
  Float: { meta: 'N', parse: (text) => Float.valueOf(Float.parseFloat(text)) },
  Double: { meta: 'N', parse: (text) => Double.valueOf(Double.parseDouble(text)) },
  String: { meta: 'VAL', parse: (text) => text },
  File: { meta: 'FILE', parse: (text) => new JavaFile(text) },
} satisfies Record<string, Operand>;

const declared = /* @__PURE__ */ new WeakMap<object, () => OptionDefinition[]>();

/** Records the annotated members of a class. */
export function declareOptions(type: AnyClass, definitions: () => OptionDefinition[]): void {
  declared.set(type, definitions);
}

/** A command line that does not fit the options. */
export class CmdLineException extends Exception {
  static override readonly javaName: string = 'org.kohsuke.args4j.CmdLineException';

  constructor(
    private readonly parser: CmdLineParser,
    message: string,
  ) {
    super(message);
  }

  /** The parser that threw it. */
  getParser(): CmdLineParser {
    return this.parser;
  }
}

/** The settings of a parser. */
export class ParserProperties {
  /** How wide the help is. */
  usageWidth = 80;
  /** Whether `@file` stands for the lines of that file. */
  atSyntax = true;
  /** Whether the help gives default values. */
  showDefaults = true;

  /** Changes some settings. */
  with(changes: Partial<ParserProperties>): this {
    return Object.assign(this, changes);
  }
}

function title({ name, aliases = [], metaVar = '' }: OptionDefinition): string {
  if (name === undefined) return metaVar;
  return aliases.length > 0 ? `${name} (${aliases.join(', ')})` : name;
}

function synopsis(option: OptionDefinition): string {
  const { type, name, metaVar } = option;
  const meta = typeof type === 'string' ? metaVar || (OPERANDS[type] as Operand).meta : `[${type.join(' | ')}]`;
  return [name && title(option), meta].filter(Boolean).join(' ');
}

/** Breaks text at a space where one is near the end of a line. */
function wrapped(text: string, width: number): string[] {
  return split(text, '\\n').flatMap((whole) => {
    const rows: string[] = [];
    let rest = whole;
    while (rest.length > width) {
      const space = rest.lastIndexOf(' ', width - 1);
      const end = space > Math.trunc((width * 3) / 5) ? space : width;
      rows.push(rest.slice(0, end));
      rest = trim(rest.slice(end));
    }
    return [...rows, rest];
  });
}

/** Sets the annotated members of an object from a command line. */
export class CmdLineParser {
  readonly #bean: Record<string, unknown>;
  readonly #options: OptionDefinition[];
  readonly #arguments: OptionDefinition[];
  readonly #started = new Set<OptionDefinition>();

  constructor(
    bean: unknown,
    private readonly properties: ParserProperties = new ParserProperties(),
  ) {
    const all: OptionDefinition[] = [];
    for (let type = (bean as object).constructor; type; type = Object.getPrototypeOf(type))
      all.push(...(declared.get(type)?.() ?? []));
    this.#bean = bean as Record<string, unknown>;
    this.#options = all.filter(({ name }) => name !== undefined).sort((a, b) => compare(title(a), title(b)));
    this.#arguments = all.filter(({ name }) => name === undefined).sort((a, b) => (a.index ?? 0) - (b.index ?? 0));
  }

  /** Its settings. */
  getProperties(): ParserProperties {
    return this.properties;
  }

  /** Reads a command line. */
  parseArgument(args: Iterable<string>): void {
    const words = [...args].flatMap((word) => this.#expanded(word));
    const given = new Set<OptionDefinition>();
    let place = 0;
    for (let word = words.shift(); word !== undefined; word = words.shift()) {
      const option = word.startsWith('-') ? this.#takeOption(word, words) : this.#arguments[place];
      if (!option) this.#fail(`${place > 0 ? 'Too many arguments' : 'No argument is allowed'}: ${word}`);
      if (option.name === undefined) {
        this.#set(option, this.#parse(option, word, title(option)));
        if (!option.multiValued && !option.gathers) place++;
      }
      given.add(option);
    }
    if (![...given].some(({ help }) => help)) this.#check(given);
  }

  /** Writes a line of help for each argument and option. */
  printUsage(out: PrintStream | DataOutputStream): void {
    const documented = [...this.#arguments, ...this.#options].filter(({ usage }) => usage);
    const total = this.properties.usageWidth - 4;
    const left = Math.min(Math.max(0, ...documented.map((each) => synopsis(each).length)), total >> 1);
    for (const option of documented.filter(({ hidden }) => !hidden)) {
      const [names, usages] = [
        wrapped(synopsis(option), left),
        wrapped(option.usage + this.#defaultOf(option), total - left),
      ];
      for (let row = 0; row < Math.max(names.length, usages.length); row++) {
        const colon = row === 0 && names[0] ? ':' : ' ';
        out.write(getBytes(` ${(names[row] ?? '').padEnd(left)} ${colon} ${usages[row] || ' '}\n`));
      }
    }
    out.flush();
  }

  /** Writes all arguments and options on one line. */
  printSingleLineUsage(out: PrintStream | DataOutputStream): void {
    for (const option of [...this.#arguments, ...this.#options]) {
      const repeats = option.name === undefined && (option.multiValued || option.gathers);
      const text = synopsis(option) + (repeats ? ' ...' : '');
      out.write(getBytes(option.required ? ` ${text}` : ` [${text}]`));
    }
    out.flush();
  }

  #expanded(word: string): string[] {
    if (!this.properties.atSyntax || !word.startsWith('@')) return [word];
    const file = new JavaFile(word.slice(1));
    return file.exists() ? [...Files.readAllLines(file)] : this.#fail(`No such file: ${file}`);
  }

  #named(name: string): OptionDefinition | undefined {
    return this.#options.find((option) => option.name === name || option.aliases?.includes(name));
  }

  /** Sets the option that a word names, taking its value from that word or the next. */
  #takeOption(word: string, rest: string[]): OptionDefinition {
    const [name] = word.split(word.includes(' ') ? ' ' : '=');
    const option = this.#named(name) ?? this.#fail(`"${word}" is not a valid option`);
    if (name !== word) {
      // args4j would read such a word again for ever, or take it whole for the value.
      if (!word.includes('=')) this.#fail(`"${word}" is not a valid option`);
      rest.unshift(word.slice(word.indexOf('=') + 1));
    }
    if (option.type === 'boolean') this.#set(option, true);
    else
      this.#set(
        option,
        this.#parse(option, rest.shift() ?? this.#fail(`Option "${title(option)}" takes an operand`), name),
      );
    return option;
  }

  #parse({ type }: OptionDefinition, text: string, name: string): unknown {
    if (typeof type !== 'string') {
      const wanted = text.replaceAll('-', '_');
      const found = type.find((constant) => equalsIgnoreCase(constant.name(), wanted));
      return found ?? this.#fail(`"${wanted}" is not a valid value for "${name}"`);
    }
    if (type === 'boolean' && !TRUTHS.includes(text.toLowerCase()))
      this.#fail(`"${text.toLowerCase()}" is not a legal boolean value`);
    try {
      return OPERANDS[type].parse(text);
    } catch (error) {
      if (!(error instanceof NumberFormatException)) throw error;
      return this.#fail(`"${text}" is not a valid value for "${name}"`);
    }
  }

  #set(option: OptionDefinition, value: unknown): void {
    const { member, gathers } = option;
    const held = this.#bean[member];
    if (typeof held === 'function') held.call(this.#bean, value);
    else if (gathers === 'list' && held) (held as List<unknown>).add(value);
    else if (gathers === 'list') this.#bean[member] = new ArrayList([value]);
    // An array's default gives way to the first value.
    else if (gathers) this.#bean[member] = [...(this.#started.has(option) ? (held as unknown[]) : []), value];
    else this.#bean[member] = value;
    this.#started.add(option);
  }

  #check(given: ReadonlySet<OptionDefinition>): void {
    const missing = [...this.#options, ...this.#arguments].find((option) => option.required && !given.has(option));
    if (missing) this.#fail(`${missing.name ? 'Option' : 'Argument'} "${title(missing)}" is required`);
    const isGiven = (name: string): boolean => given.has(this.#named(name) as OptionDefinition);
    for (const option of given) {
      if (option.depends?.some((name) => !isGiven(name)))
        this.#fail(`option "${title(option)}" requires the option(s) [${option.depends.join(', ')}]`);
    }
    for (const option of given) {
      if (option.forbids?.some(isGiven))
        this.#fail(`option "${title(option)}" cannot be used with the option(s) [${option.forbids.join(', ')}]`);
    }
  }

  #defaultOf({ member, type, required, gathers }: OptionDefinition): string {
    const held = this.#bean[member] ?? null;
    if (!this.properties.showDefaults || required || held === null || typeof held === 'function') return '';
    const show = (typeof type === 'string' && (OPERANDS[type] as Operand).show) || str;
    const values = (gathers ? [...(held as never[])] : [held as never]).map((value) => show(value));
    return values.length === 0 ? '' : ` (default: ${values.length > 1 ? `[${values.join()}]` : values[0]})`;
  }

  #fail(message: string): never {
    throw new CmdLineException(this, message);
  }
}
