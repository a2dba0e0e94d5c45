import { Library } from '../java-source/model/library.js';
import { Sources } from '../java-source/model/sources.js';
import type { SourceFile } from '../java-source/syntax/node.js';
import { JavaParser } from '../java-source/syntax/parser.js';
import type { ClassTable } from '../java-source/tables.js';
import { allTables } from './catalogue.js';
import { ClassPath, type JavaFile } from './class-path.js';
import { compile, type Stages } from './compile.js';
import { Program } from './emit/program.js';
import { testFiles } from './junit/index.js';
import { suiteTables } from './junit/tables.js';
import { entryOf, findDrivers, findMain } from './reach/drivers.js';
import { Selection } from './reach/selection.js';
import { Survey } from './reach/survey.js';
import { type Sought, soughtBy } from './resources/sought.js';
import { type SourceMap, sourceMap } from './source-map.js';
import { type Driver, judge, type Verdicts } from './verdicts.js';

export type { Driver, JavaFile };

/** The TypeScript for one Java file. */
export interface PortedFile {
  readonly target: string;
  readonly text: string;
  readonly map: SourceMap;
  /** Whether it exports `main`. */
  readonly isRunnable: boolean;
  /** Whether that runs JUnit tests. */
  readonly isTest: boolean;
  /** Whether it stems from a library's sources. */
  readonly isLibrary: boolean;
}

/** What to port, and which optional stages to run. */
export interface PortOptions extends Stages {
  /**
   * Ports only what these classes reach, and parses only the files that this takes. Each is a class's name or a file's
   * path. A class without `main` is entered by all its members that are not private.
   */
  readonly main?: readonly string[];
  /** The names of classes that stand in options or files of settings. Those of the program are ported for its drivers. */
  readonly configured?: readonly string[];
  /** The files of libraries, of which only what is reached is ported. A file's `text` is read only if it is needed. */
  readonly sources?: readonly SourceFile[];
  /** Classes that exist in TypeScript already. They stand in for any Java of the same name. */
  readonly supplied?: readonly ClassTable[];
  /** Has the modules that need it put the output's folder of resources on the class path. */
  readonly resources?: Program['resources'];
}

/** What came of porting. */
export interface Port extends Verdicts {
  readonly ported: PortedFile[];
  /** The names that the code seeks on the class path. */
  readonly sought: Sought;
}

/** Ports Java files that together are one program. A file with a syntax error is reported and left out. */
export async function port(files: readonly JavaFile[], options: PortOptions = {}): Promise<Port> {
  const { main = [], sources: borrowed = [], supplied = [] } = options;
  const parser = await JavaParser.load();
  const tables = [...allTables, ...supplied];
  const tests = testFiles(files, borrowed, main, tables, parser);
  const library = new Library(tests.size > 0 ? [...tables, ...suiteTables] : tables);
  const own = files.map((file) => tests.get(file) ?? file);
  const classPath = new ClassPath(own, borrowed, library, parser, supplied);
  const sources = new Sources([], library, parser, classPath.load);
  const survey = new Survey(sources, classPath, library);
  const isWhole = main.length === 0;
  const mains = new Set(main.flatMap((name) => findMain(survey, name) ?? []));
  const entries = isWhole ? findDrivers(survey) : [...mains].map((symbol) => entryOf(survey, symbol));
  const selection = new Selection(survey, entries, isWhole, survey.classesNamed(options.configured ?? []));
  selection.focus();

  const start = (): Program =>
    Object.assign(new Program(sources, library, selection, survey.faults), { resources: options.resources });
  const { program, modules } = await compile(selection, start, survey.faults, options);

  const runnable = new Set(program.mains.map(({ node }) => node?.file));
  const testPaths = new Set([...tests.keys()].map(({ path }) => path));
  const ported = modules.map(
    ({ target, file, text, origins }): PortedFile => ({
      target,
      text,
      map: sourceMap(target, origins),
      isRunnable: runnable.has(file),
      isTest: testPaths.has(file.path),
      isLibrary: !classPath.isOwn(file),
    }),
  );
  const findings = modules.flatMap((each) => each.findings);
  const sought = soughtBy(program.facts.resources, sources);
  return { ported, sought, ...judge(findings, entries, selection, classPath, main) };
}
