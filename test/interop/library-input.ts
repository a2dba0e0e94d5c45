// The input on which the library's classes and Streaming are compared with Hadoop's.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const WORDS = ['ash', 'Birch', 'cedar', 'élm', 'fir', 'Fir', 'hazel', '松', 'oak', 'oaken', 'yew', '🌲'];

/** Writes files of `lines` lines each into a folder. The same count gives the same files. */
export function writeInput(folder: string, lines: number): void {
  let state = 7;
  const below = (limit: number) => {
    state = (state * 48271) % 2147483647;
    return state % limit;
  };
  const word = () => WORDS[below(WORDS.length)];
  const decimal = () => `${['', '-'][below(2)]}${1 + below(300)}${['', '.5', '.25', '.250', '.07'][below(5)]}`;
  const files = {
    prose: () => Array.from({ length: below(6) }, word).join([' ', '  ', '\t', ' \f'][below(4)]),
    table: () => [word(), below(40) - 5 || 77, decimal(), `${word()}${below(1000)}`].join('\t'),
    dotted: () => `${10 + below(3)}.${1 + below(12)}.${1 + below(30)}.${word()}`,
    keyed: () => `${word()}${below(10 * lines)}\t${word()}`,
    binary: () => Buffer.from([97 + below(3), 0, 255 - below(3), 9, 1, 128 + below(9), 27]),
    xml: () => `<!-- ${word()} --><tree id="${below(99)}">${['', '\n'][below(2)]}<name>${word()}</name></tree>`,
  };
  mkdirSync(folder, { recursive: true });
  for (const [name, line] of Object.entries(files)) {
    const content = Array.from({ length: lines }, () => [Buffer.from(line()), Buffer.from('\n')]);
    writeFileSync(join(folder, name), Buffer.concat(content.flat()));
  }
  writeFileSync(join(folder, 'empty'), '');
}

/** The size of the input whose results are kept for `npm test`. */
export const RECORDED_LINES = 24;
