import type { Configuration } from '../../../../conf/index.js';
import { compareBytes, indexOfBytes } from '../../../../io/bytes/bytes.js';
import { encodeUtf8 } from '../../../../io/bytes/utf8.js';
import { IllegalArgumentException } from '../../../../java-base/errors.js';
import { JavaRegex } from '../../../../java-base/regex/index.js';
import { indexOfPattern } from '../../../../util/platform.node.js';

export const READER_PREFIX = 'stream.recordreader.';

/** What starts or ends a record. */
export interface Mark {
  /** As the job gives it. */
  readonly text: string;
  /**
   * Looks at `bytes` from `from` on, and returns whether a match lies from {@link start} to {@link end}. If none does,
   * `start` is where to look again once there are more bytes.
   */
  find(bytes: Uint8Array, from: number, isLast: boolean): boolean;
  readonly start: number;
  readonly end: number;
}

export interface Marks {
  begin: Mark;
  end: Mark;
  /** Whether the nearest mark before a position tells if that is inside a record, so that a split can start there. */
  splittable: boolean;
}

export function marksOf(conf: Configuration): Marks {
  const [begin, end] = ['begin', 'end'].map((name) => {
    const text = conf.get(READER_PREFIX + name);
    if (text) return text;
    throw new IllegalArgumentException(
      `StreamXmlRecordReader needs ${READER_PREFIX}${name}, as in -inputreader 'StreamXmlRecordReader,begin=<page>,end=</page>'.`,
    );
  });
  if (conf.getBoolean(`${READER_PREFIX}slowmatch`, false)) {
    const letters = new Letters();
    return { begin: new PatternMark(begin, letters), end: new PatternMark(end, letters), splittable: false };
  }
  const marks = [new PlainMark(begin), new PlainMark(end)];
  const overlap = marks.some((a) => marks.some((b) => a.mayOverlap(b)));
  return { begin: marks[0], end: marks[1], splittable: !overlap };
}

class PlainMark implements Mark {
  start = 0;
  end = 0;
  private readonly bytes: Uint8Array;

  constructor(readonly text: string) {
    this.bytes = encodeUtf8(text);
  }

  find(bytes: Uint8Array, from: number): boolean {
    const found = indexOfPattern(bytes, this.bytes, from);
    this.start = found >= 0 ? found : Math.max(from, bytes.length - this.bytes.length + 1);
    this.end = this.start + this.bytes.length;
    return found >= 0;
  }

  /** Whether the other mark can start inside this one. */
  mayOverlap(other: PlainMark): boolean {
    const [a, b] = [this.bytes, other.bytes];
    if (other !== this && indexOfBytes(a, 0, a.length, b) >= 0) return true;
    for (let length = 1; length < Math.min(a.length, b.length); length++)
      if (compareBytes(a, a.length - length, length, b, 0, length) === 0) return true;
    return false;
  }
}

/** A pattern's match may go on past the bytes at hand, so one counts only if this many follow it. */
const LONGEST_MATCH = 16 << 10;
const CDATA = ['<![CDATA[', ']]>'];

/** A regular expression, which does not match inside a CDATA section. */
class PatternMark implements Mark {
  start = 0;
  end = 0;
  private readonly regex: JavaRegex;

  constructor(
    readonly text: string,
    private readonly letters: Letters,
  ) {
    this.regex = new JavaRegex(`(?:${lettersOf(encodeUtf8(text))})|\\Q${CDATA[0]}\\E`);
    if (this.regex.find('', 0)) throw new IllegalArgumentException(`The mark ${text} matches where there is nothing.`);
  }

  find(bytes: Uint8Array, from: number, isLast: boolean): boolean {
    const text = this.letters.of(bytes);
    const sure = isLast ? text.length : text.length - LONGEST_MATCH;
    for (let at = from; ; ) {
      const match = this.regex.find(text, at);
      this.start = Math.max(at, Math.min(match?.index ?? sure, sure));
      this.end = (match?.index ?? 0) + (match?.[0].length ?? 0);
      if (!match || this.end > sure) return false;
      if (match[0] !== CDATA[0]) return true;
      const close = text.indexOf(CDATA[1], this.end);
      if (close < 0) return false;
      at = close + CDATA[1].length;
    }
  }
}

/** The letters of the bytes at hand, which both marks search. */
class Letters {
  private bytes: Uint8Array | undefined;
  private text = '';

  of(bytes: Uint8Array): string {
    if (bytes !== this.bytes) this.text = lettersOf(bytes);
    this.bytes = bytes;
    return this.text;
  }
}

/** A letter for each byte, so that a match's index is a byte's. Those past ASCII become letters with no meaning. */
function lettersOf(bytes: Uint8Array): string {
  return new TextDecoder('utf-16le').decode(
    Uint16Array.from(bytes).map((byte) => (byte < 0x80 ? byte : 0xe000 + byte)),
  );
}
