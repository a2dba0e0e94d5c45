import { relative, sep } from 'node:path';
import { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff';
import type { ChangedFile, Finding, Migration } from './migration.js';

const HEADINGS: Record<Finding['kind'], string> = {
  left: 'Left on the old API, where it still works',
  changes: 'What changes for you',
  kept: 'What was added to keep behaviour',
};

function shown(path: string): string {
  const way = relative(process.cwd(), path);
  return (way.startsWith('..') ? path : way).replaceAll(sep, '/');
}

/** A unified diff that `git apply` and `patch -p1` take. */
export function diffOf({ path, before, after }: ChangedFile): string {
  const name = relative(process.cwd(), path).replaceAll(sep, '/');
  return createTwoFilesPatch(
    before === undefined ? '/dev/null' : `a/${name}`,
    `b/${name}`,
    before ?? '',
    after,
    undefined,
    undefined,
    {
      context: 3,
      headerOptions: FILE_HEADERS_ONLY,
    },
  );
}

export function textReport({ findings }: Migration): string {
  const sections = Object.entries(HEADINGS).flatMap(([kind, heading]) => {
    const own = findings.filter((finding) => finding.kind === kind);
    const entries = own.map(
      ({ file, line, message, link }) => `  ${shown(file)}:${line}: ${message}\n    see ${shown(link)}\n`,
    );
    return own.length > 0 ? `${heading}:\n${entries.join('')}\n` : [];
  });
  return sections.join('');
}

export function jsonReport({ changed, findings }: Migration): string {
  const files = changed.map((file) => ({ file: shown(file.path), diff: diffOf(file) }));
  return `${JSON.stringify({ files, findings: findings.map((finding) => ({ ...finding, file: shown(finding.file) })) }, null, 2)}\n`;
}
