import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import {
  type Application,
  Converter,
  DocumentReflection,
  KindRouter,
  MinimalSourceFile,
  normalizePath,
  type ProjectReflection,
  type Reflection,
} from 'typedoc';
import { comparisonPage, propertiesPage } from './generated-pages.js';
import { readLessons } from './lessons.js';

const GUIDE_INDEX = 'docs/guide/README.md';
/** Pages outside `docs/` that the manual may link to. */
const OTHER_PAGES = [
  'examples/README.md',
  'bench/README.md',
  'scripts/hadoop/README.md',
  'CONTRIBUTING.md',
  'CHANGELOG.md',
];

const urls = new Map<Reflection, string>();

/** Gives each page an address after its file's name, which stays when its title changes. */
export class SiteRouter extends KindRouter {
  protected override getIdealBaseName(reflection: Reflection): string {
    return urls.get(reflection) ?? super.getIdealBaseName(reflection);
  }
}

/** The page at an address such as `guide/splits`. */
export function documentAt(url: string): Reflection | undefined {
  return [...urls].find(([, known]) => known === url)?.[0];
}

function titleOf(markdown: string): string {
  return /^# (.+)/m.exec(markdown)?.[1].replaceAll('`', '').trim() ?? 'Untitled';
}

/** Added after a page is parsed, since typedoc would look for the playground among the sources. */
function lessonLinks(page: string): string {
  const links = readLessons()
    .filter(({ guide }) => guide === page)
    .map(({ id, title }) => `[${title}](../playground/index.html#${id})`);
  return links.length > 0 ? `\n\n## Try it in the playground\n\n${links.join(' · ')}\n` : '';
}

/** Adds the guide, the manual and the generated pages. */
export function addDocuments(app: Application): void {
  function add(
    parent: ProjectReflection | DocumentReflection,
    url: string,
    file: string,
    text?: string,
  ): DocumentReflection {
    const markdown = text ?? readFileSync(file, 'utf8');
    const path = normalizePath(resolve(file));
    const { content } = app.converter.parseRawComment(new MinimalSourceFile(markdown, path), parent.project.files);
    const added = new DocumentReflection(titleOf(markdown), parent, content, {});
    parent.addChild(added);
    parent.project.registerReflection(added, undefined, path);
    urls.set(added, url);
    return added;
  }

  app.converter.on(Converter.EVENT_BEGIN, ({ project }) => {
    // The guide's pages come in the order in which its index links to them.
    const guide = add(project, 'guide/index', GUIDE_INDEX);
    const pages = new Set(
      Array.from(readFileSync(GUIDE_INDEX, 'utf8').matchAll(/\]\(([\w-]+)\.md\)/g), ([, page]) => page),
    );
    for (const page of pages) {
      add(guide, `guide/${page}`, `docs/guide/${page}.md`).content.push({ kind: 'text', text: lessonLinks(page) });
    }

    const inDocs = readdirSync('docs').filter((file) => file.endsWith('.md'));
    const files = [...inDocs.map((file) => `docs/${file}`), ...OTHER_PAGES.filter(existsSync)];
    const list = files.map((file) => `- [${titleOf(readFileSync(file, 'utf8'))}](${file})`);
    const manual = add(project, 'manual/index', 'manual.md', ['# Manual', ...list].join('\n'));
    for (const file of files)
      add(manual, `manual/${file.replace(/^docs\/|(?:\/README)?\.md$/g, '').toLowerCase()}`, file);

    add(project, 'comparison', 'comparison.md', comparisonPage());
    add(project, 'properties', 'properties.md', propertiesPage());
  });
}
