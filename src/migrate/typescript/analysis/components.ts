import { ts } from 'ts-morph';
import type { Callback } from '../../../api-map/callbacks.js';
import { closure } from '../../collections.js';
import { calleeOf, enclosingFunction, type FunctionNode, functionOf, hasModifier, nameOf, wrapped } from '../syntax.js';
import type { Api } from './api.js';
import { callbackNamed, ROLE_OF_INTERFACE, ROLES, type Role } from './callbacks.js';

export type ComponentNode = ts.ClassLikeDeclaration | ts.ObjectLiteralExpression;

/** A class of the user's that the runtime calls through the old API, or a base class of one. */
export class Component {
  /** More than one for a class that serves, or is the base of, both a mapper and a reducer. */
  roles: Role[] = [];
  base: Component | undefined;
  readonly derived: Component[] = [];

  constructor(
    readonly node: ComponentNode,
    readonly symbol: ts.Symbol,
  ) {}

  get role(): Role {
    return this.roles[0];
  }

  get name(): string {
    return nameOf(this.node) ?? nameOf(this.node.parent) ?? 'the anonymous class';
  }

  /** The instance members. */
  get members(): ts.NamedDeclaration[] {
    const all = ts.isClassLike(this.node) ? this.node.members : this.node.properties;
    return [...all].filter((member) => !hasModifier(member, ts.ModifierFlags.Static));
  }

  /** What the class extends. */
  get extended(): ts.ExpressionWithTypeArguments | undefined {
    return this.heritage(ts.SyntaxKind.ExtendsKeyword)[0];
  }

  get implemented(): readonly ts.ExpressionWithTypeArguments[] {
    return this.heritage(ts.SyntaxKind.ImplementsKeyword);
  }

  get ownConstructor(): ts.ConstructorDeclaration | undefined {
    return this.members.filter(ts.isConstructorDeclaration).find(({ body }) => body);
  }

  /** This class and the user's classes above it, nearest first. */
  get chain(): Component[] {
    return [this, ...(this.base?.chain ?? [])];
  }

  /** This class and all below it. */
  get subtree(): Component[] {
    return [...closure<Component>([this], ({ derived }) => derived)];
  }

  member(name: string): ts.NamedDeclaration | undefined {
    return this.members.findLast((member) => nameOf(member) === name);
  }

  method(name: string): FunctionNode | undefined {
    const member = this.member(name);
    return member && functionOf(member);
  }

  /** The user's own definitions of a method, in this class and above. */
  definitions(name: string): FunctionNode[] {
    return this.chain.flatMap((link) => link.method(name) ?? []);
  }

  private heritage(keyword: ts.SyntaxKind): readonly ts.ExpressionWithTypeArguments[] {
    const clauses = ts.isClassLike(this.node) ? this.node.heritageClauses : undefined;
    return clauses?.find(({ token }) => token === keyword)?.types ?? [];
  }
}

/** A method of the user's that the runtime calls. */
export interface CallbackMethod {
  component: Component;
  member: ts.NamedDeclaration;
  fn: FunctionNode;
  name: string;
  callback: Callback;
}

const RETURNED_BY: ReadonlyMap<string | undefined, Role> = new Map([
  ['getRecordReader', 'reader'],
  ['getRecordWriter', 'writer'],
]);

/** Finds the components: by what they implement, by what they extend, and by the setters that they are passed to. */
export class Components {
  readonly all: Component[];
  readonly callbacks = new Map<ts.Node, CallbackMethod>();
  private readonly bySymbol = new Map<ts.Symbol, Component>();
  private readonly byNode: Map<ts.Node, Component>;

  constructor(
    private readonly api: Api,
    nodes: readonly ts.Node[],
  ) {
    for (const node of nodes) this.admit(node);
    const candidates = [...this.bySymbol.values()];
    for (const component of candidates) {
      component.base = component.extended && this.of(api.classAt(component.extended.expression));
      component.base?.derived.push(component);
    }
    const used = this.rolesByUse(nodes);
    const own = new Map(candidates.map((each) => [each, this.ownRoles(each, used.get(each) ?? [])]));
    for (const component of candidates) {
      const roles = new Set([...component.chain, ...component.subtree].flatMap((each) => own.get(each) ?? []));
      if (roles.size > 1) roles.delete('configurable');
      component.roles = (Object.keys(ROLES) as Role[]).filter((role) => roles.has(role));
      if (roles.size === 0) this.bySymbol.delete(component.symbol);
    }
    this.all = [...this.bySymbol.values()];
    this.byNode = new Map(this.all.map((component) => [component.node, component]));
    for (const component of this.all) this.findCallbacks(component);
  }

