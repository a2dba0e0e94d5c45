import type { TimeUnitName } from '../../conf/durations.js';
import { enumValueOf, JavaEnum } from '../lang/enum.js';
import { Long } from '../lang/integers.js';
import { longMax, longMin } from '../lang/math.js';
import { DAY, SECOND } from './enums.js';

/** A unit to convert lengths of time between. */
export class TimeUnit extends JavaEnum {
  /** Nanoseconds. */ static readonly NANOSECONDS: TimeUnit = /* @__PURE__ */ new TimeUnit('NANOSECONDS', 0, 1n);
  /** Microseconds. */ static readonly MICROSECONDS: TimeUnit = /* @__PURE__ */ new TimeUnit('MICROSECONDS', 1, 1000n);
  /** Milliseconds. */ static readonly MILLISECONDS: TimeUnit = /* @__PURE__ */ new TimeUnit(
    'MILLISECONDS',
    2,
    1_000_000n,
  );
  /** Seconds. */ static readonly SECONDS: TimeUnit = /* @__PURE__ */ new TimeUnit('SECONDS', 3, SECOND);
  /** Minutes. */ static readonly MINUTES: TimeUnit = /* @__PURE__ */ new TimeUnit('MINUTES', 4, 60n * SECOND);
  /** Hours. */ static readonly HOURS: TimeUnit = /* @__PURE__ */ new TimeUnit('HOURS', 5, 3600n * SECOND);
  /** Days. */ static readonly DAYS: TimeUnit = /* @__PURE__ */ new TimeUnit('DAYS', 6, DAY);

  private constructor(
    name: string,
    ordinal: number,
    private readonly nanos: bigint,
  ) {
    super(name, ordinal);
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
