import {
  allMethods,
  constructorsOf,
  functionalMethod,
  overriddenBy,
  sameSignature,
} from '../../java-source/model/members.js';
import {
  type Field,
  fieldsOf,
  isHadoop,
  isSource,
  type Method,
  methodsOf,
  once,
  type SourceClass,
} from '../../java-source/model/symbols.js';
import { isOpaque } from '../../java-source/model/typer.js';
import { isString, lineage, selfType, viewAsNamed } from '../../java-source/model/types.js';
import { mayHaveEffect, mentions } from '../../java-source/syntax/flow.js';
import type { SyntaxNode } from '../../java-source/syntax/node.js';
import { memoize } from '../../util/memoize.js';
import { Families } from '../analysis/families.js';
import { staticBlocks } from '../analysis/load-order.js';
import { passesForCallback } from '../analysis/lookalikes.js';
import { intendedCallback } from '../analysis/missed-callbacks.js';
import { runtimeNames } from '../emit/runtime-names.js';

/** What a call on an instance of one class, a library, or the loading of the class may run. */
export class ClassTraits {
  /** The class and those of its supertypes that are in the sources. */
  readonly lineage: readonly SourceClass[];
  /** Whether it extends or implements one of Hadoop's. */
  readonly isHadoops: boolean;
  readonly isWritable: boolean;

  constructor(
    private readonly symbol: SourceClass,
    private readonly isOwn: boolean,
  ) {
    const all = lineage(selfType(symbol)).map((type) => type.symbol);
    this.lineage = all.filter(isSource);
    this.isHadoops = all.some(isHadoop);
    this.isWritable = viewAsNamed(selfType(symbol), 'org.apache.hadoop.io.Writable') !== undefined;
  }

  /** The methods of the sources that a call of a supertype's method may run. */
  readonly implementations = memoize((method: Method): Method[] => {
    const all = allMethods(selfType(this.symbol), method.name).filter(({ member }) => isVirtual(member));
    const called = all.find(({ member }) => member === method);
    const overrides = all.filter((each) => called && (each === called || sameSignature(each, called)));
    const chosen = overrides[0]?.member.owner.kind === 'interface' ? overrides : overrides.slice(0, 1);
    return chosen.map(({ member }) => member).filter(({ owner }) => isSource(owner));
  });

  /** The methods that the JDK or Hadoop may call. */
  readonly callbacks = once((): Method[] => {
    const self = selfType(this.symbol);
    // A library's way to print stack traces needs the JVM's, and shows only in logs.
    const written = this.lineage
      .flatMap((each) => methodsOf(each))
      .filter((method) => isVirtual(method) && (this.isOwn || !/^(print|fillIn)StackTrace$/.test(method.name)));
    const listed = [...new Set(written.map(({ name }) => name))]
      .flatMap((name) => allMethods(self, name))
      .filter(({ member }) => !isSource(member.owner))
      .flatMap(({ member }) => this.implementations(member));
    if (!this.isHadoops || isOpaque(self)) return listed;
    // Hadoop may call what the tables do not list. Such a method is reported, so it has to be reached.
    const inherited = new Set(lineage(self).flatMap(({ symbol }) => (isSource(symbol) ? [] : runtimeNames(symbol))));
    const isUnlisted = (method: Method): boolean =>
      (!!method.node?.has('@Override') || inherited.has(method.name)) && overriddenBy(method).length === 0;
    return [...listed, ...written.filter(isUnlisted)];
  });

  /** What must be declared even if nothing calls it: a lambda's method, and mistaken callbacks, for the report. */
  readonly essentials = once((): Method[] => {
    const { symbol } = this;
    const functional = functionalMethod(selfType(symbol))?.member;
    if (functional) return isSource(functional.owner) ? [functional] : [];
    if (!this.isHadoops) return [];
    const families = new Families([symbol]);
    return methodsOf(symbol).filter(
      (method) =>
        intendedCallback(method, families) ||
        (!families.libraryMethod(method) && passesForCallback(method, method.name, symbol, families)),
    );
  });

  /** The static fields and blocks that matter as soon as the class is used. */
  readonly staticInitializers = once((): (Field | SyntaxNode)[] => {
    const matters = (field: Field): boolean => (this.isOwn ? mayAct(field) : mayRegister(field, this.lineage));
    return [...fieldsOf(this.symbol).filter((field) => field.isStatic && matters(field)), ...staticBlocks(this.symbol)];
  });
}

/** Whether a call of a method depends on the class of its receiver. */
export function isVirtual({ kind, isStatic, isPrivate }: Method): boolean {
  return kind === 'method' && !isStatic && !isPrivate;
}

/** Whether a constructor is of the kind that `CombineFileRecordReader` calls, given only its class. */
export function readsCombinedPart({ parameters: [split] }: Method): boolean {
  return split?.type.kind === 'class' && lineage(split.type).some(({ symbol }) => symbol.name === 'CombineFileSplit');
}

/** Whether a field's initializer may matter even if nothing reads the field. */
export function mayAct({ node }: Field): boolean {
  const value = node?.find('value');
  return node?.type === 'enum_constant' || (value !== undefined && mayHaveEffect(value));
}

/**
 * The same for a library's static field. Libraries hold many ready-made objects, which would bring in most of their
 * code. One matters unread only if making it uses a static of its class that can change, as entering a registry does.
 */
function mayRegister(field: Field, classes: readonly SourceClass[]): boolean {
  const value = field.node?.find('value');
  if (!value || !mayAct(field)) return mayAct(field);
  const changing = classes
    .flatMap(fieldsOf)
    .filter((each) => each.isStatic && each !== field)
    .filter(({ isFinal, node }) => !isFinal || /^new\b|\bnew[A-Z]/.test(node?.find('value')?.text ?? 'new'))
    .filter(({ isFinal, type }) => !isFinal || (type.kind !== 'primitive' && !isString(type)));
  const calls = value.descendants().filter(({ type }) => /^(method_invocation|object_creation_expression)$/.test(type));
  const callees = calls.flatMap((call) => {
    if (call.name) return classes.flatMap((each) => methodsOf(each)).filter(({ name }) => name === call.name);
    return call.get('type').text.startsWith(field.owner.name) ? classes.flatMap(constructorsOf) : [];
  });
  const code = [...callees.map(({ node }) => node), ...calls.map((call) => call.find('object'))];
  return changing.some(({ name }) => code.some((region) => region && mentions(region, name)));
}
