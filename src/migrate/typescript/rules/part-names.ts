import { ts } from 'ts-morph';
import { ROLES } from '../analysis/callbacks.js';
import type { Component } from '../analysis/components.js';
import type { JobFacts } from '../analysis/jobs.js';
import { ANYTHING, Paths } from '../analysis/paths.js';
import type { Code } from '../editing/code.js';
import type { Plan } from '../plan.js';
import { argumentsOf, closure, isOperation, methodCallOn, wrapped } from '../syntax.js';
import { subclassFormat } from './subclass-format.js';

const TOPIC = 'output#file-names';

/** `part-` where a task's number follows, in a string, a format, a glob or a regular expression. */
const NUMBERED = /(?<![A-Za-z])part-(?=\d|%\d*d|\(?\\{1,2}d|\(?\[\d|\?|\{\d)/g;
const OPEN_ENDED = /(?<![A-Za-z])part-(?=(?:\$\{|['"`])$)/g;

const KEEPS_NAMES = 'Names its files as the old API did, since other code depends on those names.';
const KEPT_NAMES =
  'Output files keep names such as part-00000, since code that cannot safely be changed depends on them.';

const OLD_LEAF_NAME = `«protected override »generateLeafFileName(name«: string»)«: string» {
  return super.generateLeafFileName(name.replace(/-[mr]-/, '-'));
}`;

function oldPartName(context: string): string {
  return `\`part-\${String(${context}.getTaskAttemptID().getTaskID().getId()).padStart(5, '0')}\``;
}

/** Whether an output format takes the name of its file apart, and so depends on its form. */
function parsesName({ flow }: Plan, parameter: ts.ParameterDeclaration): boolean {
  return flow.slotOf(parameter).reads.some((read) => [...flow.reachOf(read)].some((each) => methodCallOn(each)));
}

function parsesLeafName(plan: Plan, format: Component): boolean {
  const methods = ['generateLeafFileName', 'generateFileNameForKeyValue'].flatMap((name) => format.definitions(name));
  return methods.some(
    ({ parameters }) =>
      (parameters.length === 1 || parameters.length === 3) && parsesName(plan, parameters[parameters.length - 1]),
  );
}

/** The name that an output format used to be told. */
export function partName(plan: Plan, component: Component, parameter: ts.ParameterDeclaration, context: string): Code {
  if (parsesName(plan, parameter)) return oldPartName(context);
  const isFileFormat = plan.api.lineage(component.symbol).some((link) => plan.api.oldName(link) === 'FileOutputFormat');
  return isFileFormat
    ? `this.getDefaultWorkFile(${context}, '').getName()`
    : `@FileOutputFormat.getUniqueFile(${context}, 'part', '')`;
}

interface Mention {
  literal: ts.Node;
  /** Where in the file the letter goes. */
  positions: number[];
  jobs: JobFacts[];
  isCertain: boolean;
}

/**
 * Code that opens a job's `part-00000` gets the new name. Where it is not certain which job wrote the file, if any did,
 * the jobs in question keep the old names instead.
 */
export function rewritePartNames(plan: Plan): void {
  const jobs = plan.jobs.all.filter(({ isSubmitted }) => isSubmitted);
  const paths = new Paths(plan.api, plan.flow, plan.nodes);
  const mentions = plan.nodes.flatMap((literal) => {
    const positions = letterPositions(literal);
    const related = positions.length > 0 ? relatedJobs(plan, literal, jobs) : [];
    return related.length > 0 ? { literal, positions, ...attribute(plan, paths, literal, related) } : [];
  });
  const doubtful = mentions.filter(({ isCertain }) => !isCertain).flatMap((mention) => mention.jobs);
  const parsing = jobs.filter((job) => ownFormats(plan, job).some((format) => parsesLeafName(plan, format)));
  const unchanged = closure(
    [...doubtful, ...parsing, ...jobs.flatMap((job) => feedersOfNameReader(plan, paths, job, jobs))],
    (job) => [
      ...mentions.filter((each) => each.jobs.includes(job)).flatMap((each) => each.jobs),
      ...job.calls('setOutputFormat').flatMap((call) => plan.jobs.of(call)),
    ],
  );

  for (const { literal, positions, jobs: writers } of mentions) {
    if (writers.length === 0)
      plan.change(
        literal,
        'No job here writes this file, so its name is unchanged. If a migrated job does, it is now `part-r-…` or `part-m-…`.',
        TOPIC,
      );
    if (writers.length === 0 || unchanged.has(writers[0])) continue;
    for (const position of positions) plan.edit.insert(literal, position, `${writers[0].partLetter}-`);
    for (const job of writers)
      for (const node of [job.origin, ...ownFormats(plan, job).map((format) => format.node)])
        plan.units.tie(literal, node);
    plan.guard(literal, `This now names \`part-${writers[0].partLetter}-…\`, as the job writes it.`, TOPIC);
  }
  for (const job of jobs) {
    if (unchanged.has(job)) keepOldNames(plan, job);
    else if (job.calls('setOutputPath').length > 0 && !job.uses(/^NullOutputFormat$/, 'setOutputFormat')) {
      const name = job.partLetter ? `part-${job.partLetter}-00000` : 'part-r-00000, or part-m-00000 without reducers,';
      plan.change(
        job.calls('setOutputPath')[0],
        `Output files are now named ${name} and so on, not part-00000.`,
        TOPIC,
      );
    }
  }
}

/** If a job's mapper asks which file it is reading, the jobs whose output it reads. Their names may end up in its records. */
function feedersOfNameReader(plan: Plan, paths: Paths, job: JobFacts, jobs: JobFacts[]): JobFacts[] {
  const mappers = job.classes(...ROLES.mapper.setters).flatMap((cls) => plan.components.of(cls)?.chain ?? []);
  if (!mappers.some(({ node }) => /getInputSplit|map\.input\.file/.test(node.getText()))) return [];
  const inputs = pathsGivenTo(paths, job, 'setInputPaths', 'addInputPath', 'addInputPaths');
  return relatedJobs(plan, job.origin, jobs).filter((other) =>
    pathsGivenTo(paths, other, 'setOutputPath').some((output) =>
      inputs.some((input) => `${input}/`.startsWith(`${output}/`)),
    ),
  );
}

function pathsGivenTo(paths: Paths, job: JobFacts, ...methods: string[]): string[] {
  return job
    .calls(...methods)
    .flatMap((call) => argumentsOf(call).slice(1))
    .flatMap((path) => paths.spellingsVia(path, job.via))
    .map((text) => text.replace(/\/$/, ''));
}

function letterPositions(node: ts.Node): number[] {
  if (!ts.isStringLiteralLike(node) && !ts.isTemplateLiteralToken(node) && !ts.isRegularExpressionLiteral(node))
    return [];
  const text = node.getText();
  const { parent } = ts.isStringLiteralLike(node) ? wrapped(node) : node;
  const isContinued =
    !ts.isStringLiteralLike(node) ||
    (isOperation(parent, ts.SyntaxKind.PlusToken) &&
      (parent.left === node || isOperation(parent.parent, ts.SyntaxKind.PlusToken)));
  const matches = [
    ...text.matchAll(NUMBERED),
    ...(isContinued && !ts.isTemplateTail(node) ? text.matchAll(OPEN_ENDED) : []),
  ];
  return matches.map(({ index }) => node.getStart() + index + 'part-'.length);
}

/** The jobs of the file that holds a node, and of the files that are tied to it by imports. */
function relatedJobs(plan: Plan, node: ts.Node, jobs: JobFacts[]): JobFacts[] {
  const importsOf = (file: ts.SourceFile): ts.SourceFile[] => plan.importsOf(file);
  const file = node.getSourceFile();
  const imported = closure([file], importsOf);
  return jobs.filter(
    ({ origin }) => imported.has(origin.getSourceFile()) || closure([origin.getSourceFile()], importsOf).has(file),
  );
}

function ownFormats(plan: Plan, job: JobFacts): Component[] {
  return job.classes('setOutputFormat').flatMap((cls) => plan.components.of(cls) ?? []);
}

function attribute(
  plan: Plan,
  paths: Paths,
  literal: ts.Node,
  related: JobFacts[],
): Pick<Mention, 'jobs' | 'isCertain'> {
  const piece = ts.findAncestor(literal, ts.isExpression) as ts.Expression;
  const spellings = paths.pathsAround(piece).flatMap((path) => paths.spellingsOf(path));
  const folders = spellings.filter((text) => text.includes('part-')).map((text) => text.replace(/\/?part-[^/]*$/, ''));
  const outputsOf = (job: JobFacts): string[] => pathsGivenTo(paths, job, 'setOutputPath');
  const writersOf = (folder: string): JobFacts[] =>
    folder.startsWith(ANYTHING) ? [] : related.filter((job) => outputsOf(job).includes(folder));
  const agree = (jobs: JobFacts[]): boolean =>
    jobs.every(
      (job) =>
        job.partLetter &&
        job.partLetter === jobs[0].partLetter &&
        ownFormats(plan, job).length === 0 &&
        !job.uses(/^Multiple/, 'setOutputFormat'),
    );

  if (folders.length > 0 && folders.every((folder) => writersOf(folder).length > 0)) {
    const jobs = [...new Set(folders.flatMap(writersOf))];
    return { jobs, isCertain: agree(jobs) };
  }
  // A bare name in a driver, as in a test of each file of a listing, is about the driver's own output.
  if (folders.every((folder) => folder === ''))
    return { jobs: related, isCertain: agree(related) && !plan.components.around(literal) };
  const rootOf = (path: string): string => /^\{\d+\}(?:\[\d+\])?/.exec(path)?.[0] ?? ANYTHING;
  const roots = related.flatMap(outputsOf).map(rootOf);
  const isElsewhere = (folder: string): boolean =>
    rootOf(folder) !== ANYTHING &&
    !roots.includes(ANYTHING) &&
    !roots.includes(rootOf(folder)) &&
    rootOf(folder).includes('[');
  const movesFiles = related.some(({ origin }) => /\b(?:rename|copy|move)\w*\(/i.test(origin.getSourceFile().text));
  return folders.every(isElsewhere) && !movesFiles
    ? { jobs: [], isCertain: true }
    : { jobs: related, isCertain: false };
}

function keepOldNames(plan: Plan, job: JobFacts): void {
  if (job.uses(/^NullOutputFormat$/, 'setOutputFormat')) return;
  if (job.uses(/^Multiple/, 'setOutputFormat')) {
    subclassFormat(plan, job, {
      side: 'Output',
      suffix: 'WithOldNames',
      comment: KEEPS_NAMES,
      member: OLD_LEAF_NAME,
      needs: 'MultipleOutputFormat',
    });
    plan.guard(job.origin, KEPT_NAMES, TOPIC);
    return;
  }
  subclassFormat(plan, job, {
    side: 'Output',
    suffix: 'WithOldNames',
    comment: KEEPS_NAMES,
    member: `«override »getDefaultWorkFile(context«: @TaskAttemptContext», extension«: string»)«: @Path» {
  const name = ${oldPartName('context')};
  return new @Path(@FileOutputFormat.getWorkOutputPath(context), name + extension);
}`,
    needs: 'FileOutputFormat',
  });
  plan.guard(job.origin, KEPT_NAMES, TOPIC);
}
