import { ts } from 'ts-morph';
import { type GuidePage, guideFile } from '../api-map/index.js';
import { packageFile } from '../util/package-file.node.js';
import type { Remark, Unit } from './analysis/units.js';
import type { Plan } from './plan.js';

const NAMED_UNITS = 5;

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

export function findingsOf(
  plan: Plan,
  migrates: (unit: Unit) => boolean,
  chosen: ReadonlySet<Unit> | undefined,
): Finding[] {
  const { units } = plan;
  const isShown = ({ node }: Remark): boolean =>
    migrates(units.of(node)) && plan.sources.editable.has(node.getSourceFile());
  const left = units.all.flatMap((unit) => {
    const held = [...units.stayingWith([unit])];
    const isWanted = (each: Unit): boolean =>
      (chosen?.has(each) ?? true) && plan.sources.editable.has(each.node.getSourceFile());
    if (!unit.obstacle || !held.some(isWanted)) return [];
    const others = [...new Set(held.filter((each) => !each.obstacle).map(({ name }) => name))];
    const more = others.length > NAMED_UNITS ? ` and ${others.length - NAMED_UNITS} more` : '';
    const company = others.length > 0 ? `, and with it ${others.slice(0, NAMED_UNITS).join(', ')}${more}` : '';
    return findingOf('left', {
      ...unit.obstacle,
      message: `${unit.name} stays on the old API${company}. ${unit.obstacle.message}`,
    });
  });
  const all = [
    ...left,
    ...plan.changes.filter(isShown).map((remark) => findingOf('changes', remark)),
    ...plan.guards.filter(isShown).map((remark) => findingOf('kept', remark)),
  ];
  const distinct = new Map(all.map((finding) => [JSON.stringify(finding), finding]));
  return [...distinct.values()].sort((a, b) => a.file.localeCompare(b.file, 'en') || a.line - b.line);
}

function findingOf(kind: Finding['kind'], { node, message, topic }: Remark): Finding {
  const file = node.getSourceFile();
  const [page, section] = topic.split('#');
  const link =
    page === 'migrating'
      ? `${packageFile('docs/migrating.md')}#what-stays-on-the-old-api`
      : packageFile(guideFile(page as GuidePage)) + (section ? `#${section}` : '');
  return {
    kind,
    file: file.fileName,
    line: ts.getLineAndCharacterOfPosition(file, node.getStart()).line + 1,
    message,
    link,
  };
}
