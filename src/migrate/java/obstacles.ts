import { COMPONENTS } from '../../api-map/settings.js';
import { type ClassSymbol, isSource, type SourceClass } from '../../java-source/model/symbols.js';
import { argumentsOf } from '../../java-source/model/typer.js';
import { erasure } from '../../java-source/model/types.js';
import type { SyntaxNode } from '../../java-source/syntax/node.js';
import { closure } from '../collections.js';
import type { Analysis } from './analysis/analysis.js';
import { choicesIn, PARTS, type Part, settersOf } from './analysis/jobs.js';
import { isAnyClass, type Piece } from './analysis/pieces.js';
import type { Obstacle } from './analysis/staying.js';
import { isOldName } from './api/counterparts.js';
import { derivesFromOld, isA, isOldLibraryClass } from './api/old-types.js';
import { CAUSES } from './causes.js';
import { wordsOf } from './editing/layout.js';
import type { JavaFile } from './files.js';

/** Properties that name a class of the old API, which the new one refuses or ignores. */
export const COMPONENT_PROPERTIES: readonly string[] = Object.values(COMPONENTS).map(({ properties: [old] }) => old);
const OLD_SETTING = /^mapred\.(mapper|reducer)\.new-api$|^mo\.(namedOutput|counters)/;
const FACES: Partial<Record<Part, string>> = {
  mapper: 'Mapper',
  runner: 'MapRunnable',
  reducer: 'Reducer',
  combiner: 'Reducer',
  partitioner: 'Partitioner',
};

/** The obstacles that show before any edit is tried. It also ties together the code that sets up one job. */
export function findObstacles(analysis: Analysis): Obstacle[] {
  tieJobs(analysis);
  return [
    ...unseenComponents(analysis),
    ...namesInText(analysis),
    ...componentsByName(analysis),
    ...directCommitters(analysis),
    ...unusedFormats(analysis),
  ];
}

/** A JobConf that travels as a plain Configuration leaves no trace in the signatures. */
function tieJobs({ program, pieces, jobs }: Analysis): void {
  for (const { site, uses } of jobs)
    for (const call of uses) {
      const method = program.methodOf(call);
      const isOld = method && isOldLibraryClass(method.owner);
      if (isOld && !pieces.dependsOn(site, call) && !pieces.dependsOn(call, site)) pieces.tie(site, call);
    }
}

function unseenComponents({ program, values, pieces, jobs }: Analysis): Obstacle[] {
  const claimed = new Set(jobs.flatMap((job) => job.classes(...PARTS)).flatMap((each) => program.sourceLineage(each)));
  return PARTS.flatMap((part) =>
    settersOf(program, part).flatMap((call) =>
      choicesIn(program, values, call, part).flatMap(({ node, type }): Obstacle[] => {
        // The class may be named in a table that has nothing else to do with the old API.
        if (type && !pieces.dependsOn(node, call)) pieces.tie(node, call);
        if (type?.kind === 'foreign' && !isOldName(type.name))
          return [{ node, cause: CAUSES.foreignComponent(erasure(type)) }];
        if (type) return [];
        // A parameter that no call in sight fills takes the new type, and its callers will be told so by the compiler.
        if (program.typer.variableOf(node)?.kind === 'parameter') return [];
        const face = FACES[part];
        const isUnclaimed = (symbol: SourceClass): boolean => isA(symbol, `mapred.${face}`) && !claimed.has(symbol);
        const candidates = face ? program.sources.classes.filter(isUnclaimed) : [];
        return [
          { node: call, cause: CAUSES.chosenAtRunTime() },
          ...candidates.map((symbol) => ({ node: symbol.node, cause: CAUSES.mayBeChosen() })),
        ];
      }),
    ),
  );
}

function namesInText({ program, values, jobs }: Analysis): Obstacle[] {
  const isOld = (text: string): boolean =>
    COMPONENT_PROPERTIES.includes(text) ||
    OLD_SETTING.test(text) ||
    /org\.apache\.hadoop\.mapred\.(?!Task\$|JobInProgress\$|lib\.MultipleOutputs$|lib\.KeyField)[\w.]*[A-Z]/.test(text);
  const inJobs = jobs.flatMap((job) =>
    [...job.settings, ...job.calls('Configuration.getClass', 'Configuration.get')].flatMap((call) =>
      argumentsOf(call)
        .flatMap((each) => values.spellingsOf(each))
        .filter(isOld)
        .flatMap((text) => [call, job.site].map((node) => ({ node, cause: CAUSES.namedInText(text) }))),
    ),
  );
  const elsewhere = program.nodes('string_literal').flatMap((node) => {
    const [text] = values.spellingsOf(node);
    return isOld(text) ? { node, cause: CAUSES.namedInText(text) } : [];
  });
  return [...inJobs, ...elsewhere];
}

