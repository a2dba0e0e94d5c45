// Writes the site to site/, and fails on an undocumented public symbol or a broken link. It needs a build in dist/.
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import {
  Application,
  type DefaultThemeRenderContext,
  DocumentReflection,
  JSX,
  type Reflection,
  Renderer,
  type Router,
} from 'typedoc';
import { brokenLinks } from './broken-links.js';
import { addCounterparts } from './counterparts.js';
import { addDocuments, neighboursOf, SiteRouter } from './documents.js';
import { layOut } from './layout.js';
import { readLessons } from './lessons.js';
import type { Entry } from './page/ranking.js';
import { documentEntries, symbolEntries } from './search-index.js';
import { showFunctionsAsMethods } from './static-methods.js';
import { inheritThroughHiddenClasses, undocumented } from './undocumented.js';

const SITE = 'site';

/** The site's main parts, as paths from its root. */
const PARTS = {
  Guide: 'guide/index.html',
  Playground: 'playground/index.html',
  Examples: 'examples/index.html',
  Manual: 'manual/index.html',
  'Old and new': 'comparison.html',
  Reference: 'modules.html',
};

function linksToParts(urlOf: (path: string) => string): JSX.Element[] {
  return Object.entries(PARTS).map(([name, path]) => JSX.createElement('a', { href: urlOf(path) }, name));
}

function nextLinks(context: DefaultThemeRenderContext): JSX.Element {
  const links = neighboursOf(context.model as Reflection).map((page, isNext) => {
    const [rel, label] = isNext ? ['next', 'Next'] : ['prev', 'Previous'];
    return page && JSX.createElement('a', { rel, href: context.urlTo(page) }, `${label}: ${page.name}`);
  });
  return JSX.createElement('nav', { class: 'next-links', 'aria-label': 'Reading order' }, ...links);
}

/** The package's playground stands alone. In the site it also links to the rest. */
function addPlayground(): void {
  cpSync('dist/playground', `${SITE}/playground`, { recursive: true });
  const page = `${SITE}/${PARTS.Playground}`;
  const nav = JSX.renderElement(JSX.createElement('nav', null, ...linksToParts((path) => `../${path}`)));
  writeFileSync(
    page,
    readFileSync(page, 'utf8').replace('<nav></nav>', nav).replace('<body>', '<body data-guide="../guide/">'),
  );
}

const app = await Application.bootstrap();
addDocuments(app);
showFunctionsAsMethods(app);
inheritThroughHiddenClasses(app);
addCounterparts(app);
app.renderer.defineRouter('site', SiteRouter);
app.renderer.hooks.on('content.begin', (context) =>
  JSX.createElement('nav', { class: 'site-parts' }, ...linksToParts((path) => context.relativeURL(path))),
);
app.renderer.hooks.on('content.end', nextLinks);
app.renderer.hooks.on('head.end', (context) =>
  JSX.createElement('script', { defer: true, src: context.relativeURL('assets/languages.js') }),
);
// The site has an index of its own.
app.renderer.on(Renderer.EVENT_PREPARE_INDEX, (event) => event.searchResults.splice(0));
const entries: Entry[] = [];
app.renderer.on(Renderer.EVENT_END_PAGE, (page) => {
  page.contents = layOut(page.contents as string);
  if (page.model instanceof DocumentReflection) entries.push(...documentEntries(page.model, page.url, page.contents));
});
app.renderer.on(Renderer.EVENT_END, ({ project }) => {
  for (const entry of symbolEntries(project, app.renderer.router as Router)) entries.push(entry);
});

const project = await app.convert();
if (!project) throw new Error('typedoc could not read the sources.');
app.validate(project);
await app.generateDocs(project, SITE);
await build({
  entryPoints: ['search', 'languages'].map((name) => `scripts/site/page/${name}.ts`),
  outdir: `${SITE}/assets`,
  bundle: true,
  minify: true,
  define: { ENTRIES: JSON.stringify(JSON.stringify(entries)) },
});
addPlayground();
const lessons = readLessons().map(({ id }) => `${PARTS.Playground}#${id}`);
for (const fault of [...undocumented(project), ...brokenLinks(SITE, lessons)]) app.logger.error(fault);
if (app.logger.hasErrors() || app.logger.hasWarnings()) process.exitCode = 1;
