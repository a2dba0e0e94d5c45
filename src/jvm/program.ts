import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { messageOf } from '../java-base/errors.js';
import { expandClasspath, holds, openJar } from './classpath.js';
import { findHadoop } from './hadoop.js';
import { findJdk } from './jdk.js';
import { type ClassFiles, mainClassOf } from './main-class.js';
import { buildProject, readProject } from './project.js';

export interface ProgramOptions {
  main?: string;
  /** Class paths in Java's syntax. */
  classpath?: string[];
}

/** A Hadoop program that is ready to run. */
export interface Program {
  main: string;
  classpath: string[];
  /** The entries of the class path among which Hadoop is. */
  hadoop: string[];
}

/** Readies a jar, a `.java` file or a folder of sources. It writes only to `scratch` and the user's cache. */
export async function prepareProgram(path: string, options: ProgramOptions, scratch: string): Promise<Program> {
  if (!existsSync(path)) throw new Error(`${path} does not exist.`);
  findJdk();
  const given = expandClasspath(options.classpath ?? []);
  // `hadoop classpath` names folders that need not exist, but a missing jar is a slip.
  const missing = given.find((entry) => entry.endsWith('.jar') && !existsSync(entry));
  if (missing) throw new Error(`${missing}, on --classpath, does not exist.`);
  const found = await findHadoop(given);
  const hadoop = found.length > 0 ? found : given;
  const shared = [...found, ...given];
  const siteFiles = expandClasspath([process.env.HADOOP_CONF_DIR ?? '']);

  if (/\.jar$/i.test(path)) {
    const { main, entries } = unpackJar(path, options.main, scratch);
    // Hadoop's classes come first, as under `hadoop jar`, unless that would run a class of Hadoop's in this one's place.
    const isShadowed = holds(shared, `${main.replaceAll('.', '/')}.class`);
    const classes = isShadowed ? [...entries, ...shared] : [...hadoop, ...entries, ...given];
    return { main, hadoop, classpath: [...siteFiles, ...classes] };
  }
  const project = await readProject(path);
  console.error(`Compiling ${path}`);
  const libraries = await buildProject(project, given, found, scratch).catch((cause) => {
    throw new Error(`${path} does not compile:\n${messageOf(cause)}`, { cause });
  });
  const files: ClassFiles = new Map(
    readdirSync(scratch, { recursive: true, encoding: 'utf8' })
      .filter((name) => name.endsWith('.class'))
      .map((name) => [name, () => readFileSync(join(scratch, name))]),
  );
  const main = mainClassOf(path, files, options.main ?? (project.sourcepath && ownClassOf(path, files)));
  const resources = expandClasspath(project.resources);
  return { main, hadoop, classpath: [...siteFiles, scratch, ...shared, ...resources, ...libraries] };
}

function ownClassOf(file: string, files: ClassFiles): string | undefined {
  const name = basename(file, '.java');
  return [...files.keys()].some((path) => basename(path) === `${name}.class`) ? name : undefined;
}

/** A job's jar may carry its libraries in `lib/`. */
function unpackJar(file: string, wanted: string | undefined, scratch: string): { main: string; entries: string[] } {
  const jar = openJar(file);
  const files: ClassFiles = new Map();
  const entries = [resolve(file)];
  for (const entry of jar.getEntries()) {
    if (entry.entryName.endsWith('.class')) files.set(entry.entryName, () => entry.getData());
    if (!/^lib\/[^/]+\.jar$/.test(entry.entryName)) continue;
    entries.push(join(scratch, `${entries.length}.jar`));
    writeFileSync(entries[entries.length - 1], entry.getData());
  }
  const manifest = jar.readAsText('META-INF/MANIFEST.MF').replace(/\r?\n /g, '');
  return { main: mainClassOf(file, files, wanted ?? /^Main-Class: *(\S+)/m.exec(manifest)?.[1]), entries };
}
