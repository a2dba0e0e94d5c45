import { messageOf } from '../../java-base/errors.js';
import { constructorsOf } from '../../java-source/model/members.js';
import {
  type ClassSymbol,
  fieldsOf,
  type Member,
  type Method,
  methodsOf,
  type SourceClass,
} from '../../java-source/model/symbols.js';
import { selfType } from '../../java-source/model/types.js';
import { SyntaxNode } from '../../java-source/syntax/node.js';
import { addTo } from '../../util/group-by.js';
import { initializedBefore } from '../analysis/load-order.js';
import { isMain } from '../emit/program.js';
import { ClassLoading } from './class-loading.js';
import { isVirtual, mayAct, readsCombinedPart } from './class-traits.js';
import { classesIn, type Survey } from './survey.js';
import { declarationAt, type Unit } from './units.js';

/** Pairs each class with each method of its supertypes, whichever of the two comes first. */
class Pairing {
  private readonly classes = new Map<ClassSymbol, SourceClass[]>();
  private readonly methods = new Map<ClassSymbol, Method[]>();

  constructor(
    private readonly survey: Survey,
    private readonly onImplementation: (method: Method) => void,
  ) {}

  addClass(symbol: SourceClass): void {
    for (const parent of this.survey.traitsOf(symbol).lineage) {
      addTo(this.classes, parent, symbol);
      for (const method of this.methods.get(parent) ?? []) this.pair(symbol, method);
    }
  }

  addMethod(method: Method): void {
    addTo(this.methods, method.owner, method);
    for (const symbol of this.classes.get(method.owner) ?? []) this.pair(symbol, method);
  }

  private pair(symbol: SourceClass, method: Method): void {
    for (const each of this.survey.traitsOf(symbol).implementations(method)) this.onImplementation(each);
  }
}

/** A class's members, with the constructor that Java implies. */
export function allMembers(symbol: SourceClass): Member[] {
  return [...new Set([...symbol.members(), ...(symbol.kind === 'interface' ? [] : constructorsOf(symbol))])];
}

/**
 * All that can run from some entry points, by rapid type analysis: a call reaches the overrides of just those classes
 * that reached code makes instances of. Around that stands what TypeScript needs declared for the code to compile.
 */
export class Reach {
  /** What may run, and the classes whose constructors may. */
  readonly live = new Set<Unit>();
  /** The members that must exist, be it without their code. */
  readonly declared = new Set<Member>();
  /** The classes that must exist, be it without members. */
  readonly named = new Set<SourceClass>();
  /** The classes that may be loaded by their name. */
  readonly loadable = new Set<SourceClass>();
  private readonly created = new Set<SourceClass>();
  private readonly initialized = new Set<SourceClass>();
  private readonly called = new Set<Method>();
  private readonly reflected = new Set<SourceClass>();
  private readonly constructs = new Set<string>(['none']);
  private readonly loading: ClassLoading;
  private readonly calls: Pairing;
  private readonly obligations: Pairing;
  /** Steps wait here, as a chain of calls may be deeper than the stack. */
  private readonly steps: (() => void)[] = [];
  /** The unit whose needs are being followed, and for each that may run, the one that first led to it. */
  private current: Unit | undefined;
  private readonly causes = new Map<Unit, Unit | undefined>();

  constructor(private readonly survey: Survey) {
    this.calls = new Pairing(survey, (method) => this.run(method));
    this.obligations = new Pairing(survey, (method) => this.declare(method));
    this.loading = new ClassLoading(survey, (symbol) => this.load(symbol));
  }

  /** Adds what is reached from some members that are used from outside. */
  enter(members: Iterable<Member>): this {
    for (const member of members) {
      if (!member.isStatic) this.create(member.owner as SourceClass);
      this.use(member);
      this.run(member);
    }
    return this.settle();
  }

  /** Adds the declarations of some classes. */
  include(classes: readonly SourceClass[]): this {
    for (const symbol of classes) this.name(symbol);
    return this.settle();
  }

  /** Adds the classes that the user may name in place of one of Hadoop's, as with an option for the input format. */
  widen(): this {
    this.loading.widen();
    return this.settle();
  }

  /** Adds some classes that settings name. */
  configure(classes: readonly SourceClass[]): this {
    for (const symbol of classes) this.load(symbol);
    return this.settle();
  }

  /** Adds every part of some classes. */
  enterAll(classes: readonly SourceClass[]): this {
    for (const symbol of classes) this.initialize(symbol);
    return this.enter(classes.flatMap(allMembers));
  }

  /** The units that lead from an entry point to this one. */
  routeTo(unit: Unit): Unit[] {
    const route: Unit[] = [];
    for (let step: Unit | undefined = unit; step; step = this.causes.get(step)) route.push(step);
    return route.reverse();
  }

  private settle(): this {
    for (const step of this.steps) step();
    this.steps.length = 0;
    this.current = undefined;
    return this;
  }

  /** Has a step done once for an item. If the porter fails there, only that item is given up. */
  private once<T extends Unit | string>(done: Set<T>, item: T, step: () => void): void {
    if (done.has(item)) return;
    done.add(item);
    const cause = this.current;
    this.steps.push(() => {
      this.current = cause;
      try {
        step();
      } catch (error) {
        const node = typeof item === 'string' ? undefined : declarationAt(item);
        if (!node) throw error;
        this.survey.faults.set(node, messageOf(error));
      }
    });
  }

