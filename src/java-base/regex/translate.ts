import { ANY, range, readClass, readEscape } from './characters.js';
import { Cursor, FLAG } from './syntax.js';

/** A Java pattern in JavaScript's dialect, for the `v` flag. */
export interface Translation {
  source: string;
  matchesEmpty: boolean;
  /** JavaScript's number for each of Java's groups. They differ where atomic matching needs hidden groups. */
  groups: number[];
  names: Map<string, number>;
  /** Groups that JavaScript may leave unset where Java keeps the text of an earlier turn or attempt. */
  cleared: Set<number>;
  /** Groups whose text may differ from Java's even when they have some. */
  unreliable: Set<number>;
}

/** A translated part of a pattern. */
interface Piece {
  source: string;
  /** Whether it can match no text: never, only after trying all else, or earlier. */
  empty: 'never' | 'last' | 'early';
  /** The groups that every match of it sets. */
  sets: number[];
}

const DEEPEST_NESTING = 500;
const BREAK = '\\r\\x85\\u2028\\u2029';
// JDK 17 counts every letter and digit as part of a word here, although its \w is ASCII.
const WORD_BEFORE = '[\\p{L}\\p{Nd}_]|[\\p{L}\\p{Nd}]\\p{Mn}+';
const WORD_AFTER = '[\\p{L}\\p{Nd}_]|\\p{Mn}(?<=[\\p{L}\\p{Nd}]\\p{Mn}+)';
const UNICODE_WORD = '[\\p{Alphabetic}\\p{M}\\p{Nd}\\p{Pc}\\p{Join_Control}]';

const character = (source: string): Piece => ({ source, empty: 'never', sets: [] });
const assertion = (source: string): Piece => ({ source: `(?:${source})`, empty: 'last', sets: [] });

/** Translates a pattern; throws a `RegexSyntaxError` or an `UnsupportedRegexError`. */
export function translate(pattern: string, flags: number): Translation {
  return new Translator(new Cursor(pattern, flags)).run();
}

/** Groups are written with names (`g1` for Java's first, `h1` for a hidden one), and numbered at the end. */
class Translator {
  private readonly names = new Map<string, number>();
  private readonly cleared = new Set<number>();
  private readonly unreliable = new Set<number>();
  private groupCount = 0;
  private hiddenCount = 0;
  private depth = 0;
  private lookingBehind = false;

  constructor(private readonly cursor: Cursor) {}

