import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';

const QUOTE = /^ *<!-- from: (.+?) -->\n(?: *(`{3,})[^\n]*\n([\s\S]*?)^ *\2$)?/gm;
const SKIP = /^(?:\/\/|#) …$/;

const read = (file) => readFileSync(file, 'utf8').replaceAll('\r\n', '\n');
const linesOf = (text) =>
  text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);

/** The first run of a block's lines that the source lacks. A `// …` line lets the next run start anywhere later. */
function firstMissing(block, source) {
  const runs = [[]];
  for (const line of linesOf(block)) SKIP.test(line) ? runs.push([]) : runs.at(-1).push(line);
  let rest = `\n${linesOf(source).join('\n')}\n`;
  for (const run of runs.filter((lines) => lines.length > 0).map((lines) => lines.join('\n'))) {
    const at = rest.indexOf(`\n${run}\n`);
    if (at < 0) return run;
    rest = rest.slice(at + run.length + 1);
  }
  return undefined;
}

describe('code in the docs', () => {
  const pages = execFileSync('git', ['ls-files', '-zco', '--exclude-standard', '*.md'], { encoding: 'utf8' })
    .split('\0')
    .filter((page) => existsSync(page) && !page.includes('fixtures/'));

  for (const page of pages) {
    for (const [index, [, file, , block]] of [...read(page).matchAll(QUOTE)].entries()) {
      test(`${page}, block ${index + 1}, is in ${file}`, () => {
        expect(block, 'a fenced block must follow the marker directly').toBeTruthy();
        expect(firstMissing(block, read(file)), `lines that ${file} does not have, in this order`).toBeUndefined();
      });
    }
  }

  test('the check notices changed, dropped and reordered lines', () => {
    const source = 'a\n  b\nc\nd\n';
    expect(firstMissing('a\nb\n// …\nd', source)).toBeUndefined();
    expect(firstMissing('a\nB', source)).toBe('a\nB');
    expect(firstMissing('a\nc', source)).toBe('a\nc');
    expect(firstMissing('d\n// …\na', source)).toBe('a');
  });
});
