import type { GuidePage } from '../api-map/index.js';

/** What the user can change. */
export interface Draft {
  old: string;
  new: string;
  input: string;
  settings: Record<string, string>;
}

/** An entry of `docs/guide/lessons/lessons.json`, with the files of the folder that its id names. */
export interface Lesson extends Draft {
  id: string;
  title: string;
  idea: string;
  try: string;
  guide: GuidePage;
  /** The stage that opens first. */
  stage: string;
  /** Text on the line that each editor opens at. */
  focus: [old: string, current: string];
}
