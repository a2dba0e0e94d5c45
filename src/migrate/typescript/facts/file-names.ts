import { ts } from 'ts-morph';
import { closure } from '../../collections.js';
import type { Component } from '../analysis/components.js';
import { readsOf } from '../analysis/effects.js';
import type { Analysis } from '../analysis/index.js';
import { joinsPath } from '../analysis/paths.js';
import { argumentsOf, type Call, enclosingFunction, isOperation, isThis, nameOf, unwrap, wrapped } from '../syntax.js';

/** The functions and classes that use a file without giving its name back. The file is any of their arguments. */
const OPENERS =
  `open exists delete isFile isDirectory getFileSystem Reader file FileReader FileInputStream BufferedReader
  setInputPaths addInputPath addInputPaths readFileSync readFile existsSync createReadStream statSync rmSync unlinkSync
  readAllLines readAllBytes readString`.split(/\s+/);
/** Those that take it as their first argument only, and another file or its content after that. */
const WRITERS = `create mkdirs mkdirSync writeFileSync writeFile appendFileSync rename renameSync copyFileSync
  setPartitionFile`.split(/\s+/);
/** They make the file that a task is to write. */
const PLACERS = ['getTaskOutputPath', 'getRecordWriter', 'getBaseRecordWriter', 'setOutputPath'];
/** They give the same name or path in another form, or some of the same names. */
const PASSERS = `toString toUri makeQualified getPath getName getAbsolutePath toPath str String nonNull at format sort
  slice filter find`.split(/\s+/);
/** They tell something about a file that is the same under either name. */
const QUESTIONS = ['length', 'getLen', 'isFile', 'isDirectory', 'isDir', 'exists', 'getFileSystem', 'getParent'];
const NAMING_METHODS = ['generateLeafFileName', 'generateFileNameForKeyValue'];

/** Whether a call only uses the file that one of its arguments names. */
export function onlyUsesFile({ api }: Analysis, call: Call, argument: ts.Node): boolean {
  const { home, name } = api.targetOf(call);
  const isFirst = argumentsOf(call)[0] === argument;
  return home !== 'user' && (OPENERS.includes(name) || PLACERS.includes(name) || (WRITERS.includes(name) && isFirst));
}

/**
 * Where the name of a file, or a path or listing that holds it, may be put to another use than opening the file.
 * `isHarmless` accepts further uses.
 */
export function nameShowsAt(
  analysis: Analysis,
  names: ts.Expression[],
  isHarmless: (use: ts.Expression) => boolean = () => false,
): ts.Node | undefined {
  let shown: ts.Node | undefined;
  closure(names, (use) => {
    const next = isHarmless(use) ? [] : nextUses(analysis, use);
    if (!next) shown ??= use;
    return next ?? [];
  });
  return shown;
}

/** Where an output format does more with the name that it is told than create the file. */
export function nameShowsIn(analysis: Analysis, format: Component): ts.Node | undefined {
  const told = [
    ...format.definitions('getRecordWriter').map(({ parameters }) => parameters[2]),
    ...format.definitions('getBaseRecordWriter').map(({ parameters }) => parameters[2]),
    ...format.definitions('generateLeafFileName').map(({ parameters }) => parameters[0]),
    ...format.definitions('generateFileNameForKeyValue').map(({ parameters }) => parameters[2]),
  ].filter(Boolean);
  const isChosenName = (use: ts.Expression): boolean =>
    ts.isReturnStatement(use.parent) && NAMING_METHODS.includes(nameOf(enclosingFunction(use) ?? use) ?? '');
  return nameShowsAt(
    analysis,
    told.flatMap((parameter) => readsOf(analysis.flow, parameter)),
    isChosenName,
  );
}

function nextUses(analysis: Analysis, use: ts.Expression): ts.Expression[] | undefined {
  const { api, flow } = analysis;
  const node = wrapped(use);
  const { parent } = node;
  if (ts.isTemplateSpan(parent)) return [parent.parent];
  if (isOperation(parent, ts.SyntaxKind.PlusToken)) return [parent];
  if (ts.isElementAccessExpression(parent))
    return parent.expression === node && !(api.typeAt(node).flags & ts.TypeFlags.StringLike) ? [parent] : undefined;
  if (ts.isForOfStatement(parent) && ts.isVariableDeclarationList(parent.initializer))
    return readsOf(flow, parent.initializer.declarations[0]);
  const next = flow.useOf(use);
  if (next.is === 'dropped' || (next.is === 'tested' && !ts.isBinaryExpression(parent))) return [];
  if (next.is === 'stored') {
    const isReturnedToLibrary = ts.isFunctionLike(next.slot.declarations[0]) && next.slot.reads.length === 0;
    return isReturnedToLibrary || ts.isObjectLiteralElement(parent) ? undefined : next.slot.reads;
  }
  if (next.is === 'argument') {
    const target = api.targetOf(next.call);
    if (onlyUsesFile(analysis, next.call, node) || target.owner === 'console') return [];
    if (isThis(unwrap(next.call.expression))) return undefined;
    return joinsPath(target) || (target.home !== 'user' && PASSERS.includes(target.name)) ? [next.call] : undefined;
  }
  return next.is === 'member' ? throughMember(analysis, node, next.access) : undefined;
}

function throughMember(
  analysis: Analysis,
  object: ts.Expression,
  access: ts.PropertyAccessExpression,
): ts.Expression[] | undefined {
  const { api, flow } = analysis;
  const [name, call] = [access.name.text, access.parent];
  const isText = Boolean(api.typeAt(object).flags & ts.TypeFlags.StringLike);
  if (QUESTIONS.includes(name)) return isText ? undefined : [];
  if (!ts.isCallExpression(call)) return undefined;
  const [given] = call.arguments;
  if (name === 'startsWith' || name === 'endsWith') {
    const fitsBoth = (text: string): boolean =>
      name === 'startsWith' ? 'part-'.startsWith(text) || /^[_.]/.test(text) : /^\./.test(text);
    return given && analysis.values.textsOf(given).every(fitsBoth) ? [] : undefined;
  }
  if (!PASSERS.includes(name) || (isText && name !== 'toString')) return undefined;
  if (!given || api.typeAt(given).getCallSignatures().length === 0) return [call];
  return ts.isArrowFunction(given) ? [call, ...given.parameters.flatMap((each) => readsOf(flow, each))] : undefined;
}