/** A component that goes into a property whose name is not known may go into one that the new API ignores. */
function componentsByName({ values, jobs }: Analysis): Obstacle[] {
  const namesComponent = (value: SyntaxNode): boolean =>
    values
      .originsOf(value)
      .flatMap((origin) =>
        origin.name === 'getName' ? origin.all('object') : origin.type === 'class_literal' ? origin : [],
      )
      .flatMap((each) => values.classesOf(each))
      .some(({ type }) => type?.kind === 'class' && derivesFromOld(type.symbol) && !isA(type, 'io.RawComparator'));
  return jobs.flatMap((job) =>
    job.settings
      .filter((call) => values.namesProperty(argumentsOf(call)[0], COMPONENT_PROPERTIES).is === 'unknown')
      .filter((call) => argumentsOf(call).slice(1, 2).some(namesComponent))
      .flatMap((call) => [call, job.site].map((node) => ({ node, cause: CAUSES.setByName() }))),
  );
}

/** Old formats wrote where the job's committer said, and straight to the output folder if it said nothing. */
function directCommitters({ components, jobs }: Analysis): Obstacle[] {
  const keepsWorkFolder = (committer: ClassSymbol): boolean =>
    isA(committer, 'mapred.FileOutputCommitter') &&
    !components.callbacksOf(committer).some(({ name }) => name.endsWith('Path'));
  return jobs
    .filter((job) => !job.classes('committer').every(keepsWorkFolder))
    .map(({ site }) => ({ node: site, cause: CAUSES.directCommitter() }));
}

/** A format is in use if a job names it, or a format that is in use does, or other code creates it to read or write. */
function unusedFormats({ program, pieces, components }: Analysis): Obstacle[] {
  const isFormat = (symbol: SourceClass): boolean =>
    symbol.name !== '' && (isA(symbol, 'mapred.InputFormat') || isA(symbol, 'mapred.OutputFormat'));
  const formats = new Map(program.sources.classes.filter(isFormat).map((symbol) => [pieces.of(symbol.node), symbol]));
  const setters = PARTS.flatMap((part) => settersOf(program, part));
  const inJobs = program
    .nodes('class_literal')
    .filter((literal) => pieces.find(literal) && !isAnyClass(literal.children[0]));
  const users = [...setters, ...inJobs].map((node) => pieces.of(node)).filter((piece) => !formats.has(piece));
  const used = closure(users, ({ needs }: Piece) => needs.keys());
  const isServing = (symbol: SourceClass): boolean =>
    components.branchOf(symbol).some((each) => isSource(each) && used.has(pieces.of(each.node)));
  return [...formats.values()]
    .filter((symbol) => !isServing(symbol))
    .map(({ node }) => ({ node, cause: CAUSES.unusedFormat() }));
}

/** Code that a file uses must keep its form if that file cannot be read, and a file that cannot be written stays whole. */
export function unreadableObstacles({ pieces }: Analysis, files: readonly JavaFile[], encoding: string): Obstacle[] {
  return files.flatMap((file) => {
    const words = file.error ? wordsOf(file.text) : undefined;
    const isHeld = ({ node, name }: Piece): boolean =>
      words ? name.split('.').every((word) => words.has(word)) : node.file === file;
    const cause = file.error
      ? CAUSES.unreadable(file.path.replace(/.*[\\/]/, ''), file.error.message)
      : CAUSES.encoding(encoding);
    return file.error || !file.isFaithful ? pieces.all.filter(isHeld).map(({ node }) => ({ node, cause })) : [];
  });
}

/** With `--only`, everything stays but the jobs that these classes are in, and what those need. */
export function unchosen({ program, pieces }: Analysis, names: readonly string[]): Obstacle[] {
  const classes = names.flatMap((name) => {
    const found = program.sources.classes.filter(({ qualifiedName }) =>
      `.${qualifiedName}`.endsWith(`.${name.replaceAll('$', '.')}`),
    );
    if (found.length === 0) throw new Error(`No class is called ${name}.`);
    return found;
  });
  const own = pieces.all.filter((piece) => classes.some(({ node }) => node.contains(piece.node)));
  const users = closure(own, (piece) => pieces.all.filter(({ needs }) => needs.has(piece)));
  const chosen = closure(users, ({ needs }) => needs.keys());
  return names.length === 0
    ? []
    : pieces.all
        .filter((piece) => !chosen.has(piece))
        .map(({ node }): { node: SyntaxNode; cause: undefined } => ({ node, cause: undefined }));
}
