import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** The files that some Markdown links to, in order, as paths from the repository's root. */
export function linksOf(file: string, markdown: string = readFileSync(file, 'utf8')): string[] {
  const links = Array.from(markdown.matchAll(/\]\(([\w./-]+)[#)]/g), ([, link]) => join(dirname(file), link));
  return [...new Set(links)].filter(existsSync);
}

/** A folder's pages in the order of a table of contents. Those that it leaves out follow, by name. */
function inOrder(folder: string, index: string): string[] {
  const rows = readFileSync(index, 'utf8').match(/^\| \[.*/gm) ?? [];
  const listed = rows.flatMap((row) => linksOf(index, row.split('|')[1]));
  const all = readdirSync(folder).map((name) => `${folder}/${name}`);
  const pages = all.filter((file) => file.endsWith('.md') && file !== index);
  return [...new Set([...listed.filter((file) => pages.includes(file)), ...pages.sort()])];
}

export const GUIDE_INDEX = 'docs/guide/README.md';

export function guidePages(): string[] {
  return inOrder('docs/guide', GUIDE_INDEX);
}

/** The manual goes by the README's table, and ends with the pages for those who work on dualmr itself. */
export function manualPages(): string[] {
  const last = [
    'docs/architecture.md',
    'CONTRIBUTING.md',
    'bench/README.md',
    'scripts/hadoop/README.md',
    'CHANGELOG.md',
  ];
  return [...inOrder('docs', 'README.md').filter((file) => !last.includes(file)), ...last];
}
