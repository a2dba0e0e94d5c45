import { ANY_TEXT, mayBe } from '../analysis/values.js';

/** `part-` where a task's number follows, in a string, a format or a glob. */
export const NUMBERED: RegExp = /(?<![A-Za-z])part-(?=\d|%\d*d|\[\d|\?|\{\d)/g;
/** Any other text that may be, or go into, the name of a part. `part-*` and the new names are not such. */
export const PIECE: RegExp = /(?<![A-Za-z ])part(?![A-Za-z *]|-[a-z*])|^-0\d{4}$/;

/** Whether a text ends in a glob that finds a part by its old name, but not by a new one. */
export function isGlobOfOldNames(text: string): boolean {
  const leaf = text.slice(text.lastIndexOf('/') + 1).replace(/\[[^\]]*\]|\?/g, '*');
  const finds = (name: string): boolean => mayBe(leaf.replaceAll('*', ANY_TEXT), name);
  // Each `?` or `[…]` stands for just one letter.
  const countsLetters = !text.includes('*') && leaf.length === 'part-00000'.length;
  return leaf.includes('*') && finds('part-00000') && (countsLetters || !finds('part-r-00000'));
}

/** Whether the rest of a path, below a job's folder, may be the name of a part that no literal spells. */
export function isUnknownLeaf(rest: string): boolean {
  return /^(p|pa|par)?[*{][^/]*$/.test(rest);
}

/** Whether two spellings may be of one folder, or of one and a file in it. */
export function mayOverlap(one: string, other: string): boolean {
  if (one.includes(',')) return one.split(',').some((each) => mayOverlap(each, other));
  // Only what comes before the first wildcard is known.
  const [a, b] = [one, other].map((path) => `${path}/`.replace(/(?:[*∗?]|\{(?!\d+\})).*/, ''));
  return a.startsWith(b) || b.startsWith(a);
}
