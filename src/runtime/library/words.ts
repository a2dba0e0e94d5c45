import type { Configuration } from '../../conf/index.js';
import { Text } from '../../io/index.js';
import { IllegalArgumentException } from '../../java-base/errors.js';
import { JavaRegex } from '../../java-base/regex/index.js';

export const PATTERN = 'mapreduce.mapper.regex';
export const GROUP = 'mapreduce.mapper.regexmapper..group';

/** Passes on each piece of a line that a mapper counts. */
export type Finder = (line: Text, found: (piece: Text) => void) => void;

/** Finds what lies between spaces, tabs, line ends and form feeds, as Java's StringTokenizer does. */
export function findTokens(line: Text, found: (token: Text) => void): void {
  const bytes = line.getBytes();
  for (let start = 0, end = 0; end <= bytes.length; end++) {
    if (end < bytes.length && !isSpace(bytes[end])) continue;
    if (end > start) found(new Text().view(bytes, start, end));
    start = end + 1;
  }
}

function isSpace(byte: number): boolean {
  return byte <= 32 && (byte === 32 || (byte >= 9 && byte <= 13 && byte !== 11));
}

/** Finds the job's group in each match of the job's pattern. */
export function matchFinder(conf: Configuration): Finder {
  const pattern = conf.get(PATTERN);
  if (pattern === null) throw new IllegalArgumentException(`RegexMapper needs a pattern in ${PATTERN}.`);
  const regex = new JavaRegex(pattern);
  const group = conf.getInt(GROUP, 0);
  if (group < 0 || group > regex.groupCount) throw new IllegalArgumentException(`No group ${group} in ${pattern}`);
  return (line, found) => {
    const text = line.toString();
    for (let match = regex.findNext(text, null); match; match = regex.findNext(text, match)) {
      const piece = regex.group(match, group);
      if (piece === null)
        throw new IllegalArgumentException(`Group ${group} of ${pattern} took no part in the match "${match[0]}".`);
      found(new Text(piece));
    }
  };
}
