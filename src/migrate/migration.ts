import { type GuidePage, guideFile } from '../api-map/index.js';
import { packageFile } from '../util/package-file.node.js';

/** What the user chose on the command line. */
export interface MigrationOptions {
  /** Migrate only these classes, and what must go with them. */
  only?: readonly string[];
  /** Keep names such as `part-00000`, whether or not the code depends on them. */
  keepFileNames?: boolean;
}

export interface ChangedFile {
  path: string;
  /** Undefined for a file that the migration adds. */
  before: string | undefined;
  after: string;
  /** What to write, where that is not `after` in UTF-8. */
  bytes?: Uint8Array;
}

/** Something that the user should know about one place in their code. */
export interface Finding {
  /** `left` stays on the old API, `changes` behaves differently now, and `kept` has code added so that it does not. */
  kind: 'left' | 'changes' | 'kept';
  file: string;
  /** The line in the file as it was before the migration, from 1. */
  line: number;
  message: string;
  /** The page that explains it. */
  link: string;
}

/** What became of one old-API job. */
export interface JobVerdict {
  file: string;
  line: number;
  status: 'migrated' | 'left';
  /** Why it was left. Jobs that are left for one cause have the same words here, so that they can be counted. */
  reasons: string[];
}

/** What migrating some files would do. Nothing has been written. */
export interface Migration {
  /** The nearest folder that holds all the files. */
  root: string;
  /** The folders that were named, and the source files that were named or followed. */
  folders: string[];
  sources: string[];
  changed: ChangedFile[];
  jobs: JobVerdict[];
  findings: Finding[];
}

/** A page of the guide, or the list of what stays, with the section after a `#`. */
export type Topic = GuidePage | `${GuidePage}#${string}` | 'migrating';

export function linkTo(topic: Topic): string {
  const [page, section] = topic.split('#');
  if (page === 'migrating') return `${packageFile('docs/migrating.md')}#what-stays-on-the-old-api`;
  return packageFile(guideFile(page as GuidePage)) + (section ? `#${section}` : '');
}

/** Each finding once, in the order of the files and their lines. */
export function inOrder(findings: readonly Finding[]): Finding[] {
  const distinct = new Map(findings.map((finding) => [JSON.stringify(finding), finding]));
  return [...distinct.values()].sort((a, b) => a.file.localeCompare(b.file, 'en') || a.line - b.line);
}
