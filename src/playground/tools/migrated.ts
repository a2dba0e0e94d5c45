import type { Migration } from '../../migrate/migration.js';
import { files } from './node-stand-ins/fs.js';
import type { Migrated } from './protocol.js';

export const PROJECT = '/project';

/** Makes some files the whole content of {@link PROJECT}. */
export function putInProject(sources: { path: string; text: string }[]): void {
  for (const path of files.keys()) if (path.startsWith(`${PROJECT}/`)) files.delete(path);
  for (const { path, text } of sources) files.set(`${PROJECT}/${path}`, text);
}

/** Whether it is worth running: something changed, and no job was left on the old API. */
export function hasMigrated({ changed, jobs }: Migration): boolean {
  return changed.length > 0 && jobs.every(({ status }) => status === 'migrated');
}

export function findingsOf(
  { findings }: Migration,
  linesBefore: (file: string) => number = () => 0,
): Migrated['findings'] {
  return findings.map(({ kind, file, line, message, link }) => ({
    kind,
    line: linesBefore(file) + line,
    message,
    guide: link.split('/guide/')[1]?.replace('.md', '.html'),
  }));
}
