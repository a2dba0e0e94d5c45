import { copyFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { type BuildOptions, build, type Metafile, type Plugin } from 'esbuild';
import { COURSE_FILE, courseScript } from '../../src/playground/lessons/course-script.js';
import { defaultProperties } from '../default-properties.js';
import { readLessons } from './lessons.js';
import { nodeStandIns, packageFilesOf, TOOLS } from './playground-tools.js';

/** The build of RxJS that can be tree-shaken. */
export const RXJS_MODULES: string = resolve('node_modules/rxjs/dist/esm/index.js');

const PLAYGROUND = 'dist/playground';

const browserVariants: Plugin = {
  name: 'browser variants',
  setup(builder) {
    builder.onResolve({ filter: /\.node\.js$/ }, ({ path, resolveDir }) => {
      const variant = resolve(resolveDir, path.replace(/\.node\.js$/, '.browser.ts'));
      return existsSync(variant)
        ? { path: variant }
        : { errors: [{ text: `Portable code imports ${path}, so it needs ${variant}.` }] };
    });
  },
};

const COMMON = {
  bundle: true,
  platform: 'browser',
  target: 'es2023',
  alias: { rxjs: RXJS_MODULES },
  plugins: [browserVariants, defaultProperties],
  metafile: true,
} satisfies BuildOptions;

/** Builds the portable entry points into `dist/browser`, and the playground and the trace viewer into `dist/playground`. */
export async function buildForBrowsers(): Promise<void> {
  await Promise.all([buildLibrary(), buildPages()]);
}

async function buildLibrary(): Promise<void> {
  const entryPoints = {
    index: 'src/index.ts',
    mapred: 'src/entries/mapred.entry.ts',
    mapreduce: 'src/entries/mapreduce.entry.ts',
    testing: 'src/testing/index.ts',
    java: 'src/java/index.ts',
  };
  await build({ ...COMMON, entryPoints, format: 'esm', splitting: true, outdir: 'dist/browser' });
}

/** Plain scripts, not modules, which a browser refuses in a page that was opened as a file. */
async function buildPages(): Promise<void> {
  const pages = await build({
    ...COMMON,
    entryPoints: { playground: 'src/playground/playground.page.ts', trace: 'src/playground/trace.page.ts' },
    minify: true,
    outdir: PLAYGROUND,
  });
  const workers = await Promise.all([
    // Class names appear in messages, so they are not shortened.
    buildWorker('job', 'sandbox', { minifyWhitespace: true }),
    ...TOOLS.map((name) =>
      buildWorker(name, 'tools', {
        minify: true,
        plugins: [nodeStandIns, ...COMMON.plugins],
        // The porter awaits at the top of a module, which a plain script may not.
        format: 'esm',
        banner: { js: `(async (PACKAGE_FILES) => { 'use strict';` },
        footer: { js: `})(${JSON.stringify(packageFilesOf(name))});` },
      }),
    ),
  ]);
  copyFileSync('src/playground/index.html', `${PLAYGROUND}/index.html`);
  writeFileSync(`${PLAYGROUND}/${COURSE_FILE}`, courseScript({ name: 'dualmr', lessons: readLessons() }));
  writeFileSync(`${PLAYGROUND}/LICENSES.txt`, licencesOf([pages.metafile, ...workers]));
}

/** A worker is shipped as a script that hands the page its text: see `sandbox/sandbox.ts`. */
async function buildWorker(name: string, folder: string, options: BuildOptions): Promise<Metafile> {
  const { outputFiles, metafile } = await build({
    ...COMMON,
    ...options,
    entryPoints: [`src/playground/${folder}/${name}.worker.ts`],
    define: { 'import.meta.url': '"file:///dualmr/worker.js"' },
    metafile: true,
    write: false,
  });
  writeFileSync(
    `${PLAYGROUND}/${name}.worker.js`,
    `document.currentScript.worker = ${JSON.stringify(outputFiles[0].text)};\n`,
  );
  return metafile;
}

/** The licence of each library in the bundles, which must travel with its code. */
function licencesOf(metafiles: Metafile[]): string {
  const inputs = metafiles.flatMap(({ inputs }) => Object.keys(inputs));
  const folders = new Set(
    inputs.flatMap((input) => input.match(/^(?!\(disabled\)).*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []),
  );
  const notices = [...folders, 'assets/java-grammar'].flatMap((folder) =>
    readdirSync(folder)
      .filter((file) => /^licen[cs]e/i.test(file))
      .map((file) => `${folder.split('node_modules/').at(-1)}\n\n${readFileSync(`${folder}/${file}`, 'utf8')}`),
  );
  return notices.sort().join(`\n${'-'.repeat(80)}\n`);
}
