import { type ClassSymbol, isSource, type Method, type Type } from '../../../java-source/model/symbols.js';
import { erasure, isString, lineage, primitiveOf, selfType } from '../../../java-source/model/types.js';
import { HADOOP, isOldName } from './counterparts.js';

/** Whether a type is, or derives from, one of Hadoop's, named from its package on: `mapred.JobConf`. */
export function isA(type: Type | ClassSymbol, name: string): boolean {
  const qualified = HADOOP + name;
  return lineage('members' in type ? selfType(type) : type).some(({ symbol }) => symbol.qualifiedName === qualified);
}

/** Whether a type is exactly one of Hadoop's. */
export function isExactly(type: Type | undefined, name: string): boolean {
  return type !== undefined && type.kind !== 'variable' && erasure(type) === HADOOP + name;
}

/** Whether a type is a library's class of the old API. */
export function isOldLibraryType(type: Type): boolean {
  return type.kind === 'foreign' ? isOldName(type.name) : type.kind === 'class' && isOldLibraryClass(type.symbol);
}

export function isOldLibraryClass(symbol: ClassSymbol): boolean {
  return !isSource(symbol) && isOldName(symbol.qualifiedName);
}

/** Whether a class is on the old API, itself or through a supertype. */
export function derivesFromOld(symbol: ClassSymbol): boolean {
  return lineage(selfType(symbol)).some(
    (parent) =>
      isOldLibraryType(parent) || (isSource(parent.symbol) && parent.symbol.supertypes().some(isOldLibraryType)),
  );
}

/** `JobConf.setMapperClass`, for a member of one of Hadoop's classes. */
export function memberName({ owner, name }: Pick<Method, 'owner' | 'name'>): string {
  return owner.qualifiedName.startsWith(HADOOP) && !isSource(owner) ? `${owner.name}.${name}` : '';
}

/** Whether nothing can be changed through a value of a type. */
export function isImmutable(type: Type): boolean {
  const isEnum = type.kind === 'class' && type.symbol.kind === 'enum';
  return (
    isEnum || isString(type) || primitiveOf(type) !== undefined || /\.(NullWritable|Class|Big\w+)$/.test(erasure(type))
  );
}
