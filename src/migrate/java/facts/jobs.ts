import type { ClassSymbol, Method } from '../../../java-source/model/symbols.js';
import { argumentsOf } from '../../../java-source/model/typer.js';
import type { SyntaxNode } from '../../../java-source/syntax/node.js';
import { allOf, anyOf, type Fact, type JobFacts, may, NO, unknown, yes } from '../../decide/facts.js';
import type { Analysis } from '../analysis/analysis.js';
import type { Job } from '../analysis/jobs.js';
import { isA } from '../api/old-types.js';
import { callOn, mayRepeat } from '../syntax.js';
import { chainSharesObject } from './chains.js';
import { readsChangedCounter } from './counters.js';

type Answer = Fact<SyntaxNode>;

const SPLIT_SETTINGS = [
  'mapreduce.job.maps',
  'mapred.map.tasks',
  'mapreduce.input.fileinputformat.split.maxsize',
  'mapred.max.split.size',
];
const LINE_LIMITS = ['mapreduce.input.linerecordreader.line.maxlength', 'mapred.linerecordreader.maxlength'];
const SKIPPING = [
  'mapreduce.map.skip.maxrecords',
  'mapreduce.reduce.skip.maxgroups',
  'mapred.skip.map.max.skip.records',
  'mapred.skip.reduce.max.skip.groups',
];
const WRITES_NO_PARTS = ['NullOutputFormat', 'MultipleOutputFormat', 'db.DBOutputFormat'];

/** `namesMatter` is what is known of the whole program's use of the names of parts. */
export function jobFacts(analysis: Analysis, job: Job, namesMatter: Answer): JobFacts<SyntaxNode> {
  const hasFolder = anyOf([
    ...job.calls('FileOutputFormat.setOutputPath').map(yes),
    job.sets('mapreduce.output.fileoutputformat.outputdir', 'mapred.output.dir'),
  ]);
  const writesParts = writesOldNames(analysis, job) ? unknown(hasFolder.at ?? job.site) : NO;
  const setsBaseName = allOf([job.sets('mapreduce.output.basename'), writesParts]);
  const writesNothing = job.classes('outputFormat').some((format) => isA(format, 'mapred.lib.NullOutputFormat'));
  const skipping = job.uses.filter((call) => analysis.program.hadoopMember(call).startsWith('SkipBadRecords.'));
  return {
    writesParts,
    // The guard that keeps the names is also the one that ignores the base name.
    partNameMatters: anyOf([namesMatter, setsBaseName]),
    setsBaseName,
    tunesSplits: anyOf([...job.calls('JobConf.setNumMapTasks').map(yes), job.sets(...SPLIT_SETTINGS)]),
    // Sums of floating-point numbers, combiners and the number of files all can, and the guard costs one call.
    showsSplits: unknown(job.site),
    isReused: isReused(analysis, job),
    commitsApartFromFormat: anyOf([
      ...job.calls('JobConf.setOutputCommitter').map(yes),
      writesNothing ? hasFolder : NO,
    ]),
    lacksOutputFolder: may(hasFolder) ? NO : insistsOnFolder(analysis, job),
    configuresWriterInTask: configuresWriter(analysis, job),
    chainSharesObject: chainSharesObject(analysis, job),
    skipsBadRecords: anyOf([...skipping.map(yes), job.setsFromWithin(SKIPPING, /skip\.max|max\.skip/)]),
    usesOffsetsAfterDroppedLines: allOf([
      job.setsFromWithin(LINE_LIMITS, /maxlength|linerecordreader/),
      usesOffsets(analysis, job),
    ]),
    readsChangedCounter: readsChangedCounter(analysis, job),
  };
}

function writesOldNames({ program, values, components, reach }: Analysis, job: Job): boolean {
  const isMapOnly = job.calls('JobConf.setNumReduceTasks').some((call) => values.isAlways(argumentsOf(call)[0], '0'));
  if (!job.hasOldDefaults && job.choices('reducer').length === 0 && !isMapOnly) return false;
  // A format of the user's own is still given the old name, unless it hands that to one of Hadoop's.
  const namesOwnFiles = (format: ClassSymbol): boolean => {
    const opening = components.callback(format, 'getRecordWriter');
    const nodes = reach.from(opening ? [opening] : []).flatMap((code) => code.descendants());
    return (
      !!opening &&
      nodes.every(
        (node) => node.name !== 'getRecordWriter' || node.type !== 'method_invocation' || program.methodOf(node)?.node,
      )
    );
  };
  const writesNone = (format: ClassSymbol): boolean =>
    namesOwnFiles(format) || WRITES_NO_PARTS.some((name) => isA(format, `mapred.lib.${name}`));
  return !(
    job.calls('JobConf.setOutputFormat').some((call) => job.isCertain(call)) &&
    job.classes('outputFormat').every(writesNone)
  );
}

