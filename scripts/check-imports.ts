/**
 * Checks the imports of `src` against the rules in `.dependency-cruiser.cjs`, and refuses cycles of value imports.
 *
 * The entries of each folder, its files and its subfolders, must have an order. So an import counts between the two
 * entries where the paths of its ends part: `a/b/x.ts` importing `a/c/y.ts` leads from `a/b` to `a/c`. That finds a
 * cycle of files, and also a way out of a folder and back into it through different files.
 */
import { resolve } from 'node:path';
import { cruise, format, type ICruiseResult, type IModule } from 'dependency-cruiser';
import extractOptions from 'dependency-cruiser/config-utl/extract-depcruise-options';

/** For each entry, the entries beside it that it imports, each with one such import as an example. */
type Graph = Map<string, Map<string, string>>;

function graphOf(modules: IModule[]): Graph {
  const graph: Graph = new Map();
  for (const { source, dependencies } of modules) {
    const values = dependencies.filter(({ dependencyTypes }) => !dependencyTypes.some((type) => /^type-/.test(type)));
    // The browser build reads each `.node` as `.browser`, which may close a cycle that Node never sees.
    for (const target of values.flatMap(({ resolved }) => [resolved, resolved.replace('.node.', '.browser.')])) {
      const [from, to] = [source.split('/'), target.split('/')];
      const depth = from.findIndex((name, i) => name !== to[i]) + 1;
      if (depth < 2) continue;
      const [entry, imported] = [from.slice(0, depth).join('/'), to.slice(0, depth).join('/')];
      graph.set(entry, (graph.get(entry) ?? new Map()).set(imported, `${source} → ${target}`));
    }
  }
  return graph;
}

/** Each cycle that a depth-first walk closes, as the imports that make it. */
function cyclesOf(graph: Graph): string[][] {
  const cycles: string[][] = [];
  const finished = new Set<string>();
  function visit(entry: string, path: string[], imports: string[]): void {
    if (path.includes(entry)) cycles.push(imports.slice(path.indexOf(entry)));
    else if (!finished.has(entry)) {
      for (const [next, example] of graph.get(entry) ?? []) visit(next, [...path, entry], [...imports, example]);
      finished.add(entry);
    }
  }
  for (const entry of graph.keys()) visit(entry, [], []);
  return cycles;
}

const result = (await cruise(['src'], await extractOptions(resolve('.dependency-cruiser.cjs'))))
  .output as ICruiseResult;
const cycles = cyclesOf(graphOf(result.modules));
console.log((await format(result, { outputType: 'err' })).output);
for (const imports of cycles) console.log(['  error no-cycles:', ...imports].join('\n    '));
process.exitCode = result.summary.error + cycles.length > 0 ? 1 : 0;
