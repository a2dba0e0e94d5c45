/** Tells of results that Java leaves open, or checks only by accident, where the port has to settle on one. */
import { findMethods } from '../../java-source/model/members.js';
import { type ClassType, isSource, type Method, type Type } from '../../java-source/model/symbols.js';
import { isObject, simpleName, viewAs } from '../../java-source/model/types.js';
import type { SyntaxNode } from '../../java-source/syntax/node.js';

const OPEN_ORDER = 'Java may give these in another order in each run; here it is fixed';

/** How the result of a library's method or constructor may differ from a JVM's. `type` is that of the result. */
export function unspecifiedIn({ owner, name, kind, parameters }: Method, type: Type): string | undefined {
  const member = `${owner.qualifiedName}.${name}`;
  if (/^java\.io\.File\.list(Files)?$/.test(member))
    return "Java lists a folder in the disk's order; here it is sorted";
  if (/^java\.util\.(Set|Map)\.(of|ofEntries|copyOf)$/.test(member) && parameters.length > 0) return OPEN_ORDER;
  if (/^java\.(text\.Normalizer\.normalize|util\.TimeZone\.getTimeZone|time\.ZoneId\.of)$/.test(member))
    return `${owner.name} goes by Node's edition of its data, which may be newer than a JDK's`;
  const isHashed =
    kind === 'constructor' && /^java\.util\.(concurrent\.Concurrent)?Hash(Map|Set|table)$/.test(owner.qualifiedName);
  const key = isHashed && type.kind === 'class' ? type.args[0] : undefined;
  return key && hashesByIdentity(key) ? `${simpleName(key)} is hashed by identity, so ${OPEN_ORDER}` : undefined;
}

function hashesByIdentity(type: Type): boolean {
  if (type.kind === 'array') return true;
  if (type.kind !== 'class') return false;
  const { symbol } = type;
  if (symbol.kind === 'enum') return true;
  const isConcrete = isSource(symbol) && symbol.kind === 'class' && !symbol.node.has('abstract');
  const inheritsOnlyObject = symbol
    .supertypes()
    .every((each) => isObject(each) || (each.kind === 'class' && each.symbol.kind === 'interface'));
  return (
    isConcrete && inheritsOnlyObject && !findMethods(type, 'hashCode').some(({ member }) => isSource(member.owner))
  );
}

/**
 * Whether a conversion lets a JDK collection hold items of another class than its type says: one to or from its raw
 * type. Java finds that out when it takes an item out, by a cast that the port does not make.
 */
export function losesItemType(from: Type, to: Type, source: SyntaxNode | undefined): boolean {
  if (!isContainer(to)) return false;
  const seen = viewAs(from, to.symbol);
  if (!seen || to.symbol.typeParameters.length === 0 || isEmptyCreation(source)) return false;
  const isRaw = (type: Type): boolean => type.kind === 'class' && type.args.length < type.symbol.typeParameters.length;
  return isRaw(from) ? namesItems(to) : isRaw(to) && to.symbol.name !== 'Iterator' && namesItems(seen);
}

function isContainer(type: Type): type is ClassType {
  return type.kind === 'class' && /^java\.util\.(?!Comparator|function)/.test(type.symbol.qualifiedName);
}

/** Whether a type is one of the JDK's collections, with arguments that say something of its items. */
export function namesItems(type: Type): boolean {
  return isContainer(type) && type.args.some((arg) => arg.kind !== 'variable' && !isObject(arg));
}

function isEmptyCreation(node: SyntaxNode | undefined): boolean {
  return (
    node?.type === 'object_creation_expression' &&
    node.get('arguments').children.every(({ type }) => /literal$/.test(type))
  );
}
