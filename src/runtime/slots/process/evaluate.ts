import { createRequire, isBuiltin } from 'node:module';
import { isAbsolute } from 'node:path';
import { pathToFileURL } from 'node:url';
import { compileFunction } from 'node:vm';
import { type AnyClass, nameClass } from '../../../java-base/classes.js';
import { IOException } from '../../../java-base/errors.js';
import { forbidSubmission } from '../../model/submission-guard.js';
import { type Bundle, LOADED, RESOLVE } from './bundle.js';
import { EXPOSED, exposeVariables } from './module-variables.js';
import { callingFile, mappedScriptName } from './source-maps.js';

export type ModuleExports = Record<string, unknown>;

const SDK_FILES: Record<string, string> = {
  dualmr: 'index.js',
  'dualmr/mapred': 'mapred.js',
  'dualmr/mapreduce': 'mapreduce.js',
  'dualmr/testing': 'testing.js',
  'dualmr/java': 'java.js',
};

const sdk = new Map<string, ModuleExports>();

export async function loadSdk(name: string): Promise<void> {
  if (!Object.hasOwn(SDK_FILES, name))
    throw new IOException(`A job can import ${Object.keys(SDK_FILES).join(', ')}, but not ${name}.`);
  if (!sdk.has(name)) sdk.set(name, { ...(await import(new URL(SDK_FILES[name], import.meta.url).href)) });
}

/** Loads what outlasts the attempts of this process, so that none takes it for its own. */
export function loadAddons(bundle: Bundle | undefined): void {
  for (const addon of bundle?.addons ?? []) {
    try {
      createRequire(addon)(addon);
    } catch {
      // It may be another platform's. A task that needs it gets the error.
    }
  }
}

/** A bundle that has been run. */
export interface Evaluated {
  modules: ModuleExports[];
  /** The variables at the top of the job's own modules, by their names in the bundle. */
  variables: Record<string, unknown>;
}

/**
 * Runs a bundle's modules afresh. Compiling it anew as well keeps the code of one attempt's classes from being slowed by
 * the shapes of the last one's.
 *
 * @param asGlobals Variables to keep on `globalThis`, where their use can be watched.
 */
export async function evaluateBundle(bundle: Bundle, asGlobals: string[] = []): Promise<Evaluated> {
  await Promise.all(bundle.sdk.map(loadSdk));
  const evaluated: Evaluated = { modules: [], variables: {} };
  for (const name of asGlobals) Reflect.set(globalThis, name, undefined);
  const script = compileFunction(
    exposeVariables(bundle, asGlobals),
    ['require', LOADED, RESOLVE, EXPOSED, 'module', 'exports'],
    {
      filename: mappedScriptName(bundle),
    },
  );
  const before = forbidSubmission(true);
  try {
    const module = { exports: {} };
    const loaded = (modules: ModuleExports[]): unknown => Object.assign(evaluated, { modules });
    const require = requireFor(bundle);
    const resolveUrl = (name: string): string => (isBuiltin(name) ? name : pathToFileURL(require.resolve(name)).href);
    await script(require, loaded, resolveUrl, evaluated, module, module.exports);
  } finally {
    forbidSubmission(before);
  }
  return evaluated;
}

/** A name that the bundler could not follow is looked up from the file that asks for it. */
function requireFor({ entry }: Bundle): NodeJS.Require {
  const callers = (): NodeJS.Require => createRequire(callingFile() ?? entry);
  const entrys = createRequire(entry);
  const require = (name: string): unknown =>
    sdk.get(name) ?? (isBuiltin(name) || isAbsolute(name) ? entrys : callers())(name);
  const resolve = (...request: Parameters<NodeJS.RequireResolve>): string => callers().resolve(...request);
  return Object.assign(require, entrys, { resolve: Object.assign(resolve, entrys.resolve) });
}

/** Each class that the modules export, or nest in such a class or in a namespace, by `module#Outer.Inner`. */
export function exportedClasses(bundle: Bundle, modules: ModuleExports[]): Map<string, AnyClass> {
  const classes = new Map<string, AnyClass>();
  const seen = new Set<unknown>();
  const visit = (prefix: string, members: [string, unknown][]): void => {
    for (const [name, member] of members) {
      if (seen.has(member) || !(isClass(member) || isNamespace(name, member))) continue;
      seen.add(member);
      if (isClass(member)) {
        // The bundler renames a class that clashes with another or refers to itself.
        if (stem(member.name) === stem(name)) nameClass(member, name);
        classes.set(`${prefix}${name}`, member);
      }
      const nested = Object.entries(Object.getOwnPropertyDescriptors(member)).filter(
        ([, { enumerable }]) => enumerable,
      );
      visit(
        `${prefix}${name}.`,
        nested.map(([key, { value }]) => [key, value]),
      );
    }
  };
  // Sorted, so that a class exported twice has the same id however its module was loaded.
  for (const [i, path] of bundle.modules.entries()) {
    visit(
      `${path}#`,
      Object.entries(modules[i]).sort(([a], [b]) => (a < b ? -1 : 1)),
    );
  }
  return classes;
}

function isClass(value: unknown): value is AnyClass {
  return typeof value === 'function' && value.prototype?.constructor === value;
}

/** A namespace is a plain object at run time. Going by its name spares a walk through a job's tables of data. */
function isNamespace(name: string, value: unknown): boolean {
  return /^[A-Z][a-z]/.test(name) && typeof value === 'object' && value?.constructor === Object;
}

function stem(name: string): string {
  return name.replace(/^_|\d+$/g, '');
}
