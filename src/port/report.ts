import { addTo } from '../util/group-by.js';
import { plural } from '../util/plural.js';
import type { Problem } from './problem.js';
import type { Driver, Verdicts } from './verdicts.js';

const LABELS: Record<Problem['kind'], string> = {
  syntax: '',
  unported: 'not ported: ',
  differs: 'may differ: ',
  note: 'note: ',
};

/** How much a report shows unless it is asked for all. */
const MOST_CAUSES = 12;
const MOST_PROBLEMS = 25;
const WIDTH = 120;

/** A problem as compilers print them. */
export function problemLine({ kind, file, line, message, cure }: Problem): string {
  return `${file}:${line}: ${LABELS[kind]}${message}${cure ? `; ${cure}` : ''}`;
}

/** The lines of the report: the drivers, what blocks them, and the problems one by one. */
export function report({ drivers, problems, routeTo }: Verdicts, showsAll: boolean): string[] {
  const porting = drivers.filter(({ status }) => status === 'ports');
  const blocked = drivers.filter(({ status }) => status === 'blocked');
  const open = porting.filter(({ ifLoaded }) => ifLoaded.length > 0);
  const listed = (heading: string, some: readonly Driver[]): string[] =>
    some.length > 0 ? [heading, ...names(some)] : [];
  const share = (some: readonly Driver[]): string => `${some.length} of ${plural(drivers.length, 'driver')}`;
  const verdicts = [
    ...listed(`Ports (${share(porting)}):`, porting),
    ...listed('Of those, these can be told to load a class that has problems:', open),
    ...listed(`Blocked (${share(blocked)}):`, blocked),
  ];
  const sections = [
    verdicts,
    causes(blocked, routeTo, showsAll),
    details(porting, problems, showsAll || drivers.length === 0),
  ];
  return sections.filter((lines) => lines.length > 0).flatMap((lines, i) => (i === 0 ? lines : ['', ...lines]));
}

function shortName(driver: Driver): string {
  return driver.class.replace(/.*\./, '');
}

/** Drivers go by their simple names, unless two share one. */
function names(drivers: readonly Driver[]): string[] {
  const counts = new Map<string, number>();
  for (const name of drivers.map(shortName)) counts.set(name, (counts.get(name) ?? 0) + 1);
  const lines: string[] = [];
  for (const driver of drivers) {
    const name = counts.get(shortName(driver)) === 1 ? shortName(driver) : driver.class;
    if (lines.length === 0 || `${lines.at(-1)}, ${name},`.length > WIDTH) lines.push(`  ${name}`);
    else lines[lines.length - 1] += `, ${name}`;
  }
  return lines.map((line, i) => (i < lines.length - 1 ? `${line},` : line));
}

/** The blockers, with those of one library or one wording together, ranked by the drivers that they hold back. */
function causes(blocked: readonly Driver[], routeTo: Verdicts['routeTo'], showsAll: boolean): string[] {
  const groups = new Map<string, { driver: Driver; problem: Problem }[]>();
  const packages = [
    ...new Set(blocked.flatMap(({ blockers }) => blockers.flatMap((each) => each.package ?? []))),
  ].sort();
  const outermost = (name: string): string | undefined => packages.find((each) => `${name}.`.startsWith(`${each}.`));
  for (const driver of blocked) {
    for (const problem of driver.blockers) {
      const cause = problem.package
        ? `the package ${outermost(problem.package)} is missing; ${problem.cure}`
        : problem.message;
      addTo(groups, cause, { driver, problem });
    }
  }
  const ranked = [...groups]
    .map(([cause, all]) => ({
      cause,
      drivers: [...new Set(all.map(({ driver }) => driver))],
      places: [...new Set(all.map(({ problem }) => problem))],
    }))
    .sort((a, b) => b.drivers.length - a.drivers.length || b.places.length - a.places.length);
  const shown = showsAll ? ranked : ranked.slice(0, MOST_CAUSES);
  const lines = shown.flatMap(({ cause, drivers, places: [first, ...others] }) => {
    const { file, line } = first;
    const route = showsAll ? routeTo(drivers[0], first) : [];
    const where = `${file}:${line}${others.length > 0 ? ` and ${plural(others.length, 'other place')}` : ''}`;
    const who = blocked.length > 1 && (showsAll || drivers.length <= 3) ? names(drivers) : [];
    return [
      `${String(drivers.length).padStart(5)}  ${cause}`,
      `       at ${where}`,
      ...(route.length > 1 ? [`       by ${route.join(' > ')}`] : []),
      ...who.map((each) => `     ${each}`),
    ];
  });
  const rest = ranked.length - shown.length;
  if (rest > 0) lines.push(`       …and ${plural(rest, 'further cause')}`);
  return lines.length > 0 ? ['What blocks them, by the number of drivers:', ...lines] : [];
}

/** Of many problems, only those matter at first that can change the result of a driver which ports. */
function details(porting: readonly Driver[], problems: readonly Problem[], showsAll: boolean): string[] {
  if (showsAll || problems.length <= MOST_PROBLEMS) return problems.map(problemLine);
  const differences = new Set(porting.flatMap((driver) => driver.differences));
  const shown = problems.filter((each) => each.kind === 'syntax' || differences.has(each)).slice(0, MOST_PROBLEMS);
  return [
    ...shown.map(problemLine),
    `${plural(problems.length - shown.length, 'line')} left out. --verbose prints all, and --main CLASS one driver's.`,
  ];
}
