import { ts } from 'ts-morph';
import { anyOf, type Fact, NO, unknown, yes } from '../../decide/facts.js';
import type { Component } from '../analysis/components.js';
import { readsOf } from '../analysis/effects.js';
import type { Analysis } from '../analysis/index.js';
import type { JobSetup } from '../analysis/jobs.js';
import { codeRunBy } from '../analysis/reachable.js';
import { argumentsOf, statementsOf } from '../syntax.js';
import { choiceOf, componentsOf, oldNamesOf, partLetterOf } from './choices.js';
import { groupingOf, type Stage } from './grouping.js';
import { carriesState } from './state.js';
import { asksAboutSplit, propertyReads } from './tasks.js';
import { onlySums } from './value-use.js';

const ABOUT_TASK = ['mapreduce.task.partition', 'mapreduce.task.id', 'mapreduce.task.attempt.id', 'mapreduce.job.maps'];

/** Whether a format cuts its input by the formula that differs between the APIs. */
export function usesFormula(analysis: Analysis, format: ts.Expression): boolean {
  const names = oldNamesOf(analysis, format);
  return names.includes('FileInputFormat') && !names.some((name) => /^(NLine|Combine)/.test(name));
}

export function tunesSplits(analysis: Analysis, job: JobSetup): Fact<ts.Node> {
  const { named, unknownAt, mayBeDefault } = choiceOf(analysis, job, 'inputFormat');
  if (!unknownAt && !mayBeDefault && !named.some((format) => usesFormula(analysis, format))) return NO;
  const hints = [...job.possibleCalls('setNumMapTasks'), ...job.settings('mapreduce.job.maps')].filter((call) =>
    argumentsOf(call)
      .slice(-1)
      .some((count) => job.textsOf(count).some((text) => text !== '1')),
  );
  const limits = job.settings('mapreduce.input.fileinputformat.split.maxsize');
  return anyOf<ts.Node>([...[...hints, ...limits].map(yes), job.unseenAt ? unknown(job.unseenAt) : NO]);
}

/**
 * Splits show in the files of a job without reducers, in whatever a mapper does once for each task, and in the order of
 * a key's values. So only a job that maps each record by itself and then adds up numbers is proved not to show them.
 */
export function showsSplits(analysis: Analysis, job: JobSetup): Fact<ts.Node> {
  const mappers = choiceOf(analysis, job, 'mapper');
  const isSimple =
    partLetterOf(analysis, job) === 'r' &&
    !mappers.unknownAt &&
    choiceOf(analysis, job, 'runner').named.length === 0 &&
    componentsOf(analysis, job, 'inputFormat').length === 0 &&
    // Its default filter counts the records of each split.
    !choiceOf(analysis, job, 'inputFormat').named.some((format) =>
      oldNamesOf(analysis, format).includes('SequenceFileInputFilter'),
    ) &&
    job.possibleCalls('addNamedOutput', 'addMultiNamedOutput').length === 0 &&
    mappers.named.every(
      (mapper) => analysis.components.of(analysis.api.classAt(mapper)) || oldNamesOf(analysis, mapper).length > 0,
    ) &&
    sums(analysis, job, 'reducer') &&
    sums(analysis, job, 'combiner');
  if (!isSimple) return unknown(job.origin);
  return anyOf(
    componentsOf(analysis, job, 'mapper')
      .flatMap((mapper) => actsPerTask(analysis, mapper) ?? [])
      .map(unknown),
  );
}

function sums(analysis: Analysis, job: JobSetup, stage: Stage): boolean {
  const { named, unknownAt, mayBeDefault } = choiceOf(analysis, job, stage);
  if (unknownAt || (stage === 'reducer' && mayBeDefault)) return false;
  return named.every((reducer) => {
    const own = analysis.components.of(analysis.api.classAt(reducer));
    const isSum = own
      ? onlySums(analysis, own, stage === 'combiner')
      : oldNamesOf(analysis, reducer)[0]?.endsWith('SumReducer');
    return isSum && groupingOf(analysis, job, stage).mixesKeys.is === 'no';
  });
}

function actsPerTask(analysis: Analysis, mapper: Component): ts.Node | undefined {
  const [map] = mapper.definitions('map');
  const closing = mapper.definitions('close').find((fn) => statementsOf(fn)?.length !== 0);
  const asksProgress = (node: ts.Node): boolean => ts.isIdentifier(node) && node.text === 'getProgress';
  return (
    closing ??
    (map && carriesState(analysis, map)) ??
    asksAboutSplit(analysis, mapper) ??
    propertyReads(analysis, mapper.node, ABOUT_TASK)[0] ??
    [...codeRunBy(analysis.flow, [mapper.node])].find(asksProgress)
  );
}

/** After a line that was dropped for its length, the APIs give the next one different offsets. */
export function usesOffsetsAfterDroppedLines(analysis: Analysis, job: JobSetup): Fact<ts.Node> {
  const [limit] = job.settings('mapreduce.input.linerecordreader.line.maxlength');
  if (!limit) return NO;
  const { named, mayBeDefault } = choiceOf(analysis, job, 'mapper');
  const usesKey = (mapper: Component): boolean => {
    const [key] = mapper.definitions('map')[0]?.parameters ?? [];
    return !key || key.dotDotDotToken !== undefined || readsOf(analysis.flow, key).length > 0;
  };
  const passesKey = (mapper: ts.Expression): boolean =>
    !analysis.components.of(analysis.api.classAt(mapper)) &&
    !['TokenCountMapper', 'RegexMapper'].includes(oldNamesOf(analysis, mapper)[0]);
  const readsItself =
    componentsOf(analysis, job, 'runner').length + componentsOf(analysis, job, 'inputFormat').length > 0;
  const mayUse =
    readsItself || mayBeDefault || named.some(passesKey) || componentsOf(analysis, job, 'mapper').some(usesKey);
  return mayUse ? unknown(limit) : NO;
}
