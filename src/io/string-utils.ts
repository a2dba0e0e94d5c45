/** The part of Hadoop's `StringUtils` that jobs use to cut lines into fields. */
export class StringUtils {
  /** Cuts at each comma that no backslash escapes. Escapes stay in the fields, and trailing empty fields are dropped. */
  static split(text: string): string[];
  /** Cuts at each separator, with no escapes. Trailing empty fields are dropped, but empty text is one field. */
  static split(text: string, separator: string): string[];
  /** Cuts at each separator that is not escaped. */
  static split(text: string, escapeCharacter: string, separator: string): string[];
  static split(text: string, first?: string, second?: string): string[] {
    const plain = first !== undefined && second === undefined;
    if (plain && text === '') return [''];
    const fields = plain ? text.split(first) : splitUnescaped(text, first ?? '\\', second ?? ',');
    return fields.slice(0, fields.findLastIndex(Boolean) + 1);
  }

  /** The strings with commas between. */
  static arrayToString(strings: string[]): string {
    return strings.join(',');
  }
}

function splitUnescaped(text: string, escapeCharacter: string, separator: string): string[] {
  const fields: string[] = [];
  let start = 0;
  for (let at = 0; at < text.length; at++) {
    if (text[at] === escapeCharacter) at++;
    else if (text[at] === separator) {
      fields.push(text.slice(start, at));
      start = at + 1;
    }
  }
  return [...fields, text.slice(start)];
}
