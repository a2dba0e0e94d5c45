/** Reads a class that the user wrote in TypeScript into a table, so that Java can use it as it does the JDK's. */
import { readFileSync } from 'node:fs';
import { relative, resolve, sep } from 'node:path';
import { ts } from 'ts-morph';
import type { ClassTable } from '../java-source/tables.js';
import { isFile } from '../util/files.node.js';
import { allTables } from './catalogue.js';
import { MODULES } from './emit/code.js';

/** Java's type for a name in TypeScript, and its box. A module says `type int = number` to mean that type. */
const TYPES: Readonly<Record<string, readonly [plain: string, boxed?: string]>> = {
  string: ['String', 'String'],
  boolean: ['boolean', 'Boolean'],
  bigint: ['long', 'Long'],
  long: ['long', 'Long'],
  int: ['int', 'Integer'],
  short: ['short', 'Short'],
  byte: ['byte', 'Byte'],
  char: ['char', 'Character'],
  number: ['double'],
  double: ['double'],
  float: ['float'],
  void: ['void'],
  unknown: ['Object', 'Object'],
  any: ['Object', 'Object'],
  Uint8Array: ['byte[]', 'byte[]'],
  Iterable: ['java.lang.Iterable', 'java.lang.Iterable'],
};

/** The tables for some `CLASS=FILE` pairs, for ported code in `folder`, or else anywhere. */
export function suppliedTables(pairs: readonly string[], folder?: string): ClassTable[] {
  const supplied = pairs.map((pair) => {
    const [, name, path] = /^((?:[a-z][\w$]*\.)*[A-Z][\w$]*)=(.+)$/s.exec(pair) ?? [];
    if (!path)
      throw new Error(`--module takes a class's full name and a file, as in com.acme.Cipher=cipher.ts, not ${pair}.`);
    if (!isFile(path) || !path.endsWith('.ts')) throw new Error(`${path} is not a TypeScript file.`);
    return { name, path };
  });
  const names = supplied.map(({ name }) => name);
  return supplied.map(({ name, path }) => ({
    ...new ClassReader(path, names).read(name),
    module: (folder === undefined ? resolve(path) : `./${relative(folder, path)}`).replaceAll(sep, '/'),
  }));
}

class ClassReader {
  private readonly file: ts.SourceFile;

