import { allMethods, findMethods, isFunctionType } from '../../java-source/model/members.js';
import { isSource, type Member, type Method, type SourceClass } from '../../java-source/model/symbols.js';
import { lineage, selfType, simpleName } from '../../java-source/model/types.js';
import { mentions } from '../../java-source/syntax/flow.js';
import type { SourceFile, SyntaxNode } from '../../java-source/syntax/node.js';
import { addTo } from '../../util/group-by.js';
import type { Families } from '../analysis/families.js';
import { passesForCallback } from '../analysis/lookalikes.js';
import { runtimeNames } from './runtime-names.js';

/** Words that are free in Java but not in a TypeScript module, and globals that ported code relies on. */
const RESERVED = new Set(
  `arguments await debugger delete eval export function in let typeof undefined var with yield main
  any bigint never number object string symbol unknown
  Array BigInt Date Error Infinity Iterable Iterator JSON Math NaN Number Object Promise RegExp String Symbol Uint8Array`.split(
    /\s+/,
  ),
);
const SYNONYMS: Readonly<Record<string, string>> = { in: 'input', function: 'fn', arguments: 'args', var: 'variable' };
/** Type names that are harmless as the names of variables. */
const TYPE_WORDS = /^(any|bigint|never|number|object|string|symbol|unknown)$/;

/** Every JavaScript class has these, and ported classes may have `javaName`. */
const STATIC_BUILT_INS = ['name', 'length', 'prototype', 'constructor', 'caller', 'arguments', 'javaName'];
const INSTANCE_BUILT_INS = ['constructor', 'then', 'toString', 'valueOf', 'equals', 'hashCode', 'outer', '__proto__'];

/** Java has overloads, and separate namespaces for fields, methods and classes. This gives each its own name. */
export class Names {
  /** Members that are renamed, or else they would pass for a callback. */
  readonly lookalikes = new Set<Member>();
  /** Overrides that share their library's name with another of their class, such as `run` of a Tool and a MapRunnable. */
  readonly namesakes = new Map<Method, string>();
  private readonly classNames = new Map<SourceClass, string>();
  private readonly allClassNames = new Set<string>();
  private readonly memberNames = new Map<Member, string>();
  private readonly identifiers = new Map<SourceFile, Set<string>>();
  private readonly freshNames = new Map<SyntaxNode, Map<SyntaxNode, string>>();

  constructor(
    files: readonly SyntaxNode[],
    private readonly classes: readonly SourceClass[],
    private readonly families: Families,
  ) {
    for (const root of files) {
      const words = root.descendants().filter((node) => node.type.endsWith('identifier'));
      this.identifiers.set(root.file, new Set(words.map((node) => node.text)));
    }
    this.nameClasses();
    this.findNamesakes();
    this.nameMembers();
  }

  /** The name that a class is declared and exported by. */
  ofClass(symbol: SourceClass): string {
    return this.classNames.get(symbol) ?? '';
  }

  /** Renames those of a module's classes that have come from other files, and whose names are taken there. */
  keepApart(file: SourceFile, classes: readonly SourceClass[]): void {
    const [own, moved] = [true, false].map((isOwn) => classes.filter(({ node }) => (node.file === file) === isOwn));
    const taken = new Set(own.map((symbol) => this.ofClass(symbol)));
    for (const symbol of moved) {
      if (taken.has(this.ofClass(symbol))) {
        const name = firstFree([longName(symbol)], (each) => this.allClassNames.has(each));
        this.classNames.set(symbol, name);
        this.allClassNames.add(name);
      }
      taken.add(this.ofClass(symbol));
    }
  }

  /** The name of a field or method, the library's included. */
  ofMember(member: Member): string {
    return this.memberNames.get(member) ?? libraryName(member);
  }

  /** The name of a local variable or parameter. */
  ofLocal(name: string, file: SourceFile): string {
    const hidesClass = this.allClassNames.has(name);
    if (!hidesClass && (!RESERVED.has(name) || TYPE_WORDS.test(name))) return name;
    const used = this.identifiers.get(file);
    return firstFree(
      [Object.hasOwn(SYNONYMS, name) ? SYNONYMS[name] : `${name}_`, `${name}_`],
      (each) => !!used?.has(each),
    );
  }

  /** A name for a variable that the porter adds at `node`. It is the same in every pass, and new to the member. */
  fresh(node: SyntaxNode, base: string, mayBeUsed = false): string {
    const member =
      node.ancestors().findLast((each) => /^(method|constructor|field)_declaration$/.test(each.type)) ?? node;
    const given = this.freshNames.get(member) ?? new Map<SyntaxNode, string>();
    const isTaken = (name: string): boolean =>
      [...given.values()].includes(name) ||
      (!(mayBeUsed && name === base) && !!this.identifiers.get(node.file)?.has(name));
    const name = given.get(node) ?? firstFree([base], isTaken);
    this.freshNames.set(member, given.set(node, name));
    return name;
  }

  private nameClasses(): void {
    const taken = new Map<SourceFile, Set<string>>();
    const depth = (symbol: SourceClass): number => (symbol.outer ? 1 + depth(symbol.outer) : 0);
    for (const symbol of this.classes.filter(({ name }) => name).toSorted((a, b) => depth(a) - depth(b))) {
      const inFile = taken.get(symbol.node.file) ?? new Set();
      const name = firstFree([symbol.name, longName(symbol)], (each) => RESERVED.has(each) || inFile.has(each));
      taken.set(symbol.node.file, inFile.add(name));
      this.classNames.set(symbol, name);
      this.allClassNames.add(name);
    }
  }

