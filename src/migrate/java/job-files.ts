import { readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { filesAt } from '../files.js';
import type { Analysis } from './analysis/analysis.js';
import type { Job } from './analysis/jobs.js';
import type { Obstacle } from './analysis/staying.js';
import { ANYTHING } from './analysis/values.js';
import { derivesFromOld, isA } from './api/old-types.js';
import { CAUSES } from './causes.js';
import { COMPONENT_PROPERTIES } from './obstacles.js';

const JOB_FILE = /\.(xml|properties|conf|job|ya?ml|sh|bash|py|hql|sql|q)$/;
const MAX_BYTES = 1 << 20;
/** How Oozie's workflows, Streaming's commands and Hive's tables name a class of the old API. */
const NAMES_COMPONENT =
  /mapred\.[\w.]+\.class|\s-(mapper|reducer|combiner|partitioner|(in|out)putformat)\s|(IN|OUT)PUTFORMAT\s/i;

/** A class that a workflow, a script or a table names is run on the old API by something that is not Java. */
export function namedInJobFiles({ program, values, jobs }: Analysis, folders: readonly string[]): Obstacle[] {
  const components = program.sources.classes.filter((symbol) => derivesFromOld(symbol) && !isA(symbol, 'util.Tool'));
  return filesAt(folders)
    .filter((path) => JOB_FILE.test(path) && statSync(path).size <= MAX_BYTES)
    .flatMap((path) => {
      const text = readFileSync(path, 'latin1');
      const names = new Set(NAMES_COMPONENT.test(text) ? text.replaceAll('\\$', '$').match(/[\w.$]+/g) : []);
      const named = components.filter(({ binaryName }) => names.has(binaryName));
      const mayBeIt = (spelling: string): boolean =>
        spelling.endsWith(ANYTHING) || basename(path).endsWith(basename(spelling.replace(/.*\0/s, '')));
      const loads = (job: Job): boolean => job.resources.some((name) => values.spellingsOf(name).some(mayBeIt));
      const loading =
        path.endsWith('.xml') && names.size > 0 && COMPONENT_PROPERTIES.some((name) => names.has(name))
          ? jobs.filter(loads)
          : [];
      return [
        ...named.map(({ node }) => ({ node, cause: CAUSES.namedInFile(basename(path)) })),
        ...loading.map(({ site }) => ({ node: site, cause: CAUSES.settingsFile(basename(path)) })),
      ];
    });
}
