import { realpathSync } from 'node:fs';
import { relative, sep } from 'node:path';
import type { TypeScript as ts } from 'typedoc';
import type { Api } from '../api-map/index.js';
import { packageFile } from '../util/package-file.node.js';
import { typedoc } from './host.js';

const compiler = typedoc.TypeScript;

/** One part that a class plays in a job. */
export interface JobClass {
  api: Api;
  role: string;
  types: [label: string, type: string][];
}

const THROUGH = ['Input key', 'Input value', 'Output key', 'Output value'];
const RECORD = ['Key', 'Value'];

/** The components of both APIs, with what their type parameters mean. */
const ROLES = new Map(
  Object.entries({
    Mapper: THROUGH,
    Reducer: THROUGH,
    MapRunnable: THROUGH,
    Partitioner: RECORD,
    InputFormat: RECORD,
    RecordReader: RECORD,
    OutputFormat: RECORD,
    RecordWriter: RECORD,
    InputSplit: [],
    OutputCommitter: [],
  }),
);

const APIS = new Map<string, Api>([
  ['mapred', 'old'],
  ['mapreduce', 'new'],
]);

/** The API that declares a symbol, however it was imported or renamed. */
function apiOf(symbol: ts.Symbol): Api | undefined {
  const file = symbol.declarations?.[0]?.getSourceFile().fileName;
  return file
    ? APIS.get(relative(realpathSync(packageFile('dist/types')), realpathSync(file)).split(sep)[0])
    : undefined;
}

/** The components that a class extends or implements, through any number of base classes. */
export function jobClassOf(checker: ts.TypeChecker, cls: ts.Symbol): JobClass[] {
  const found = new Map<string, JobClass>();
  const visited = new Set<ts.Symbol>();

  /** @param bound What the type parameters of `symbol` stand for in the user's class. */
  function visit(symbol: ts.Symbol, bound: Map<string, string>): void {
    if (visited.has(symbol)) return;
    visited.add(symbol);
    const [api, labels, types] = [apiOf(symbol), ROLES.get(symbol.name), [...bound.values()]];
    if (api && labels) {
      found.set(symbol.name, {
        api,
        role: symbol.name,
        types: labels.map((label, i) => [label, types[i] ?? 'unknown']),
      });
    }
    for (const base of basesOf(symbol).map((node) => checker.getTypeAtLocation(node))) {
      const baseSymbol = base.getSymbol();
      if (!baseSymbol) continue;
      const parameters = (checker.getDeclaredTypeOfSymbol(baseSymbol) as ts.InterfaceType).typeParameters ?? [];
      const given = parameters.length > 0 ? checker.getTypeArguments(base as ts.TypeReference) : [];
      const show = (type: ts.Type): string =>
        checker.typeToString(type).replace(/[\w$]+/g, (name) => bound.get(name) ?? name);
      visit(
        baseSymbol,
        new Map(parameters.map((parameter, i) => [parameter.symbol.name, given[i] ? show(given[i]) : 'unknown'])),
      );
    }
  }

  visit(cls, new Map());
  return found.size > 0 ? [...found.values()] : undeclaredRoles(checker, cls, visited);
}

function basesOf(symbol: ts.Symbol): ts.ExpressionWithTypeArguments[] {
  return (symbol.declarations ?? [])
    .filter((node) => compiler.isClassLike(node) || compiler.isInterfaceDeclaration(node))
    .flatMap((node) => [...(node.heritageClauses ?? [])].flatMap((clause) => [...clause.types]));
}

/** The old API's interfaces need not be named, and JavaScript cannot name them. */
function undeclaredRoles(checker: ts.TypeChecker, cls: ts.Symbol, ancestors: Set<ts.Symbol>): JobClass[] {
  if (![...ancestors].some((symbol) => symbol.name === 'MapReduceBase' && apiOf(symbol))) return [];
  const instance = checker.getDeclaredTypeOfSymbol(cls);
  return Object.entries({ map: 'Mapper', reduce: 'Reducer' })
    .filter(([method]) => instance.getProperty(method))
    .map(([, role]) => ({ api: 'old', role, types: [] }));
}
