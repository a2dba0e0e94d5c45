import type { Finding } from '../../migrate/migration.js';
import type { Module, Problem } from '../sandbox/protocol.js';

/** What the porter makes of an editor's Java. */
export interface Ported {
  modules: Module[];
  /** Why it cannot run. */
  problem?: Problem;
  warnings: Problem[];
}

/** What the migration makes of the old job. */
export interface Migrated {
  /** Missing if no job could be migrated. */
  source?: string;
  findings: (Pick<Finding, 'kind' | 'line' | 'message'> & {
    /** A page of the guide, and its section. */ guide?: string;
  })[];
  /** The classes that it adds to a Java project. */
  support: { path: string; text: string }[];
}

export type Answer<T> = { value: T } | { error: string };
