/**
 * The one source of the old-to-new map: the reference, the comparison page, `dualmr diff` and `migrate` read it.
 * Code that runs in a job imports `callbacks.ts` and `settings.ts` directly, and so loads none of the prose.
 */
import { CLASSES } from './classes.js';
import { MEMBERS, RENAMED_MEMBERS } from './members.js';
import type { Api, GuidePage, Pair } from './pair.js';
import { PROPERTIES } from './properties.js';

export { type HasMember, memberOf, memberPairs } from './implied.js';
export { MODULES, otherApi } from './pair.js';
export type { Api, GuidePage, Pair };
export { CLASSES, MEMBERS, PROPERTIES, RENAMED_MEMBERS };

/** The rows that hold an export, member or property of one API, the closest counterpart first. */
export function pairsOf(api: Api, name: string): Pair[] {
  return [...CLASSES, ...MEMBERS, ...PROPERTIES].filter((pair) => pair[api] === name);
}

/** The new name of an old member that needs nothing but renaming, as `write` for `OutputCollector`'s `collect`. */
export function renamedMember(oldClass: string, member: string): string | undefined {
  return RENAMED_MEMBERS.find((pair) => pair.old === `${oldClass}.${member}`)?.new?.split('.')[1];
}

/** Where a guide page is, from the package's root: `packageFile` turns it into a path to show. */
export function guideFile(page: GuidePage): string {
  return `docs/guide/${page}.md`;
}
