import { ts } from 'ts-morph';
import { bareSetters, COMPONENTS, KEY_SETTINGS } from '../../../api-map/settings.js';
import type { Component } from '../analysis/components.js';
import type { Analysis } from '../analysis/index.js';
import type { JobSetup } from '../analysis/jobs.js';
import {
  argumentsOf,
  type Call,
  calleeOf,
  contains,
  descendants,
  enclosingFunction,
  isCall,
  statementOf,
} from '../syntax.js';

const SETTINGS = { ...COMPONENTS, ...KEY_SETTINGS };

export type Part = keyof typeof SETTINGS;

/** The parts that the user's components can be, with the role of those. */
const ROLE_OF_PART = {
  inputFormat: 'inputFormat',
  mapper: 'mapper',
  runner: 'runner',
  combiner: 'reducer',
  partitioner: 'partitioner',
  reducer: 'reducer',
  outputFormat: 'outputFormat',
  committer: 'committer',
} as const;

export type ComponentPart = keyof typeof ROLE_OF_PART;

export const COMPONENT_PARTS = Object.keys(ROLE_OF_PART) as ComponentPart[];

/** The classes that a job may have as one of its parts. */
export interface Choice {
  /** The expressions that name them. */
  named: ts.Expression[];
  /** Where it may get one that is not among those. */
  unknownAt: ts.Node | undefined;
  /** Whether it may get none. */
  mayBeDefault: boolean;
}

export function choiceOf(analysis: Analysis, job: JobSetup, part: Part): Choice {
  const setters = bareSetters(SETTINGS[part]);
  const byMethod = job
    .possibleCalls(...Object.keys(setters))
    .map((call) => ({ call, given: argumentsOf(call)[setters[calleeOf(call)?.name.text ?? '']] }))
    .filter(({ call, given }) => given || argumentsOf(call).some(ts.isSpreadElement));
  const byProperty = SETTINGS[part].properties
    .flatMap((name) => job.settings(name))
    .map((call) => ({ call, given: argumentsOf(call)[1] }));
  const origins = [...byMethod, ...byProperty].flatMap(({ call, given }) => (given ? job.originsOf(given) : call));
  const named = origins.filter((origin): origin is ts.Expression => namesClass(analysis, origin));
  // A path of MultipleInputs may leave its mapper to the job.
  const replacesDefault = (call: Call): boolean => part !== 'mapper' || calleeOf(call)?.name.text !== 'addInputPath';
  return {
    named: [...new Set(named)],
    unknownAt: origins.find((origin) => !namesClass(analysis, origin)) ?? job.unseenAt,
    mayBeDefault: !byMethod.some(({ call }) => replacesDefault(call) && isCertain(analysis, job, call)),
  };
}

/** The user's components that a job may have as one of its parts. A class that cannot be traced may be any. */
export function componentsOf(analysis: Analysis, job: JobSetup, part: ComponentPart): Component[] {
  const { api, components } = analysis;
  const { named, unknownAt } = choiceOf(analysis, job, part);
  if (!unknownAt) return named.flatMap((each) => components.of(api.classAt(each)) ?? []);
  return components.all.filter(
    ({ roles, node }) => roles.includes(ROLE_OF_PART[part]) && analysis.areRelated(job.origin, node),
  );
}

/** The names of the old API's classes that a named class is or extends. */
export function oldNamesOf({ api }: Analysis, named: ts.Expression): string[] {
  return api.lineage(api.classAt(named)).flatMap((link) => api.oldName(link) ?? []);
}

function namesClass({ api, flow }: Analysis, origin: ts.Node): boolean {
  if (ts.isClassExpression(origin)) return true;
  if (!(ts.isIdentifier(origin) || ts.isPropertyAccessExpression(origin)) || flow.slotRead(origin)) return false;
  const isLibrarys = api.homeOf(api.symbolAt(origin)?.valueDeclaration) === 'dualmr';
  return api.classAt(origin) !== undefined || (isLibrarys && api.typeAt(origin).getConstructSignatures().length > 0);
}

/** Whether a call is sure to have been made on a job by the time that it is submitted. */
export function isCertain(analysis: Analysis, job: JobSetup, call: Call): boolean {
  const { flow } = analysis;
  const [parent, ...others] = job.parents;
  if (parent !== job && others.length === 0 && parent?.all.includes(call)) {
    const comesFirst =
      enclosingFunction(call) === enclosingFunction(job.origin)
        ? call.end <= job.origin.pos
        : parent.via.has(parent.origin);
    return comesFirst && parent.parents.length === 0 && isCertain(analysis, parent, call);
  }
  const statement = statementOf(call) ?? ts.findAncestor(call.parent, ts.isStatement);
  const isPlain = statementOf(call) !== undefined || job.via.has(call);
  if (!statement || !isPlain || !job.all.concat([...job.via] as Call[]).includes(call)) return false;
  // A variable that holds several jobs in turn may hold another one here.
  const subjects = [calleeOf(call)?.expression, ...argumentsOf(call)].flatMap((each) => each ?? []);
  if (subjects.some((each) => flow.kindOf(each) === 'JobConf' && flow.slotRead(each)?.targets.length)) return false;

  const block = statement.parent;
  const earlier = descendants(block).filter((node) => node.end <= statement.pos);
  const creation = earlier.findLast((node) => node === job.origin || (ts.isNewExpression(node) && job.via.has(node)));
  const since = earlier.filter((node) => !creation || node.pos >= creation.end);
  const hands = (node: ts.Node): boolean =>
    ts.isReturnStatement(node) &&
    !(creation && !node.expression) &&
    enclosingFunction(node) === enclosingFunction(call);
  if (since.some((node) => hands(node) || (isCall(node) && maySubmit(analysis, job, node)))) return false;
  if (creation) return !job.submissions.some((each) => contains(block.parent ?? block, each) && !contains(block, each));

  const fn = block.parent;
  const callers = [...job.via].filter(isCall).filter((each) => fn && flow.functionCalledBy(each) === fn);
  return callers.some((caller) => caller === job.origin || isCertain(analysis, job, caller));
}

/** Whether a call submits a job, or hands it to one of the user's functions that may. */
export function maySubmit(analysis: Analysis, job: JobSetup, call: Call, seen: ts.Node[] = []): boolean {
  const { flow } = analysis;
  if (job.submissions.includes(call)) return true;
  const fn = job.via.has(call) && !seen.includes(call) && flow.functionCalledBy(call);
  const inside = fn ? flow.slotOf(fn).declarations.flatMap(descendants).filter(isCall) : [];
  return inside.some((each) => maySubmit(analysis, job, each, [...seen, call]));
}

/** The letter in the names of a job's parts on the new API, or undefined if it can be either. */
export function partLetterOf(analysis: Analysis, job: JobSetup): 'm' | 'r' | undefined {
  const calls = [...job.possibleCalls('setNumReduceTasks'), ...job.settings('mapreduce.job.reduces')];
  const counts = calls.flatMap((call) => argumentsOf(call).slice(-1)).flatMap((count) => job.textsOf(count));
  if (job.unseenAt) return undefined;
  if (counts.every((count) => Number(count) > 0)) return 'r';
  return counts.every((count) => count === '0') && calls.some((call) => isCertain(analysis, job, call))
    ? 'm'
    : undefined;
}
