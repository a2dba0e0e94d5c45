import type { SyntaxNode } from '../syntax/node.js';
import type { ClassTable, Row } from '../tables.js';

/** The names of Java's primitive types, and `void`. */
export type PrimitiveName = 'boolean' | 'byte' | 'short' | 'char' | 'int' | 'long' | 'float' | 'double' | 'void';

/** A class or interface type. It is raw if its class is generic and `args` is empty. */
export interface ClassType {
  readonly kind: 'class';
  readonly symbol: ClassSymbol;
  readonly args: readonly Type[];
}

/** A type parameter. Its identity is that of the object. */
export interface TypeVariable {
  readonly kind: 'variable';
  readonly name: string;
  /** The class or method that declares it, if that is in the sources. */
  readonly declaration?: SyntaxNode;
  readonly bounds: () => readonly Type[];
}

/**
 * A static type. A bounded wildcard is its bound. `open` is `?`, or what inference has yet to find; `foreign` is a class
 * that is in neither the sources nor the tables.
 */
export type Type =
  | { readonly kind: 'primitive'; readonly name: PrimitiveName }
  | ClassType
  | { readonly kind: 'array'; readonly element: Type }
  | TypeVariable
  | { readonly kind: 'null' }
  | { readonly kind: 'open' }
  | { readonly kind: 'foreign'; readonly name: string };

/** The value of a constant expression, held as ported code holds it. */
export type Constant = string | number | bigint | boolean;

/** A place that holds a value: a variable, or the result of a method. */
export interface Slot {
  readonly type: Type;
  /** For a library's slot, whether its TypeScript type admits null. */
  readonly nullable?: boolean;
  /** In a library: `native` is a `number` for a `long` or an array for a `List`; `either` also takes a `bigint`. */
  readonly held?: 'native' | 'either';
}

/** A local variable, parameter or field. */
export interface Variable extends Slot {
  readonly kind: 'local' | 'parameter' | 'field';
  readonly name: string;
  /** Its declarator or parameter, if it is in the sources. */
  readonly node?: SyntaxNode;
}

/** What fields and methods have in common. */
interface Membership {
  readonly name: string;
  readonly owner: ClassSymbol;
  readonly isStatic: boolean;
  readonly isPrivate: boolean;
  /** How a library's member is written in TypeScript, if not as in Java. */
  readonly template?: Exclude<Row, string>[1] | string;
}

/** A field or enum constant. */
export interface Field extends Variable, Membership {
  readonly kind: 'field';
  readonly isFinal: boolean;
  /** The value of a library's constant. */
  readonly constant?: Constant;
}

/** A method or constructor. */
export interface Method extends Membership {
  readonly kind: 'method' | 'constructor';
  readonly typeParameters: readonly TypeVariable[];
  readonly parameters: readonly Variable[];
  readonly isVariadic: boolean;
  readonly isAbstract: boolean;
  readonly result: Slot;
  /** What its `throws` clause names, if it has one. */
  readonly thrown?: readonly Type[];
  readonly node?: SyntaxNode;
}

/** A field, method or constructor. */
export type Member = Field | Method;

/** A class, interface, enum or record, from the sources (with a `node`) or from a library (with a `table`). */
export interface ClassSymbol {
  readonly kind: 'class' | 'interface' | 'enum' | 'record';
  /** The simple name; empty for an anonymous class. */
  readonly name: string;
  /** The name with its package and outer classes, joined by dots. */
  readonly qualifiedName: string;
  /** The name that `Class.getName` gives. */
  readonly binaryName: string;
  readonly typeParameters: readonly TypeVariable[];
  /** The superclass, if one is named, and then the interfaces; `Object` if there are none. */
  readonly supertypes: () => readonly Type[];
  readonly members: () => readonly Member[];
  readonly nested: (name: string) => ClassSymbol | undefined;
  readonly table?: ClassTable;
  readonly node?: SyntaxNode;
}

/** A class of the sources. */
export interface SourceClass extends ClassSymbol {
  /** Its declaration; for an anonymous class, the `new` expression or the enum constant. */
  readonly node: SyntaxNode;
  /** The declarations and initializer blocks in its body, with those that Java implies. */
  readonly body: readonly SyntaxNode[];
  readonly outer: SourceClass | undefined;
  /** `inner`: a member class with an enclosing instance. `local`: declared in code, anonymous ones too. */
  readonly placement: 'static' | 'inner' | 'local';
}

/** Whether a class is declared in the sources. */
export function isSource(symbol: ClassSymbol): symbol is SourceClass {
  return symbol.node !== undefined;
}

/** Whether a class is one of Hadoop's. */
export function isHadoop(symbol: ClassSymbol): boolean {
  return !isSource(symbol) && symbol.qualifiedName.startsWith('org.apache.hadoop.');
}

/** The fields that a class itself declares. */
export function fieldsOf(symbol: ClassSymbol): readonly Field[] {
  return membersBy(symbol, 'field') as Field[];
}

/** The methods, or the constructors, that a class itself declares. */
export function methodsOf(symbol: ClassSymbol, kind: Method['kind'] = 'method'): readonly Method[] {
  return membersBy(symbol, kind) as Method[];
}

/** The node in a class's body that declares a member, perhaps with others. */
export function declarationOf({ node }: Member): SyntaxNode | undefined {
  return node?.type === 'variable_declarator' ? node.parent : node;
}

const indexes = new WeakMap<readonly Member[], Map<unknown, Member[]>>();

/** A class's own members of one kind, of one kind and name (`method put`), or from one declaration. */
export function membersBy(
  symbol: ClassSymbol,
  key: Member['kind'] | `${Member['kind']} ${string}` | SyntaxNode,
): readonly Member[] {
  const members = symbol.members();
  let index = indexes.get(members);
  if (!index) {
    index = new Map();
    for (const member of members) {
      const { kind, name } = member;
      for (const each of [kind, `${kind} ${name}`, declarationOf(member)]) {
        if (!index.get(each)?.push(member)) index.set(each, [member]);
      }
    }
    indexes.set(members, index);
  }
  return index.get(key) ?? [];
}

/** Defers a computation that refers to symbols which may not exist yet, and keeps its result. */
export function once<T>(compute: () => T): () => T {
  let result: { value: T } | undefined;
  return () => {
    result ??= { value: compute() };
    return result.value;
  };
}
