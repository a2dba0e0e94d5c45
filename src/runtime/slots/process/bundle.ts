import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import inspector from 'node:inspector';
import { isBuiltin } from 'node:module';

import { dirname, extname, relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { BuildFailure, BuildOptions, Loader, Message, Metafile, OnLoadResult, Plugin } from 'esbuild';
import { IOException } from '../../../java-base/errors.js';

import { esbuild } from './esbuild.js';

/** A job's modules and all that they import, as one script that can be evaluated any number of times. */
export interface Bundle {
  /** The path of the module that it was built from. */
  entry: string;
  /** A function's body with an inline source map. It hands the job's own modules to `loaded`, and may be async. */
  code: string;
  /** The paths of those modules from the entry's folder, the entry's first. */
  modules: string[];
  /** The same for every file that went into it, data and packages included. */
  inputs: string[];
  /** The entry points of dualmr that it requires. */
  sdk: string[];
  /** The files that Node has to load, once in a process: native addons and the code around them. */
  addons: string[];
  /** For each module that was ported, by its path, the source map that leads on to its Java. */
  origins?: Record<string, object>;
}

/** What the bundler is told, once it has failed without. */
interface Concessions {
  /** Whether a module awaits at its top level, which takes a form of bundle whose calls into dualmr are slower. */
  awaits: boolean;
  /** What packages import but is not installed. They may never get to it. */
  missing: string[];
}

/** The function that a bundle hands its modules to. */
export const LOADED = 'dualmr$loaded';
/** What a bundle calls in place of `import.meta.resolve`. */
export const RESOLVE = 'dualmr$resolve';
/** The place in a bundle from which all the variables of its modules can be seen. */
export const VARIABLES_HERE = '/* dualmr: variables */';

/** How the message of the bundler's errors starts. */
export const DOES_NOT_COMPILE = 'The job does not compile.';

const SDK = /^dualmr(\/|$)/;

/** Bundles a module, leaving out dualmr itself so that each of its classes exists once. */
export async function bundleModule(entry: string): Promise<Bundle> {
  let modules = [relative(dirname(entry), entry)];
  const concessions: Concessions = { awaits: false, missing: [] };
  let built = await build(entry, modules, concessions);
  const own = ownModules(built.metafile, modules[0]);
  if (own.length > 1) {
    modules = own;
    built = await build(entry, modules, concessions);
  }
  const imports = Object.values(built.metafile.inputs).flatMap((input) =>
    input.imports.flatMap(({ path, external }) => (external ? [path] : [])),
  );
  const [sdk, addons] = [SDK, /^\//].map((kind) => [...new Set(imports.filter((path) => kind.test(path)))]);
  return { entry, code: built.code, modules, inputs: Object.keys(built.metafile.inputs), sdk, addons };
}

async function build(
  entry: string,
  modules: string[],
  concessions: Concessions,
): Promise<{ code: string; metafile: Metafile }> {
  const folder = dirname(entry);
  const { awaits } = concessions;
  const imports = modules.map((path, i) => `import * as module${i} from ${JSON.stringify(`./${path}`)};`);
  const options = {
    stdin: {
      contents: `${imports.join('')}${LOADED}([${modules.map((_, i) => `module${i}`)}]);`,
      resolveDir: folder,
    },
    absWorkingDir: folder,
    outfile: 'bundle.js',
    bundle: true,
    write: false,
    metafile: true,
    platform: 'node',
    format: awaits ? 'esm' : 'cjs',
    target: 'node20',
    banner: { js: `'use strict';${awaits ? 'return (async () => {' : ''}` },
    footer: { js: `${VARIABLES_HERE}${awaits ? '})();' : ''}` },
    define: awaits ? { 'import.meta': '{}' } : undefined,
    supported: { 'dynamic-import': false },
    sourcemap: 'inline',
    // A debugger shows them.
    sourcesContent: inspector.url() !== undefined,
    logLevel: 'silent',
    plugins: [externals(concessions), nativeAddons, ownLocations],
  } satisfies BuildOptions;
  try {
    const { outputFiles, metafile } = await esbuild().build(options);
    return { code: outputFiles[0].text, metafile };
  } catch (cause) {
    if (concede((cause as BuildFailure).errors ?? [], concessions)) return build(entry, modules, concessions);
    throw await buildError(cause);
  }
}

/** Adds the concessions that would mend these errors, and tells whether there are any. */
function concede(errors: Message[], concessions: Concessions): boolean {
  const before = JSON.stringify(concessions);
  for (const { text, location } of errors) {
    const missing = location?.file.includes('node_modules/') && /^Could not resolve "(.*)"$/.exec(text)?.[1];
    if (missing && !concessions.missing.includes(missing)) concessions.missing.push(missing);
    concessions.awaits ||= /top-level await/i.test(text);
  }
  return JSON.stringify(concessions) !== before;
}

/** The modules that the entry imports statically, outside `node_modules`. */
function ownModules({ inputs }: Metafile, entry: string): string[] {
  const found = new Set([entry]);
  for (const path of found) {
    for (const imported of inputs[path]?.imports ?? []) {
      const own =
        !imported.external &&
        !imported.path.startsWith('required:') &&
        !imported.path.includes('node_modules/') &&
        /\.[cm]?[jt]sx?$/.test(imported.path);
      if (own && imported.kind !== 'dynamic-import') found.add(imported.path);
    }
  }
  return [...found];
}

/** Leaves dualmr, Node's modules and missing ones to the `require` that the bundle is given. */
function externals({ awaits, missing }: Concessions): Plugin {
  return {
    name: 'externals',
    setup(bundler): void {
      bundler.onResolve({ filter: awaits || missing.length > 0 ? /./ : SDK }, ({ path, kind }) => {
        if (!SDK.test(path) && !isBuiltin(path) && !missing.includes(path)) return undefined;
        // An import would stay one, which a function cannot hold.
        return awaits && kind !== 'require-call' ? { path, namespace: 'required' } : { path, external: true };
      });
      bundler.onLoad({ filter: /./, namespace: 'required' }, ({ path }) => requiring(path));
    },
  };
}

/** An addon is found by where its package lies, and can be loaded only once, so its CommonJS code stays out too. */
const nativeAddons: Plugin = {
  name: 'native-addons',
  setup(bundler): void {
    const left = new Set<string>();
    bundler.onResolve({ filter: /^\// }, ({ path, importer }) =>
      left.has(path) && importer === path ? { path, external: true } : undefined,
    );
    bundler.onLoad({ filter: /\.node$|node_modules.*\.c?js$/ }, async ({ path }) => {
      if (!path.endsWith('.node') && !(await wrapsAddon(path))) return undefined;
      left.add(path);
      return requiring(path);
    });
  },
};

async function wrapsAddon(file: string): Promise<boolean> {
  const source = await readFile(file, 'utf8');
  if (/^\s*(import|export)\b[^(]/m.test(source)) return false;
  const folder = /^.*\/node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file)?.[0];
  return existsSync(`${folder}/binding.gyp`) || /require\(['"]bindings['"]\)/.test(source);
}

function requiring(path: string): OnLoadResult {
  return { contents: `module.exports = require(${JSON.stringify(path)});`, loader: 'js' };
}

/** Keeps `import.meta.url` and `__dirname` pointing at each source file, beside which its data files are. */
const ownLocations: Plugin = {
  name: 'own-locations',
  setup(bundler): void {
    bundler.onLoad({ filter: /\.[cm]?[jt]s$/ }, async ({ path }) => {
      const source = await readFile(path, 'utf8');
      if (!/import\.meta|__dirname|__filename/.test(source)) return undefined;
      const locations = {
        'import.meta.url': pathToFileURL(path).href,
        'import.meta.dirname': dirname(path),
        'import.meta.filename': path,
        __dirname: dirname(path),
        __filename: path,
      };
      const define = Object.fromEntries(
        Object.entries(locations).map(([name, value]) => [name, JSON.stringify(value)]),
      );
      define['import.meta.resolve'] = RESOLVE;
      const loader: Loader = extname(path).endsWith('ts') ? 'ts' : 'js';
      const { code } = await esbuild().transform(source, { loader, define, sourcemap: 'inline', sourcefile: path });
      return { contents: code, loader: 'js' };
    });
  },
};

async function buildError(cause: unknown): Promise<unknown> {
  const { errors } = cause as BuildFailure;
  if (!errors) return cause;
  const text = (await esbuild().formatMessages(errors, { kind: 'error' })).join('').trimEnd();
  return new IOException(`${DOES_NOT_COMPILE}\n${text}`);
}
