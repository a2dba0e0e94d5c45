// typedoc's pages are regular enough to be read and changed as text.

const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"' };

/** What a piece of a page reads as. */
export function textOf(html: string): string {
  return html
    .replace(/<!--.*?-->|<button.*?<\/button>/gs, '')
    .replace(/<(?:br|\/p|\/li|\/t[dh]|\/pre)\b[^>]*>/g, ' ')
    .replace(/<[^>]*>/g, '')
    .replace(/&(?:#(\d+)|(\w+));/g, (all, code, name) => (code ? String.fromCodePoint(code) : (ENTITIES[name] ?? all)))
    .replace(/\s+/g, ' ')
    .trim();
}

/** The content of each element with this tag. They may not nest. */
export function contentsOf(tag: string, html: string): string[] {
  return Array.from(html.matchAll(new RegExp(`<${tag}\\b[^>]*>(.*?)</${tag}>`, 'gs')), ([, content]) => content);
}
