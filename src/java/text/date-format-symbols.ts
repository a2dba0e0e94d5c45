import { localName, MONTHS, WEEKDAYS } from '../time/civil.js';
import { Locale } from '../util/locale.js';

/** The names in dates, indexed by `Calendar`'s constants. */
export class DateFormatSymbols {
  /** Takes the locale of the names. */
  constructor(private readonly locale: Locale = Locale.US) {}

  /** The months, and an empty thirteenth. */
  getMonths(full: boolean = true): string[] {
    return [...MONTHS, ''].map((name) => localName(name, full, this.locale));
  }

  /** An empty name, and then the days from Sunday. */
  getWeekdays(full: boolean = true): string[] {
    return ['', WEEKDAYS[6], ...WEEKDAYS.slice(0, 6)].map((name) => localName(name, full, this.locale));
  }
}
