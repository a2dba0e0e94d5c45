import { keptByText } from '../lang/by-text.js';
import { unported } from '../lang/caught.js';
import { DateTimeException } from '../lang/exceptions.js';
import { hashCode } from '../lang/object.js';
import { DAY_MILLIS, padded } from './civil.js';

/** An offset in milliseconds as `+08:00`, or with another separator. */
export function offsetText(offset: number, separator = ':', withSeconds = false): string {
  const seconds = Math.abs(offset) / 1000;
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  if (withSeconds && seconds % 60 !== 0) parts.push(seconds % 60);
  return (offset < 0 ? '-' : '+') + parts.map((part) => padded(part, 2)).join(separator);
}

/** The milliseconds of `+8`, `-0800`, `+05:30` and the like. */
export function parseOffset(text: string): number | undefined {
  const parts = /^([+-])(\d\d?)(?::?([0-5]\d))?(?::?([0-5]\d))?$/.exec(text);
  if (!parts || Number(parts[2]) > 23) return undefined;
  const size = 1000 * (3600 * Number(parts[2]) + 60 * Number(parts[3] ?? 0) + Number(parts[4] ?? 0));
  return parts[1] === '-' ? 0 - size : size;
}

/** Short names for standard and summer time, where `Intl` in English has none. */
const ABBREVIATIONS: [zones: RegExp, standard: string, summer: string][] = [
  [/^(Asia\/(Shanghai|Chongqing|Taipei)|PRC)$/, 'CST', 'CDT'],
  [/^Asia\/(Kolkata|Calcutta)$/, 'IST', 'IDT'],
  [/^Asia\/Tokyo$/, 'JST', 'JDT'],
  [/^Asia\/Seoul$/, 'KST', 'KDT'],
  [/^Europe\/London$/, 'GMT', 'BST'],
  [/^Europe\/(Amsterdam|Berlin|Brussels|Madrid|Oslo|Paris|Prague|Rome|Stockholm|Vienna|Warsaw|Zurich)$/, 'CET', 'CEST'],
  [/^Australia\/(Sydney|Melbourne)$/, 'AEST', 'AEDT'],
];

const regions = /* @__PURE__ */ new Map<string, ZoneId>();

/** A time zone: a fixed offset, or a region whose rules come from `Intl`. */
export class ZoneId {
  static readonly #byId = /* @__PURE__ */ keptByText((id) => ZoneId.#find(id));
  readonly #id: string;
  readonly #rules: number | Intl.DateTimeFormat;
  #offsetsByDay: Map<number, number> | undefined;

  /** Takes an offset in milliseconds, or a format that prints the region's offsets. */
  constructor(id: string, rules: number | Intl.DateTimeFormat) {
    this.#id = id;
    this.#rules = rules;
  }

  /** The zone of a region (`Europe/Paris`) or an offset (`+02:00`, `UTC+2`). */
  static of(id: string): ZoneId {
    return ZoneId.#byId(id);
  }

