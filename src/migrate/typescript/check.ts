import { ts } from 'ts-morph';
import { closure } from '../collections.js';
import type { Unit } from './analysis/units.js';
import type { Printed } from './editing/printer.js';
import type { Plan } from './plan.js';
import { descendants, isJavaScript } from './syntax.js';

/** The errors that show a fault in JavaScript too: a name or member that is not there, or a wrong number of arguments. */
const JAVASCRIPT_ERRORS = new Set([2304, 2305, 2339, 2449, 2451, 2551, 2552, 2554, 17009, 17011]);

/**
 * Compiles the result, and leaves on the old API whatever would have an error that it did not have before. That is the
 * net under the rules: code that they do not understand stays as it is.
 */
export function keepWhatBreaks(
  plan: Plan,
  printed: ReadonlyMap<ts.SourceFile, Printed>,
  migrating: ReadonlySet<Unit>,
): void {
  const { sources, units } = plan;
  const program = sources.withChanges(new Map([...printed].map(([file, { text }]) => [file.fileName, text])));
  for (const file of sources.files) {
    const reached = [...closure([file], (each) => plan.importsOf(each))].filter((each) => printed.has(each));
    const result = program.getSourceFile(file.fileName);
    const errors = reached.length > 0 && result ? errorsOf(program, result) : [];
    const known = errors.length > 0 ? errorsOf(sources.program, file) : [];
    const line = (error: ts.DiagnosticWithLocation): string =>
      error.file.text.slice(error.start, error.start + error.length);
    const isSame = (one: ts.DiagnosticWithLocation, other: ts.DiagnosticWithLocation): boolean =>
      one.code === other.code && line(one) === line(other);
    const fresh = errors.filter((error) => !known.some((other) => isSame(error, other)));
    for (const error of fresh) {
      const before = known.filter(({ code }) => code === error.code).length;
      if (before >= errors.filter(({ code }) => code === error.code).length) continue;
      const [range] =
        printed.get(file)?.ranges.filter(({ start, end }) => start <= error.start && error.start < end) ?? [];
      const suspects = range
        ? [units.of(range.node)]
        : suspectsFor(plan, file, namesIn(error), reached).filter((unit) => migrating.has(unit));
      const reason = ts.flattenDiagnosticMessageText(error.messageText, '\n').split('\n')[0];
      for (const { node } of suspects) plan.keep(node, `Its migrated form would not compile: ${reason}`);
    }
  }
}

function errorsOf(program: ts.Program, file: ts.SourceFile): ts.DiagnosticWithLocation[] {
  const semantic = program.getSemanticDiagnostics(file) as ts.DiagnosticWithLocation[];
  // Code that leaves out types gets an error for each parameter that is added.
  const counts = ({ code }: ts.Diagnostic): boolean =>
    isJavaScript(file) ? JAVASCRIPT_ERRORS.has(code) : code !== 7006;
  return [...program.getSyntacticDiagnostics(file), ...semantic.filter(counts)];
}

/** The names within the code that an error points at. */
function namesIn({ file, start, length }: ts.DiagnosticWithLocation): string[] {
  const names = descendants(file).filter(ts.isIdentifier);
  return names.filter(({ end }) => end > start && end <= start + length).map(({ text }) => text);
}

/** The units that may have caused an error in code that was not edited: those that its file uses, or else all near it. */
function suspectsFor(plan: Plan, file: ts.SourceFile, erroneous: string[], reached: ts.SourceFile[]): Unit[] {
  const edited = new Set(reached.flatMap((each) => plan.edit.editsOf(each)).map(({ owner }) => plan.units.of(owner)));
  const used = descendants(file)
    .filter((node) => ts.isIdentifier(node) && erroneous.includes(node.text))
    .flatMap((name) => plan.api.symbolAt(name)?.declarations ?? [])
    .filter((declaration) => reached.includes(declaration.getSourceFile()))
    .map((declaration) => plan.units.of(declaration))
    .filter((unit) => edited.has(unit) && !unit.obstacle);
  return used.length > 0 ? used : [...edited];
}
