/** A pattern of `SimpleDateFormat`, worked out once for all the formats that use it. */
import { IllegalArgumentException } from '../../java-base/errors.js';
import { groupBy } from '../../util/group-by.js';
import { keptByTextAnd } from '../lang/by-text.js';
import { unported } from '../lang/caught.js';
import * as Field from '../time/calendar-fields.js';
import { localName, MONTHS, type PatternField, parseDatePattern, WEEKDAYS } from '../time/civil.js';
import type { Locale } from '../util/locale.js';

/** The calendar field of each pattern letter. */
const FIELDS: Record<string, number> = {
  G: Field.ERA,
  y: Field.YEAR,
  Y: Field.YEAR,
  M: Field.MONTH,
  L: Field.MONTH,
  w: Field.WEEK_OF_YEAR,
  W: Field.WEEK_OF_MONTH,
  d: Field.DAY_OF_MONTH,
  D: Field.DAY_OF_YEAR,
  E: Field.DAY_OF_WEEK,
  u: Field.DAY_OF_WEEK,
  F: Field.DAY_OF_WEEK_IN_MONTH,
  a: Field.AM_PM,
  K: Field.HOUR,
  h: Field.HOUR,
  H: Field.HOUR_OF_DAY,
  k: Field.HOUR_OF_DAY,
  m: Field.MINUTE,
  s: Field.SECOND,
  S: Field.MILLISECOND,
  z: Field.ZONE_OFFSET,
  Z: Field.ZONE_OFFSET,
  X: Field.ZONE_OFFSET,
};

/** A run of one letter, and the literal text before it. */
export interface DateField extends PatternField {
  /** The pieces of text, kept apart because a failed parse reports where its piece starts. */
  readonly before: readonly string[];
  /** The field of `Calendar`. */
  readonly field: number;
  /** What is written for each value, if not its digits. */
  readonly names: readonly string[] | undefined;
  /** The names that are read, in lower case, by the code of their first letter and in the order of trying. */
  readonly spellings: ReadonlyMap<number, readonly { name: string; value: number }[]>;
  /** What is written for 0: the letters that count hours from 1 write 12 or 24. */
  readonly zero: number;
  /** Whether a number follows at once, so that this takes only as many characters as it has letters. */
  readonly abutted: boolean;
}

export interface DatePattern {
  readonly text: string;
  readonly fields: readonly DateField[];
  /** The literal text after the last field. */
  readonly end: readonly string[];
  /** Whether the year that is read counts weeks. */
  readonly hasWeekYear: boolean;
}

export const datePattern: (text: string, locale: Locale) => DatePattern = /* @__PURE__ */ keptByTextAnd(compile);

function compile(text: string, locale: Locale): DatePattern {
  const pieces = parseDatePattern(text);
  const fields: DateField[] = [];
  let literals: string[] = [];
  for (const [index, piece] of pieces.entries()) {
    if (typeof piece === 'string') {
      literals.push(piece);
      continue;
    }
    const { letter, count } = piece;
    if (!(letter in FIELDS)) throw new IllegalArgumentException(`Illegal pattern character '${letter}'`);
    if (letter === 'z' && count > 3) unported('the full name of a time zone');
    const names = (full: boolean): string[] | undefined => namesOf(piece)?.map((name) => localName(name, full, locale));
    const spellings = [true, false].flatMap((full) =>
      (names(full) ?? []).flatMap((name, value) => (name ? { name: name.toLowerCase(), value } : [])),
    );
    fields.push({
      letter,
      count,
      before: literals,
      field: FIELDS[letter],
      names: names(count >= 4),
      spellings: groupBy(spellings, ({ name }) => name.charCodeAt(0)),
      zero: letter === 'h' ? 12 : letter === 'k' ? 24 : 0,
      abutted: isNumeric(pieces[index + 1]),
    });
    literals = [];
  }
  const hasWeekYear = fields.findLast(({ field }) => field === Field.YEAR)?.letter === 'Y';
  return { text, fields, end: literals, hasWeekYear };
}

/** The names of a field's values, from 0, if the pattern asks for names. */
function namesOf({ letter, count }: PatternField): string[] | undefined {
  if (letter === 'M' || letter === 'L') return count >= 3 ? MONTHS : undefined;
  if (letter === 'E') return ['', WEEKDAYS[6], ...WEEKDAYS.slice(0, 6)];
  return letter === 'a' ? ['AM', 'PM'] : letter === 'G' ? ['BC', 'AD'] : undefined;
}

function isNumeric(piece: string | PatternField | undefined): boolean {
  return typeof piece === 'object' && !namesOf(piece) && FIELDS[piece.letter] !== Field.ZONE_OFFSET;
}
