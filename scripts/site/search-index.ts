import { type ProjectReflection, type Reflection, ReflectionKind, type Router } from 'typedoc';
import { contentsOf, textOf } from './html.js';
import type { Entry } from './page/ranking.js';

const SYMBOLS =
  ReflectionKind.SomeExport |
  ReflectionKind.Module |
  ReflectionKind.Method |
  ReflectionKind.Property |
  ReflectionKind.Accessor |
  ReflectionKind.EnumMember;

/** An entry for each export and each of its members. */
export function symbolEntries(project: ProjectReflection, router: Router): Entry[] {
  const symbols = project.getReflectionsByKind(SYMBOLS).filter((symbol) => router.hasUrl(symbol));
  return symbols.flatMap((symbol): Entry[] => {
    const [module, ...names] = ancestry(symbol);
    if (names.some((name) => name.kindOf(ReflectionKind.TypeLiteral))) return [];
    const target = symbol.isReference() ? symbol.getTargetReflectionDeep() : symbol;
    const title = names.map(({ name }) => name).join('.') || module.name;
    const weight = symbol.flags.isInherited ? 0.9 : names.length > 1 ? 0.97 : 1;
    return [{ title, place: module.name, url: router.getFullUrl(target), names: [title], weight }];
  });
}

function ancestry(symbol: Reflection): Reflection[] {
  return !symbol.parent || symbol.parent.isProject() ? [symbol] : [...ancestry(symbol.parent), symbol];
}

/** An entry for each section of a document and for each row of its tables, so that a hit opens at its own place. */
export function documentEntries(page: Reflection, url: string, html: string): Entry[] {
  const body = html.slice(html.search(/<h1 id=/), html.search(/<nav class="next-links"|<div class="col-sidebar"/));
  const path = ancestry(page).map(({ name }) => name);
  const weight = url.startsWith('guide/')
    ? 1
    : url === 'properties.html'
      ? 0.95
      : /changelog|^examples/.test(url)
        ? 0.6
        : 0.85;
  return body.split(/(?=<h[1-6] id=)/).flatMap((section) => {
    const [, level, id, heading, rest] = /^<h(\d) id="([^"]*)"[^>]*>(.*?)<\/h\d>(.*)/s.exec(section) ?? [];
    if (!id) return [];
    const rows = Array.from(rest.matchAll(/<tr id="([^"]*)">(.*?)<\/tr>/gs), ([, rowId, row]): Entry => {
      const [first, ...others] = contentsOf('td', row);
      const names = contentsOf('code', first).map(textOf);
      // Unless it defines a name or a term, a row says less than a section does.
      const rowWeight = names.length > 0 || url.includes('glossary') ? weight - 0.05 : weight / 2.5;
      const [title, ...more] = first.split('<br>');
      return {
        title: textOf(title),
        place: path.join(' › '),
        url: `${url}#${rowId}`,
        names,
        text: textOf([...more, ...others].join(' ')),
        weight: rowWeight,
      };
    });
    const isTop = level === '1';
    const text = textOf(rest.replace(/<table>.*?<\/table>/gs, ' '));
    const place = (isTop ? path.slice(0, -1) : path).join(' › ');
    return [{ title: textOf(heading), place, url: isTop ? url : `${url}#${id}`, names: [], text, weight }, ...rows];
  });
}