  of(symbol: ts.Symbol | undefined): Component | undefined {
    return symbol && this.bySymbol.get(symbol);
  }

  declaredBy(node: ts.Node): Component | undefined {
    return this.byNode.get(node);
  }

  /** The component in whose text a node lies. */
  around(node: ts.Node): Component | undefined {
    const found = ts.findAncestor(node, (link) => this.byNode.has(link));
    return found && this.byNode.get(found);
  }

  /** The callback in whose text a node lies. */
  callbackAround(node: ts.Node): CallbackMethod | undefined {
    const found = ts.findAncestor(node, (link) => this.callbacks.has(link));
    return found && this.callbacks.get(found);
  }

  /** The callback that a call such as `super.map(…)` goes to. */
  calledBy(call: ts.Node): Callback | undefined {
    const callee = calleeOf(call);
    if (!callee) return undefined;
    const symbol = this.api.typeAt(callee.expression).getSymbol();
    const viaSuper = callee.expression.kind === ts.SyntaxKind.SuperKeyword;
    const roles = (viaSuper ? this.around(call) : this.of(symbol))?.roles ?? this.declaredRoles(symbol);
    return roles.map((role) => callbackNamed(role, callee.name.text)).find(Boolean);
  }

  private admit(node: ts.Node): void {
    const mayBeStream =
      ts.isObjectLiteralExpression(node) && node.properties.some((property) => nameOf(property) === 'close');
    if (!ts.isClassLike(node) && !mayBeStream) return;
    const symbol = this.api.checker.getTypeAtLocation(node).getSymbol();
    if (symbol && !this.api.lineage(symbol).some((link) => this.api.isNewOnly(link)))
      this.bySymbol.set(symbol, new Component(node as ComponentNode, symbol));
  }

  private declaredRoles(symbol: ts.Symbol | undefined): Role[] {
    return this.api.lineage(symbol).flatMap((link) => ROLE_OF_INTERFACE.get(this.api.oldOnlyName(link) ?? '') ?? []);
  }

  private ownRoles(component: Component, used: Role[]): Role[] {
    const { node, symbol } = component;
    const expected = ts.isClassLike(node) ? undefined : this.api.checker.getContextualType(node);
    const declared = this.declaredRoles(expected ? this.api.plain(expected).getSymbol() : symbol);
    const has = (role: Role): boolean => component.definitions(ROLES[role].mark).length > 0;
    const names = this.api.lineage(symbol).map((link) => this.api.oldOnlyName(link));
    const takesCollector = (role: Role): boolean =>
      ts.isClassLike(node) &&
      component.method(ROLES[role].mark)?.parameters[2] !== undefined &&
      this.api.oldTypeName(this.api.typeAt(component.method(ROLES[role].mark)?.parameters[2] as ts.Node)) ===
        'OutputCollector';
    const evident = (['mapper', 'reducer'] as const).filter((role) =>
      names.includes('MapReduceBase') ? has(role) && declared.length === 0 : takesCollector(role),
    );
    const configurable: Role[] = names.includes('JobConfigurable') ? ['configurable'] : [];
    return [...declared, ...evident, ...used.filter(has), ...configurable];
  }

  /** JavaScript declares no interfaces, so there a class is known by where it goes. */
  private rolesByUse(nodes: readonly ts.Node[]): Map<Component, Role[]> {
    const found = new Map<Component, Role[]>();
    const add = (symbol: ts.Symbol | undefined, role: Role): void => {
      const component = this.of(symbol);
      if (component) found.set(component, [...(found.get(component) ?? []), role]);
    };
    for (const node of nodes) {
      const setter = calleeOf(node)?.name.text;
      for (const [role, { setters }] of setter ? Object.entries(ROLES) : []) {
        if (!setters.includes(setter as string)) continue;
        for (const given of (node as ts.CallExpression).arguments) add(this.api.classAt(given), role as Role);
      }
      if (!ts.isObjectLiteralExpression(node) && !ts.isNewExpression(node)) continue;
      const fn = ts.isReturnStatement(wrapped(node).parent) ? enclosingFunction(node) : undefined;
      const role =
        fn &&
        ts.isMethodDeclaration(fn) &&
        this.of(this.api.typeAt(fn.parent).getSymbol()) &&
        RETURNED_BY.get(nameOf(fn));
      if (role) add(this.api.typeAt(node).getSymbol(), role);
    }
    return found;
  }

  private findCallbacks(component: Component): void {
    for (const member of component.members) {
      const [name, fn] = [nameOf(member) ?? '', functionOf(member)];
      const callback = component.roles.map((role) => callbackNamed(role, name)).find(Boolean);
      if (fn && callback) this.callbacks.set(fn, { component, member, fn, name, callback });
    }
  }
}
