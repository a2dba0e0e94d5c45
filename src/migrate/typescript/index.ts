import { readFileSync } from 'node:fs';
import { ts } from 'ts-morph';
import { closure } from '../collections.js';
import { type ChangedFile, inOrder, type Migration, type MigrationOptions } from '../migration.js';
import type { Unit } from './analysis/units.js';
import { keepWhatBreaks } from './check.js';
import type { Printed } from './editing/printer.js';
import { findingsOf } from './findings.js';
import { culpritsIn, type Failure, findingOf, only, unreadableIn } from './isolation.js';
import { Plan } from './plan.js';
import { RULES } from './rules/index.js';
import { loadSources, type Sources } from './sources.js';
import { descendants } from './syntax.js';
import { verdictsOf } from './verdicts.js';

/** Works out how files and folders move from the old API to the new. With `only`, just those classes do. */
export function planMigration(paths: readonly string[], options: MigrationOptions): Migration {
  const sources = loadSources(paths);
  const { root, folders, editable } = sources;
  const whole = { root, folders, sources: [...editable].map(({ fileName }) => fileName) };
  const failures = unreadableIn(sources);
  for (;;) {
    const rest = only(
      sources,
      sources.files.filter((file) => !failures.some((failure) => failure.file === file)),
    );
    try {
      const outcome = migrate(rest, options, failures);
      return { ...whole, ...outcome, findings: inOrder([...outcome.findings, ...failures.map(findingOf)]) };
    } catch (error) {
      if (error instanceof UnknownClassError || rest.files.length === 0) throw error;
      failures.push(...culpritsIn(rest, error, (some) => migrate(some, { ...options, only: [] }, [])));
    }
  }
}

class UnknownClassError extends Error {}

function migrate(
  sources: Sources,
  options: MigrationOptions,
  failures: Failure[],
): Pick<Migration, 'changed' | 'jobs' | 'findings'> {
  const plan = new Plan(sources, options);
  for (const rule of RULES) rule(plan);
  const edited = new Set(
    sources.files.flatMap((file) => plan.edit.editsOf(file)).map(({ owner }) => plan.units.of(owner)),
  );
  keepUntouchable(plan, edited);
  for (const { file } of failures) keepImportsOf(plan, file);
  const chosen = options.only?.length ? closure(unitsNamed(plan, options.only), ({ needs }) => needs) : undefined;

  // Leaving one unit behind can break another, so this goes on until a round leaves nothing more.
  for (;;) {
    const staying = plan.units.staying;
    const migrates = (unit: Unit): boolean => !staying.has(unit) && (chosen?.has(unit) ?? true);
    const printed = new Map<ts.SourceFile, Printed>();
    for (const file of sources.editable) {
      const result = plan.print(file, (node) => migrates(plan.units.of(node)));
      if (result && result.text !== file.text) printed.set(file, result);
    }
    const isSettled = (): boolean => plan.units.staying.size === staying.size;
    if (isSettled() && printed.size > 0) keepWhatBreaks(plan, printed, new Set([...edited].filter(migrates)));
    if (!isSettled()) continue;
    return {
      changed: [...printed].map(([file, { text }]) => changeOf(file, text)),
      jobs: verdictsOf(plan, migrates, edited),
      findings: findingsOf(plan, migrates, chosen),
    };
  }
}

function changeOf({ fileName: path }: ts.SourceFile, text: string): ChangedFile {
  const before = readFileSync(path, 'utf8');
  return { path, before, after: before.startsWith('\ufeff') ? `\ufeff${text}` : text };
}

/** Code outside the given paths stays, and so does a file that cannot be parsed. */
function keepUntouchable(plan: Plan, edited: ReadonlySet<Unit>): void {
  const { editable, program } = plan.sources;
  const broken = new Map<ts.SourceFile, ts.Node>();
  for (const { node } of edited) {
    const file = node.getSourceFile();
    const [error] = program.getSyntacticDiagnostics(file);
    if (broken.has(file)) plan.units.need(node, broken.get(file) as ts.Node);
    else if (error) {
      const cause = ts.flattenDiagnosticMessageText(error.messageText, ' ');
      const { line } = file.getLineAndCharacterOfPosition(error.start);
      const message = `The file has a syntax error in line ${line + 1}: ${cause}`;
      plan.units.of(node).obstacle = { node, position: error.start, message, topic: 'migrating' };
      broken.set(file, node);
    } else if (!editable.has(file)) plan.keep(node, 'Its file is outside the given folders. Name that file too.');
  }
}

/** How a file that could not be analysed uses what it imports is not known, so all of that stays. */
function keepImportsOf(plan: Plan, file: ts.SourceFile): void {
  const names = file.statements
    .filter((each) => ts.isImportDeclaration(each) || ts.isExportDeclaration(each))
    .flatMap(descendants)
    .filter(ts.isIdentifier);
  const imported = names
    .flatMap((name) => plan.api.symbolAt(name)?.declarations ?? [])
    .filter((each) => plan.imports.has(each.getSourceFile()));
  const holders = new Set(imported.flatMap(descendants).map((node) => plan.units.of(node)));
  for (const { owner } of plan.sources.files.flatMap((each) => plan.edit.editsOf(each)))
    if (holders.has(plan.units.of(owner))) plan.keep(owner, 'It is used by a file that could not be migrated.');
}

function unitsNamed(plan: Plan, names: readonly string[]): Unit[] {
  return names.flatMap((name) => {
    const wanted = name.split('.').at(-1);
    const classes = plan.nodes
      .filter(ts.isClassLike)
      .filter((node) => (plan.components.declaredBy(node)?.name ?? node.name?.text) === wanted);
    if (classes.length === 0) {
      const known = plan.components.all.map((component) => component.name).join(', ');
      throw new UnknownClassError(`No class is called ${name}.${known && ` These are on the old API: ${known}.`}`);
    }
    return classes.flatMap((node) => [node, ...node.members]).map((node) => plan.units.of(node));
  });
}
