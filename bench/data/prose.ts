import type { LineSource } from './data-set.js';
import type { Random } from './random.js';

const VOCABULARY = 300_000;
/** The rank at which word frequencies bend from 1/rank to 1/rank², as they do in large corpora. */
const BEND = 15_000;
const LINE_WIDTH = 72;

/** Letters in roughly their English proportions. */
export const ENGLISH = [
  [...'eeeeeeeeeeeetttttttttaaaaaaaaoooooooiiiiiiinnnnnnnsssssshhhhhhrrrrrrddddllllcccuuummwwffggyyppbvkjxqz'],
];

/** Scripts of one to four UTF-8 bytes a character. */
export const MANY_SCRIPTS = [
  [...'aàâäbcçdeéèêfgiîlmnñoôörsßtuùü'],
  codePoints(0x430, 32),
  codePoints(0x3b1, 24),
  codePoints(0x4e00, 3000),
  [...codePoints(0x3041, 80), ...codePoints(0x1f600, 8)],
];

/**
 * Sentences of invented words, each spelt in one of `scripts`. As in English, the commonest word is 7% of the text,
 * the top 100 are half of it and the top 10,000 nine tenths, and common words are short.
 */
export function prose(scripts: string[][]): LineSource {
  return (random) => {
    const words = vocabulary(random, scripts);
    let startsSentence = true;
    return () => {
      if (random.below(12) === 0) return '';
      let line = '';
      while (line.length < LINE_WIDTH) {
        let word = words[zipfRank(random)];
        if (startsSentence) word = word[0].toUpperCase() + word.slice(1);
        const pause = random.below(18);
        startsSentence = pause === 0;
        line += `${line ? ' ' : ''}${word}${['.', ','][pause] ?? ''}`;
      }
      return line;
    };
  };
}

function vocabulary(random: Random, scripts: string[][]): string[] {
  const words = new Set<string>();
  while (words.size < VOCABULARY) {
    const typicalLength = 1.6 + 0.55 * Math.log(words.size + 1);
    words.add(random.text(Math.round(typicalLength * (0.6 + 0.9 * random.next())), random.pick(scripts)));
  }
  return [...words];
}

/** Inverts the distribution whose density is 1 / (rank × (1 + rank / BEND)). */
function zipfRank(random: Random): number {
  const bent = (rank: number): number => rank / (1 + rank / BEND);
  const point = bent(1) * (bent(VOCABULARY) / bent(1)) ** random.next();
  return Math.max(0, Math.floor(point / (1 - point / BEND)) - 1);
}

function codePoints(first: number, count: number): string[] {
  return Array.from({ length: count }, (_, index) => String.fromCodePoint(first + index));
}
