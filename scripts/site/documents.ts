import { readFileSync, statSync } from 'node:fs';
import { basename, extname, resolve } from 'node:path';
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
import { GUIDE_INDEX, guidePages, linksOf, manualPages } from './reading-order.js';

const EXAMPLES_INDEX = 'examples/README.md';
const PICTURE = /\.(png|svg)$/;
/** The line by which a page of the guide leads on where it is read as a file. */
const NEXT_LINE = /\nNext: .*\n$/;

const urls = new Map<Reflection, string>();
const sequences: Reflection[][] = [];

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

/** The pages before and after one, within its part of the site. */
export function neighboursOf(page: Reflection): (Reflection | undefined)[] {
  const sequence = sequences.find((pages) => pages.includes(page)) ?? [];
  return [-1, 1].map((step) => sequence[sequence.indexOf(page) + step]);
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

/** A source file as a page. */
function listingOf(file: string): string {
  const code = readFileSync(file, 'utf8');
  const fence = '`'.repeat(Math.max(2, ...(code.match(/`+/g) ?? []).map((run) => run.length)) + 1);
  const language = /^\.(ts|js|java|xml|json|sh|py|awk)$/.test(extname(file)) ? extname(file).slice(1) : 'text';
  const [name, topic] = [basename(file), file.split('/')[1] ?? ''];
  const title = name.startsWith(topic) ? name : `${name} (${topic})`;
  return `# ${title}\n\nThis is \`${file}\`.\n\n${fence}${language}\n${code}${fence}`;
}

/** Adds the guide, the examples, the manual and the generated pages. */
export function addDocuments(app: Application): void {
  const pages = new Map<string, { page: DocumentReflection; links: string[] }>();

  function add(
    parent: ProjectReflection | DocumentReflection,
    url: string,
    file: string,
    markdown: string = readFileSync(file, 'utf8').replace(NEXT_LINE, ''),
  ): DocumentReflection {
    const path = normalizePath(resolve(file));
    const { content } = app.converter.parseRawComment(new MinimalSourceFile(markdown, path), parent.project.files);
    const page = new DocumentReflection(titleOf(markdown), parent, content, {});
    parent.addChild(page);
    parent.project.registerReflection(page, undefined, path);
    urls.set(page, url);
    pages.set(file, { page, links: linksOf(file, markdown) });
    return page;
  }

  /** Any other file that a page links to becomes a page too, beneath the first that does. */
  function addLinkedFiles(): void {
    for (const { page, links } of pages.values()) {
      for (const file of links) {
        if (pages.has(file) || file === 'README.md' || PICTURE.test(file) || !statSync(file).isFile()) continue;
        add(page, `files/${file}`, file, file.endsWith('.md') ? undefined : listingOf(file));
      }
    }
  }

  app.converter.on(Converter.EVENT_BEGIN, ({ project }) => {
    const guide = add(project, 'guide/index', GUIDE_INDEX);
    for (const file of guidePages()) {
      const name = basename(file, '.md');
      add(guide, `guide/${name}`, file).content.push({ kind: 'text', text: lessonLinks(name) });
    }
    sequences.push([guide, ...(guide.children ?? [])]);

    const examples = add(project, 'examples/index', EXAMPLES_INDEX);
    for (const file of linksOf(EXAMPLES_INDEX).filter((file) => !file.endsWith('.md')))
      add(examples, file, file, listingOf(file));
    sequences.push([examples, ...(examples.children ?? [])]);

    const list = manualPages().map((file) => `1. [${titleOf(readFileSync(file, 'utf8'))}](${file})`);
    const manual = add(project, 'manual/index', 'manual.md', ['# Manual', ...list].join('\n'));
    for (const file of manualPages())
      add(manual, `manual/${file.replace(/^docs\/|(?:\/README)?\.md$/g, '').toLowerCase()}`, file);
    sequences.push([manual, ...(manual.children ?? [])]);

    add(project, 'comparison', 'comparison.md', comparisonPage());
    add(project, 'properties', 'properties.md', propertiesPage());
    addLinkedFiles();
  });
}
