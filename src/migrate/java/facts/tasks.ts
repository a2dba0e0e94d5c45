import { SPLIT_PROPERTIES, TASK_FOLDER } from '../../../api-map/settings.js';
import { namesOf } from '../../../conf/deprecated-names.js';
import { argumentsOf } from '../../../java-source/model/typer.js';
import type { SyntaxNode } from '../../../java-source/syntax/node.js';
import { ensure } from '../../collections.js';
import { anyOf, type Fact, type TaskFacts, unknown, yes } from '../../decide/facts.js';
import type { Analysis } from '../analysis/analysis.js';
import { isA } from '../api/old-types.js';
import { CALLS } from '../syntax.js';

export const INPUT_FILE: readonly string[] = SPLIT_PROPERTIES.flatMap(namesOf);
const WORK_FOLDER: readonly string[] = namesOf(TASK_FOLDER);

const known = new WeakMap<SyntaxNode, TaskFacts<SyntaxNode>>();

/** What some methods, constructors and initializers read from a configuration. */
export function taskFacts(analysis: Analysis, code: readonly SyntaxNode[]): TaskFacts<SyntaxNode> {
  const all = code.map((each) =>
    ensure(known, each, () => ({
      readsInputFile: reads(analysis, each, INPUT_FILE),
      readsWorkFolder: reads(analysis, each, WORK_FOLDER),
    })),
  );
  return {
    readsInputFile: anyOf(all.map(({ readsInputFile }) => readsInputFile)),
    readsWorkFolder: anyOf(all.map(({ readsWorkFolder }) => readsWorkFolder)),
  };
}

function reads({ program, values }: Analysis, code: SyntaxNode, names: readonly string[]): Fact<SyntaxNode> {
  const isConf = (node: SyntaxNode): boolean => isA(program.typer.typeOf(node), 'conf.Configuration');
  const facts = code.descendants().flatMap((node) => {
    if (node.type === 'enhanced_for_statement') return isConf(node.get('value')) ? unknown(node) : [];
    if (node.type === 'method_reference') return isConf(node.children[0]) ? unknown(node) : [];
    if (!CALLS.includes(node.type)) return [];
    const [member, [name]] = [program.hadoopMember(node), argumentsOf(node)];
    if (/^Configuration\.(iterator|getValByRegex|getPropsWithPrefix|writeXml|write)$/.test(member))
      return unknown(node);
    if (/^Configuration\.get(?!ClassByName|Resource|ConfResource)/.test(member) && name)
      return values.namesProperty(name, names);
    return program.isUnseen(node) && argumentsOf(node).some(isConf) ? unknown(node) : [];
  });
  return anyOf(facts);
}

/** Whether any string has a `${…}` that expands to one of a task's own properties, wherever it is then read. */
export function expansions({ program, values }: Analysis): TaskFacts<SyntaxNode> {
  const expands = (names: readonly string[]): Fact<SyntaxNode> =>
    anyOf(
      program
        .nodes('string_literal')
        .filter((literal) => names.some((name) => values.spellingsOf(literal)[0].includes(`\${${name}}`)))
        .map(yes),
    );
  return { readsInputFile: expands(INPUT_FILE), readsWorkFolder: expands(WORK_FOLDER) };
}
