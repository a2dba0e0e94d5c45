import { unported } from '../lang/caught.js';
import { shortFraction } from '../lang/scaled.js';

/** The texts of a date's fields. With all of them there, every such object has one layout, which V8 reads quickly. */
function noFields(): Fields {
  return {
    year: undefined,
    shortYear: undefined,
    month: undefined,
    monthName: undefined,
    day: undefined,
    dayOfYear: undefined,
    weekday: undefined,
    hour: undefined,
    clockHour: undefined,
    halfDay: undefined,
    halfDayHour: undefined,
    halfDayClockHour: undefined,
    minute: undefined,
    second: undefined,
    fraction: undefined,
    offset: undefined,
    zone: undefined,
    unported: undefined,
  };
}

export type Fields = Record<string, string | undefined>;

const GROUP_NAME = /(?<=\()\?<(\w+)>/g;

/** A regular expression with a named group for each field. The names are kept apart, since V8 is slow with them. */
export class DateSyntax {
  private readonly names: string[];
  private readonly regex: RegExp;

  constructor(source: string) {
    this.names = Array.from(source.matchAll(GROUP_NAME), ([, name]) => name);
    const repeated = this.names.find((name, i) => name !== 'unported' && this.names.indexOf(name) < i);
    if (repeated) unported(`parsing a date pattern that has its ${repeated} twice`);
    this.regex = new RegExp(`^${source.replace(GROUP_NAME, '')}$`);
  }

  fieldsOf(text: string): Fields | undefined {
    const match = this.regex.exec(text);
    if (!match) return undefined;
    const fields = noFields();
    for (let i = 0; i < this.names.length; i++) fields[this.names[i]] = match[i + 1];
    return fields;
  }
}

/** A field's number, or NaN if the field is missing. */
export function numberOf(text: string | undefined): number {
  if (text === undefined) return Number.NaN;
  const value = shortFraction(text);
  return Number.isNaN(value) ? Number(text) : value;
}
