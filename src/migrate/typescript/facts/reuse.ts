import { ts } from 'ts-morph';
import type { Analysis } from '../analysis/index.js';
import type { JobSetup } from '../analysis/jobs.js';
import { type Call, calleeOf, contains, enclosingFunction, isCall, leavesOf, mayRepeat, unwrap } from '../syntax.js';
import { maySubmit } from './choices.js';

/** Whether a JobConf is submitted just here, just once, and left alone afterwards. */
export function isUsedOnce(analysis: Analysis, conf: ts.Expression, submission: Call): boolean {
  const jobs = analysis.jobs.of(submission);
  return jobs.length > 0 && isFresh(analysis, conf, new Set()) && jobs.every((job) => isLeftAlone(analysis, job));
}

function isLeftAlone(analysis: Analysis, job: JobSetup): boolean {
  const handings = [...job.via].filter(isCall);
  const starts = [...job.submissions, ...handings.filter((call) => maySubmit(analysis, job, call))];
  const changes = [...handings, ...job.all.filter((call) => !/^(get|monitor)/.test(calleeOf(call)?.name.text ?? ''))];
  // A function inside the driver may be called at any time.
  const comesAfter = (call: Call, start: Call): boolean => {
    const scope = enclosingFunction(start) ?? start.getSourceFile();
    return contains(scope, call) && (call.pos >= start.end || enclosingFunction(call) !== enclosingFunction(start));
  };
  const isChangedLater = starts.some((start) => changes.some((call) => call !== start && comesAfter(call, start)));
  return job.submissions.length === 1 && !isChangedLater && !job.lostAt;
}

/** Whether each evaluation of an expression gives a JobConf that no other evaluation gave. */
function isFresh(analysis: Analysis, expression: ts.Expression, seen: Set<unknown>): boolean {
  const { flow } = analysis;
  return leavesOf(expression).every((leaf) => {
    if (ts.isNewExpression(leaf)) return true;
    const slot = flow.slotRead(leaf);
    if (!slot || seen.has(slot) || slot.writes.length === 0) return false;
    const isHere = (declaration: ts.Node): boolean => {
      const scope = ts.isParameter(declaration) ? declaration.parent : declaration.parent.parent.parent;
      return contains(scope, leaf) && !mayRepeat(leaf, scope);
    };
    const isVariable = flow.isConstant(slot) && slot.declarations.some(isHere);
    // A parameter is fresh if each call passes a fresh one, and only one call passes each.
    const variables = slot.writes.map((write) => !isCall(unwrap(write)) && flow.slotRead(write)).filter(Boolean);
    const isShared = new Set(variables).size < variables.length;
    return (
      (isCall(leaf) || isVariable) &&
      !isShared &&
      slot.writes.every((write) => isFresh(analysis, write, new Set([...seen, slot])))
    );
  });
}
