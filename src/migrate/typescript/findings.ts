import { ts } from 'ts-morph';
import { type Finding, inOrder, linkTo } from '../migration.js';
import type { Remark, Unit } from './analysis/units.js';
import type { Plan } from './plan.js';

const NAMED_UNITS = 5;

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
  return inOrder([
    ...left,
    ...plan.changes.filter(isShown).map((remark) => findingOf('changes', remark)),
    ...plan.guards.filter(isShown).map((remark) => findingOf('kept', remark)),
  ]);
}

function findingOf(kind: Finding['kind'], { node, position = node.getStart(), message, topic }: Remark): Finding {
  const file = node.getSourceFile();
  return {
    kind,
    file: file.fileName,
    line: ts.getLineAndCharacterOfPosition(file, position).line + 1,
    message,
    link: linkTo(topic),
  };
}
