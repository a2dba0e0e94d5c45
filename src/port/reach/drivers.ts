import { type Member, methodsOf, type SourceClass } from '../../java-source/model/symbols.js';
import type { SourceFile, SyntaxNode } from '../../java-source/syntax/node.js';
import { addTo } from '../../util/group-by.js';
import { isMain } from '../emit/program.js';
import { allMembers, Reach } from './reach.js';
import type { Survey } from './survey.js';
import { type Unit, unitAt } from './units.js';

/** A class from which the program is run, and what it reaches. */
export interface Entry {
  readonly symbol: SourceClass;
  readonly roots: readonly Member[];
  readonly reach: Reach;
}

/** Whether a file may submit a job, without parsing it. */
export function maySubmit({ text }: SourceFile): boolean {
  return (
    text.includes('org.apache.hadoop.') &&
    /\b(runJob|submitJob|waitForCompletion|addJob)\b|\bsubmit\s*\(\s*\)/.test(text)
  );
}

/** The calls that submit a job. They are told by their looks, so that one on an unknown type counts too. */
function submissionsIn(region: SyntaxNode): SyntaxNode[] {
  return region.descendants().filter((node) => {
    if (node.type !== 'method_invocation') return false;
    const count = node.get('arguments').children.length;
    if (node.name === 'submit') return count === 0;
    const isOnClient = /client|^jc$/i.test(
      node.find('object')?.text ?? (node.file.text.match(/JobClient\.runJob/)?.[0] || ''),
    );
    return (
      count === 1 &&
      (node.name === 'runJob' ? isOnClient : /^(submitJob|waitForCompletion|addJob)$/.test(node.name ?? ''))
    );
  });
}

/** The classes that submit a job, or whose `main` leads to that. */
export function findDrivers(survey: Survey): Entry[] {
  const classes = survey.ownClasses();
  const submitting = new Set<Unit | undefined>();
  const submitters = new Map<SourceClass, (Unit | undefined)[]>();
  for (const symbol of classes.filter(({ outer, node }) => !outer && maySubmit(node.file))) {
    for (const call of submissionsIn(symbol.node)) {
      const unit = unitAt(survey.sources, call);
      const around = call.ancestors().flatMap((node) => survey.sources.declaredBy(node) ?? []);
      submitting.add(unit);
      addTo(submitters, around.find(hasMain) ?? symbol, unit);
    }
  }
  if (submitting.size === 0) return [];
  return classes
    .filter((symbol) => hasMain(symbol) || submitters.has(symbol))
    .flatMap((symbol) => {
      const entry = entryOf(survey, symbol);
      if ([...entry.reach.live].some((unit) => submitting.has(unit))) return entry;
      const own = submitters.get(symbol)?.filter((unit) => unit !== undefined && 'owner' in unit);
      return own ? { symbol, roots: [...entry.roots, ...own], reach: entry.reach.enter(own) } : [];
    });
}

function hasMain(symbol: SourceClass): boolean {
  return methodsOf(symbol).some(isMain);
}

/** A class is entered by its `main`; one that has none, by whatever other code can use. */
export function entryOf(survey: Survey, symbol: SourceClass): Entry {
  const roots = hasMain(symbol)
    ? methodsOf(symbol).filter(isMain)
    : allMembers(symbol).filter(({ isPrivate }) => !isPrivate);
  return { symbol, roots, reach: new Reach(survey).include([symbol]).enter(roots) };
}

/** The class that the user means by a name or a file's path. Nothing, if a syntax error hides it. */
export function findMain(survey: Survey, name: string): SourceClass | undefined {
  const { classPath } = survey;
  const file = classPath.own.find(({ path }) => path === name);
  const files = file ? [file] : classPath.filesNaming(name);
  const classes = survey.classesOf(files);
  const dotted = file ? classPath.classOf(file) : name.replaceAll('$', '.');
  const isMeant = ({ qualifiedName }: SourceClass): boolean => qualifiedName === dotted;
  const tests: ((symbol: SourceClass) => boolean)[] = file
    ? [(symbol) => isMeant(symbol) && hasMain(symbol), hasMain, isMeant, (symbol) => !symbol.outer]
    : [isMeant, ({ qualifiedName }) => qualifiedName.endsWith(`.${dotted}`)];
  const found = tests.map((test) => classes.filter(test)).find((some) => some.length > 0) ?? [];
  if (found.length > 1 && !file) {
    const choices = found.map(({ qualifiedName, node }) => `\n  ${qualifiedName} in ${node.file.path}`);
    throw new Error(`${name} may mean several classes. Give the full name or the file of one:${choices.join('')}`);
  }
  if (found.length === 0 && files.every((each) => classPath.parse(each)))
    throw new Error(file ? `${name} declares no class.` : `The Java files declare no class ${name}.`);
  return found[0];
}
