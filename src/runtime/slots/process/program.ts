import { realpathSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { type ClassPath, classPath } from '../../../conf/class-path.js';
import { type AnyClass, localClassesIn, registerClass } from '../../../java-base/classes.js';
import { FileNotFoundException, IOException } from '../../../java-base/errors.js';
import { isFile } from '../../../util/files.node.js';
import type { JobConf } from '../../model/job-conf.js';
import type { JobPlan } from '../../model/job-plan.js';
import { type Bundle, bundleModule } from './bundle.js';
import { type DriverStatics, driverStatics } from './changed-statics.js';
import { evaluateBundle, exportedClasses, type ModuleExports } from './evaluate.js';
import { variablesOf } from './module-scopes.js';
import { slotsOf } from './static-state.js';

/** What another process needs to find a job's classes. */
export interface Program {
  /** Undefined when the job uses only dualmr's own classes. */
  bundle: Bundle | undefined;
  /** The exported class behind each id that only the driver knows. */
  aliases: [localId: string, exportId: string][];
  statics: DriverStatics;
  classPath: ClassPath;
}

interface LoadedModule {
  bundle: Bundle;
  /** The classes as the driver has them. */
  classes: Map<string, AnyClass>;
  statics(): DriverStatics;
}

let commandModule: LoadedModule | undefined;
const jars = new Map<string, Promise<LoadedModule>>();

/** Loads the file that a command was given, and makes it the module of every job that this process submits. */
export async function loadJobModule(file: string): Promise<ModuleExports> {
  return loadBundle(await bundleModule(modulePath(file)));
}

/** The same for a module that is bundled already. */
export async function loadBundle(bundle: Bundle): Promise<ModuleExports> {
  const { modules, variables } = await evaluateBundle(bundle);
  const initial = slotsOf(variables);
  commandModule = {
    bundle,
    classes: exportedClasses(bundle, modules),
    statics: () => driverStatics(variables, initial),
  };
  for (const [id, cls] of commandModule.classes) registerClass(cls, id);
  return modules[0];
}

export function hasProgram(conf: JobConf): boolean {
  return commandModule !== undefined || Boolean(conf.getJar());
}

/** The job's program. A class that tasks could not find is refused: at once, unless a module has to be loaded first. */
export function programFor(plan: JobPlan): Program | Promise<Program> {
  const jar = plan.conf.getJar();
  if (commandModule || !jar) return link(plan, commandModule);
  const path = modulePath(jar);
  // Node evaluates a module once, so later jobs must use the bundle of that same version.
  if (!jars.has(path)) jars.set(path, loadJar(path));
  const program = (jars.get(path) as Promise<LoadedModule>).then((loaded) => link(plan, loaded));
  program.catch(() => jars.delete(path));
  return program;
}

/** The driver imported the modules itself, so its classes are those of Node's copies, not the bundle's. */
async function loadJar(path: string): Promise<LoadedModule> {
  const bundle = await bundleModule(path);
  const modules = await Promise.all(
    bundle.modules.map((module) => import(pathToFileURL(resolve(dirname(path), module)).href)),
  );
  return {
    bundle,
    classes: exportedClasses(bundle, modules),
    statics: () => driverStatics(variablesOf(bundle, modules)),
  };
}

function link(plan: JobPlan, loaded: LoadedModule | undefined): Program {
  const mentions = [...Array.from(plan.conf, ([, value]) => value), ...plan.maps.map(({ split }) => split.classId)];
  const exported = new Map([...(loaded?.classes ?? [])].map(([id, cls]) => [cls, id]));
  const aliases = localClassesIn(mentions.join('\n')).map(([localId, cls]): [string, string] => {
    const exportId = exported.get(cls);
    if (exportId) return [localId, exportId];
    const cure = loaded
      ? `Export it from ${loaded.bundle.modules[0]}, or from a module that it imports.`
      : 'Name its module with setJar.';
    throw new IOException(`Tasks cannot find the class ${cls.name || '(anonymous)'}. ${cure}`);
  });
  const statics = loaded?.statics() ?? { prints: [], changed: true };
  return { bundle: loaded?.bundle, aliases, statics, classPath: classPath() };
}

function modulePath(module: string): string {
  const path = module.startsWith('file:') ? fileURLToPath(module) : resolve(module);
  if (!isFile(path)) throw new FileNotFoundException(`The job's module ${module} is not a file.`);
  return realpathSync(path);
}
