import type { JobTrace } from '../runtime/trace/trace.js';
import type { RunResult } from './protocol.js';

/** The lines that a trace has of its job's output. */
export function linesOf({ output }: JobTrace): string[] {
  return output.items.flatMap(({ lines }) => lines ?? []);
}

/** How the old and the new program ended, in a sentence. */
export function verdictOn([old, current]: RunResult[]): string {
  if (old.problem && current.problem) return 'Neither job finished: see the messages under the code.';
  if (old.problem || current.problem)
    return `The ${old.problem ? 'old' : 'new'} job did not finish: see the message under its code.`;
  return compareOutput([old, current].map(({ jobs }) => jobs[jobs.length - 1]));
}

function compareOutput(jobs: JobTrace[]): string {
  if (jobs.some(({ state }) => state !== 'SUCCEEDED')) return '';
  const files = jobs.flatMap(({ output }) => output.items);
  if (files.some(({ lines }) => !lines)) return 'Both jobs finished. Output that is not plain text is not compared.';
  const isPartial = files.some(({ isCut }) => isCut) || jobs.some(({ output }) => output.total > output.items.length);
  const scope = isPartial ? ', as far as they are shown.' : '.';
  const [a, b] = jobs.map(linesOf);
  const areSame = (): boolean => a.length === b.length && a.every((line, index) => line === b[index]);
  if (areSame()) return `Both APIs wrote the same records${scope}`;
  a.sort();
  b.sort();
  return `${areSame() ? 'Both APIs wrote the same records in another order' : 'The two APIs wrote different records'}${scope}`;
}