  private findNamesakes(): void {
    for (const symbol of this.classes) {
      const overrides = findMethods(selfType(symbol)).flatMap(({ member }) => {
        const overridden = isSource(member.owner) && this.families.libraryMethod(member);
        return overridden ? { first: this.families.first(member), name: libraryName(overridden) } : [];
      });
      for (const { first, name } of overrides) {
        if (!overrides.some((other) => other.name === name && other.first !== first)) continue;
        for (const method of this.families.of(first)) this.namesakes.set(method, name);
      }
    }
  }

  private nameMembers(): void {
    const taken = new Map(this.classes.map((symbol) => [symbol, inheritedNames(symbol)]));
    const heirs = new Map<unknown, SourceClass[]>();
    for (const symbol of this.classes) {
      for (const parent of lineage(selfType(symbol))) addTo(heirs, parent.symbol, symbol);
    }
    // Superclasses choose first, and methods before fields.
    const members = this.classes
      .toSorted((a, b) => lineage(selfType(a)).length - lineage(selfType(b)).length)
      .flatMap((symbol) => symbol.members());
    for (const member of ['method', 'field'].flatMap((kind) => members.filter((each) => each.kind === kind))) {
      if (this.memberNames.has(member)) continue;
      const family = member.kind === 'field' ? [member] : this.families.of(member);
      const holders = family.flatMap(({ owner }) => heirs.get(owner) ?? []);
      const spaces = holders.flatMap((symbol) => taken.get(symbol)?.[member.isStatic ? 'statics' : 'instance'] ?? []);
      const overridden = member.kind === 'field' ? undefined : this.families.libraryMethod(member);
      const misleads = (name: string): boolean =>
        !overridden && holders.some((holder) => passesForCallback(member, name, holder, this.families));
      const isLookalike = misleads(member.name);
      if (isLookalike) this.lookalikes.add(member);
      const isTaken = (name: string): boolean => spaces.some((space) => space.has(name)) || misleads(name);
      const name =
        overridden && !this.namesakes.has(member as Method)
          ? libraryName(overridden)
          : firstFree(candidates(member, isLookalike), isTaken);
      for (const each of family) this.memberNames.set(each, name);
      for (const space of spaces) space.add(name);
    }
  }
}

/** The name in TypeScript of a library's member, which its template tells if it differs. */
function libraryName({ name, template }: Member): string {
  const renamed = typeof template === 'string' ? /^(?:await )?\$this\.(\w+)\((?:\$\d(?:, )?)*\)$/.exec(template) : null;
  return renamed?.[1] ?? name;
}

function inheritedNames(symbol: SourceClass): Record<'instance' | 'statics', Set<string>> {
  const parents = lineage(selfType(symbol)).map((type) => type.symbol);
  const extended = parents.filter((parent) => !isSource(parent) && parent.kind !== 'interface');
  const inherited = [
    ...allMethods(selfType(symbol)).flatMap(({ member }) =>
      isSource(member.owner) || member.owner.table?.type ? [] : member,
    ),
    ...extended.filter((parent) => parent.table?.type !== 'unknown').flatMap((parent) => parent.members()),
  ];
  const named = (isStatic: boolean): string[] =>
    inherited.filter((member) => member.isStatic === isStatic && member.kind !== 'constructor').map(libraryName);
  const hidden = extended.flatMap(runtimeNames);
  // An enum's own `valueOf` has another signature than the library's, which TypeScript's class does not have.
  const isEnum = parents.some(({ kind }) => kind === 'enum');
  const statics = named(true).filter((name) => !isEnum || name !== 'valueOf');
  return {
    instance: new Set([...INSTANCE_BUILT_INS, ...hidden, ...named(false)]),
    statics: new Set([...STATIC_BUILT_INS, ...statics]),
  };
}

/** The last is one that never passes for a callback, whatever number is added. */
function candidates(member: Member, isLookalike: boolean): string[] {
  const { name } = member;
  const own = `own${capitalized(name.replace(/^[^a-z]*(?=[a-z])/i, '')).replace(/^(?![A-Z])/, 'Member')}`;
  if (member.kind === 'field') return isFunctionType(member.type) ? [name, own] : [name, `_${name}`];
  return isLookalike ? [own] : [name, overloadName(member) ?? own, own];
}

/** `add(String, int[])` is `addStringIntArray`. */
function overloadName({ name, parameters }: Method): string | undefined {
  const types = parameters.map(({ type }) => capitalized(simpleName(type).replaceAll('[]', 'Array')));
  return types.length > 0 ? name + types.join('') : undefined;
}

/** A word with its first letter in upper case. */
export function capitalized(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/** A word with its first letter in lower case. */
export function uncapitalized(word: string): string {
  return word.charAt(0).toLowerCase() + word.slice(1);
}

/** The first of some names that is free, or else the last with a number. */
export function firstFree(preferred: readonly string[], isTaken: (name: string) => boolean): string {
  let name = preferred.find((each) => !isTaken(each));
  for (let n = 2; name === undefined; n++)
    name = isTaken(`${preferred.at(-1)}${n}`) ? undefined : `${preferred.at(-1)}${n}`;
  return name;
}

/** A name for a variable that the porter adds around some code, which that code does not use. */
export function unusedIn(regions: readonly SyntaxNode[], ...preferred: string[]): string {
  return firstFree(preferred, (name) => regions.some((region) => mentions(region, name)));
}

function longName({ outer, name }: SourceClass): string {
  return `${outer?.name || 'Java'}${name}`;
}
