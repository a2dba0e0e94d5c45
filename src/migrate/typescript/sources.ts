import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, sep } from 'node:path';
import { Project, ts } from 'ts-morph';
import { isFile } from '../../util/files.node.js';
import { packageFile } from '../../util/package-file.node.js';
import { commonFolder, filesUnder, isInside } from '../files.js';
import { lineTooDeep, onlyImportsOf } from './depth.js';

export const OLD_MODULE = 'dualmr/mapred';
export const NEW_MODULE = 'dualmr/mapreduce';

const LIBRARY = 'lib.esnext.d.ts';
const SOURCE = /\.[cm]?[jt]sx?$/;

/** The declarations of one of dualmr's entry points. A project need not have dualmr installed. */
export function declarationsOf(module: string): string {
  return packageFile(`dist/types${module.slice('dualmr'.length)}/index.d.ts`).replaceAll(sep, '/');
}

/** Whether a file declares JavaScript's own library. ts-morph holds those in a folder that is not on disk. */
export function isStandard({ fileName }: ts.SourceFile): boolean {
  return fileName.startsWith('/node_modules/typescript/lib/');
}

export function isDualmrs({ fileName }: ts.SourceFile): boolean {
  return isInside(packageFile('dist'), fileName);
}

/** The user's code, as TypeScript sees it. */
export interface Sources {
  program: ts.Program;
  /** The user's files, with those that they import. */
  files: ts.SourceFile[];
  /** Those that may be changed. */
  editable: Set<ts.SourceFile>;
  /** The folders that were named. */
  folders: string[];
  /** The nearest folder that holds all that is editable. */
  root: string;
  /** The line of each file that is nested too deeply to compile. Only its imports were loaded. */
  tooDeep: ReadonlyMap<string, number>;
  /** Which nodes to look at, if not all. */
  covers?(node: ts.Node): boolean;
  /** The same program with other text in some files. */
  withChanges(texts: ReadonlyMap<string, string>): ts.Program;
}

/** Loads files and folders. A folder stands for the files in it; a file also for those that it imports. */
export function loadSources(paths: readonly string[]): Sources {
  if (!existsSync(declarationsOf(OLD_MODULE)))
    throw new Error('dualmr lacks its type declarations. Run: npm run build');
  const given = paths.map((path) => {
    if (!existsSync(path)) throw new Error(`${path} does not exist.`);
    if (!statSync(path).isDirectory() && !SOURCE.test(path))
      throw new Error(`${path} is neither TypeScript nor JavaScript. Translate Java first, with dualmr port.`);
    return realpathSync(path);
  });
  const folders = given.filter((path) => statSync(path).isDirectory());
  const named = given
    .flatMap((path) => (folders.includes(path) ? filesUnder(path) : path))
    .filter((path) => SOURCE.test(path) && isFile(path));
  const options = compilerOptions(commonFolder(given.map((path) => (folders.includes(path) ? path : dirname(path)))));
  const project = new Project({ compilerOptions: options });
  const tooDeep = new Map<string, number>();
  for (const path of named) {
    const text = readFileSync(path, 'utf8');
    const line = lineTooDeep(path, text);
    if (line === undefined) project.addSourceFileAtPath(path);
    else tooDeep.set(project.createSourceFile(path, onlyImportsOf(text), { overwrite: true }).getFilePath(), line);
  }
  for (const path of ['dualmr', OLD_MODULE, NEW_MODULE].map(declarationsOf)) project.addSourceFileAtPath(path);
  const program = project.getProgram().compilerObject;
  const files = program
    .getSourceFiles()
    .filter(({ fileName }) => SOURCE.test(fileName) && !fileName.includes('/node_modules/'))
    .filter((file) => !isDualmrs(file));
  const followImports = folders.length < given.length;
  const editable = files.filter(
    ({ fileName }) => followImports || folders.some((folder) => isInside(folder, fileName)),
  );
  for (const { fileName } of editable) refuseOtherEncodings(fileName);
  const root = commonFolder([...folders, ...editable.map(({ fileName }) => dirname(fileName))]);
  return {
    program,
    files,
    editable: new Set(editable),
    folders,
    root,
    tooDeep,
    withChanges: (texts) => recompile(program, texts),
  };
}

/** A program with other text in some files. The others, the standard library among them, are not parsed again. */
function recompile(program: ts.Program, texts: ReadonlyMap<string, string>): ts.Program {
  const library = program.getSourceFiles().find(({ fileName }) => fileName.endsWith(`/${LIBRARY}`)) as ts.SourceFile;
  const readFile = (path: string): string | undefined => (isFile(path) ? readFileSync(path, 'utf8') : undefined);
  return ts.createProgram(program.getRootFileNames(), program.getCompilerOptions(), {
    getSourceFile(path: string, settings: ts.ScriptTarget | ts.CreateSourceFileOptions): ts.SourceFile | undefined {
      const unchanged = texts.has(path) ? undefined : program.getSourceFile(path);
      const text = unchanged ? undefined : (texts.get(path) ?? readFile(path));
      return text === undefined ? unchanged : ts.createSourceFile(path, text, settings, true);
    },
    getDefaultLibFileName: () => library.fileName,
    getCurrentDirectory: () => program.getCurrentDirectory(),
    getCanonicalFileName: (path) => path,
    useCaseSensitiveFileNames: () => true,
    getNewLine: () => '\n',
    realpath: (path) => realpathSync(path),
    fileExists: isFile,
    readFile,
    writeFile(): void {},
  });
}

/** Strict settings, with the path aliases of the project's own tsconfig.json. */
function compilerOptions(folder: string): ts.CompilerOptions {
  const tsConfigFilePath = ts.findConfigFile(folder, existsSync);
  const own = tsConfigFilePath
    ? new Project({ tsConfigFilePath, skipAddingFilesFromTsConfig: true }).getCompilerOptions()
    : {};
  return {
    target: ts.ScriptTarget.ESNext,
    module: ts.ModuleKind.Preserve,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    moduleDetection: ts.ModuleDetectionKind.Force,
    lib: [LIBRARY],
    types: [],
    strict: true,
    allowJs: true,
    checkJs: true,
    noEmit: true,
    allowImportingTsExtensions: true,
    baseUrl: own.baseUrl,
    pathsBasePath: own.pathsBasePath,
    paths: { ...own.paths, dualmr: [declarationsOf('dualmr')], 'dualmr/*': [declarationsOf('dualmr/*')] },
  };
}

/** Writing back a file that was decoded wrongly would damage it, and one in UTF-16 would pass for migrated. */
function refuseOtherEncodings(path: string): void {
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(path));
  } catch {
    throw new Error(`${path} is not UTF-8. Save it as UTF-8, and migrate again. Nothing was changed.`);
  }
}