  static #find(id: string): ZoneId {
    if (/^[Z+-]/.test(id) && !/^Z./.test(id)) return ZoneOffset.of(id);
    const [, prefix, rest] = /^(UTC|GMT|UT)([+-].*)?$/.exec(id) ?? [];
    if (prefix) {
      const offset = rest ? ZoneOffset.of(rest).offsetAt(0) : 0;
      return new ZoneId(offset === 0 ? prefix : prefix + offsetText(offset), offset);
    }
    const region = ZoneId.findRegion(id);
    if (!region) throw new DateTimeException(`Unknown time-zone ID: ${id}`);
    return region;
  }

  /** The zone of this machine. */
  static systemDefault(): ZoneId {
    defaultZone ??= ZoneId.of(new Intl.DateTimeFormat().resolvedOptions().timeZone);
    return defaultZone;
  }

  /** @internal */
  static findRegion(id: string): ZoneId | undefined {
    // Intl takes any letter case and some abbreviations, which Java does not.
    if (!regions.has(id) && /^(?:[A-Z][\w+-]*(?:\/|$))+$/.test(id) && !/^(?![CEMW]ET|PRC|ROK|UCT)[A-Z]{3}$/.test(id)) {
      try {
        regions.set(id, new ZoneId(id, new Intl.DateTimeFormat('en-US', { timeZone: id, timeZoneName: 'longOffset' })));
      } catch {
        return undefined;
      }
    }
    return regions.get(id);
  }

  /** @internal The offset in milliseconds at an instant. */
  offsetAt(millis: number): number {
    if (typeof this.#rules === 'number') return this.#rules;
    // Asking Intl is slow, so it is asked once for a day unless the offset changes on that day.
    const day = Math.floor(millis / DAY_MILLIS);
    const offset = this.#offsetOnDay(day);
    return offset === this.#offsetOnDay(day + 1) ? offset : this.#lookUp(millis);
  }

  /** @internal The offset to take from a time on the clock. In a gap it is the one before; in an overlap, the preferred. */
  offsetOfLocal(local: number, prefer: 'earlier' | 'later' | number): number {
    if (typeof this.#rules === 'number') return this.#rules;
    const [before, after] = [this.offsetAt(local - DAY_MILLIS), this.offsetAt(local + DAY_MILLIS)];
    if (before === after) return before;
    const candidates = prefer === 'later' || prefer === after ? [after, before] : [before, after];
    return candidates.find((offset) => this.offsetAt(local - offset) === offset) ?? before;
  }

  /** @internal The offset without summer time, in the year around an instant. */
  standardOffset(millis: number): number {
    return Math.min(
      this.offsetAt(millis),
      Math.max(this.offsetAt(millis - 182 * DAY_MILLIS), this.offsetAt(millis + 182 * DAY_MILLIS)),
      ...[-1, 1].map((side) => this.offsetAt(millis + side * 122 * DAY_MILLIS)),
    );
  }

  /** @internal The short name in English. */
  abbreviation(millis: number): string {
    if (typeof this.#rules === 'number') return this.#id;
    const known = ABBREVIATIONS.find(([zones]) => zones.test(this.#id));
    if (known) return known[this.offsetAt(millis) === this.standardOffset(millis) ? 1 : 2];
    const name = zoneName(
      new Intl.DateTimeFormat('en-US', { timeZone: this.#id, timeZoneName: 'short' }),
      Math.max(millis, 0),
    );
    return /^[A-Z]+$/.test(name) ? name : unported(`the short name of the time zone ${this.#id}`);
  }

  /** Whether the other has the same id. */
  equals(other: unknown): boolean {
    return other instanceof ZoneId && other.#id === this.#id;
  }

  /** The hash of the id. */
  hashCode(): number {
    return hashCode(this.#id);
  }

  /** The id. */
  toString(): string {
    return this.#id;
  }

  #offsetOnDay(day: number): number {
    this.#offsetsByDay ??= new Map();
    const known = this.#offsetsByDay.get(day);
    if (known !== undefined) return known;
    const offset = this.#lookUp(day * DAY_MILLIS);
    if (this.#offsetsByDay.size < 100_000) this.#offsetsByDay.set(day, offset);
    return offset;
  }

  #lookUp(millis: number): number {
    const name = zoneName(this.#rules as Intl.DateTimeFormat, millis);
    return parseOffset(name.slice('GMT'.length).replace('\u2212', '-')) ?? 0;
  }
}

let defaultZone: ZoneId | undefined;

function zoneName(format: Intl.DateTimeFormat, millis: number): string {
  const parts = format.formatToParts(Math.max(-8e15, Math.min(8e15, millis)));
  return parts.find((part) => part.type === 'timeZoneName')?.value ?? '';
}

/** A fixed offset from UTC. */
export class ZoneOffset extends ZoneId {
  /** No offset. */
  static readonly UTC: ZoneOffset = /* @__PURE__ */ new ZoneOffset(0);
  static readonly #byText = /* @__PURE__ */ keptByText((id) => ZoneOffset.#parse(id));

  /** Takes the offset in seconds. */
  constructor(seconds: number) {
    if (Math.abs(seconds) > 18 * 3600) throw new DateTimeException('Zone offset not in valid range: -18:00 to +18:00');
    super(seconds === 0 ? 'Z' : offsetText(1000 * seconds, ':', true), 1000 * seconds);
  }

  /** The offset written as `Z`, `+8` or `-05:30`. */
  static override of(id: string): ZoneOffset {
    return ZoneOffset.#byText(id);
  }

  static #parse(id: string): ZoneOffset {
    const offset = id === 'Z' ? 0 : /^.(\d|\d\d(:\d\d){0,2}|\d{4}|\d{6})$/.test(id) ? parseOffset(id) : undefined;
    if (offset === undefined) throw new DateTimeException(`Invalid ID for ZoneOffset, invalid format: ${id}`);
    return new ZoneOffset(offset / 1000);
  }

  /** An offset of whole hours. */
  static ofHours(hours: number): ZoneOffset {
    return new ZoneOffset(3600 * hours);
  }

  /** The offset in seconds. */
  getTotalSeconds(): number {
    return this.offsetAt(0) / 1000;
  }

  override hashCode(): number {
    return this.getTotalSeconds();
  }
}
