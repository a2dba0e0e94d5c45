import { ts } from 'ts-morph';
import { SPLIT_PROPERTIES, TASK_FOLDER } from '../../../api-map/settings.js';
import { anyOf, type Fact, type TaskFacts, unknown, yes } from '../../decide/facts.js';
import type { Component } from '../analysis/components.js';
import { untypedAt } from '../analysis/containers.js';
import type { Analysis } from '../analysis/index.js';
import { type JobSetup, mayName } from '../analysis/jobs.js';
import { codeRunBy } from '../analysis/reachable.js';
import { ANY_TEXT } from '../analysis/values.js';
import { argumentsOf, calleeOf, isCall } from '../syntax.js';
import { choiceOf, componentsOf, oldNamesOf } from './choices.js';

/** Configuration's methods that give many properties at once. */
const BULK_READERS = ['getPropsWithPrefix', 'getValByRegex', 'writeXml', 'write'];

export function taskFacts(analysis: Analysis, component: Component): TaskFacts<ts.Node> {
  const reads = (properties: readonly string[]): Fact<ts.Node> =>
    anyOf(
      propertyReads(analysis, component.node, properties).map((read) => (isCall(read) ? yes(read) : unknown(read))),
    );
  return { readsInputFile: reads(SPLIT_PROPERTIES), readsWorkFolder: reads([TASK_FOLDER]) };
}

/** The places where a class or function may read one of some properties: calls of a getter, or other uses of a Configuration. */
export function propertyReads(analysis: Analysis, root: ts.Node, properties: readonly string[]): ts.Node[] {
  const { api, flow, values } = analysis;
  const matches = (pattern: string): boolean => properties.some((property) => mayName(pattern, property));
  // The value of any property may name another, as in `${map.input.file}`.
  const isExpanded = analysis
    .near(root, analysis.texts)
    .some(({ text }) => [...text.matchAll(/\$\{([^}]+)\}/g)].some(([, name]) => matches(name)));
  const isConf = (node: ts.Expression): boolean => api.isConfiguration(node) || flow.kindOf(node) === 'JobConf';

  return [...codeRunBy(flow, [root])].filter((node) => {
    const callee = calleeOf(node);
    if (callee && isCall(node) && api.targetOf(node).home !== 'user') {
      const [name, isUntyped] = [callee.name.text, api.targetOf(node).home === 'foreign'];
      if (isConf(callee.expression) && BULK_READERS.includes(name)) return true;
      const isGetter = name.startsWith('get') && api.newMember('Configuration', name) && name !== 'getClassByName';
      const patterns = isGetter && argumentsOf(node).length > 0 ? values.textsOf(argumentsOf(node)[0]) : [];
      if (isConf(callee.expression)) return patterns.some((pattern) => isExpanded || matches(pattern));
      if (isUntyped && patterns.some((pattern) => pattern !== ANY_TEXT && matches(pattern))) return true;
    }
    if (!(ts.isIdentifier(node) || ts.isPropertyAccessExpression(node) || isCall(node))) return false;
    if (!(flow.slotRead(node) || isCall(node)) || !isConf(node)) return false;
    const use = flow.useOf(node);
    if (use.is === 'member') return calleeOf(use.access.parent) !== use.access;
    if (use.is === 'stored') return !use.slot.reads.every(isConf) || untypedAt(api, flow, node) !== undefined;
    if (use.is === 'argument')
      return api.targetOf(use.call).home !== 'dualmr' && !analysis.components.calledBy(use.call);
    return use.is === 'iterated' || use.is === 'unknown';
  });
}

/** Whether a component may learn which file, or which part of it, its task is reading. */
export function asksAboutSplit(analysis: Analysis, component: Component): ts.Node | undefined {
  const isQuestion = (node: ts.Node): boolean => ts.isIdentifier(node) && node.text === 'getInputSplit';
  const asked = [...codeRunBy(analysis.flow, [component.node])].find(isQuestion);
  return asked ?? propertyReads(analysis, component.node, SPLIT_PROPERTIES)[0];
}

/** Whether each task that runs a class, or one that extends it, is sure to be a map task with a FileSplit. */
export function hasFileSplits(analysis: Analysis, mapper: Component): boolean {
  const jobs = analysis.jobs.all.filter((job) =>
    componentsOf(analysis, job, 'mapper').some(({ chain }) => chain.includes(mapper)),
  );
  const isPlain = (format: ts.Expression): boolean => {
    const names = oldNamesOf(analysis, format);
    const own = analysis.components.of(analysis.api.classAt(format));
    return (
      names.includes('FileInputFormat') &&
      !names.includes('CombineFileInputFormat') &&
      !own?.definitions('getSplits').length
    );
  };
  const readsFiles = (job: JobSetup): boolean => {
    const { named, unknownAt } = choiceOf(analysis, job, 'inputFormat');
    const isComposite = job.possibleCalls('addMapper', 'addInputPath').some((call) => argumentsOf(call).length > 2);
    return !unknownAt && !isComposite && named.every(isPlain);
  };
  return mapper.roles.join() === 'mapper' && jobs.length > 0 && jobs.every(readsFiles);
}
