import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { messageOf } from '../java-base/errors.js';
import { isFile } from '../util/files.node.js';
import { compile, formatErrors } from './javac.js';
import { type Libraries, librariesOf } from './maven/libraries.js';
import { Pom } from './maven/pom.js';
import { MavenRepositories } from './maven/repositories.js';

const SHOWN_ERRORS = 10;

/** Java sources as they lie on disk: a Maven project, any other folder, or one file. */
export interface Project {
  sources: string[];
  /** For one file, the root of its package, where the classes that it uses may be. */
  sourcepath?: string;
  /** Folders that belong on the class path when it runs. */
  resources: string[];
  /** The POMs that describe it. */
  modules: Pom[];
}

export async function readProject(path: string): Promise<Project> {
  const ownPom = join(path, 'pom.xml');
  const pomFile = isFile(ownPom) ? ownPom : pomAbove(path);
  const modules = pomFile ? await modulesOf(pomFile) : [];
  const resources = modules.flatMap((pom) => pom.resourceFolders);
  if (isFile(path)) {
    const sourcepath = packageRootOf(path);
    return { sources: [path], sourcepath, resources: [...resources, sourcepath], modules };
  }
  const conventional = pomFile === ownPom ? modules.map((pom) => pom.sourceFolder) : [join(path, 'src/main/java')];
  const roots = conventional.filter((folder) => existsSync(folder)).map((folder) => relative('', folder) || '.');
  const sources = (roots.length > 0 ? roots : [path]).flatMap(javaFilesIn);
  if (sources.length === 0) throw new Error(`${path} has no .java file. For a TypeScript job, give its file.`);
  return { sources, resources: modules.length > 0 ? resources : [join(path, 'src/main/resources'), path], modules };
}

/**
 * Compiles a project, and returns the libraries that it needed beyond `given`. No more is fetched than the compiler
 * asks for: nothing if `given` is enough, and what a project gets through Hadoop only if a package is still missing.
 */
export async function buildProject(
  project: Project,
  given: string[],
  hadoop: string[],
  into: string,
): Promise<string[]> {
  const { sources, sourcepath, modules } = project;
  const encoding = modules.find((pom) => pom.encoding)?.encoding;
  const choices = [false, true].map((throughHadoop) => () => librariesOf(modules, throughHadoop));
  const none = async (): Promise<Libraries> => ({ jars: [], problems: [] });
  let report: string[] = [];
  for (const choose of modules.length === 0 ? [none] : given.length > 0 ? [none, ...choices] : choices) {
    const { jars, problems } = await choose();
    const errors = await compile(sources, { classpath: [...given, ...jars, ...hadoop], into, encoding, sourcepath });
    if (errors.length === 0) {
      for (const problem of problems) console.error(`Going on without a library. ${problem}`);
      return jars;
    }
    const more = errors.length > SHOWN_ERRORS ? [`… and ${errors.length - SHOWN_ERRORS} more`] : [];
    report = [formatErrors(errors.slice(0, SHOWN_ERRORS)), ...more, ...problems];
    if (!errors.some(({ message }) => /^package \S+ does not exist|^cannot access/.test(message))) break;
    if (problems.length === 0) report.push('Give the jars of missing packages with --classpath.');
  }
  throw new Error(report.join('\n'));
}

/** The POM of the project in whose `src` a path lies. */
function pomAbove(path: string): string | undefined {
  const steps = resolve(path).split(sep);
  return steps
    .flatMap((step, i) => (step === 'src' ? [...steps.slice(0, i), 'pom.xml'].join(sep) : []))
    .findLast(isFile);
}

async function modulesOf(file: string): Promise<Pom[]> {
  const alone = Pom.alone(file);
  const pom = await Pom.read(file, new MavenRepositories(alone.repositories)).catch((error) => {
    console.error(`Going on without the parent of ${file}. ${messageOf(error)}`);
    return alone;
  });
  return [pom, ...(await Promise.all(pom.modules.map(modulesOf))).flat()];
}

function packageRootOf(file: string): string {
  const names = /^\s*package\s+([^\s;]+)\s*;/m.exec(readFileSync(file, 'utf8'))?.[1].split('.') ?? [];
  const isInPackage = `${sep}${resolve(dirname(file))}`.endsWith(['', ...names].join(sep));
  return join(dirname(file), ...(isInPackage ? names.map(() => '..') : []));
}

function javaFilesIn(folder: string): string[] {
  return readdirSync(folder)
    .filter((name) => !name.startsWith('.') && !['node_modules', 'module-info.java'].includes(name))
    .sort()
    .map((name) => join(folder, name))
    .flatMap((path) => {
      if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) return javaFilesIn(path);
      return path.endsWith('.java') ? path : [];
    });
}
