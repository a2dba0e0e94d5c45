import type { SyntaxNode } from '../java-source/syntax/node.js';
import { addTo } from '../util/group-by.js';
import type { ClassPath, JavaFile } from './class-path.js';
import { missingLibrary } from './missing.js';
import type { Finding, Problem } from './problem.js';
import { type Entry, maySubmit } from './reach/drivers.js';
import type { Selection } from './reach/selection.js';

/** Whether the ported code of one driver can be run. */
export interface Driver {
  /** Its name, as `hadoop jar` takes it. */
  readonly class: string;
  /** Its Java file. */
  readonly file: string;
  /** Its TypeScript file within the output folder. */
  readonly target: string;
  readonly status: 'ports' | 'blocked';
  /** What it reaches that was not ported. */
  readonly blockers: Problem[];
  /** What it reaches that runs, but may differ. */
  readonly differences: Problem[];
  /** What it reaches only if it is told to load one of the program's classes, say as its input format. */
  readonly ifLoaded: Problem[];
}

/** What is wrong with a port, and for whom. */
export interface Verdicts {
  readonly problems: Problem[];
  /** The classes that submit a job, or else those named as `main`. */
  readonly drivers: Driver[];
  /** The members by which a driver comes to one of its problems. */
  routeTo(driver: Driver, problem: Problem): string[];
}

/** Turns findings into the report's problems, and lays each at the door of the drivers that reach it. */
export function judge(
  findings: readonly Finding[],
  entries: readonly Entry[],
  selection: Selection,
  classPath: ClassPath,
  mains: readonly string[],
): Verdicts {
  const nodes = new Map<Problem, SyntaxNode>();
  const problems = new Map<string, Problem>();
  const reached = new Map<Entry, Problem[]>();
  const optional = new Map<Entry, Problem[]>();
  // A library's notes are for its authors, and a class that is only declared differs in nothing.
  const matters = ({ kind, node }: Finding): boolean =>
    kind === 'note' ? classPath.isOwn(node.file) : kind === 'unported' || selection.runs(node);
  for (const { kind, node, message } of findings.filter(matters)) {
    const key = JSON.stringify([kind, node.file.path, node.line, message]);
    const problem = problems.get(key) ?? problemAt(kind, node, message, classPath);
    problems.set(key, problem);
    nodes.set(problem, node);
    for (const entry of selection.entriesRunning(node))
      addTo(selection.isOptional(node, entry) ? optional : reached, entry, problem);
  }

  const drivers = entries.map((entry) => {
    const file = entry.symbol.node.file as JavaFile;
    const ifLoaded = [...new Set(optional.get(entry))].filter(({ kind }) => kind !== 'note').sort(byPlace);
    return verdict(entry.symbol.binaryName, file, [...new Set(reached.get(entry))], ifLoaded);
  });
  const meant = new Set(mains.flatMap((name) => [name, ...classPath.filesNaming(name).map(({ path }) => path)]));
  const unread = classPath.problems.flatMap((problem) => {
    const file = classPath.own.find(({ path }) => path === problem.file);
    const isDriver =
      file && (mains.length === 0 ? maySubmit(file) : meant.has(file.path) && entries.length < mains.length);
    return isDriver ? verdict(classPath.classOf(file), file, [problem]) : [];
  });
  return {
    problems: [...classPath.problems, ...problems.values()].sort(byPlace),
    drivers: [...drivers, ...unread],
    routeTo: (driver, problem) => {
      const [node, entry] = [nodes.get(problem), entries[drivers.indexOf(driver)]];
      return node && entry ? selection.routeTo(node, entry) : [];
    },
  };
}

function problemAt(kind: Problem['kind'], node: SyntaxNode, message: string, classPath: ClassPath): Problem {
  return { kind, file: node.file.path, line: node.line, message, ...missingLibrary(message, node, classPath) };
}

function verdict(name: string, { path, target }: JavaFile, problems: Problem[], ifLoaded: Problem[] = []): Driver {
  const blockers = problems.filter(({ kind }) => kind === 'unported' || kind === 'syntax').sort(byPlace);
  const differences = problems.filter(({ kind }) => kind === 'differs').sort(byPlace);
  return {
    class: name,
    file: path,
    target,
    status: blockers.length === 0 ? 'ports' : 'blocked',
    blockers,
    differences,
    ifLoaded,
  };
}

function byPlace(a: Problem, b: Problem): number {
  return a.file.localeCompare(b.file) || a.line - b.line;
}
