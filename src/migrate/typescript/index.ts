import { readFileSync } from 'node:fs';
import { ts } from 'ts-morph';
import type { ChangedFile, Migration, MigrationOptions } from '../migration.js';
import type { Unit } from './analysis/units.js';
import { keepWhatBreaks } from './check.js';
import type { Printed } from './editing/printer.js';
import { findingsOf } from './findings.js';
import { Plan } from './plan.js';
import { RULES } from './rules/index.js';
import { loadSources } from './sources.js';
import { closure } from './syntax.js';

/** Works out how files and folders move from the old API to the new. With `only`, just those classes do. */
export function planMigration(paths: readonly string[], { only = [] }: MigrationOptions): Migration {
  const sources = loadSources(paths);
  const plan = new Plan(sources);
  for (const rule of RULES) rule(plan);
  const edited = new Set(
    sources.files.flatMap((file) => plan.edit.editsOf(file)).map(({ owner }) => plan.units.of(owner)),
  );
  keepUntouchable(plan, edited);
  const chosen = only.length > 0 ? closure(unitsNamed(plan, only), ({ needs }) => needs) : undefined;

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
      root: sources.root,
      folders: sources.folders,
      sources: [...sources.editable].map(({ fileName }) => fileName),
      changed: [...printed].map(([file, { text }]) => changeOf(file, text)),
      jobs: [],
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
  for (const { node } of edited) {
    const file = node.getSourceFile();
    const [error] = program.getSyntacticDiagnostics(file);
    if (error) {
      const { line } = file.getLineAndCharacterOfPosition(error.start);
      plan.keep(
        node,
        `The file has a syntax error in line ${line + 1}: ${ts.flattenDiagnosticMessageText(error.messageText, ' ')}`,
      );
    } else if (!editable.has(file)) plan.keep(node, 'Its file is outside the given folders. Name that file too.');
  }
}

function unitsNamed(plan: Plan, names: readonly string[]): Unit[] {
  return names.flatMap((name) => {
    const wanted = name.split('.').at(-1);
    const classes = plan.nodes
      .filter(ts.isClassLike)
      .filter((node) => (plan.components.declaredBy(node)?.name ?? node.name?.text) === wanted);
    if (classes.length === 0) {
      const known = plan.components.all.map((component) => component.name).join(', ');
      throw new Error(`No class is called ${name}.${known && ` These are on the old API: ${known}.`}`);
    }
    return classes.flatMap((node) => [node, ...node.members]).map((node) => plan.units.of(node));
  });
}
