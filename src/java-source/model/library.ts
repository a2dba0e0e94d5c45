import type { ClassTable, Row } from '../tables.js';
import { SignatureReader } from './signature-reader.js';
import {
  type ClassSymbol,
  type ClassType,
  type Constant,
  type Member,
  once,
  type Type,
  type Variable,
} from './symbols.js';
import { arrayOf, BOXES, classType, isPrimitive, isString, primitive } from './types.js';

/** The classes that tables describe. A table's rows are read when its class is first used. */
export class Library {
  private readonly byQualifiedName = new Map<string, ClassSymbol>();
  private readonly bySimpleName = new Map<string, ClassSymbol[]>();

  constructor(tables: readonly ClassTable[]) {
    for (const table of tables) {
      const symbol = this.declare(table);
      const simple = symbol.qualifiedName.slice(packageOf(symbol.qualifiedName).length);
      this.byQualifiedName.set(symbol.qualifiedName, symbol);
      this.bySimpleName.set(simple, [...(this.bySimpleName.get(simple) ?? []), symbol]);
    }
  }

  find(qualifiedName: string): ClassSymbol | undefined {
    return this.byQualifiedName.get(qualifiedName);
  }

  /** A class of `java.lang`, which the language itself depends on. */
  lang(name: string, ...args: Type[]): ClassType {
    const symbol = this.find(`java.lang.${name}`);
    if (!symbol) throw new Error(`the JDK tables lack java.lang.${name}`);
    return classType(symbol, args);
  }

  /** The box of a primitive type; any other type as it is. */
  boxed(type: Type): Type {
    return type.kind === 'primitive' && type.name !== 'void' ? this.lang(BOXES[type.name]) : type;
  }

  private declare(table: ClassTable): ClassSymbol {
    const header = new SignatureReader(table.java, (name, args) => this.resolve(name, args, qualifiedName));
    while (header.accept('abstract') || header.accept('final'));
    const kind = header.next() as ClassSymbol['kind'];
    const qualifiedName: string = header.next();
    const prefix = packageOf(qualifiedName);
    const symbol: ClassSymbol = {
      kind,
      table,
      qualifiedName,
      name: qualifiedName.replace(/.*\./, ''),
      binaryName: prefix + qualifiedName.slice(prefix.length).replaceAll('.', '$'),
      typeParameters: header.typeParameters(),
      supertypes: once(() => {
        const named = ['extends', 'implements'].flatMap((word) =>
          header.accept(word) ? header.list(() => header.type()) : [],
        );
        if (kind === 'enum') named.unshift(this.lang('Enum', classType(symbol)));
        return qualifiedName === 'java.lang.Object' ? [] : [...named, this.lang('Object')];
      }),
      members: once(() => table.rows.map((row) => this.readRow(row, symbol))),
      nested: (name) => this.find(`${qualifiedName}.${name}`),
    };
    return symbol;
  }

  /** The class that a table for `within` means by a name: the one in the nearest package. */
  private resolve(name: string, args: Type[], within: string): Type {
    const candidates = this.bySimpleName.get(name) ?? [];
    const shared = (symbol: ClassSymbol): number => {
      const theirs = packageOf(symbol.qualifiedName);
      const words = within.split('.');
      const common = theirs.split('.').findIndex((word, i) => word !== words[i]);
      // Among equals, the class nearer the root is the better known.
      return common - theirs.length / 1000;
    };
    const symbol = this.find(name) ?? candidates.toSorted((a, b) => shared(b) - shared(a))[0];
    return symbol ? classType(symbol, args) : { kind: 'foreign', name };
  }

  private readRow(row: Row, owner: ClassSymbol): Member {
    const [declaration, template] = typeof row === 'string' ? row.split(/ => (.*)/s) : row;
    const [signature, value] = declaration.split(/ = (.*)/s);
    const resolve = (name: string, args: Type[]): Type => this.resolve(name, args, owner.qualifiedName);
    const reader = new SignatureReader(signature, resolve, owner.typeParameters);
    const common = { owner, template, isStatic: reader.accept('static'), isPrivate: false };
    const typeParameters = reader.typeParameters();
    const isConstructor = reader.accept('new');
    const result = isConstructor ? { type: primitive('void') } : reader.slot();
    const name = isConstructor ? 'new' : reader.next();
    if (!reader.accept('(')) {
      const constant = constantOf(value ?? (typeof template === 'string' ? template : ''), result.type);
      return { ...common, ...result, kind: 'field', name, isFinal: common.isStatic, constant };
    }
    let isVariadic = false;
    const parameter = (): Variable => {
      const slot = reader.slot();
      isVariadic = reader.accept('...');
      return { ...slot, kind: 'parameter', name: '', type: isVariadic ? arrayOf(slot.type) : slot.type };
    };
    const parameters = reader.accept(')') ? [] : reader.list(parameter);
    reader.accept(')');
    const thrown = reader.accept('throws') ? reader.list(() => reader.type()) : undefined;
    const kind = isConstructor ? 'constructor' : 'method';
    const isAbstract = owner.kind === 'interface' && !common.isStatic;
    return { ...common, kind, name, typeParameters, parameters, isVariadic, isAbstract, result, thrown };
  }
}

/** The package of a library class with its final dot, which ends where the first capital begins. */
function packageOf(qualifiedName: string): string {
  return qualifiedName.replace(/(?<=^|\.)[A-Z].*/, '');
}

function constantOf(literal: string, type: Type): Constant | undefined {
  if (isPrimitive(type, 'long')) return /^-?\d+n?$/.test(literal) ? BigInt(literal.replace('n', '')) : undefined;
  if (isString(type) || isPrimitive(type, 'char')) return /^'([^'\\]*)'$/.exec(literal)?.[1];
  return type.kind === 'primitive' && /^-?\d[\d.e+-]*$/.test(literal) ? Number(literal) : undefined;
}
