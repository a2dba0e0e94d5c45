import { relative, sep } from 'node:path';
import { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff';
import { plural } from '../util/plural.js';
import type { ChangedFile, Finding, JobVerdict, Migration } from './migration.js';

const HEADINGS: Record<Finding['kind'], string> = {
  left: 'Left on the old API, where it still works',
  changes: 'What changes for you',
  kept: 'What was added to keep behaviour',
};

/** How many places the text report names for one message. The JSON report has them all. */
const NAMED_PLACES = 10;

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

function placeOf({ file, line }: Finding | JobVerdict): string {
  return `${shown(file)}:${line}`;
}

/** Items with the same key, in the order of each key's first. */
function grouped<T>(items: readonly T[], keyOf: (item: T) => string): T[][] {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()];
}

function section(heading: string, lines: readonly string[]): string {
  return lines.length > 0 ? `${heading}:\n${lines.map((line) => `  ${line}\n`).join('')}\n` : '';
}

function jobsSection(jobs: readonly JobVerdict[]): string {
  const migrated = jobs.filter(({ status }) => status === 'migrated').length;
  const lines = jobs.map((job) => {
    const [first, ...others] = job.reasons;
    const more = others.length > 0 ? ` (and ${plural(others.length, 'other cause')})` : '';
    return `${job.status.padEnd('migrated'.length)}  ${placeOf(job)}${first ? `: ${first}${more}` : ''}`;
  });
  return section(`${migrated} of ${plural(jobs.length, 'job')} migrated`, lines);
}

function causesSection(jobs: readonly JobVerdict[]): string {
  const reasons = jobs.flatMap((job) => [...new Set(job.reasons)]);
  const causes = grouped(reasons, (reason) => reason).sort((a, b) => b.length - a.length);
  return section(
    'Why jobs were left',
    causes.map((cause) => `${plural(cause.length, 'job')}: ${cause[0]}`),
  );
}

/** One message, with the place or places that it is about. */
function linesOf(findings: readonly Finding[]): string[] {
  const [{ message, link }] = findings;
  const see = `  see ${shown(link)}`;
  if (findings.length === 1) return [`${placeOf(findings[0])}: ${message}`, see];
  // Each place that was left needs the user's hand, so none of those is cut.
  const named = findings[0].kind === 'left' ? findings : findings.slice(0, NAMED_PLACES);
  const more = named.length < findings.length ? [`  and ${findings.length - named.length} more: see --json`] : [];
  return [`${findings.length} places: ${message}`, ...named.map((finding) => `  ${placeOf(finding)}`), ...more, see];
}

export function textReport({ jobs, findings }: Migration): string {
  const details = Object.entries(HEADINGS).map(([kind, heading]) => {
    const own = findings.filter((finding) => finding.kind === kind);
    return section(heading, grouped(own, ({ message, link }) => `${message}\n${link}`).flatMap(linesOf));
  });
  return [jobsSection(jobs), causesSection(jobs), ...details].join('');
}

export function jsonReport({ jobs, changed, findings }: Migration): string {
  const report = {
    jobs: jobs.map(({ file, line, status, reasons }) => ({ file: shown(file), line, status, reasons })),
    files: changed.map((file) => ({ file: shown(file.path), diff: diffOf(file) })),
    findings: findings.map((finding) => ({ ...finding, file: shown(finding.file) })),
  };
  return `${JSON.stringify(report, null, 2)}\n`;
}
