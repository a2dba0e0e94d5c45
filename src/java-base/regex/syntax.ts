/** The flags of Java's `Pattern`, by the letter that sets each inside a pattern. */
export const FLAG = { d: 1, i: 2, x: 4, m: 8, s: 32, u: 64, U: 256 } as const;

/** `Pattern.LITERAL`, which has no letter. */
export const LITERAL_FLAG = 16;

/** A pattern that Java rejects. */
export class RegexSyntaxError extends Error {
  constructor(
    readonly description: string,
    readonly pattern: string,
    readonly index: number,
  ) {
    super(`${description} near index ${index} of the regular expression ${pattern}`);
  }
}

/** A pattern that Java accepts, but whose results JavaScript's engine cannot reproduce. */
export class UnsupportedRegexError extends Error {
  constructor(feature: string, pattern: string) {
    super(`${feature} has no JavaScript form, in the regular expression ${pattern}`);
  }
}

/** A position in a pattern, with the flags in force there. */
export class Cursor {
  private readonly chars: string[];
  private position = 0;

  constructor(
    private readonly pattern: string,
    public flags: number,
  ) {
    const quote = (text: string): string => text.replace(/./gsu, (char) => `\\x{${char.codePointAt(0)?.toString(16)}}`);
    const unquoted = (): string =>
      pattern.replace(/\\Q(.*?)(?:\\E|$)|\\./gs, (all, text?: string) => (text === undefined ? all : quote(text)));
    this.chars = [...(flags & LITERAL_FLAG ? quote(pattern) : unquoted())];
  }

  has(flag: keyof typeof FLAG): boolean {
    return (this.flags & FLAG[flag]) !== 0;
  }

  /** The next character that is not white space or a comment to be ignored; empty at the end. */
  peek(): string {
    while (this.has('x')) {
      if (this.ahead(0) === '#') this.takeWhile(/[^\n\r\x85\u2028\u2029]/);
      else if (this.takeWhile(/[ \t-\r]/) === '') break;
    }
    return this.ahead(0);
  }

  ahead(distance: number): string {
    return this.chars[this.position + distance] ?? '';
  }

  /** Consumes the very next character, even white space. */
  take(): string {
    return this.chars[this.position++] ?? '';
  }

  takeWhile(allowed: RegExp, most = Infinity): string {
    let text = '';
    while (text.length < most && allowed.test(this.ahead(0))) text += this.take();
    return text;
  }

  /** Consumes `text` if it comes next. */
  eat(text: string): boolean {
    this.peek();
    const found = [...text].every((char, index) => this.ahead(index) === char);
    if (found) this.position += text.length;
    return found;
  }

  fail(description: string, offset = 0): never {
    throw new RegexSyntaxError(description, this.pattern, Math.min(this.position + offset, this.chars.length));
  }

  refuse(feature: string): never {
    throw new UnsupportedRegexError(feature, this.pattern);
  }
}
