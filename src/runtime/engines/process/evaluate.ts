import { createRequire } from 'node:module';
import { compileFunction } from 'node:vm';
import type { AnyClass } from '../../../io/classes.js';
import { IOException } from '../../../io/errors.js';
import { forbidSubmission } from '../../task/submission-guard.js';
import type { Bundle } from './bundle.js';
import { mappedScriptName } from './source-maps.js';

export type ModuleExports = Record<string, unknown>;

const SDK_FILES: Record<string, string> = {
  dualmr: 'index.js',
  'dualmr/mapred': 'mapred.js',
  'dualmr/mapreduce': 'mapreduce.js',
  'dualmr/testing': 'testing.js',
  'dualmr/java': 'java.js',
};

const sdk = new Map<string, ModuleExports>();

async function loadSdk(name: string): Promise<void> {
  if (!Object.hasOwn(SDK_FILES, name))
    throw new IOException(`A job can import ${Object.keys(SDK_FILES).join(', ')}, but not ${name}.`);
  if (!sdk.has(name)) sdk.set(name, { ...(await import(new URL(SDK_FILES[name], import.meta.url).href)) });
}

/**
 * Runs a bundle's modules afresh and returns their exports. Compiling it anew as well keeps the code of one attempt's
 * classes from being slowed by the shapes of the last one's.
 */
export async function evaluateBundle(bundle: Bundle): Promise<ModuleExports[]> {
  await Promise.all(bundle.sdk.map(loadSdk));
  const nodeRequire = createRequire(bundle.entry);
  const require = Object.assign((name: string): unknown => sdk.get(name) ?? nodeRequire(name), nodeRequire);
  const module = { exports: { modules: [] } };
  const script = compileFunction(bundle.code, ['module', 'exports', 'require'], { filename: mappedScriptName(bundle) });
  const before = forbidSubmission(true);
  try {
    script(module, module.exports, require);
  } finally {
    forbidSubmission(before);
  }
  return module.exports.modules;
}

/** Each class that the modules export or nest statically in such a class, by `module#Outer.Inner`. */
export function exportedClasses(bundle: Bundle, modules: ModuleExports[]): Map<string, AnyClass> {
  const classes = new Map<string, AnyClass>();
  const seen = new Set<unknown>();
  const visit = (prefix: string, members: [string, unknown][]): void => {
    for (const [name, member] of members) {
      if (typeof member !== 'function' || !member.prototype || seen.has(member)) continue;
      seen.add(member);
      // The bundler renames a class that clashes with another or refers to itself.
      if (member.name.replace(/^_|\d+$/g, '') === name.replace(/^_|\d+$/g, ''))
        Object.defineProperty(member, 'name', { value: name });
      classes.set(`${prefix}${name}`, member as AnyClass);
      visit(
        `${prefix}${name}.`,
        Object.keys(member).map((key) => [key, Object.getOwnPropertyDescriptor(member, key)?.value]),
      );
    }
  };
  // Sorted, so that a class exported twice has the same id however its module was loaded.
  for (const [i, path] of bundle.modules.entries())
    visit(
      `${path}#`,
      Object.entries(modules[i]).sort(([a], [b]) => (a < b ? -1 : 1)),
    );
  return classes;
}
