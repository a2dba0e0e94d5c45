import { ts } from 'ts-morph';
import type { Analysis } from '../analysis/index.js';
import type { JobSetup } from '../analysis/jobs.js';
import { ANYTHING, joinsPath, Paths } from '../analysis/paths.js';
import { argumentsOf, type Call, calleeOf, descendants, isCall, isOperation, isText } from '../syntax.js';
import { choiceOf, componentsOf, oldNamesOf, partLetterOf } from './choices.js';
import { nameShowsAt, nameShowsIn, onlyUsesFile } from './file-names.js';
import { isGlobOfOldNames, isUnknownLeaf, mayOverlap, NUMBERED, PIECE } from './name-patterns.js';
import { asksAboutSplit } from './tasks.js';

const LISTINGS = [
  'listStatus',
  'globStatus',
  'listFiles',
  'listLocatedStatus',
  'list',
  'readdirSync',
  'readdir',
  'opendirSync',
  'globSync',
  'glob',
  'walk',
];
const INPUT_SETTERS = ['setInputPaths', 'addInputPath', 'addInputPaths'];

/** A literal that spells the name of a part, and is only used to open it. */
export interface Mention {
  literal: ts.LiteralLikeNode;
  /** The jobs that write that file. */
  writers: JobSetup[];
  letter: 'm' | 'r' | undefined;
}

/**
 * Finds out whose parts must keep their old names. A program can come by a name in these ways: it spells it, builds it,
 * lists a folder, asks a later job's split, or is told it in an output format.
 */
export class PartNames {
  /** The mentions that can be given the new name. */
  readonly mentions: Mention[] = [];
  /** Where the name of each job's parts matters, for the jobs where it may. */
  readonly matterAt = new Map<JobSetup, ts.Node>();
  private readonly paths: Paths;
  private readonly jobs: JobSetup[];
  private readonly outputs: Map<JobSetup, string[]>;

  constructor(
    private readonly analysis: Analysis,
    isAskedFor: boolean,
  ) {
    this.paths = new Paths(analysis.api, analysis.flow, analysis.nodes);
    this.jobs = analysis.jobs.all.filter(({ isSubmitted }) => isSubmitted);
    this.outputs = new Map(
      this.jobs.map((job) => [job, this.foldersOf(job, ['setOutputPath'], 'output.fileoutputformat.outputdir')]),
    );
    for (const literal of analysis.texts) this.inspectText(literal);
    for (const node of analysis.nodes.filter(joinsTexts)) this.inspectJoin(node);
    for (const call of analysis.nodes.filter(isCall)) this.inspectCall(call);
    for (const job of this.jobs) {
      const shown = componentsOf(analysis, job, 'outputFormat')
        .map((format) => nameShowsIn(analysis, format))
        .find(Boolean);
      // The subclass that keeps the names also keeps a base name from counting.
      const baseName =
        job.unseenAt ?? job.settings('mapreduce.output.basename').find((call) => !setsOnlyBaseName(call));
      this.matter([job], isAskedFor ? job.origin : (shown ?? baseName));
      this.inspectInput(job);
    }
    // Jobs that share a mention or an output format change their names together, or not at all.
    for (const [job, at] of this.matterAt) {
      const formats = choiceOf(analysis, job, 'outputFormat').named;
      this.matter(
        this.mentions.filter(({ writers }) => writers.includes(job)).flatMap(({ writers }) => writers),
        at,
      );
      this.matter(
        this.jobs.filter(
          (other) =>
            formats.length > 0 &&
            choiceOf(analysis, other, 'outputFormat').named.some((each) => formats.includes(each)),
        ),
        at,
      );
    }
  }

  private matter(jobs: JobSetup[], at: ts.Node | undefined): void {
    for (const job of jobs) if (at && !this.matterAt.has(job)) this.matterAt.set(job, at);
  }

