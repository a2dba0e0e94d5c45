import type { Sources } from '../../java-source/model/sources.js';
import { declarationOf, type Member, membersBy, type SourceClass } from '../../java-source/model/symbols.js';
import { SyntaxNode } from '../../java-source/syntax/node.js';

/**
 * The least that is ported or left out: a member or an initializer block, with the local classes in it. A class stands
 * for the making of its instances.
 */
export type Unit = Member | SyntaxNode | SourceClass;

/** Whether a node in a class's body is a static or instance initializer. */
export function isBlock({ type }: SyntaxNode): boolean {
  return type === 'block' || type === 'static_initializer';
}

/** Where a unit is declared. What Java implies is declared with its class. */
export function declarationAt(unit: Unit): SyntaxNode {
  if (unit instanceof SyntaxNode) return unit;
  return 'owner' in unit ? (declarationOf(unit) ?? (unit.owner as SourceClass).node) : unit.node;
}

/** The unit that a node is part of. */
export function unitAt(sources: Sources, node: SyntaxNode): Unit | undefined {
  const path = [node, ...node.ancestors()];
  const depth = path.findIndex((each) => (sources.declaredBy(each)?.placement ?? 'local') !== 'local');
  const owner = depth < 0 ? undefined : sources.declaredBy(path[depth]);
  if (!owner) return undefined;
  const declaration = path.slice(0, depth).findLast(({ type }) => !/_body(_declarations)?$/.test(type));
  if (!declaration || isBlock(declaration)) return declaration ?? owner;
  const members = membersBy(owner, declaration);
  return members.find((member) => member.node?.contains(node)) ?? members[0] ?? owner;
}

/** A unit as a stack trace would name it. */
export function nameOf(unit: Unit): string {
  if (unit instanceof SyntaxNode) return `the block at ${unit.position}`;
  if (!('owner' in unit)) return unit.name;
  return unit.kind === 'constructor' ? `new ${unit.owner.name}` : `${unit.owner.name}.${unit.name}`;
}
