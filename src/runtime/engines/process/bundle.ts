import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';

import { dirname, extname, relative, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { BuildOptions, Loader, Metafile, Plugin } from 'esbuild';
import { IOException } from '../../../io/errors.js';

import { esbuild } from './esbuild.js';

/** A job's modules and all that they import, as one script that can be evaluated any number of times. */
export interface Bundle {
  /** The path of the module that it was built from. */
  entry: string;
  /** CommonJS with an inline source map. It exports the job's own modules by their paths from the entry's folder. */
  code: string;
  /** Those paths, the entry's first. */
  modules: string[];
  /** The entry points of dualmr that it requires. */
  sdk: string[];
}

const SDK = /^dualmr(\/|$)/;

/** Bundles a module, leaving out dualmr itself so that each of its classes exists once. */
export async function bundleModule(entry: string): Promise<Bundle> {
  let modules = [relative(dirname(entry), entry)];
  let built = await build(entry, modules);
  const own = ownModules(built.metafile, modules[0]);
  if (own.length > 1) {
    modules = own;
    built = await build(entry, modules);
  }
  const imports = Object.values(built.metafile.inputs).flatMap((input) => input.imports.map(({ path }) => path));
  return { entry, code: built.code, modules, sdk: [...new Set(imports.filter((path) => SDK.test(path)))] };
}

async function build(entry: string, modules: string[]): Promise<{ code: string; metafile: Metafile }> {
  const folder = dirname(entry);
  const imports = modules.map((path, i) => `import * as module${i} from ${JSON.stringify(`./${path}`)};`);
  const options = {
    stdin: {
      contents: `${imports.join('')}export const modules = [${modules.map((_, i) => `module${i}`)}];`,
      resolveDir: folder,
    },
    absWorkingDir: folder,
    outfile: 'bundle.js',
    bundle: true,
    write: false,
    metafile: true,
    platform: 'node',
    format: 'cjs',
    target: 'node20',
    banner: { js: "'use strict';" },
    supported: { 'dynamic-import': false },
    sourcemap: 'inline',
    sourcesContent: false,
    logLevel: 'silent',
    plugins: [externals, ownLocations],
  } satisfies BuildOptions;
  try {
    const { outputFiles, metafile } = await esbuild().build(options);
    return { code: outputFiles[0].text, metafile };
  } catch (cause) {
    throw await buildError(cause);
  }
}

/** The modules that the entry imports statically, outside `node_modules`. */
function ownModules({ inputs }: Metafile, entry: string): string[] {
  const found = new Set([entry]);
  for (const path of found) {
    for (const imported of inputs[path]?.imports ?? []) {
      const own =
        !imported.external && !imported.path.includes('node_modules/') && /\.[cm]?[jt]sx?$/.test(imported.path);
      if (own && imported.kind !== 'dynamic-import') found.add(imported.path);
    }
  }
  return [...found];
}

const externals: Plugin = {
  name: 'externals',
  setup(bundler): void {
    bundler.onResolve({ filter: SDK }, ({ path }) => ({ path, external: true }));
    bundler.onResolve({ filter: /^\..*\.node$/ }, ({ path, resolveDir }) => {
      const addon = resolve(resolveDir, path);
      return existsSync(addon) ? { path: addon, external: true } : undefined;
    });
  },
};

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
      const loader: Loader = extname(path).endsWith('ts') ? 'ts' : 'js';
      const { code } = await esbuild().transform(source, { loader, define, sourcemap: 'inline', sourcefile: path });
      return { contents: code, loader: 'js' };
    });
  },
};

async function buildError(cause: unknown): Promise<unknown> {
  const { errors } = cause as import('esbuild').BuildFailure;
  if (!errors) return cause;
  const text = (await esbuild().formatMessages(errors, { kind: 'error' })).join('').trimEnd();
  const cure = /top-level await/i.test(text)
    ? "\nEvery task evaluates the job's modules, so they cannot await at the top level. Await inside main(), or keep the driver apart from the module given to setJar."
    : '';
  return new IOException(`The job does not compile.\n${text}${cure}`);
}
