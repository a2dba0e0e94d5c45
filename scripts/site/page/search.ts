// Takes the place of typedoc's index. Its dialog and its keys stay, but its engine never hears of a query.
import { byId, type Child, fill, h, set } from '../../../src/playground/dom.js';
import { type Entry, search, wordsOf } from './ranking.js';

declare const ENTRIES: string;

const SHOWN = 30;
const EXCERPT = 110;

let entries: Entry[] | undefined;

function showResults(): void {
  const field = byId<HTMLInputElement>('tsd-search-input');
  const query = field.value.trim();
  if (query) entries ??= JSON.parse(ENTRIES);
  const found = query ? search(entries ?? [], query) : [];
  const rows = found.slice(0, SHOWN).map((entry, index) => {
    const link = h(
      'a',
      h('span.text', h('b', entry.title), ' ', h('small.parent', entry.place), excerptOf(entry, query)),
    );
    link.href = document.documentElement.dataset.base + entry.url;
    // A link within the page would leave the dialog open over its target.
    link.addEventListener('click', () => byId('tsd-search').dispatchEvent(new Event('cancel')));
    return set(h('li', link), { id: `result-${index}`, role: 'option', ariaSelected: `${index === 0}` });
  });
  fill(byId('tsd-search-results'), rows).scrollTop = 0;
  field.setAttribute('aria-activedescendant', rows[0]?.id ?? '');
  const status = found.length > SHOWN ? `These are the best ${SHOWN} of ${found.length}.` : '';
  fill(byId('tsd-search-status'), query && found.length === 0 ? `Nothing was found for “${query}”.` : status);
}

function excerptOf({ text }: Entry, query: string): Child {
  if (!text) return undefined;
  const words = wordsOf(query);
  const lower = text.toLowerCase();
  const at = [words.join(' '), ...words].map((part) => lower.indexOf(part)).find((index) => index >= 0) ?? 0;
  const start = at < EXCERPT / 2 ? 0 : text.lastIndexOf(' ', at - EXCERPT / 4) + 1;
  const end = start + EXCERPT;
  return h('small.excerpt', start > 0 && '… ', text.slice(start, end), end < text.length && '…');
}

document.addEventListener(
  'input',
  (event) => {
    if ((event.target as Element).id !== 'tsd-search-input') return;
    event.stopPropagation();
    showResults();
  },
  { capture: true },
);
// A reader may have typed before this script came.
if (document.readyState === 'loading') document.addEventListener('DOMContentLoaded', showResults);
else showResults();
