/** What may happen to an object while it is being constructed. */
import { findMethods } from '../../java-source/model/members.js';
import { type ClassSymbol, isSource, methodsOf, type SourceClass } from '../../java-source/model/symbols.js';
import { lineage, selfType } from '../../java-source/model/types.js';
import type { SyntaxNode } from '../../java-source/syntax/node.js';

/** Whether none of a class's methods can run before its superclasses' constructors have returned. */
export function waitsForConstructors(symbol: SourceClass): boolean {
  const parents = lineage(selfType(symbol)).filter(
    (type) => type.symbol !== symbol && type.symbol.kind !== 'interface',
  );
  return methodsOf(symbol).length === 0 || parents.every((parent) => constructsQuietly(parent.symbol));
}

function constructsQuietly(symbol: ClassSymbol): boolean {
  if (!isSource(symbol)) return /^java\.(lang\.Object|util\.Abstract\w+)$/.test(symbol.qualifiedName);
  const reachesObject = (node: SyntaxNode): boolean =>
    node.type === 'method_invocation'
      ? (node.find('object')?.type ?? 'super') === 'super' &&
        findMethods(selfType(symbol), node.name).some(({ member }) => !member.isStatic)
      : node.type === 'this' &&
        node.role !== 'constructor' &&
        !(node.role === 'object' && node.parent?.type === 'field_access');
  // An inner class's constructor is given the object too.
  const mayPassObject = (node: SyntaxNode): boolean =>
    node.type === 'object_creation_expression' || reachesObject(node);
  return symbol.body
    .filter((node) => /^(constructor_declaration|field_declaration|block)$/.test(node.type) && !node.has('static'))
    .every((node) => !node.descendants().some(mayPassObject));
}
