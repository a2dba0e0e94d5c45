import { ts } from 'ts-morph';
import { merges } from '../../../api-map/callbacks.js';
import { closure, ensure } from '../../collections.js';
import {
  alternativesOf,
  argumentsOf,
  type Call,
  calleeOf,
  enclosingFunction,
  isAssignment,
  isCall,
  isFreeName,
  isNullish,
  isOperation,
  leavesOf,
  nameOf,
  unwrap,
  wrapped,
} from '../syntax.js';
import type { Api } from './api.js';
import type { Components } from './components.js';

/**
 * A place in the user's code that holds a value: a variable, field or parameter, or what a function returns. Places
 * that must agree, such as a parameter and the one that it overrides, are one slot.
 */
export class Slot {
  /** For a return value, the function. */
  readonly declarations: ts.Node[] = [];
  /** The expressions that give its value. */
  readonly reads: ts.Expression[] = [];
  /** The expressions whose value it is given. */
  readonly writes: ts.Expression[] = [];
  /** The left sides of assignments to it. */
  readonly targets: ts.Expression[] = [];
  /** The old API's type of what it holds, be that declared or inferred. */
  kind: string | undefined;
}

/** What happens to the value of an expression. */
export type Use =
  | { is: 'stored'; slot: Slot }
  | { is: 'member'; access: ts.PropertyAccessExpression }
  | { is: 'argument'; call: Call; index: number }
  | { is: 'iterated' | 'tested' | 'dropped' | 'unknown' };

/** Follows values through the user's code, with or without type annotations. */
export class Flow {
  readonly slots = new Set<Slot>();
  /** Each expression that gives a value of one of the old API's types. */
  readonly kinds = new Map<ts.Expression, string>();
  private readonly byDeclaration = new Map<ts.Node, Slot>();
  private readonly byRead = new Map<ts.Node, Slot>();
  private readonly files: Set<ts.SourceFile>;
  private readonly methods = new Map<string | undefined, ts.MethodDeclaration[]>();
  private readonly checker: ts.TypeChecker;

  constructor(
    private readonly api: Api,
    private readonly components: Components,
    nodes: readonly ts.Node[],
  ) {
    this.checker = api.checker;
    this.files = new Set(nodes.filter(ts.isSourceFile));
    for (const method of nodes.filter(ts.isMethodDeclaration))
      ensure(this.methods, nameOf(method), () => []).push(method);
    for (const node of nodes) this.joinRelatives(node);
    const values = nodes.filter(isValue);
    for (const value of values) this.connect(value);
    this.inferKinds(values);
  }

  /** The slot that an expression reads. */
  slotRead(expression: ts.Expression): Slot | undefined {
    return this.byRead.get(unwrap(expression));
  }

  /** The slot that an expression's value goes into. */
  storedIn(expression: ts.Expression): Slot | undefined {
    const use = this.useOf(expression);
    return use.is === 'stored' ? use.slot : undefined;
  }

  slotOf(declaration: ts.Node): Slot {
    return ensure(this.byDeclaration, declaration, () => {
      const slot = new Slot();
      slot.declarations.push(declaration);
      this.slots.add(slot);
      return slot;
    });
  }

  kindOf(expression: ts.Expression): string | undefined {
    return leavesOf(expression)
      .map((leaf) => this.kinds.get(leaf))
      .find(Boolean);
  }

  valuesOfKind(kind: string): ts.Expression[] {
    return [...this.kinds].filter((entry) => entry[1] === kind).map(([value]) => value);
  }

  slotsOfKind(kind: string): Slot[] {
    return [...this.slots].filter((slot) => slot.kind === kind);
  }

  /** The expressions where a value may have started: those that no assignment leads back from. */
  originsOf(expression: ts.Expression, via?: ReadonlySet<ts.Node>): ts.Expression[] {
    const writesTo = (each: ts.Expression): ts.Expression[] => this.writesTo(this.slotRead(each), via);
    return [...closure(leavesOf(expression), writesTo)].filter((each) => writesTo(each).length === 0);
  }

  /** What a slot is given. Of a parameter's arguments, only those of the calls in `via` count, if there are any. */
  writesTo(slot: Slot | undefined, via?: ReadonlySet<ts.Node>): ts.Expression[] {
    const all = slot?.writes ?? [];
    const passed = via ? all.filter((write) => via.has(wrapped(write).parent)) : [];
    return passed.length > 0 && slot?.targets.length === 0 ? passed : all;
  }