  private jobsNear(node: ts.Node): JobSetup[] {
    return this.jobs.filter(({ origin }) => this.analysis.areRelated(origin, node));
  }

  private inspectText(literal: ts.LiteralLikeNode): void {
    const { analysis, paths } = this;
    const isNumbered = literal.text.search(NUMBERED) >= 0 || /(?<![A-Za-z])part-$/.test(literal.text);
    if (!isNumbered && !PIECE.test(literal.text) && !isGlobOfOldNames(literal.text)) return;
    const piece = ts.findAncestor(literal, ts.isExpression) as ts.Expression;
    const isPrefixTest = isCall(piece.parent) && analysis.api.targetOf(piece.parent).name === 'startsWith';
    if (isPrefixTest && 'part-'.startsWith(literal.text)) return;
    const related = this.jobsNear(literal);
    const spellings = paths.pathsAround(piece).flatMap((path) => paths.spellingsOf(path));
    const folders = spellings.map((text) => /^(.+)\/part-\*[^/]*$/.exec(text)?.[1] ?? ANYTHING);
    const writersOf = (folder: string): JobSetup[] =>
      folder.startsWith(ANYTHING) ? [] : related.filter((job) => this.outputs.get(job)?.includes(folder));
    const isTraced = folders.length > 0 && folders.every((folder) => writersOf(folder).length > 0);
    const writers = isTraced ? [...new Set(folders.flatMap(writersOf))] : [];
    const letters = new Set(writers.map((job) => (this.namesPlainly(job) ? partLetterOf(analysis, job) : undefined)));
    const [letter] = letters;
    if (isNumbered && letter && letters.size === 1 && !nameShowsAt(analysis, [piece]))
      this.mentions.push({ literal, writers, letter });
    else if (isNumbered && folders.length > 0 && folders.every((folder) => this.isElsewhere(folder, related)))
      this.mentions.push({ literal, writers: [], letter: undefined });
    else this.matter(isTraced ? writers : related, literal);
  }

  /** A name that is put together from pieces, none of which shows it. */
  private inspectJoin(joined: ts.Expression): void {
    const spells = (text: string): boolean => /(?<![A-Za-z])part-[\d\0]/.test(text);
    const shows = (text: string): boolean => /(?<![A-Za-z])part-/.test(text);
    const { values } = this.analysis;
    if (!values.textsOf(joined).some(spells)) return;
    const pieces = descendants(joined)
      .slice(1)
      .filter((node) => ts.isExpression(node) || isText(node));
    const isShown = pieces.some((piece) =>
      (isText(piece) ? [piece.text] : values.textsOf(piece as ts.Expression)).some(shows),
    );
    if (!isShown) this.matter(this.jobsNear(joined), joined);
  }

  private namesPlainly(job: JobSetup): boolean {
    const { named, unknownAt } = choiceOf(this.analysis, job, 'outputFormat');
    const { api } = this.analysis;
    return !unknownAt && named.every((format) => /^(?!Multiple)./.test(api.oldName(api.classAt(format)) ?? ''));
  }

  /** Whether a folder is under another of the program's arguments than any job's output, and nothing is moved there. */
  private isElsewhere(folder: string, related: JobSetup[]): boolean {
    const rootOf = (path: string): string => /^\{\d+\}(?:\[\d+\])?/.exec(path)?.[0] ?? ANYTHING;
    const roots = related.flatMap((job) => this.outputs.get(job) ?? []).map(rootOf);
    const isApart = rootOf(folder).includes('[') && !roots.includes(ANYTHING) && !roots.includes(rootOf(folder));
    const { analysis } = this;
    const moves = (call: Call): boolean =>
      argumentsOf(call).some((given) => this.paths.spellingsOf(given).some((path) => roots.includes(rootOf(path)))) &&
      argumentsOf(call).some((given) => this.paths.spellingsOf(given).some((path) => rootOf(path) === rootOf(folder)));
    return isApart && !related.some(({ origin }) => analysis.near(origin, analysis.nodes.filter(isCall)).some(moves));
  }

