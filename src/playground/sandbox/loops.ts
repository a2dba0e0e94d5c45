import type { Node, Program } from 'acorn';
import { ancestor } from 'acorn-walk';

const REPORT_INTERVAL_MS = 250;

/** The name by which watched code knows {@link watchLoop}. */
export const WATCH = '$watchLoop';

/**
 * Makes each loop call a watch of its own on every round. No line moves.
 *
 * A watch lasts for one run of its loop, and reports only if that run is long. So a short loop inside an endless one
 * is silent, and a loop around an endless one never gets to its next round: the last report names the culprit.
 */
export function withWatchedLoops(code: string, tree: Program): string {
  const insertions: [at: number, text: string][] = [];
  const watch = (loop: Node & { body: Node }, _: unknown, ancestors: Node[]): void => {
    // A label must stay next to its loop.
    const start = ancestors[ancestors.slice(0, -1).findLastIndex(({ type }) => type !== 'LabeledStatement') + 1].start;
    // Inner loops are visited first, so at one place this one opens before them and closes after them.
    insertions.unshift([start, `{const $round=${WATCH}(${loop.loc?.start.line});`], [loop.body.start, '{$round();']);
    insertions.push([loop.body.end, '}'], [loop.end, '}']);
  };
  const kinds = ['ForStatement', 'ForInStatement', 'ForOfStatement', 'WhileStatement', 'DoWhileStatement'];
  ancestor(tree, Object.fromEntries(kinds.map((kind) => [kind, watch])));
  // Where one loop ends just as the next begins, it is closed first.
  insertions.sort(([a, first], [b, second]) => a - b || Number(second === '}') - Number(first === '}'));
  const pieces = insertions.map(([at, text], i) => code.slice(insertions[i - 1]?.[0] ?? 0, at) + text);
  return pieces.join('') + code.slice(insertions.at(-1)?.[0] ?? 0);
}

/** The watch of one run of a loop. */
export function watchLoop(report: () => void): () => void {
  let rounds = 0;
  let due = Date.now() + REPORT_INTERVAL_MS;
  return () => {
    // The clock costs more than a quick round does.
    if ((++rounds > 1024 && rounds % 256 !== 0) || Date.now() < due) return;
    due = Date.now() + REPORT_INTERVAL_MS;
    report();
  };
}
