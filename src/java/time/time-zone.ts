import { keptByText } from '../lang/by-text.js';
import { unported } from '../lang/caught.js';
import { offsetText, parseOffset, ZoneId } from './zone.js';

/** The three-letter ids that `TimeZone` still takes. */
const OLD_IDS: Record<string, string> = {
  ACT: 'Australia/Darwin',
  AET: 'Australia/Sydney',
  AGT: 'America/Argentina/Buenos_Aires',
  ART: 'Africa/Cairo',
  AST: 'America/Anchorage',
  BET: 'America/Sao_Paulo',
  BST: 'Asia/Dhaka',
  CAT: 'Africa/Harare',
  CNT: 'America/St_Johns',
  CST: 'America/Chicago',
  CTT: 'Asia/Shanghai',
  EAT: 'Africa/Addis_Ababa',
  ECT: 'Europe/Paris',
  EST: '-05:00',
  HST: '-10:00',
  IET: 'America/Indiana/Indianapolis',
  IST: 'Asia/Kolkata',
  JST: 'Asia/Tokyo',
  MIT: 'Pacific/Apia',
  MST: '-07:00',
  NET: 'Asia/Yerevan',
  NST: 'Pacific/Auckland',
  PLT: 'Asia/Karachi',
  PNT: 'America/Phoenix',
  PRT: 'America/Puerto_Rico',
  PST: 'America/Los_Angeles',
  SST: 'Pacific/Guadalcanal',
  VST: 'Asia/Ho_Chi_Minh',
};

const YEAR_1900 = -2_208_988_800_000;

/** The time zone of `Calendar` and `SimpleDateFormat`. */
export class TimeZone {
  static readonly #named = /* @__PURE__ */ keptByText((id) => TimeZone.#find(id));
  static #default: TimeZone | undefined;
  readonly #id: string;
  readonly #zone: ZoneId;

  private constructor(id: string, zone: ZoneId) {
    this.#id = id;
    this.#zone = zone;
  }

  /** The zone with an id. As in Java, an unknown id means GMT. */
  static getTimeZone(id: string | ZoneId): TimeZone {
    return TimeZone.#named(typeof id === 'string' ? id : `${id}`.replace(/^(?=[+-])/, 'GMT').replace(/^Z$/, 'UTC'));
  }

  static #find(id: string): TimeZone {
    if (Object.hasOwn(OLD_IDS, id)) return new TimeZone(id, ZoneId.of(OLD_IDS[id]));
    const offset = id.startsWith('GMT') ? parseOffset(id.slice(3)) : undefined;
    const custom = offset === undefined ? undefined : new ZoneId(`GMT${offsetText(offset)}`, offset);
    const zone =
      custom ??
      (id === 'UTC' || id === 'GMT' ? undefined : ZoneId.findRegion(id)) ??
      ZoneId.of(id === 'UTC' ? id : 'GMT');
    return new TimeZone(`${zone}`, zone);
  }

  /** The zone of this machine. */
  static getDefault(): TimeZone {
    TimeZone.#default ??= new TimeZone(`${ZoneId.systemDefault()}`, ZoneId.systemDefault());
    return TimeZone.#default;
  }

  /** Throws unless this machine is in that zone already, since tasks would not learn of another. */
  static setDefault(zone: TimeZone): void {
    const id = zone.getID();
    if (id !== TimeZone.getDefault().getID()) unported(`changing the default time zone; run with TZ=${id} instead`);
  }

  /** The id. */
  getID(): string {
    return this.#id;
  }

  /** The same zone for `java.time`. */
  toZoneId(): ZoneId {
    return this.#zone;
  }

  /** Today's offset in milliseconds, without summer time. */
  getRawOffset(): number {
    return this.#zone.standardOffset(Date.now());
  }

  /** The offset in milliseconds at an instant. Before 1900 Java uses today's. */
  getOffset(millis: bigint | number): number {
    return millis < YEAR_1900 ? this.getRawOffset() : this.#zone.offsetAt(Number(millis));
  }

  /** @internal */
  offsetOfLocal(local: number): number {
    return local < YEAR_1900 ? this.getRawOffset() : this.#zone.offsetOfLocal(local, 'later');
  }

  /** @internal */
  abbreviation(millis: number): string {
    return /^[EHM]ST$/.test(this.#id) ? this.#id : this.#zone.abbreviation(millis);
  }
}
