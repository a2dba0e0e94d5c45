import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { defineConfig } from 'tsup';
import { buildForJest } from './scripts/commonjs-build.js';
import { defaultProperties } from './scripts/default-properties.js';
import { functionScope, noExportedVariables } from './scripts/function-scope.js';
import { buildHyparquet } from './scripts/hyparquet-build.js';
import { oneRuntimeChunk } from './scripts/one-runtime-chunk.js';
import { buildForBrowsers, RXJS_MODULES } from './scripts/site/browser-build.js';

/** Programs that the package starts as a process or a thread: `x.entry.ts` becomes `dist/x.js`. */
const programs = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.entry.ts'))
  .map((file) => [basename(file, '.entry.ts'), `src/${file}`]);

export default defineConfig({
  entry: {
    index: 'src/index.ts',
    testing: 'src/testing/index.ts',
    java: 'src/java/index.ts',
    typedoc: 'src/typedoc/index.ts',
    ...Object.fromEntries(programs),
  },
  format: 'esm',
  target: 'node20',
  splitting: true,
  clean: ['!types/**'],
  silent: true,
  removeNodeProtocol: false,
  esbuildPlugins: [defaultProperties, noExportedVariables, oneRuntimeChunk],
  plugins: [functionScope],
  // Comments are a third of what each process would parse as it starts.
  minifyWhitespace: true,
  // Bundled and tree-shaken, these load in a fraction of the time.
  noExternal: ['rxjs', '@noble/hashes', '@rgrove/parse-xml'],
  external: ['typedoc'],
  esbuildOptions(options) {
    options.alias = { rxjs: RXJS_MODULES };
    options.lineLimit = 120;
  },
  async onSuccess() {
    await Promise.all([buildForBrowsers(), buildForJest(), buildHyparquet()]);
  },
});
