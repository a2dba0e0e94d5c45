import type { CounterSums } from './counters.js';
import type { Difference } from './differences.js';
import type { Run } from './runs.js';

const SHOWN_DIFFERENCES = 10;

/** What a comparison found. `--json` prints all of it but the report. */
export interface Verdict {
  equal: boolean;
  /** The report's last line. */
  verdict: string;
  /** The number of records that were compared. */
  records: number;
  /** The largest relative gap between numbers that differ only in their last digits. */
  largestGap: number | null;
  /** Those that no option accepts. With `--shake`, each names the factor that caused it. */
  differences: (Difference & { factor?: string })[];
  counters: CounterSums[];
  failures: { side: string; cause: string }[];
  /** What the verdict does not cover, or covers unexpectedly. */
  notes: string[];
  /** The text before the notes and the verdict. */
  report: string;
}

/** A verdict of not equal, but for what `findings` say. */
export function verdictOf(verdict: string, findings: Partial<Verdict> = {}): Verdict {
  const none = { records: 0, largestGap: null, differences: [], counters: [], failures: [], notes: [], report: '' };
  return { equal: false, verdict, ...none, ...findings };
}

export function failuresOf(runs: Run[]): Pick<Verdict, 'failures' | 'report'> {
  const failed = runs.filter(({ failure }) => failure !== undefined);
  return {
    failures: failed.map(({ label, failure = '' }) => ({ side: label, cause: failure })),
    report: failed
      .map(
        ({ label, failure, log }) =>
          `${label} failed: ${failure}\n${log.trim() && `Its last output:\n${indented(log.trimEnd())}\n`}`,
      )
      .join(''),
  };
}

export function largestGapIn(differences: Difference[]): number | null {
  return differences.reduce<number | null>(
    (largest, { gap }) => (gap === undefined ? largest : Math.max(gap, largest ?? 0)),
    null,
  );
}

export function formatDifferences(labels: string[], differences: Difference[]): string {
  const shown = differences
    .slice(0, SHOWN_DIFFERENCES)
    .map(({ summary, details }) => `${[summary, ...details.map(indented)].join('\n')}\n`);
  const more = differences.length > shown.length ? `… and ${differences.length - shown.length} more\n` : '';
  return `- ${labels[0]}\n+ ${labels[1]}\n\n${shown.join('')}${more}`;
}

export function indented(text: string): string {
  return text.replace(/^(?=.)/gm, '  ');
}

export function asText({ report, notes, verdict }: Verdict): string {
  return `${report && `${report}\n`}${[...notes, verdict].join('\n')}\n`;
}

/** A count too large for a JSON number to hold exactly is a string. */
export function asJson({ report: _, ...findings }: Verdict): string {
  const exactly = (_name: string, value: unknown): unknown => {
    if (typeof value !== 'bigint') return value;
    return Number.isSafeInteger(Number(value)) ? Number(value) : `${value}`;
  };
  return `${JSON.stringify(findings, exactly, 2)}\n`;
}