  /** An expression, and all others that may give the same value later. */
  reachOf(expression: ts.Expression): Set<ts.Expression> {
    return closure([expression], (each) => this.storedIn(each)?.reads ?? []);
  }

  /** The text of an expression that can only be one string. */
  constantOf(expression: ts.Expression | undefined): string | undefined {
    if (!expression) return undefined;
    const type = this.checker.getTypeAtLocation(expression);
    if (type.isStringLiteral()) return type.value;
    const origins = this.originsOf(expression);
    return origins.length === 1 && ts.isStringLiteralLike(origins[0]) ? origins[0].text : undefined;
  }

  /** Whether a slot keeps the value that it starts with. */
  isConstant(slot: Slot | undefined): slot is Slot {
    return (
      slot?.targets.length === 0 &&
      slot.declarations.every((node) => ts.isVariableDeclaration(node) || ts.isParameter(node))
    );
  }

  useOf(expression: ts.Expression): Use {
    const node = wrapped(expression);
    const { parent } = node;
    const stored = (declaration: ts.Node | undefined): Use =>
      declaration ? { is: 'stored', slot: this.slotOf(declaration) } : { is: 'unknown' };

    if (alternativesOf(parent).includes(node)) return this.useOf(parent as ts.Expression);
    if (ts.isArrayLiteralExpression(parent)) return stored(loopVariableOver(parent));
    if (ts.isPropertyAccessExpression(parent)) return { is: 'member', access: parent };
    if (ts.isExpressionStatement(parent) || ts.isVoidExpression(parent)) return { is: 'dropped' };
    if (isTest(parent)) return { is: 'tested' };
    if (ts.isForOfStatement(parent) || ts.isSpreadElement(parent) || ts.isYieldExpression(parent))
      return { is: 'iterated' };
    if (ts.isVariableDeclaration(parent) && !ts.isIdentifier(parent.name))
      return { is: ts.isArrayBindingPattern(parent.name) ? 'iterated' : 'unknown' };
    if (ts.isShorthandPropertyAssignment(parent) || (parent as ts.VariableDeclaration).initializer === node)
      return stored(parent);
    if (isAssignment(parent)) return stored(this.declarationAt(unwrap(parent.left)));
    if (ts.isReturnStatement(parent) || ts.isArrowFunction(parent)) return stored(enclosingFunction(node));
    if (!isCall(parent) || parent.expression === node) return { is: 'unknown' };
    const index = argumentsOf(parent).indexOf(node);
    const parameter = this.functionCalledBy(parent)?.parameters.filter((each) => nameOf(each) !== 'this')[index];
    const plain = parameter && !parameter.dotDotDotToken && ts.isIdentifier(parameter.name);
    return plain ? stored(parameter) : { is: 'argument', call: parent, index };
  }

  /** The user's function that a call goes to. Calls of callbacks are the old API's business, and have none. */
  functionCalledBy(call: Call): ts.SignatureDeclaration | undefined {
    if (this.components.calledBy(call)) return undefined;
    const callee = calleeOf(call);
    if (callee && this.api.typeAt(callee.expression).flags & ts.TypeFlags.Any) {
      const slots = this.methods.get(callee.name.text) ?? [];
      const only = new Set(slots.map((method) => this.slotOf(method))).size === 1;
      const isUsers = this.originsOf(callee.expression).some((origin) =>
        this.isOwn(this.api.typeAt(origin).symbol?.declarations?.[0]),
      );
      return only && isUsers && !this.components.callbacks.has(slots[0]) ? slots[0] : undefined;
    }
    const declaration = this.checker.getResolvedSignature(call)?.declaration;
    return this.isOwn(declaration) && !ts.isJSDocSignature(declaration) ? declaration : undefined;
  }

  /** The user's methods of this name, in any class or object. */
  methodsNamed(name: string): ts.MethodDeclaration[] {
    return this.methods.get(name) ?? [];
  }

  /** The declarations that a name may stand for in the user's code, with those that override or implement them. */
  declarationsNamedBy(name: ts.Node): ts.Node[] {
    const declarations: ts.Node[] = this.api.symbolAt(name)?.declarations ?? [];
    const own = declarations.filter((each) => this.isOwn(each));
    if (own.length > 0) return own.flatMap((each) => this.byDeclaration.get(each)?.declarations ?? each);
    return declarations.length === 0 && ts.isPropertyAccessExpression(name) ? this.methodsNamed(name.name.text) : [];
  }

