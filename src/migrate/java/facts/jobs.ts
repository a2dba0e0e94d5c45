import { type ClassSymbol, once } from '../../../java-source/model/symbols.js';
import { argumentsOf } from '../../../java-source/model/typer.js';
import { isString } from '../../../java-source/model/types.js';
import type { SyntaxNode } from '../../../java-source/syntax/node.js';
import { closure } from '../../collections.js';
import { allOf, anyOf, type Fact, type JobFacts, may, NO, unknown, yes } from '../../decide/facts.js';
import type { Analysis } from '../analysis/analysis.js';
import type { Job, Part } from '../analysis/jobs.js';
import { HADOOP } from '../api/counterparts.js';
import { isA } from '../api/old-types.js';
import { callableAround, mayRepeat, parentOf } from '../syntax.js';
import { effectsFrom } from './effects.js';
import { drainingLoop } from './keys.js';
import { INPUT_FILE } from './tasks.js';

type Answer = Fact<SyntaxNode>;

/** Text that could be, match or be put together into `part-00000`. */
const PART_NAME = /(?<![a-z])part(?:$|[^a-z\s])|0000\d|%0\d+d/i;
const LISTING = /^(listStatus|globStatus|listFiles|listLocatedStatus|listStatusIterator|list|newDirectoryStream|walk)$/;
const BY_VALUE = 6;
const TASK_COUNTER_GROUPS = [`${HADOOP}mapred.Task$Counter`, `${HADOOP}mapreduce.TaskCounter`];

/** The classes of the sources, or of Hadoop, that a job may use for some of its parts. */
export function classesOf(job: Job, ...parts: Part[]): ClassSymbol[] {
  return job.choices(...parts).flatMap(({ type }) => (type?.kind === 'class' ? type.symbol : []));
}

/** Answers questions about each job of one program. */
export class JobFactFinder {
  constructor(
    private readonly analysis: Analysis,
    private readonly keepFileNames: boolean,
  ) {}

  of(job: Job): JobFacts<SyntaxNode> {
    const formats = classesOf(job, 'outputFormat');
    const isNull = (format: ClassSymbol): boolean => isA(format, 'mapred.lib.NullOutputFormat');
    const namesOwnFiles = (format: ClassSymbol): boolean =>
      isNull(format) || isA(format, 'mapred.lib.MultipleOutputFormat') || isA(format, 'mapred.lib.db.DBOutputFormat');
    const isFormatCertain = job.calls('JobConf.setOutputFormat').some((call) => job.isCertain(call));
    const folders = job.calls('FileOutputFormat.setOutputPath');
    const hasFolder = anyOf([
      ...folders.map(yes),
      job.sets('mapreduce.output.fileoutputformat.outputdir', 'mapred.output.dir'),
    ]);
    const hasNewNames =
      !job.hasOldDefaults &&
      job.choices('reducer').length === 0 &&
      !job.calls('JobConf.setNumReduceTasks').some((call) => this.analysis.values.isAlways(argumentsOf(call)[0], '0'));
    const writesParts =
      hasNewNames || (isFormatCertain && formats.every(namesOwnFiles)) ? NO : unknown(folders[0] ?? job.site);
    const setsBaseName = allOf([job.sets('mapreduce.output.basename'), writesParts]);
    const hints = job.calls('JobConf.setNumMapTasks');
    return {
      writesParts,
      partNameMatters: this.keepFileNames
        ? yes(job.site)
        : anyOf([setsBaseName, this.namesParts(), this.readsFileNames()]),
      setsBaseName,
      tunesSplits: anyOf([
        ...hints.map(yes),
        job.sets(
          'mapreduce.job.maps',
          'mapred.map.tasks',
          'mapreduce.input.fileinputformat.split.maxsize',
          'mapred.max.split.size',
        ),
      ]),
      // Sums of floating-point numbers, combiners and the number of files all can, and the guard costs one call.
      showsSplits: unknown(job.site),
      isReused: this.isReused(job),
      commitsApartFromFormat: anyOf([
        ...job.calls('JobConf.setOutputCommitter').map(yes),
        formats.some(isNull) ? hasFolder : NO,
      ]),
      lacksOutputFolder: may(hasFolder) ? NO : this.checksForFolder(job, formats),
      chainSharesObject: this.chainSharesObject(job),
      skipsBadRecords: anyOf([
        ...job.uses.filter((call) => this.analysis.program.hadoopMember(call).startsWith('SkipBadRecords.')).map(yes),
        job.spellsOut(/^mapred\.skip\.|^mapreduce\.\w+\.skip\./),
      ]),
      usesOffsetsAfterDroppedLines: allOf([
        job.spellsOut(/linerecordreader\.(line\.)?maxlength$/),
        this.usesOffsets(job),
      ]),
      readsChangedCounter: this.readsChangedCounter(job),
    };
  }

