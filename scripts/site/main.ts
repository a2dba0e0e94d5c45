// Writes the site to site/, and fails on an undocumented public symbol or a broken link. It needs a build in dist/.
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { Application, JSX, Renderer } from 'typedoc';
import { brokenLinks } from './broken-links.js';
import { addCounterparts } from './counterparts.js';
import { addDocuments, SiteRouter } from './documents.js';
import { readLessons } from './lessons.js';
import { inheritThroughHiddenClasses, undocumented } from './undocumented.js';

const SITE = 'site';

/** The site's main parts, as paths from its root. */
const PARTS = {
  Guide: 'guide/index.html',
  Playground: 'playground/index.html',
  'Old and new': 'comparison.html',
  Reference: 'modules.html',
};

function linksToParts(urlOf: (path: string) => string): JSX.Element[] {
  return Object.entries(PARTS).map(([name, path]) => JSX.createElement('a', { href: urlOf(path) }, name));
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
inheritThroughHiddenClasses(app);
addCounterparts(app);
app.renderer.defineRouter('site', SiteRouter);
app.renderer.hooks.on('content.begin', (context) =>
  JSX.createElement('nav', { class: 'site-parts' }, ...linksToParts((path) => context.relativeURL(path))),
);
// A page that was opened as a file may not fetch the icons. typedoc's script puts them into the page anyway.
app.renderer.on(Renderer.EVENT_END_PAGE, (page) => {
  page.contents = page.contents?.replace(/(?<=<use href=")[./]*assets\/icons\.svg/g, '');
});

const project = await app.convert();
if (!project) throw new Error('typedoc could not read the sources.');
app.validate(project);
await app.generateDocs(project, SITE);
addPlayground();
const lessons = readLessons().map(({ id }) => `${PARTS.Playground}#${id}`);
for (const fault of [...undocumented(project), ...brokenLinks(SITE, lessons)]) app.logger.error(fault);
if (app.logger.hasErrors() || app.logger.hasWarnings()) process.exitCode = 1;