/** It is not, if a local variable has the only reference, and nothing touches that after the submission. */
function isReused({ program }: Analysis, { site, isSubmitted }: Job): Answer {
  if (!isSubmitted) return NO;
  const variable = program.typer.variableOf(argumentsOf(site)[0].bare);
  const declaration = variable?.kind === 'local' ? variable.node : undefined;
  if (!variable || declaration?.find('value')?.type !== 'object_creation_expression') return unknown(site);
  const block = declaration.ancestors().find(({ type }) => type === 'block');
  const isStored = (read: SyntaxNode): boolean =>
    !!program.variableSetTo(read) || program.parametersFor(read).length > 0;
  const later = program.usesOf(variable).find((use) => use.start >= site.end || isStored(use));
  return later || mayRepeat(site, block) ? unknown(site) : NO;
}

/** Whether a job that may have no reducers has a file format, which on the new API insists on a folder. */
function insistsOnFolder({ components }: Analysis, job: Job): Answer {
  const insists = (format: ClassSymbol): boolean =>
    isA(format, 'mapred.FileOutputFormat') && !components.callback(format, 'checkOutputSpecs');
  const hasDefault = job.choices('outputFormat').length + job.calls('DBOutputFormat.setOutput').length === 0;
  const mayBeMapOnly = job.isSubmitted && job.calls('JobConf.setNumReduceTasks').length > 0;
  return mayBeMapOnly && (hasDefault || job.classes('outputFormat').some(insists)) ? unknown(job.site) : NO;
}

function configuresWriter({ program, values, components, reach }: Analysis, job: Job): Answer {
  const callsIn = (methods: Method[]): SyntaxNode[] =>
    reach
      .from(methods)
      .flatMap((code) => code.descendants())
      .filter(({ type }) => type === 'method_invocation');
  const namesIn = (calls: SyntaxNode[], member: RegExp): string[] =>
    calls
      .filter((call) => member.test(program.hadoopMember(call)))
      .flatMap((call) => argumentsOf(call).slice(0, 1))
      .flatMap((name) => values.spellingsOf(name));
  const configures = job.classes('reducer').flatMap((each) => components.callback(each, 'configure') ?? []);
  const isTasksOwn = (conf: SyntaxNode): boolean =>
    isA(program.typer.typeOf(conf), 'conf.Configuration') &&
    values.originsOf(conf).some(({ type }) => type !== 'object_creation_expression');
  const isGiven = configures.some(({ parameters }) =>
    program.readsOf(parameters[0]).some((read) => !/^get/.test(callOn(read)?.name ?? '')),
  );
  const calls = callsIn(isGiven ? configures : []).filter((call) =>
    [...call.all('object'), ...argumentsOf(call)].some(isTasksOwn),
  );
  const read = namesIn(
    callsIn(job.classes('outputFormat').flatMap((each) => components.callbacksOf(each))),
    /^Configuration\.get/,
  );
  const mayMatter = (name: string): boolean => /^(mapred|io\.|dfs\.|fs\.|\0)/.test(name) || read.includes(name);
  const usesSetter = calls.some((call) =>
    /^(\w+OutputFormat\.set|JobConf\.setOutput)/.test(program.hadoopMember(call)),
  );
  return usesSetter || namesIn(calls, /^Configuration\.(set|unset)(?!ClassLoader)/).some(mayMatter)
    ? unknown(job.site)
    : NO;
}

function usesOffsets({ program, components }: Analysis, job: Job): Answer {
  const maps = job.classes('mapper').map((mapper) => components.callback(mapper, 'map'));
  const ignoresKeys = maps.length > 0 && maps.every((map) => map && program.readsOf(map.parameters[0]).length === 0);
  return ignoresKeys ? NO : unknown(job.site);
}
