/** Most patterns that jobs split at are a literal or one class of characters. A loop does those twice as fast as V8. */
import type { JavaRegex } from '../../java-base/regex/index.js';

/** Each method gives nothing for a text that it leaves to the regular expression. */
export interface PlainPattern {
  /** Cuts at each match, into `most` fields if that is positive. */
  split(text: string, most: number): string[] | undefined;
  /** Whether all the text matches. */
  matches(text: string): boolean | undefined;
}

const LITERAL = /^(?:[^\\.$|()[{^?*+\ud800-\udfff]|\\[ -/:-@[-`{-~t])+$/;
const ONE_CLASS =
  /^(?:[^\\.$|()[{^?*+]|\\[ -/:-@[-`{-~tsSdDwW]|\[\^?(?:[^[\]\\^]|\\[^Qc])(?:[^[\]\\]|\\[^Qc])*\])(\+?)$/;

export function plainPattern(regex: JavaRegex): PlainPattern | undefined {
  const { pattern, flags } = regex;
  if (flags !== 0) return undefined;
  if (LITERAL.test(pattern)) return new Literal(pattern.replace(/\\(.)/g, (_, char) => (char === 't' ? '\t' : char)));
  const repeat = ONE_CLASS.exec(pattern)?.[1];
  return repeat === undefined ? undefined : new CharacterClass(regex, repeat === '+');
}

// Fields are stored by index, since V8 does not inline `push` on an array that starts empty and then gets strings.

class Literal implements PlainPattern {
  constructor(private readonly literal: string) {}

  split(text: string, most: number): string[] {
    const { literal } = this;
    const fields = [text];
    let count = 0;
    let start = 0;
    for (let end = text.indexOf(literal); end >= 0 && count + 1 !== most; end = text.indexOf(literal, start)) {
      fields[count++] = text.slice(start, end);
      start = end + literal.length;
    }
    fields[count] = text.slice(start);
    return fields;
  }

  matches(text: string): boolean {
    return text === this.literal;
  }
}

/** One character of a class, or a run of them. It knows only the ASCII members. */
class CharacterClass implements PlainPattern {
  private readonly members: Uint8Array;

  constructor(
    regex: JavaRegex,
    private readonly repeats: boolean,
  ) {
    this.members = Uint8Array.from({ length: 128 }, (_, code) => Number(regex.matchesWhole(String.fromCharCode(code))));
  }

  split(text: string, most: number): string[] | undefined {
    const { members, repeats } = this;
    const fields = [text];
    let count = 0;
    let start = 0;
    for (let index = 0; index < text.length; index++) {
      const code = text.charCodeAt(index);
      if (code >= 128) return undefined;
      if (members[code] === 0) continue;
      const continuesRun = repeats && index === start && count > 0;
      if (!continuesRun) {
        if (count + 1 === most) break;
        fields[count++] = text.slice(start, index);
      }
      start = index + 1;
    }
    fields[count] = text.slice(start);
    return fields;
  }

  matches(text: string): boolean | undefined {
    for (let index = 0; index < text.length; index++) {
      const code = text.charCodeAt(index);
      if (code >= 128) return undefined;
      if (this.members[code] === 0) return false;
    }
    return this.repeats ? text.length > 0 : text.length === 1;
  }
}