  /** The type that a slot is declared or inferred to have. */
  typeOf(slot: Slot): ts.Type {
    const [declaration] = slot.declarations;
    const signature = ts.isFunctionLike(declaration) && this.checker.getSignatureFromDeclaration(declaration);
    return signature ? signature.getReturnType() : this.checker.getTypeAtLocation(declaration);
  }

  /** The slot whose type a type node gives, alone or as one side of a union or promise. */
  slotTypedBy(type: ts.Node): Slot | undefined {
    const { parent } = type;
    const isPromise = ts.isTypeReferenceNode(parent) && this.api.symbolAt(parent.typeName)?.name === 'Promise';
    if (isPromise || ts.isUnionTypeNode(parent) || ts.isParenthesizedTypeNode(parent)) return this.slotTypedBy(parent);
    if (!ts.isJSDocTypeExpression(parent))
      return (parent as ts.VariableDeclaration).type === type ? this.byDeclaration.get(parent) : undefined;
    const tag = parent.parent;
    const host = tag.parent.parent;
    const owner = ts.isVariableStatement(host) ? host.declarationList.declarations[0] : host;
    return this.byDeclaration.get(ts.isJSDocParameterTag(tag) ? (this.declarationAt(tag.name) ?? tag) : owner);
  }

  private isOwn<T extends ts.Node>(node: T | undefined): node is T {
    return node !== undefined && this.files.has(node.getSourceFile());
  }

  private declarationAt(name: ts.Node): ts.Node | undefined {
    return this.declarationOf(this.api.symbolAt(name));
  }

  private declarationOf(symbol: ts.Symbol | undefined): ts.Node | undefined {
    const declaration = symbol?.valueDeclaration;
    const isCode =
      declaration && (ts.isClassLike(declaration) || ts.isFunctionLike(declaration) || ts.isSourceFile(declaration));
    return this.isOwn(declaration) && (!isCode || ts.isGetAccessor(declaration)) ? declaration : undefined;
  }

  private connect(value: ts.Expression): void {
    const source = ts.isCallExpression(value) ? this.functionCalledBy(value) : this.declarationAt(value);
    const slot = source && this.slotOf(source);
    if (isAssignment(value.parent) && value.parent.left === value) {
      slot?.targets.push(value);
      return;
    }
    slot?.reads.push(value);
    if (slot) this.byRead.set(value, slot);
    const use = this.useOf(value);
    if (use.is === 'stored' && !isNullish(value)) use.slot.writes.push(value);
  }

