import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { diffLines } from 'diff';
import type { SyntaxNode } from '../../java-source/syntax/node.js';
import { holds } from '../../jvm/classpath.js';
import { findHadoop } from '../../jvm/hadoop.js';
import { type CompileError, compile } from '../../jvm/javac.js';
import { withScratch } from '../../jvm/process.js';
import { CAUSES } from './causes.js';
import { wordsOf } from './editing/layout.js';
import type { JavaFile } from './files.js';
import type { Plan } from './plan.js';
import type { Printed } from './printing.js';

/** The net under the rules: code whose migrated form has an error that the original lacks stays as it is. */
export class CompileCheck {
  private constructor(
    private readonly texts: ReadonlyMap<string, string>,
    private readonly classpath: readonly string[],
    /** The errors of the original. javac checks less once it has found one. */
    readonly known: readonly CompileError[],
  ) {}

  static async of(files: readonly JavaFile[], libraries: readonly string[]): Promise<CompileCheck> {
    const hasApi = holds(libraries, 'org/apache/hadoop/mapreduce/Job.class');
    const classpath = [...libraries, ...(hasApi ? [] : await findHadoop(libraries))];
    const texts = new Map(files.filter(({ root }) => root).map(({ path, text }) => [path, text]));
    return new CompileCheck(texts, classpath, await errorsIn(texts, classpath));
  }

  async leaveWhatBreaks(plan: Plan, changed: readonly Printed[]): Promise<void> {
    const texts = new Map([
      ...this.texts,
      ...changed.map(({ path, after }) => [path, after.replace(/^\ufeff/, '')] as const),
    ]);
    const known = this.known.map(identityOf);
    for (const error of await errorsIn(texts, this.classpath)) {
      if (known.includes(identityOf(error))) known.splice(known.indexOf(identityOf(error)), 1);
      else
        for (const node of suspectsFor(plan, error, changed, texts))
          plan.leave(node, CAUSES.compilation(error.message.replace(/\s+/g, ' ')));
    }
  }
}

function identityOf({ file, message }: CompileError): string {
  return `${file} ${message.split('\n')[0]}`;
}

async function errorsIn(texts: ReadonlyMap<string, string>, classpath: readonly string[]): Promise<CompileError[]> {
  return withScratch(async (scratch) => {
    const originals = new Map([...texts.keys()].map((path, i) => [join(scratch, String(i), basename(path)), path]));
    for (const [copy, path] of originals) {
      mkdirSync(dirname(copy));
      writeFileSync(copy, texts.get(path) as string);
    }
    const errors = await compile([...originals.keys()], {
      classpath,
      into: join(scratch, 'classes'),
      isThorough: true,
    });
    return errors.map((error) => ({ ...error, file: originals.get(error.file) ?? error.file }));
  });
}

/** The piece that has the error; or, if that is not one that migrates, those that its line names; or else all. */
function suspectsFor(
  plan: Plan,
  { file, line }: CompileError,
  changed: readonly Printed[],
  texts: ReadonlyMap<string, string>,
): SyntaxNode[] {
  const migrating = plan.analysis.pieces.all.filter(({ node }) => plan.migrates(node));
  const printed = changed.find(({ path }) => path === file);
  const formerLine = printed?.before === undefined ? line : lineBefore(printed.before, printed.after, line);
  const inFile = migrating.filter(
    ({ node }) => node.file.path === (printed?.source.path ?? file) && !printed?.isSupport,
  );
  const own = inFile
    .filter(({ node }) => node.line <= formerLine && formerLine < node.line + node.text.split('\n').length)
    .sort((a, b) => b.node.start - a.node.start);
  const words = wordsOf(texts.get(file)?.split('\n')[line - 1] ?? '');
  const named = migrating.filter(({ name }) => words.has(name.replace(/.*\./, '')));
  return ([own.slice(0, 1), named, inFile].find((pieces) => pieces.length > 0) ?? migrating).map(({ node }) => node);
}

function lineBefore(before: string, after: string, line: number): number {
  let [old, current] = [0, 0];
  for (const { added, removed, count } of diffLines(before, after)) {
    if (!removed && current + count >= line) return added ? Math.max(1, old) : old + line - current;
    if (!added) old += count;
    if (!removed) current += count;
  }
  return old;
}
