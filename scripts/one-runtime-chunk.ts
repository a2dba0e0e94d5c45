import { readFile } from 'node:fs/promises';
import { resolve } from 'node:path';
import type { Metafile, Plugin } from 'esbuild';

/** What whatever runs a job loads. */
const RUNTIME = 'src/entries/both-apis.ts';
/** An entry point that needs fewer of its files, as a thread or the start of the command does, stays light. */
const FEW_FILES = 8;

/**
 * Keeps the runtime in one chunk. esbuild makes a chunk for each set of entry points that share a file, which cut the
 * runtime into fifty, and Node takes about as long to find and link a small module as to compile it. So every entry
 * point that needs much of the runtime is made to import all of it. A first build tells which those are.
 */
export const oneRuntimeChunk: Plugin = {
  name: 'one runtime chunk',
  async setup({ esbuild, initialOptions, onLoad }): Promise<void> {
    const plugins = initialOptions.plugins?.filter((plugin) => plugin !== oneRuntimeChunk);
    const { metafile } = await esbuild.build({ ...initialOptions, plugins, write: false, metafile: true });
    const runtime = loadedBy(RUNTIME, metafile);
    const entries = Object.values(metafile.outputs).flatMap(({ entryPoint }) => entryPoint ?? []);
    const isHeavy = (entry: string): boolean =>
      [...loadedBy(entry, metafile)].filter((file) => runtime.has(file)).length > FEW_FILES;
    const heavy = new Set(entries.filter(isHeavy).map((entry) => resolve(entry)));
    onLoad({ filter: /\.ts$/ }, async ({ path }) => {
      if (!heavy.has(path)) return undefined;
      return { contents: `${await readFile(path, 'utf8')}\nimport ${JSON.stringify(resolve(RUNTIME))};`, loader: 'ts' };
    });
  },
};

/** The files that loading one loads at once. */
function loadedBy(entry: string, { inputs }: Metafile): Set<string> {
  const found = new Set([entry]);
  for (const file of found) {
    for (const { path, kind, external } of inputs[file]?.imports ?? [])
      if (kind !== 'dynamic-import' && !external) found.add(path);
  }
  return found;
}
