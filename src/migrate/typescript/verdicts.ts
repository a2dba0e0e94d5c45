import { closure } from '../collections.js';
import type { JobVerdict } from '../migration.js';
import type { Unit } from './analysis/units.js';
import { COMPONENT_PARTS, componentsOf } from './facts/choices.js';
import type { Plan } from './plan.js';

/** What becomes of each job that is set up in the files to migrate. A job has migrated once all its code has. */
export function verdictsOf(plan: Plan, migrates: (unit: Unit) => boolean, edited: ReadonlySet<Unit>): JobVerdict[] {
  const jobs = plan.jobs.all.filter(
    ({ isSubmitted, origin }) => isSubmitted && plan.sources.editable.has(origin.getSourceFile()),
  );
  const verdicts = jobs.map((job): JobVerdict => {
    const components = COMPONENT_PARTS.flatMap((part) => componentsOf(plan, job, part));
    const own = [job.origin, ...job.all, ...components.map(({ node }) => node)].map((node) => plan.units.of(node));
    const staying = own.filter((unit) => !migrates(unit) && (edited.has(unit) || unit.obstacle));
    const obstacles = [...closure(staying, ({ needs }) => needs)].flatMap(({ obstacle }) => obstacle?.message ?? []);
    const file = job.origin.getSourceFile();
    return {
      file: file.fileName,
      line: file.getLineAndCharacterOfPosition(job.origin.getStart()).line + 1,
      status: staying.length > 0 ? 'left' : 'migrated',
      reasons:
        staying.length > 0 && obstacles.length === 0 ? ['Only some classes were asked for.'] : [...new Set(obstacles)],
    };
  });
  return verdicts.sort((a, b) => a.file.localeCompare(b.file, 'en') || a.line - b.line);
}
