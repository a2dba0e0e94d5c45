import { argumentsOf } from '../../../java-source/model/typer.js';
import type { SyntaxNode } from '../../../java-source/syntax/node.js';
import { closure } from '../../collections.js';
import { anyOf, type Fact, NO, unknown, yes } from '../../decide/facts.js';
import type { Analysis } from '../analysis/analysis.js';
import { callableAround, mayRepeat } from '../syntax.js';
import { INPUT_FILE } from './tasks.js';

/** Text that could be, match or be put together into `part-00000`. */
const PART_NAME = /(?<![a-z])part(?:$|[^a-z\s])|0000\d|%0\d+d/i;
const LISTING = /^(listStatus|globStatus|listFiles|listLocatedStatus|listStatusIterator|list|newDirectoryStream|walk)$/;
const ASKING_SPLIT = [
  'Reporter.getInputSplit',
  'MapContext.getInputSplit',
  'Context.getInputSplit',
  'FileSplit.getPath',
  'CombineFileSplit.getPath',
  'CombineFileSplit.getPaths',
];

/** Whether any code depends on the names of parts. Files pass between jobs that never name each other. */
export function usesPartNames(analysis: Analysis): Fact<SyntaxNode> {
  return anyOf([spellsPartName(analysis), listsFiles(analysis), isOnlyJob(analysis) ? NO : asksForFileName(analysis)]);
}

function spellsPartName({ program, values }: Analysis): Fact<SyntaxNode> {
  const joinsLiterals = ({ operator, children }: SyntaxNode): boolean =>
    operator === '+' && children.every(({ type }) => type === 'string_literal');
  const texts = [...program.nodes('string_literal'), ...program.nodes('binary_expression').filter(joinsLiterals)];
  return anyOf(texts.filter((node) => values.spellingsOf(node).some((text) => PART_NAME.test(text))).map(yes));
}

function listsFiles({ program }: Analysis): Fact<SyntaxNode> {
  const isListing = (call: SyntaxNode): boolean => LISTING.test(call.name ?? '') && !program.methodOf(call)?.node;
  return anyOf(program.nodes('method_invocation').filter(isListing).map(unknown));
}

function asksForFileName({ program, values }: Analysis): Fact<SyntaxNode> {
  const getters = program.hadoopCalls('Configuration.get', 'Configuration.getRaw', 'Configuration.getTrimmed');
  const expansions = program
    .nodes('string_literal')
    .filter((text) => /\$\{[\w.]*map\.input/.test(values.spellingsOf(text)[0]));
  return anyOf([
    ...getters.map((call) => values.namesProperty(argumentsOf(call)[0], INPUT_FILE)),
    ...[...program.hadoopCalls(...ASKING_SPLIT), ...expansions].map(unknown),
  ]);
}

/** Whether the program runs one job once, so that no task of it reads another's output. */
function isOnlyJob({ program, jobs }: Analysis): boolean {
  if (jobs.length !== 1 || program.hadoopCalls('Job.waitForCompletion', 'Job.submit').length > 0) return false;
  const callersOf = (node: SyntaxNode): SyntaxNode[] => {
    const callable = callableAround(node);
    const method = callable && program.declaredBy(callable);
    return method ? program.callersOf(method) : [];
  };
  const way = [...closure([jobs[0].site], callersOf)];
  return (
    way.every((node) => !mayRepeat(node, callableAround(node))) &&
    way.flatMap(callersOf).length === way.length - 1 &&
    way.every((node) => callersOf(node).length < 2)
  );
}