  constructor(
    private readonly path: string,
    private readonly supplied: readonly string[],
  ) {
    const text = new TextDecoder().decode(readFileSync(path));
    this.file = ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true);
  }

  read(qualifiedName: string): ClassTable {
    const name = simple(qualifiedName);
    const declaration = this.file.statements.filter(ts.isClassDeclaration).find((each) => each.name?.text === name);
    if (!declaration || !has(declaration, ts.ModifierFlags.Export) || has(declaration, ts.ModifierFlags.Default))
      throw new Error(`${this.path} has no "export class ${name}".`);
    const parents = (declaration.heritageClauses ?? []).map(
      ({ token, types }) => ` ${ts.tokenToString(token)} ${types.map((type) => this.type(type)).join(', ')}`,
    );
    const members = declaration.members.filter(
      (member) => !has(member, ts.ModifierFlags.NonPublicAccessibilityModifier),
    );
    const implied = declaration.members.some(ts.isConstructorDeclaration) ? [] : ['new()'];
    return {
      java: `class ${qualifiedName}${typeParameters(declaration)}${parents.join('')}`,
      rows: [...implied, ...members.flatMap((member) => this.rows(member, members))],
    };
  }

  private rows(member: ts.ClassElement, all: readonly ts.ClassElement[]): string[] {
    if (member.name && !ts.isIdentifier(member.name)) return [];
    const lead = has(member, ts.ModifierFlags.Static) ? 'static ' : '';
    if (ts.isPropertyDeclaration(member) || ts.isGetAccessor(member))
      return [`${lead}${this.slot(member)} ${member.name.getText()}`];
    if (!ts.isMethodDeclaration(member) && !ts.isConstructorDeclaration(member)) return [];
    const isOverloaded = all.some(
      (other) => other !== member && other.kind === member.kind && other.name?.getText() === member.name?.getText(),
    );
    if (member.body && isOverloaded) return [];
    const head = ts.isConstructorDeclaration(member)
      ? 'new'
      : `${lead}${typeParameters(member)} ${this.slot(member)} ${member.name.getText()}`;
    const types = member.parameters.map((each) =>
      each.dotDotDotToken ? this.slot(each).replace(/\[\]$/, '...') : this.slot(each),
    );
    const lengths = member.parameters.flatMap((each, i) => (each.questionToken || each.initializer ? i : []));
    return [...lengths, types.length].map((length) => `${head}(${types.slice(0, length).join(', ')})`);
  }

  /** The declared type of a member or parameter, marked if it admits null. */
  private slot(holder: ts.Node & { readonly type?: ts.TypeNode }): string {
    const { type } = holder;
    if (!type) return this.fail(holder, 'this needs a type annotation, for Java to use it');
    const parts = ts.isUnionTypeNode(type) ? type.types.filter((part) => part.getText() !== 'null') : [type];
    if (parts.length !== 1 || parts[0] === type) return this.type(type);
    return `${this.type(parts[0], true)}?`;
  }

  private type(node: ts.TypeNode, isBoxed = false): string {
    if (ts.isArrayTypeNode(node)) return `${this.type(node.elementType)}[]`;
    const args =
      ts.isTypeReferenceNode(node) || ts.isExpressionWithTypeArguments(node) ? node.typeArguments : undefined;
    const name = args ? node.getChildAt(0).getText() : node.getText();
    const java = Object.hasOwn(TYPES, name) ? TYPES[name][Number(isBoxed)] : this.classNamed(name, node);
    if (!java) return this.fail(node, `${node.getText()} has no counterpart in Java here`);
    return args ? `${java}<${args.map((arg) => this.type(arg, true)).join(', ')}>` : java;
  }

  /** A type parameter, a supplied class, or one that is imported from dualmr. */
  private classNamed(name: string, at: ts.Node): string | undefined {
    const declares = (node: ts.Node): boolean =>
      (ts.isClassLike(node) || ts.isFunctionLike(node)) &&
      !!node.typeParameters?.some((each) => each.name.text === name);
    if (ts.findAncestor(at, declares)) return name;
    const imported = this.file.statements
      .filter(ts.isImportDeclaration)
      .flatMap(({ importClause, moduleSpecifier }) => {
        const bindings = importClause?.namedBindings;
        const found =
          bindings && ts.isNamedImports(bindings) && bindings.elements.find((each) => each.name.text === name);
        return found
          ? { name: (found.propertyName ?? found.name).text, from: moduleSpecifier.getText().slice(1, -1) }
          : [];
      })[0];
    const tabled = allTables
      .filter(({ module = MODULES.java }) => module === imported?.from)
      .map(({ java }) => /[\w$]+(\.[\w$]+)+/.exec(java)?.[0] ?? '');
    return [...tabled, ...this.supplied].find((each) => simple(each) === (imported?.name ?? name));
  }

  private fail(node: ts.Node, message: string): never {
    throw new Error(`${this.path}:${this.file.getLineAndCharacterOfPosition(node.getStart()).line + 1}: ${message}.`);
  }
}

function has(declaration: ts.Declaration, flags: ts.ModifierFlags): boolean {
  return (ts.getCombinedModifierFlags(declaration) & flags) !== 0;
}

function typeParameters(declaration: ts.ClassDeclaration | ts.MethodDeclaration): string {
  return declaration.typeParameters ? `<${declaration.typeParameters.map(({ name }) => name.text).join(', ')}>` : '';
}

function simple(qualifiedName: string): string {
  return qualifiedName.replace(/.*\./, '');
}
