import type { CompileError } from '../../jvm/javac.js';
import { type Finding, inOrder, type JobVerdict, linkTo } from '../migration.js';
import { placesOf } from './analysis/jobs.js';
import type { Obstacle } from './analysis/staying.js';
import { CAUSES } from './causes.js';
import { wordsOf } from './editing/layout.js';
import type { JavaFile } from './files.js';
import type { Plan } from './plan.js';

const NOT_CHOSEN = 'It was not chosen with --only.';

export function jobVerdicts({ analysis, fates, program }: Plan, files: readonly JavaFile[]): JobVerdict[] {
  const verdicts = analysis.jobs.flatMap((job) =>
    placesOf(program, job).map((place): JobVerdict => {
      const obstacles = [...(fates.staying.get(analysis.pieces.of(place)) ?? [])];
      const reasons = [...new Set(obstacles.map(({ cause }) => cause?.message ?? NOT_CHOSEN))];
      return { file: place.file.path, line: place.line, status: reasons.length > 0 ? 'left' : 'migrated', reasons };
    }),
  );
  const unread = files.filter(isUnreadJob).map(
    ({ path, error }): JobVerdict => ({
      file: path,
      line: error?.line ?? 1,
      status: 'left',
      reasons: [CAUSES.syntax(error?.message ?? '').message],
    }),
  );
  return [...verdicts, ...unread].sort((a, b) => a.file.localeCompare(b.file, 'en') || a.line - b.line);
}

function isUnreadJob({ error, text }: JavaFile): boolean {
  return error !== undefined && wordsOf(text).has('JobClient');
}

export function findingsOf(
  { analysis, findings }: Plan,
  obstacles: readonly Obstacle[],
  files: readonly JavaFile[],
  knownError: CompileError | undefined,
): Finding[] {
  const left = obstacles.flatMap(({ node, cause }): Finding[] => {
    if (!cause) return [];
    const message = `${analysis.pieces.of(node).name} stays on the old API. ${cause.message}`;
    return [{ kind: 'left', file: node.file.path, line: node.line, message, link: linkTo(cause.topic) }];
  });
  const unread = files.flatMap(({ path, error }): Finding[] =>
    error
      ? [
          {
            kind: 'left',
            file: path,
            line: error.line,
            message: CAUSES.syntax(error.message).message,
            link: linkTo('migrating'),
          },
        ]
      : [],
  );
  const unchecked = (knownError ? [knownError] : []).map(
    ({ file, line, message }): Finding => ({
      kind: 'changes',
      file,
      line,
      message: `The original does not compile with this class path (${message.split('\n')[0]}), so javac could check the result only in part.`,
      link: linkTo('migrating'),
    }),
  );
  return inOrder([...left, ...unread, ...unchecked, ...findings]);
}