  /** Files pass between jobs that never name each other, so this asks about the whole program. */
  private readonly namesParts = once((): Answer => {
    const { program, values } = this.analysis;
    const texts = program
      .nodes('string_literal', 'binary_expression')
      .filter(({ type, operator }) => type === 'string_literal' || operator === '+');
    const mention = texts.find(
      (node) =>
        (node.type === 'string_literal' || node.children.every(({ type }) => type === 'string_literal')) &&
        values.spellingsOf(node).some((text) => PART_NAME.test(text)),
    );
    const listing = program
      .nodes('method_invocation')
      .find(
        (call) =>
          LISTING.test(call.name ?? '') &&
          !program.methodOf(call)?.node &&
          !isA(program.methodOf(call)?.owner ?? program.library.lang('Object'), 'mapred.FileInputFormat'),
      );
    return mention ? yes(mention) : listing ? unknown(listing) : NO;
  });

  /** Whether a task may learn the name of a file that a job wrote. */
  private readonly readsFileNames = once((): Answer => {
    const { program, values, jobs } = this.analysis;
    if (jobs.length === 1 && this.runsOnce(jobs[0].site)) return NO;
    const asksConf = program
      .nodes('method_invocation')
      .filter((call) => /^Configuration\.get(Raw|Trimmed)?$/.test(program.hadoopMember(call)))
      .map((call) => values.namesProperty(argumentsOf(call)[0], INPUT_FILE));
    const asksSplit = program.hadoopCalls(
      'Reporter.getInputSplit',
      'FileSplit.getPath',
      'CombineFileSplit.getPath',
      'CombineFileSplit.getPaths',
    );
    const expands = program
      .nodes('string_literal')
      .filter((literal) => /\$\{[\w.]*map\.input/.test(values.spellingsOf(literal)[0]));
    return anyOf([...asksConf, ...[...asksSplit, ...expands].map(unknown)]);
  });

  private runsOnce(site: SyntaxNode): boolean {
    const { program } = this.analysis;
    const callersOf = (node: SyntaxNode): SyntaxNode[] => {
      const method = callableAround(node) && program.declaredBy(callableAround(node) as SyntaxNode);
      return method ? program.callersOf(method) : [];
    };
    return [...closure([site], callersOf)].every(
      (node) => !mayRepeat(node, callableAround(node)) && callersOf(node).length < 2 && !callersOf(node).includes(node),
    );
  }

  /** It is not, if a local variable has the only reference, and nothing touches that after the submission. */
  private isReused({ site, isSubmitted }: Job): Answer {
    if (!isSubmitted) return NO;
    const { program } = this.analysis;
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
  private checksForFolder(job: Job, formats: readonly ClassSymbol[]): Answer {
    const insists = (format: ClassSymbol): boolean =>
      isA(format, 'mapred.FileOutputFormat') && !this.analysis.components.callback(format, 'checkOutputSpecs');
    const mayBeMapOnly = job.isSubmitted && job.calls('JobConf.setNumReduceTasks').length > 0;
    const hasFileFormat =
      job.choices('outputFormat').length === 0
        ? job.calls('DBOutputFormat.setOutput').length === 0
        : formats.some(insists);
    return mayBeMapOnly && hasFileFormat ? unknown(job.site) : NO;
  }

  private chainSharesObject(job: Job): Answer {
    const { program, values, components } = this.analysis;
    const stages = job.calls('ChainMapper.addMapper', 'ChainReducer.setReducer', 'ChainReducer.addMapper');
    const methodsOf = (stage: SyntaxNode): SyntaxNode[] =>
      values
        .classesOf(argumentsOf(stage)[1])
        .flatMap(({ type }) =>
          type?.kind === 'class' ? this.analysis.reach.from(components.callbacksOf(type.symbol)) : [],
        );
    const emitsOnlyNewObjects = (stage: SyntaxNode): boolean => {
      const emitted = methodsOf(stage)
        .flatMap((code) => code.descendants())
        .filter((node) => node.type === 'method_invocation' && node.name === 'collect')
        .flatMap(argumentsOf);
      const isNew = ({ bare }: SyntaxNode): boolean =>
        bare.type === 'object_creation_expression' && !program.methodOf(bare)?.node;
      return emitted.length > 0 && emitted.every(isNew);
    };
    const byReference = stages.filter(
      (stage) => !values.isAlways(argumentsOf(stage)[BY_VALUE], 'true') && !emitsOnlyNewObjects(stage),
    );
    const comesAfter = (stage: SyntaxNode, other: SyntaxNode): boolean =>
      callableAround(stage) !== callableAround(other) ||
      mayRepeat(stage, callableAround(stage)) ||
      stage.start > other.start ||
      values.classesOf(argumentsOf(stage)[1]).length > 1;
    return anyOf(
      stages
        .filter((stage) => stage.name === 'addMapper' && byReference.some((other) => comesAfter(stage, other)))
        .flatMap((stage) =>
          values.classesOf(argumentsOf(stage)[1]).flatMap(({ type }) => {
            const map = type?.kind === 'class' ? components.callback(type.symbol, 'map') : undefined;
            const effects = (map?.parameters.slice(0, 2) ?? [])
              .flatMap((each) => program.readsOf(each))
              .map((read) => effectsFrom(program, read));
            return effects.some(({ changes, keeps }) => changes.length + keeps.length > 0) ? unknown(stage) : NO;
          }),
        ),
    );
  }

  private usesOffsets(job: Job): Answer {
    const { program, components } = this.analysis;
    const maps = classesOf(job, 'mapper').map((mapper) => components.callback(mapper, 'map'));
    const ignoresKeys = maps.length > 0 && maps.every((map) => map && program.readsOf(map.parameters[0]).length === 0);
    return ignoresKeys ? NO : unknown(job.site);
  }

  /** The old API counted only the values that a reducer fetched, and also answered for MAP_INPUT_BYTES. */
  private readsChangedCounter(job: Job): Answer {
    const { program, values, components } = this.analysis;
    const isBuiltIn = (group: SyntaxNode | undefined): boolean =>
      !group || may(values.namesProperty(group, TASK_COUNTER_GROUPS));
    const groupOf = (call: SyntaxNode): (SyntaxNode | undefined)[] =>
      argumentsOf(call).length > 1
        ? [argumentsOf(call)[0]]
        : values
            .originsOf(call.get('object'))
            .map((each) => (each.name === 'getGroup' ? argumentsOf(each)[0] : undefined));
    const byName = program
      .hadoopCalls('Counters.findCounter', 'Group.getCounter', 'Group.getCounterForName', 'Group.findCounter')
      .filter(
        (call) =>
          isString(program.typer.typeOf(argumentsOf(call).at(-1) as SyntaxNode)) && groupOf(call).some(isBuiltIn),
      );
    const asksFor = (name: string): Answer => {
      const constants = program
        .named(name)
        .filter(
          (each) =>
            !program.typer.variableOf(each.role === 'field' ? parentOf(each) : each)?.node && each.role !== 'name',
        );
      const texts = byName.filter((call) => may(values.namesProperty(argumentsOf(call).at(-1) as SyntaxNode, [name])));
      return [...constants, ...texts].some((mention) => this.areRelated(mention, job.site)) ? unknown(job.site) : NO;
    };
    const readsAllValues = classesOf(job, 'reducer').every((reducer) => {
      const reduce = components.callback(reducer, 'reduce');
      return !reduce?.node || drainingLoop(program, reduce.parameters[1], reduce.node);
    });
    const counted = readsAllValues ? NO : asksFor('REDUCE_INPUT_RECORDS');
    return may(counted) ? counted : asksFor('MAP_INPUT_BYTES');
  }

  /** Whether two places are in one file, or one's file names the other's class. */
  private areRelated(one: SyntaxNode, other: SyntaxNode): boolean {
    const { program } = this.analysis;
    const names = (user: SyntaxNode, used: SyntaxNode): boolean =>
      program.named(program.typer.classesAround(used).at(-1)?.name ?? '').some(({ file }) => file === user.file);
    return names(one, other) || names(other, one);
  }
}
