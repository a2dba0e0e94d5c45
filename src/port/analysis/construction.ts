/** What may happen to an object while it is being constructed. */
import { findMethods } from '../../java-source/model/members.js';
import { type ClassSymbol, fieldsOf, isSource, methodsOf, type SourceClass } from '../../java-source/model/symbols.js';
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
  return symbol.body
    .filter((node) => /^(constructor_declaration|field_declaration|block)$/.test(node.type) && !node.has('static'))
    .every(
      (member) => onlyKeepsItself(member, symbol) || !member.descendants().some((node) => usesObject(node, symbol)),
    );
}

/** Whether a node calls one of the object's methods, or lets other code have the object. */
function usesObject(node: SyntaxNode, symbol: SourceClass): boolean {
  const self = selfType(symbol);
  if (node.type === 'this')
    return node.role !== 'constructor' && !(node.role === 'object' && node.parent?.type === 'field_access');
  if (node.type === 'method_invocation') {
    const isOwn = (node.find('object')?.type ?? 'super') === 'super';
    return isOwn && findMethods(self, node.name).some(({ member }) => !member.isStatic);
  }
  if (node.type === 'super') return node.parent?.type === 'method_reference';
  // An inner class's constructor is given the object.
  const isReference = node.type === 'method_reference' && node.tokens.includes('new');
  const created = isReference ? node : node.type === 'object_creation_expression' ? node.get('type') : undefined;
  const names = created?.text.split(/\W+/) ?? [];
  const isInner = (each: ClassSymbol | undefined): boolean => !!each && isSource(each) && each.placement === 'inner';
  return lineage(self).some((type) => names.some((name) => isInner(type.symbol.nested(name))));
}

/** Whether a constructor is just `this.field = this`, with a field that no subclass can read, as in Guava's `FluentIterable`. */
function onlyKeepsItself(member: SyntaxNode, symbol: SourceClass): boolean {
  const name = /^\{\s*this\.(\w+)\s*=\s*this;\s*\}$/.exec(member.find('body')?.text ?? '')?.[1];
  const isDelegatedTo = symbol.node.descendants().some(({ type, role }) => type === 'this' && role === 'constructor');
  return !isDelegatedTo && fieldsOf(symbol).some((field) => field.name === name && field.isPrivate);
}
