import { JSX } from 'typedoc';
import { contentsOf, textOf } from './html.js';

/** Changes a page that typedoc has rendered. */
export function layOut(html: string): string {
  return [withOwnIcons, withThemeInToolbar, withLanguageTabs, withFittingTables].reduce(
    (page, step) => step(page),
    html,
  );
}

/** A page that was opened as a file may not fetch the icons. typedoc's script puts them into the page anyway. */
function withOwnIcons(html: string): string {
  return html.replace(/(?<=<use href=")[./]*assets\/icons\.svg/g, '');
}

function withThemeInToolbar(html: string): string {
  const [toggle] = /<div class="tsd-theme-toggle">.*?<\/div>/s.exec(html) as RegExpExecArray;
  return html.replace(toggle, '').replace('<button id="tsd-search-trigger"', `${toggle}$&`);
}

const LISTING = '(?:(?!</pre>).)*</pre>';
const IN_BOTH_LANGUAGES = new RegExp(
  `<pre><code class="java">${LISTING}\\s*(?:<!--[^>]*-->\\s*)?<pre><code class="ts">${LISTING}`,
  'gs',
);

/** A listing in Java that one in TypeScript follows is the same code, of which a reader chooses one. */
function withLanguageTabs(html: string): string {
  const tab = (value: string, label: string): string => `<button type="button" value="${value}">${label}</button>`;
  const tabs = `<div class="language-tabs" role="group" aria-label="Language">${tab('java', 'Java')}${tab('ts', 'TypeScript')}</div>`;
  return html.replace(IN_BOTH_LANGUAGES, (both) => `<div class="languages">${tabs}${both}</div>`);
}

/**
 * Gives each row an id, for search to lead to, and each cell its column's name, for a phone to show above it. Long code
 * may break between its parts.
 */
function withFittingTables(html: string): string {
  const ids = new Set(Array.from(html.matchAll(/ id="([^"]*)"/g), ([, id]) => id));
  const newId = (cell: string): string => {
    const name = textOf(contentsOf('code', cell)[0] ?? cell).replace(/[^\w.]+/g, '-');
    let id = `row-${name.slice(0, 80)}`;
    while (ids.has(id)) id += '-';
    ids.add(id);
    return id;
  };
  return html.replace(/<table>.*?<\/table>/gs, (table) => {
    const labels = contentsOf('th', table).map((heading) =>
      JSX.renderElement(JSX.createElement('td', { 'data-label': textOf(heading) })).replace('></td>', ''),
    );
    const withRows = table.replace(/<tr>(\s*<td.*?)<\/tr>/gs, (_, cells: string) => {
      let column = 0;
      return `<tr id="${newId(contentsOf('td', cells)[0])}">${cells.replace(/<td/g, () => labels[column++])}</tr>`;
    });
    // Figures are read by their columns, so they scroll where text would stack.
    const kind = /<td[^>]*right/.test(table) ? 'figures' : 'text';
    return `<div class="table ${kind}">${withRows.replace(/(?<=<code>)[^<]*/g, breakable)}</div>`;
  });
}

function breakable(code: string): string {
  return code.replace(/\S{22,}/g, (word) =>
    word.replace(/(?<=[./_(=])(?=\w)|(?<=[a-z]{3})(?=[A-Z][a-z]{3})/g, '<wbr>'),
  );
}
