import { readFileSync } from 'node:fs';
import { filesAt } from './files.js';

export const LANGUAGES = ['typescript', 'java'] as const;

export type Language = (typeof LANGUAGES)[number];

/** Java, if there is any and no script imports dualmr. So a Java project's web pages do not count as jobs. */
export function languageOf(paths: readonly string[]): Language {
  const files = filesAt(paths);
  const isJob = (path: string): boolean =>
    /\.[cm]?[jt]sx?$/.test(path) && /["']dualmr[/"']/.test(readFileSync(path, 'latin1'));
  return files.some((path) => path.endsWith('.java')) && !files.some(isJob) ? 'java' : 'typescript';
}
