import { type Child, h, set } from '../dom.js';

/** A link to a page of the guide. Only the site has one: the package's playground stands alone. */
export function guideLink(label: string, page: string | undefined): Child {
  const { guide } = document.body.dataset;
  return guide && page && set(h('a', label), { href: guide + page });
}
