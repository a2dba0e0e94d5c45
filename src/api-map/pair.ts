/** A page of the guide: `docs/guide/<page>.md`. */
export type GuidePage =
  | 'five-steps'
  | 'interfaces-and-context'
  | 'writables'
  | 'configuration'
  | 'splits'
  | 'mappers-and-reducers'
  | 'partitioning'
  | 'output'
  | 'chains'
  | 'migrating'
  | 'testing';

export type Api = 'old' | 'new';

/** The module of each API. */
export const MODULES: Record<Api, string> = { old: 'dualmr/mapred', new: 'dualmr/mapreduce' };

export function otherApi(api: Api): Api {
  return api === 'old' ? 'new' : 'old';
}

/**
 * One row of the map. A name is an export (`JobConf`), a member (`JobConf.setInputFormat`) or a property. Where a name
 * is in several rows, the first holds its closest counterpart.
 */
export interface Pair {
  /** The name in `dualmr/mapred`, or null if that API has nothing like it. */
  readonly old: string | null;
  /** The name in `dualmr/mapreduce`, or null if that API has nothing like it. */
  readonly new: string | null;
  /** One sentence on what differs. Code is between backticks. */
  readonly differs: string;
  /** The page that explains it. */
  readonly guide: GuidePage;
}

export type Row = readonly [old: string | null, current: string | null, differs: string];

/** Rows that one page explains. */
export function explainedIn(guide: GuidePage, ...rows: Row[]): Pair[] {
  return rows.map(([old, current, differs]) => ({ old, new: current, differs, guide }));
}

/** A row for a name that both APIs have. */
export function both(name: string, differs: string): Row {
  return [name, name, differs];
}
