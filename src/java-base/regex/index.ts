import { UnsupportedRegexError } from './syntax.js';
import { type Translation, translate } from './translate.js';

export { RegexSyntaxError, UnsupportedRegexError } from './syntax.js';

function splitsPair(text: string, index: number): boolean {
  return index > 0 && (text.codePointAt(index - 1) ?? 0) > 0xffff;
}

/** A regular expression in Java's dialect, run by JavaScript's engine. */
export class JavaRegex {
  /** The same expression, if it is so plain that JavaScript's `split` and `replace` treat it as Java's do. */
  readonly native: RegExp | undefined;
  private readonly translation: Translation;
  private readonly searcher: RegExp;
  /** Whether it matches where nothing is; the engines disagree on whether that includes the middle of a pair. */
  private readonly fitsInsidePairs: boolean;
  private prefixMatcher: RegExp | undefined;
  private wholeMatcher: RegExp | undefined;
  private locator: RegExp | undefined;

  /**
   * @param flags those of Java's `Pattern`
   * @throws RegexSyntaxError if Java would reject the pattern
   * @throws UnsupportedRegexError if its results cannot be kept
   */
  constructor(
    readonly pattern: string,
    readonly flags = 0,
  ) {
    this.translation = translate(pattern, flags);
    this.searcher = new RegExp(this.translation.source, 'gv');
    const plain = !this.translation.matchesEmpty && !/\((?!\?)/.test(this.translation.source);
    this.fitsInsidePairs = this.translation.matchesEmpty && /\\B|\(\?<?!/.test(pattern);
    this.native = plain ? this.searcher : undefined;
  }

  /** The number of capturing groups. */
  get groupCount(): number {
    return this.translation.groups.length - 1;
  }

  /** The number of the group with this name. */
  groupNamed(name: string): number | undefined {
    return this.translation.names.get(name);
  }

  /** The first match that starts at or after `from`. */
  find(text: string, from: number): RegExpExecArray | null {
    this.searcher.lastIndex = from;

    // Java can start between the halves of a surrogate pair; JavaScript would step back to the first.
    const input = splitsPair(text, from) ? `${text.slice(0, from - 1)}\ufffd${text.slice(from)}` : text;
    if (this.fitsInsidePairs && /[\u{10000}-\u{10ffff}]/u.test(text)) {
      throw new UnsupportedRegexError('an empty match that may fall inside a surrogate pair', this.pattern);
    }
    return this.searcher.exec(input);
  }

  /** The match that Java's `Matcher.find` gives after `previous`. */
  findNext(text: string, previous: RegExpExecArray | null): RegExpExecArray | null {
    return this.find(text, previous ? previous.index + (previous[0].length || 1) : 0);
  }

  /** A match at the start of the text. */
  matchPrefix(text: string): RegExpExecArray | null {
    this.prefixMatcher ??= new RegExp(`^(?:${this.translation.source})`, 'v');
    return this.prefixMatcher.exec(text);
  }

  /** A match of all the text. */
  matchWhole(text: string): RegExpExecArray | null {
    return this.whole().exec(text);
  }

  /** Whether all the text matches. */
  matchesWhole(text: string): boolean {
    return this.whole().test(text);
  }

  private whole(): RegExp {
    this.wholeMatcher ??= new RegExp(`^(?:${this.translation.source})$`, 'v');
    return this.wholeMatcher;
  }

  /** The text of a group, from 0 to `groupCount`, or null if it took no part in the match. */
  group(match: RegExpExecArray, group: number): string | null {
    const { groups, cleared, unreliable } = this.translation;
    const text: string | undefined = match[groups[group]];
    if ((unreliable.size > 0 && unreliable.has(group)) || (text === undefined && cleared.has(group))) {
      throw new UnsupportedRegexError(`the text that group ${group} keeps from a loop or look-around`, this.pattern);
    }
    return text ?? null;
  }

  /** Where a group starts, or -1. This matches again, as recording positions would slow every match. */
  groupStart(match: RegExpExecArray, group: number): number {
    if (group === 0) return match.index;
    if (this.group(match, group) === null) return -1;
    const rest = match.input.length - match.index - match[0].length;
    this.locator ??= new RegExp(this.translation.source, 'dyv');
    this.locator.lastIndex = match.index;
    let located = this.locator.exec(match.input);
    // Only a match of all the text can differ from the first one found at its place.
    if (located?.[0] !== match[0] && rest === 0) {
      located = new RegExp(`^(?:${this.translation.source})$`, 'dv').exec(match.input);
    }
    return located?.indices?.[this.translation.groups[group]]?.[0] ?? -1;
  }
}
