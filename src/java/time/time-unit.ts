import { nanosIn, type TimeUnitName } from '../../conf/durations.js';
import { enumValueOf, JavaEnum } from '../lang/enum.js';
import { Long } from '../lang/integers.js';
import { longMax, longMin } from '../lang/math.js';

/** A unit to convert lengths of time between. */
export class TimeUnit extends JavaEnum {
  /** Nanoseconds. */ static readonly NANOSECONDS: TimeUnit = /* @__PURE__ */ new TimeUnit('NANOSECONDS', 0);
  /** Microseconds. */ static readonly MICROSECONDS: TimeUnit = /* @__PURE__ */ new TimeUnit('MICROSECONDS', 1);
  /** Milliseconds. */ static readonly MILLISECONDS: TimeUnit = /* @__PURE__ */ new TimeUnit('MILLISECONDS', 2);
  /** Seconds. */ static readonly SECONDS: TimeUnit = /* @__PURE__ */ new TimeUnit('SECONDS', 3);
  /** Minutes. */ static readonly MINUTES: TimeUnit = /* @__PURE__ */ new TimeUnit('MINUTES', 4);
  /** Hours. */ static readonly HOURS: TimeUnit = /* @__PURE__ */ new TimeUnit('HOURS', 5);
  /** Days. */ static readonly DAYS: TimeUnit = /* @__PURE__ */ new TimeUnit('DAYS', 6);

  private readonly nanos: bigint;

  private constructor(name: TimeUnitName, ordinal: number) {
    super(name, ordinal);
    this.nanos = nanosIn(name);
  }

  /** The unit with this name. */
  static override valueOf(name: string): TimeUnit {
    return enumValueOf(Object.values(TimeUnit), name, 'java.util.concurrent.TimeUnit');
  }

  override name(): TimeUnitName {
    return super.name() as TimeUnitName;
  }

  /** So many of this unit in another: truncated, and held within a long. */
  to(amount: bigint, target: TimeUnit): bigint {
    return longMax(Long.MIN_VALUE, longMin(Long.MAX_VALUE, (amount * this.nanos) / target.nanos));
  }

  /** So many of another unit in this one. */
  convert(amount: bigint, source: TimeUnit): bigint {
    return source.to(amount, this);
  }
}
