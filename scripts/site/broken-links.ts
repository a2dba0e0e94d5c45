import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

/**
 * A message for each link in a site that leads nowhere, or that would not work under another base path.
 *
 * @param routes Addresses within the site whose anchor a script reads, so that no element has it.
 */
export function brokenLinks(site: string, routes: string[]): string[] {
  const files = readdirSync(site, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.html'));
  const pages = new Map(
    files.map((file) => [pathToFileURL(join(site, file)).href, readFileSync(join(site, file), 'utf8')]),
  );
  const root = pathToFileURL(`${site}/`).href;

  const isSound = (link: string, page: string): boolean => {
    const url = new URL(link, page);
    if (url.protocol !== 'file:' || routes.some((route) => url.href === root + route)) return true;
    const anchor = decodeURIComponent(url.hash.slice(1));
    url.hash = url.search = '';
    const content = pages.get(url.href);
    if (!content) return url.href.startsWith(root) && statSync(url, { throwIfNoEntry: false })?.isFile() === true;
    return !anchor || content.includes(` id="${anchor}"`);
  };

  return [...pages].flatMap(([page, content]) => {
    const links = Array.from(
      content.matchAll(/<(?:a|img|link|script) [^>]*?(?:href|src)="([^"]*)"/g),
      ([, link]) => link,
    );
    return [...new Set(links)]
      .filter((link) => !isSound(link, page))
      .map((link) => `${fileURLToPath(page)} has a broken link: ${link}`);
  });
}