  /** A listing whose names are used, a file of unknown name in a job's folder, or the folder in unknown hands. */
  private inspectCall(call: Call): void {
    const { analysis, paths } = this;
    const target = analysis.api.targetOf(call);
    if (target.home === 'user' || joinsPath(target)) return;
    const isListing = LISTINGS.includes(target.name) && !analysis.components.calledBy(call);
    if (isListing) {
      const related = this.jobsNear(call);
      const folders = argumentsOf(call)
        .slice(0, 1)
        .flatMap((given) => paths.spellingsOf(given));
      const isApart = folders.length > 0 && folders.every((folder) => this.isElsewhere(folder, related));
      if (!isApart) this.matter(related, nameShowsAt(analysis, [call]));
      return;
    }
    for (const given of argumentsOf(call)) {
      const opens = onlyUsesFile(analysis, call, given);
      if ((!opens && target.home !== 'foreign') || /^(setOutputPath|create|mkdir|write|append)/.test(target.name))
        continue;
      const spellings = paths.spellingsOf(given);
      const isTouched = (folder: string): boolean =>
        !folder.startsWith(ANYTHING) &&
        spellings.some((path) =>
          opens ? path.startsWith(`${folder}/`) && isUnknownLeaf(path.slice(folder.length + 1)) : path.includes(folder),
        );
      this.matter(
        this.jobsNear(call).filter((job) => this.outputs.get(job)?.some(isTouched)),
        call,
      );
    }
  }

  /** If a job may learn which file it is reading, the names of the jobs that feed it may end up in its records. */
  private inspectInput(job: JobSetup): void {
    const { analysis } = this;
    const tasks = (['mapper', 'runner', 'combiner'] as const).flatMap((part) => componentsOf(analysis, job, part));
    const namesAfterInput = choiceOf(analysis, job, 'outputFormat').named.find((format) =>
      oldNamesOf(analysis, format).includes('MultipleOutputFormat'),
    );
    const asked =
      tasks.map((task) => asksAboutSplit(analysis, task)).find(Boolean) ??
      componentsOf(analysis, job, 'inputFormat')[0]?.node ??
      (namesAfterInput && job.settings('mapred.outputformat.numOfTrailingLegs')[0]);
    if (!asked) return;
    const inputs = this.foldersOf(job, INPUT_SETTERS, 'input.fileinputformat.inputdir');
    const mayFeed = (other: JobSetup): boolean =>
      (this.outputs.get(other) ?? []).some((output) => inputs.some((input) => mayOverlap(input, output)));
    this.matter(this.jobsNear(job.origin).filter(mayFeed), asked);
  }

  private foldersOf(job: JobSetup, setters: string[], property: string): string[] {
    return [...job.possibleCalls(...setters), ...job.settings(`mapreduce.${property}`)]
      .flatMap((call) =>
        argumentsOf(call).slice(1, this.analysis.api.targetOf(call).name === 'addInputPath' ? 2 : undefined),
      )
      .flatMap((path) => this.paths.spellingsVia(path, job.via))
      .map((text) => text.replace(/\/$/, ''));
  }
}

/** Whether a node is a template, a `join`, or the whole of a chain of `+`. */
function joinsTexts(node: ts.Node): node is ts.Expression {
  const isSum = (each: ts.Node): boolean => isOperation(each, ts.SyntaxKind.PlusToken);
  return ts.isTemplateExpression(node) || (isSum(node) && !isSum(node.parent)) || calleeOf(node)?.name.text === 'join';
}

/** Whether a call that may set the base name can set nothing else, so that it can go. */
export function setsOnlyBaseName(call: Call): boolean {
  return ts.isExpressionStatement(call.parent) && ts.isStringLiteralLike(argumentsOf(call)[0]);
}
