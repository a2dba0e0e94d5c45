import { structuredPatch } from 'diff';
import { button, byId, type Child, fill, h } from '../dom.js';
import type { Language, Lesson } from '../lessons/lesson.js';
import { type Job, type Run, runJob } from '../run-job.js';
import { shortfallOf } from '../verdict.js';

const outcome = byId('check');
const solutionBox = byId<HTMLDetailsElement>('solution');

/** Clears the check, and offers the lesson's solution, folded away, if it has one. */
export function openExercise({ code }: Lesson, language: Language, onUse: (solution: string) => void): void {
  const { new: start = '', solution } = code[language] ?? {};
  clearCheck();
  solutionBox.open = false;
  solutionBox.hidden = solution === undefined;
  solutionBox.ontoggle = () => {
    if (solution === undefined || !solutionBox.open) return;
    fill(
      byId('solution-text'),
      button('Use this solution', () => onUse(solution)),
      h('pre.patch', changesOf(start, solution)),
    );
  };
}

function changesOf(before: string, after: string): Child {
  const hunks = structuredPatch('', '', before, after, '', '', { context: 2, maxEditLength: 1000 })?.hunks;
  const line = (text: string): Child => h(text[0] === '+' ? 'ins' : text[0] === '-' ? 'del' : 'span', `${text}\n`);
  return hunks?.map(({ lines }, index) => [index > 0 && '  …\n', lines.map(line)]) ?? after;
}

/**
 * Why the new job does not solve the lesson's exercise, or undefined if it does. An exercise is judged on its own
 * input and settings, so the job is run again if the user has changed those.
 */
export async function check(
  lesson: Lesson,
  job: Job,
  run: Run | undefined,
  stop: AbortSignal,
): Promise<string | undefined> {
  const { input, settings, expected = { files: {} } } = lesson;
  if (!run) return 'There is no new job yet.';
  if (job.input === input && JSON.stringify(job.settings) === JSON.stringify(settings))
    return shortfallOf(run, job.source, expected);
  const shortfall = shortfallOf(await runJob({ ...job, input, settings }, stop), job.source, expected);
  return shortfall && `${shortfall} (The check uses the exercise’s own input and settings.)`;
}

export function showCheck(shortfall: string | undefined): void {
  outcome.className = shortfall ? 'unsolved' : 'solved';
  fill(
    outcome,
    h('b', shortfall ? 'Not solved yet. ' : '✓ Solved. '),
    shortfall ?? 'The new job does what is expected.',
  );
}

export function clearCheck(): void {
  outcome.className = '';
  fill(outcome);
}