  run(): Translation {
    if (this.cursor.flags & 128) this.cursor.refuse('canonical equivalence');
    const { source: named, empty } = this.alternatives([]);
    if (this.cursor.peek() !== '') this.cursor.fail("Unmatched closing ')'", -1);
    const order = ['g0', ...Array.from(named.matchAll(/\(\?<(\w+)>/g), (match) => match[1])];
    const source = named.replace(/\(\?<\w+>/g, '(').replace(/\\k<(\w+)>/g, (_, name) => `(?:\\${order.indexOf(name)})`);
    const groups = Array.from({ length: this.groupCount + 1 }, (_, group) => order.indexOf(`g${group}`));
    const { names, cleared, unreliable } = this;
    return { source, matchesEmpty: empty !== 'never', groups, names, cleared, unreliable };
  }

  /** `known` lists the groups that are sure to be set at this point. */
  private alternatives(known: number[]): Piece {
    const branches = [this.sequence(known)];
    while (this.cursor.eat('|')) branches.push(this.sequence(known));
    const early = branches.slice(0, -1).some((branch) => branch.empty !== 'never');
    return {
      source: branches.map((branch) => branch.source).join('|'),
      empty: early ? 'early' : branches[branches.length - 1].empty,
      sets: branches.length === 1 ? branches[0].sets : [],
    };
  }

  private sequence(known: number[]): Piece {
    const whole: Piece = { source: '', empty: 'last', sets: [] };
    while (!['', '|', ')'].includes(this.cursor.peek())) {
      const firstGroup = this.groupCount + 1;
      const atom = this.atom([...known, ...whole.sets]);
      if (!atom) continue;
      const piece = this.quantified(atom, firstGroup);
      whole.source += piece.source;
      whole.sets.push(...piece.sets);
      if (whole.empty !== 'never' && piece.empty !== 'last') whole.empty = piece.empty;
    }
    return whole;
  }

  private atom(known: number[]): Piece | undefined {
    const { cursor } = this;
    if (cursor.peek() === '{') return assertion('');
    const char = cursor.take();
    switch (char) {
      case '(':
        return this.group(known);
      case '[':
        return character(readClass(cursor));
      case '\\':
        return this.escape(known);
      case '.':
        return character(cursor.has('s') ? ANY : `[^\\n${cursor.has('d') ? '' : BREAK}]`);
      case '^':
        if (!cursor.has('m')) return assertion('^');
        return assertion(`(?:^|(?<=\\n)${cursor.has('d') ? '' : `|(?<=[${BREAK}])(?!(?<=\\r)\\n)`})(?!$)`);
      case '$':
        return this.lineEnd(cursor.has('m'));
      case '*':
      case '+':
      case '?':
        return cursor.fail(`Dangling meta character '${char}'`, -1);
      default:
        return character(`[${range(cursor, char.codePointAt(0) ?? 0)}]`);
    }
  }

  private lineEnd(anyLine: boolean): Piece {
    const terminator = this.cursor.has('d') ? '\\n' : `\\r\\n|(?<!\\r)\\n|[${BREAK}]`;
    return assertion(anyLine ? `$|(?=${terminator})` : `$|(?=(?:${terminator})$)`);
  }

  private escape(known: number[]): Piece {
    const { cursor } = this;
    if (!/[1-9kbBAzZRGX]/.test(cursor.ahead(0))) {
      const read = readEscape(cursor);
      return character(typeof read === 'string' ? read : `[${range(cursor, read)}]`);
    }
    const char = cursor.take();
    switch (char) {
      case 'A':
        return assertion('^');
      case 'z':
        return assertion('$');
      case 'Z':
        return this.lineEnd(false);
      case 'R':
        if (/[*+?{]/.test(cursor.peek())) return this.atomic(character(`\\r\\n|[\\n-\\f${BREAK}]`));
        return character(`(?:\\r\\n|[\\n-\\f${BREAK}])`);
      case 'b':
      case 'B': {
        const [before, after] = cursor.has('U') ? [UNICODE_WORD, UNICODE_WORD] : [WORD_BEFORE, WORD_AFTER];
        const [inWord, outside] = char === 'b' ? '!=' : '=!';
        return assertion(`(?<=${before})(?${inWord}${after})|(?<!${before})(?${outside}${after})`);
      }
      case 'G':
      case 'X':
        return cursor.refuse(`\\${char}`);
      default:
        return this.backReference(char, known);
    }
  }

  private backReference(first: string, known: number[]): Piece {
    const { cursor } = this;
    let group = Number(first);
    if (first === 'k') {
      if (!cursor.eat('<')) cursor.fail("\\k is not followed by '<' for named capturing group");
      const name = this.groupName();
      group = this.names.get(name) ?? cursor.fail(`named capturing group <${name}> does not exist`, -1);
    } else {
      while (/\d/.test(cursor.ahead(0)) && Number(group + cursor.ahead(0)) <= this.groupCount) {
        group = Number(group + cursor.take());
      }
    }
    if (cursor.has('i')) cursor.refuse('a back reference that ignores case');
    if (!known.includes(group) || this.unreliable.has(group) || this.lookingBehind) {
      cursor.refuse('a back reference to a group that may not have matched');
    }
    return { source: `\\k<g${group}>`, empty: 'last', sets: [] };
  }

  private groupName(): string {
    const name = this.cursor.takeWhile(/[a-z\d]/i);
    if (!/^[a-z]/i.test(name)) this.cursor.fail('capturing group name does not start with a Latin letter');
    return this.cursor.eat('>') ? name : this.cursor.fail("named capturing group is missing trailing '>'");
  }

  /** Gives nothing for `(?i)` and the like, whose flags last to the end of the enclosing group. */
  private group(known: number[]): Piece | undefined {
    const { cursor } = this;
    const outerFlags = cursor.flags;
    const body = (): Piece => {
      if (++this.depth > DEEPEST_NESTING) cursor.refuse(`nesting deeper than ${DEEPEST_NESTING}`);
      const piece = this.alternatives(known);
      if (!cursor.eat(')')) cursor.fail('Unclosed group');
      cursor.flags = outerFlags;
      this.depth--;
      return piece;
    };
    if (!cursor.eat('?')) return this.capture(body);
    const look = ['=', '!', '<=', '<!'].find((kind) => cursor.eat(kind));
    if (look) return this.lookAround(look, body);
    if (cursor.eat('>')) return this.atomic(body());
    if (cursor.eat('<')) {
      const name = this.groupName();
      if (this.names.has(name)) cursor.fail(`Named capturing group <${name}> is already defined`, -1);
      this.names.set(name, this.groupCount + 1);
      return this.capture(body);
    }
    for (const letter of cursor.takeWhile(/[dixmsuU]/)) cursor.flags |= FLAG[letter as keyof typeof FLAG];
    if (cursor.eat('-')) {
      for (const letter of cursor.takeWhile(/[dixmsuU]/)) cursor.flags &= ~FLAG[letter as keyof typeof FLAG];
    }
    if (cursor.eat(')')) return undefined;
    if (!cursor.eat(':')) cursor.fail('Unknown inline modifier');
    const piece = body();
    return { ...piece, source: `(?:${piece.source})` };
  }

  private capture(body: () => Piece): Piece {
    const group = ++this.groupCount;
    const piece = body();
    return { source: `(?<g${group}>${piece.source})`, empty: piece.empty, sets: [group, ...piece.sets] };
  }

  private lookAround(kind: string, body: () => Piece): Piece {
    const firstGroup = this.groupCount + 1;
    const outer = this.lookingBehind;
    this.lookingBehind = kind.startsWith('<');
    const piece = body();
    this.lookingBehind = outer;
    // JavaScript looks behind from right to left, and Java keeps what a failed look captured.
    if (kind !== '=') this.mark(this.unreliable, firstGroup);
    else this.markOptional(this.unreliable, firstGroup, piece);
    this.mark(this.cleared, firstGroup);
    return { ...assertion(`(?${kind}${piece.source})`), sets: piece.sets };
  }

  /** A look-ahead is never re-entered, so matching its text again matches the piece without backtracking. */
  private atomic(piece: Piece): Piece {
    if (this.lookingBehind) this.cursor.refuse('atomic matching in a look-behind');
    // Java does not undo what such a piece captured when the match goes another way.
    for (const [, group] of piece.source.matchAll(/\(\?<g(\d+)>/g)) this.cleared.add(Number(group));
    const name = `h${++this.hiddenCount}`;
    const source = `(?:(?=(?<${name}>${piece.source}))\\k<${name}>)`;
    return { source, empty: piece.empty === 'never' ? 'never' : 'last', sets: piece.sets };
  }

  private quantified(atom: Piece, firstGroup: number): Piece {
    const bounds = this.bounds();
    if (!bounds) return atom;
    const [least, most] = bounds;
    const lazy = this.cursor.eat('?');
    const possessive = !lazy && this.cursor.eat('+');
    // Java does not go back into one turn of a possessive loop to make the next fit.
    const turn = possessive && least > 1 ? this.atomic(atom) : atom;
    let source = `${turn.source}{${least},${most === Infinity ? '' : most}}${lazy ? '?' : ''}`;
    if (most > 1) this.markOptional(this.cleared, firstGroup, atom);
    // JavaScript rejects an optional turn that matches nothing, where Java takes it and leaves the loop.
    if (atom.empty !== 'never') {
      if (most > 1 && atom.empty === 'early') this.cursor.refuse('a repeated group that prefers to match nothing');
      if (most > 1) this.mark(this.unreliable, firstGroup);
      else if (least < most) source = lazy ? `(?:|${atom.source})` : `(?:${atom.source}|)`;
    }
    const skipped = lazy || atom.empty === 'early' ? 'early' : 'last';
    const piece: Piece = least > 0 ? { ...atom, source } : { source, empty: skipped, sets: [] };
    return possessive ? this.atomic(piece) : piece;
  }

  private bounds(): [least: number, most: number] | undefined {
    const { cursor } = this;
    if (cursor.eat('?')) return [0, 1];
    if (cursor.eat('*')) return [0, Infinity];
    if (cursor.eat('+')) return [1, Infinity];
    if (!cursor.eat('{')) return undefined;
    const least = Number(cursor.takeWhile(/\d/) || cursor.fail('Illegal repetition'));
    const most = cursor.eat(',') ? Number(cursor.takeWhile(/\d/) || Infinity) : least;
    if (!cursor.eat('}')) cursor.fail('Unclosed counted closure');
    return most < least ? cursor.fail('Illegal repetition range', -1) : [least, most];
  }

  private mark(marks: Set<number>, firstGroup: number): void {
    for (let group = firstGroup; group <= this.groupCount; group++) marks.add(group);
  }

  private markOptional(marks: Set<number>, firstGroup: number, piece: Piece): void {
    for (let group = firstGroup; group <= this.groupCount; group++) if (!piece.sets.includes(group)) marks.add(group);
  }
}