  private run(unit: Member | SyntaxNode): void {
    // A local class is translated whole, with the code around it.
    if (!(unit instanceof SyntaxNode) && (unit.owner as SourceClass).placement === 'local') return;
    this.once<Unit>(this.live, unit, () => {
      this.causes.set(unit, this.current);
      this.current = unit;
      if (!(unit instanceof SyntaxNode)) {
        this.declare(unit);
        for (const symbol of this.survey.signatureOf(unit)) this.mention(symbol);
        if (unit.kind === 'constructor') this.construct(unit.owner as SourceClass);
      }
      const needs = this.survey.of(unit);
      for (const symbol of needs.classes) this.mention(symbol);
      for (const symbol of needs.created) this.create(symbol);
      for (const member of needs.members) {
        if (needs.constants.has(member) || needs.inherited.has(member.name)) this.run(member);
        if (!needs.constants.has(member)) this.use(member);
      }
      for (const symbol of needs.literals) this.reflect(symbol);
      for (const symbol of needs.spelt) this.load(symbol);
      for (const main of needs.programs.flatMap((symbol) => methodsOf(symbol)).filter(isMain)) this.use(main);
      this.loading.add(unit, needs);
      this.once(this.constructs, needs.constructs, () => {
        for (const symbol of [...this.created, ...this.reflected]) this.constructReflectively(symbol);
      });
    });
  }

  private use(member: Member): void {
    if (member.isStatic) this.initialize(member.owner as SourceClass);
    if (member.kind === 'field' || !isVirtual(member)) {
      this.run(member);
      return;
    }
    this.declare(member);
    this.once(this.called, member, () => this.calls.addMethod(member));
  }

  private declare(member: Member): void {
    this.once(this.declared, member, () => {
      for (const symbol of [member.owner as SourceClass, ...this.survey.signatureOf(member)]) this.name(symbol);
      if (member.kind === 'method' && member.isAbstract) this.obligations.addMethod(member);
    });
  }

  private name(symbol: SourceClass): void {
    this.once(this.named, symbol, () => {
      for (const other of this.survey.signatureOf(symbol)) this.name(other);
      if (symbol.placement === 'inner' && symbol.outer) this.name(symbol.outer);
      if (symbol.kind === 'enum') this.initialize(symbol);
      this.obligations.addClass(symbol);
      for (const method of this.survey.traitsOf(symbol).callbacks()) this.declare(method);
    });
  }

  /** A SequenceFile names the classes of its records, so a Writable may be made where code only has its type. */
  private mention(symbol: SourceClass): void {
    this.name(symbol);
    if (this.survey.traitsOf(symbol).isWritable) this.reflect(symbol);
  }

  private initialize(symbol: SourceClass): void {
    this.once(this.initialized, symbol, () => {
      this.name(symbol);
      for (const parent of initializedBefore(symbol)) this.initialize(parent);
      if (symbol.placement === 'local') return;
      for (const unit of this.survey.traitsOf(symbol).staticInitializers()) this.run(unit);
      for (const method of methodsOf(symbol)) if (!method.node) this.run(method);
    });
  }

  /** One of a class's constructors runs, for an instance of its own or of a subclass. */
  private construct(symbol: SourceClass): void {
    this.once<Unit>(this.live, symbol, () => {
      this.causes.set(symbol, this.current);
      this.initialize(symbol);
      const args = symbol.supertypes().flatMap((type) => (type.kind === 'class' ? type.args : []));
      this.loading.addType(selfType(symbol));
      for (const other of classesIn(args)) this.mention(other);
      for (const member of this.survey.of(symbol).members) this.use(member);
      for (const field of fieldsOf(symbol)) if (!field.isStatic && mayAct(field)) this.run(field);
      for (const node of symbol.body) if (node.type === 'block') this.run(node);
    });
  }

  private create(symbol: SourceClass): void {
    this.name(symbol);
    if (symbol.node.has('abstract')) return;
    this.once(this.created, symbol, () => {
      const traits = this.survey.traitsOf(symbol);
      this.calls.addClass(symbol);
      for (const method of traits.callbacks()) this.run(method);
      for (const method of traits.essentials()) this.declare(method);
      this.constructReflectively(symbol);
    });
  }

  /** The class itself is in the hands of code that may make an instance. */
  private reflect(symbol: SourceClass): void {
    this.name(symbol);
    this.once(this.reflected, symbol, () => {
      if (symbol.kind === 'interface') return;
      this.initialize(symbol);
      this.constructReflectively(symbol);
    });
  }

  private constructReflectively(symbol: SourceClass): void {
    if (symbol.kind !== 'class' || symbol.placement !== 'static' || symbol.node.has('abstract')) return;
    const isReflected = this.reflected.has(symbol);
    // Hadoop, and `getClass().newInstance()`, make further instances of any class that has one.
    const takesPlain = isReflected || this.constructs.has('plain') || this.survey.traitsOf(symbol).isHadoops;
    for (const method of constructorsOf(symbol)) {
      const isFound = isReflected && (this.constructs.has('any') || readsCombinedPart(method));
      if (!(method.parameters.length === 0 ? takesPlain : isFound)) continue;
      this.run(method);
      this.create(symbol);
    }
  }

  private load(symbol: SourceClass): void {
    this.loadable.add(symbol);
    this.reflect(symbol);
  }
}
