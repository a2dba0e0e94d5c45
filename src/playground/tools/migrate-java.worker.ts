import { planMigration } from '../../migrate/java/index.js';
import { joinJava, splitJava } from '../lessons/java-files.js';
import { findingsOf, hasMigrated, PROJECT, putInProject } from './migrated.js';
import { existsSync } from './node-stand-ins/fs.js';
import { packageFile } from './node-stand-ins/package-file.js';
import type { Migrated } from './protocol.js';
import { serve } from './serve.js';
import { treeSitterStarted } from './tree-sitter.js';

const nameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

serve(async (source): Promise<Migrated> => {
  await treeSitterStarted;
  const parts = splitJava(source);
  putInProject(parts);
  const migration = await planMigration([PROJECT], {});
  const changed = migration.changed.map(({ path, after }) => ({ path: nameOf(path), text: after }));
  const isSupport = ({ path }: { path: string }): boolean =>
    existsSync(packageFile(`assets/java-support/${path}`)) && !parts.some((part) => part.path === path);
  // A changed file takes the place of the one of its name.
  const result = new Map([...parts, ...changed.filter((file) => !isSupport(file))].map((file) => [file.path, file]));
  return {
    source: hasMigrated(migration) ? joinJava([...result.values()]) : undefined,
    findings: findingsOf(migration, (file) => parts.find(({ path }) => path === nameOf(file))?.linesBefore ?? 0),
    support: changed.filter(isSupport),
  };
});
