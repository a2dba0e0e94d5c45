/** How a file sets its fields apart. */
export interface Dialect {
  separator: string;
  /** Whether the spaces after a separator belong to it, as in a file that was typed. */
  isSpaced: boolean;
}

/** What a line did: end a row, end inside quotes, or go on after a closing quote. */
export type LineOutcome = 'row' | 'open' | 'malformed';

const QUOTE = '"';

/**
 * RFC 4180, a line at a time, where a quote inside an unquoted field is an ordinary character. A split is found by
 * running this grammar from both of its states, which the CSV packages do not allow.
 */
export class RowParser {
  fields: string[] = [];
  /** Whether the row has a quoted field. */
  hasQuotes = false;
  /** What a quoted field has so far, while its closing quote is to come. */
  open: string | undefined;

  constructor(private readonly dialect: Dialect) {}

  /** `lineBreak` is what came between the last line and this one. */
  feed(line: string, lineBreak: string): LineOutcome {
    const { separator, isSpaced } = this.dialect;
    if (this.open !== undefined) this.open += lineBreak;
    else [this.fields, this.hasQuotes] = [[], false];
    for (let at = 0; ; ) {
      if (this.open === undefined) {
        if (isSpaced) at = afterSpaces(line, at);
        if (line[at] !== QUOTE) {
          const end = line.indexOf(separator, at);
          this.fields.push(line.slice(at, end < 0 ? line.length : end));
          if (end < 0) return 'row';
          at = end + 1;
          continue;
        }
        this.open = '';
        this.hasQuotes = true;
        at++;
      }
      const quote = line.indexOf(QUOTE, at);
      this.open += line.slice(at, quote < 0 ? line.length : quote);
      if (quote < 0) return 'open';
      if (line[quote + 1] === QUOTE) {
        this.open += QUOTE;
        at = quote + 2;
        continue;
      }
      this.fields.push(this.open);
      this.open = undefined;
      at = afterSpaces(line, quote + 1);
      if (at === line.length) return 'row';
      if (line[at++] !== separator) return 'malformed';
    }
  }

  /** Whether the row is one that a spreadsheet writes for no cells. */
  get isEmpty(): boolean {
    return !this.hasQuotes && this.fields.every(isBlank);
  }
}

export function isBlank(field: string): boolean {
  return field.trim() === '';
}

function afterSpaces(line: string, from: number): number {
  let at = from;
  while (at < line.length && line[at] === ' ') at++;
  return at;
}
