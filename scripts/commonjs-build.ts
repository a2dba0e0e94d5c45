import { writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { defaultProperties } from './default-properties.js';
import { RXJS_MODULES } from './site/browser-build.js';

const ENTRY_POINTS = {
  index: 'src/index.ts',
  mapred: 'src/entries/mapred.entry.ts',
  mapreduce: 'src/entries/mapreduce.entry.ts',
  testing: 'src/testing/index.ts',
  java: 'src/java/index.ts',
};

/**
 * Builds the library as CommonJS, for loaders that cannot require an ES module, such as Jest's. Node can, and takes the
 * `module-sync` export instead. All entry points are views of one bundle, so that each class exists once.
 */
export async function buildForJest(): Promise<void> {
  const loaders = Object.entries(ENTRY_POINTS).map(([name, file]) => `exports.${name} = () => require('./${file}');`);
  await build({
    stdin: { contents: loaders.join('\n'), resolveDir: '.' },
    outfile: 'dist/library.cjs',
    bundle: true,
    packages: 'external',
    platform: 'node',
    target: 'node20',
    alias: { rxjs: RXJS_MODULES },
    supported: { 'dynamic-import': false },
    banner: { js: "'use strict'; const ownUrl = require('node:url').pathToFileURL(__filename).href;" },
    define: { 'import.meta.url': 'ownUrl' },
    minifyWhitespace: true,
    lineLimit: 120,
    plugins: [defaultProperties],
  });
  for (const name of Object.keys(ENTRY_POINTS)) {
    writeFileSync(`dist/${name}.cjs`, `module.exports = require('./library.cjs').${name}();\n`);
    const folder = name === 'index' ? '' : `${name}/`;
    writeFileSync(`dist/${name}.d.cts`, `export * from './types/${folder}index.js';\n`);
  }
}
