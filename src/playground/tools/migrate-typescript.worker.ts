import { planMigration } from '../../migrate/typescript/index.js';
import { findingsOf, hasMigrated, PROJECT, putInProject } from './migrated.js';
import type { Migrated } from './protocol.js';
import { serve } from './serve.js';

serve((text): Migrated => {
  putInProject([{ path: 'job.ts', text }]);
  const migration = planMigration([PROJECT], {});
  const source = hasMigrated(migration) ? migration.changed[0].after : undefined;
  return { source, findings: findingsOf(migration), support: [] };
});