  /** Joins a declaration with those that it overrides, implements, overloads or is passed as. */
  private joinRelatives(node: ts.Node): void {
    if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent)) {
      const property = this.api.typeAt(node.parent).getProperty((node.propertyName ?? node.name).getText());
      this.join(node, this.declarationOf(property));
    }
    if (this.components.callbacks.has(node)) return;
    const name = ts.isClassElement(node) || ts.isObjectLiteralElement(node) ? nameOf(node) : undefined;
    if (name) {
      const owner = node.parent;
      const expected = ts.isObjectLiteralExpression(owner) && this.checker.getContextualType(owner);
      const types = expected
        ? [this.api.plain(expected)]
        : this.api
            .lineage(this.api.typeAt(owner).getSymbol())
            .map((link) => this.checker.getDeclaredTypeOfSymbol(link));
      for (const other of types.flatMap((type) => type.getProperty(name)?.declarations ?? [])) this.join(node, other);
    }
    if (ts.isFunctionDeclaration(node) && node.name)
      for (const other of this.api.symbolAt(node.name)?.declarations ?? []) this.join(node, other);
    if (ts.isConstructorDeclaration(node))
      for (const other of node.parent.members.filter(ts.isConstructorDeclaration)) this.join(node, other);
    if (isValue(node) && !ts.isLiteralExpression(node) && !(isCall(node.parent) && node.parent.expression === node)) {
      const [given] = this.checker.getTypeAtLocation(node).getCallSignatures();
      const expected = given && this.checker.getContextualType(node);
      if (expected) this.join(given.declaration, this.api.plain(expected).getCallSignatures()[0]?.declaration);
    }
  }

  private join(one: ts.Node | undefined, other: ts.Node | undefined): void {
    if (!this.isOwn(one) || !this.isOwn(other)) return;
    const [kept, merged] = [this.slotOf(one), this.slotOf(other)];
    if (kept === merged) return;
    for (const declaration of merged.declarations) this.byDeclaration.set(declaration, kept);
    kept.declarations.push(...merged.declarations);
    this.slots.delete(merged);
    if (ts.isFunctionLike(one) && ts.isFunctionLike(other))
      for (const [i, parameter] of one.parameters.entries()) this.join(parameter, other.parameters[i]);
  }

  /** Starts from the types and the callbacks' parameters, and spreads to the slots that have no type of their own. */
  private inferKinds(values: ts.Expression[]): void {
    const kindOfType = (type: ts.Type): string | undefined => {
      const name = this.api.oldTypeName(type);
      return name === 'Progressable' ? 'Reporter' : name;
    };
    for (const slot of this.slots) slot.kind = kindOfType(this.typeOf(slot));
    for (const { fn, callback } of this.components.callbacks.values()) {
      for (const [i, parameter] of callback.parameters.entries()) {
        if (fn.parameters[i] && (merges(parameter) || parameter === 'ValueIterator'))
          this.slotOf(fn.parameters[i]).kind = parameter;
      }
    }
    for (const { role, members } of this.components.all) {
      for (const method of role === 'committer' ? members.filter(ts.isMethodDeclaration) : []) {
        const owner = /^(?:setup|commit|abort|cleanup|needs)(Job|Task)/.exec(nameOf(method) ?? '')?.[1];
        if (owner && method.parameters[0])
          this.slotOf(method.parameters[0]).kind = owner === 'Job' ? 'JobContext' : 'TaskAttemptContext';
      }
    }
    for (const value of values) {
      if (isAssignment(value.parent) && value.parent.left === value) continue;
      const kind = this.byRead.get(value)?.kind ?? kindOfType(this.checker.getTypeAtLocation(value));
      if (kind) this.kinds.set(value, kind);
    }
    const { Any, Never } = ts.TypeFlags;
    for (const [value, kind] of this.kinds) {
      const use = this.useOf(value);
      const call = use.is === 'member' && use.access.parent;
      const result = call && isCall(call) && RESULTS.get(`${kind}.${use.access.name.text}`);
      if (result) this.kinds.set(call, result);
      if (use.is !== 'stored' || use.slot.kind || !(this.api.plain(this.typeOf(use.slot)).flags & (Any | Never)))
        continue;
      use.slot.kind = kind;
      for (const read of use.slot.reads) this.kinds.set(read, kind);
    }
  }
}

/** What the old API's methods return, for receivers that have no declared type. */
const RESULTS: ReadonlyMap<string, string> = new Map([
  ['JobContext.getJobConf', 'JobConf'],
  ['JobContext.getConfiguration', 'JobConf'],
  ['TaskAttemptContext.getJobConf', 'JobConf'],
  ['TaskAttemptContext.getConfiguration', 'JobConf'],
  ['RunningJob.getConfiguration', 'JobConf'],
  ['JobClient.submitJob', 'RunningJob'],
  ['MultipleOutputs.getCollector', 'OutputCollector'],
]);

/** Whether a node is an expression that gives a value itself, rather than passing one on or naming a declaration. */
function isValue(node: ts.Node): node is ts.Expression {
  if (!ts.isExpression(node) || unwrap(node) !== node || alternativesOf(node).length > 0) return false;
  if (node.flags & ts.NodeFlags.JSDoc || ts.isPartOfTypeNode(node) || ts.isExpressionWithTypeArguments(node))
    return false;
  if (ts.isShorthandPropertyAssignment(node.parent)) return true;
  if (!ts.isIdentifier(node)) return (node.parent as ts.NamedDeclaration).name !== node;
  return isFreeName(node) && (node.parent as ts.NamedDeclaration).name !== node && !ts.isQualifiedName(node.parent);
}

/** The `each` of `for (const each of list)`. */
function loopVariableOver(list: ts.Expression): ts.Node | undefined {
  const loop = wrapped(list).parent;
  const variable =
    ts.isForOfStatement(loop) && ts.isVariableDeclarationList(loop.initializer) && loop.initializer.declarations[0];
  return variable && ts.isIdentifier(variable.name) ? variable : undefined;
}

function isTest(node: ts.Node): boolean {
  const { SyntaxKind: kind } = ts;
  return (
    ts.isIfStatement(node) ||
    ts.isWhileStatement(node) ||
    ts.isConditionalExpression(node) ||
    ts.isPrefixUnaryExpression(node) ||
    ts.isTypeOfExpression(node) ||
    isOperation(node, kind.AmpersandAmpersandToken, kind.EqualsEqualsToken, kind.EqualsEqualsEqualsToken) ||
    isOperation(node, kind.ExclamationEqualsToken, kind.ExclamationEqualsEqualsToken)
  );
}
