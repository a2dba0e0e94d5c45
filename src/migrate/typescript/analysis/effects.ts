import { ts } from 'ts-morph';
import { closure } from '../../collections.js';
import {
  alternativesOf,
  argumentsOf,
  bindingsOf,
  type Call,
  descendants,
  enclosingFunction,
  type FunctionNode,
  functionOf,
  isAccess,
  isAssigned,
  isAssignment,
  isCall,
  isThis,
  receiverOf,
  unwrap,
  wrapped,
} from '../syntax.js';
import type { Api } from './api.js';
import type { Flow, Slot } from './flow.js';

function names(list: string): ReadonlySet<string> {
  return new Set(list.split(/\s+/));
}

// What is known of the methods of dualmr and JavaScript. Any other may change its object and keep its arguments.
/** They change and keep nothing, and their answer shares nothing with the object or the arguments. */
const ANSWERS =
  names(`toString compareTo compare compareRaw compareBytes equals hashCode getLength getExact getBigInt charAt
  copyBytes toStrings size isEmpty has contains containsKey includes indexOf join clone String Number str stringify
  format getName toUri getInt getLong getBoolean getFloat getDouble getTrimmed matcher decode readInt readLong Text`);
/** They change nothing, and may answer with the object, an argument or a part of those, or pass one to a function. */
const VIEWS = names(`get getBytes getOrDefault at slice find keys values entries keySet entrySet getKey getValue toArray
  forEach map flatMap filter some every cast nonNull from Map`);
/** They copy or write out their arguments. */
const COPIERS = names('append incrCounter');

/** What may happen to some objects, and to all that is in them. */
export interface Effects {
  /** The expressions that may give one of them. */
  uses: Set<ts.Expression>;
  /** The uses that may change one. */
  changes: ts.Expression[];
  /** The uses that put one in a field, or in a variable of another function. */
  stores: ts.Expression[];
  /** The uses that hand one to code that may do anything with it. */
  losses: ts.Expression[];
}

/** Follows objects under all their names. Given `code`, only uses in that count. */
export function effectsOn(api: Api, flow: Flow, objects: ts.Expression[], code?: ReadonlySet<ts.Node>): Effects {
  const tracer = new Tracer(api, flow);
  const counts = (use: ts.Expression): boolean => (code?.has(use) ?? true) && !api.isInert(use);
  const uses = closure(objects.filter(counts), (use) => tracer.follow(use).filter(counts));
  return { uses, changes: tracer.changes, stores: tracer.stores, losses: tracer.losses };
}

/** The reads of a variable or parameter, or of the names in its pattern. */
export function readsOf(flow: Flow, declaration: ts.VariableDeclaration | ts.ParameterDeclaration): ts.Expression[] {
  return bindingsOf(declaration).flatMap((binding) => flow.slotOf(binding).reads);
}

class Tracer {
  readonly changes: ts.Expression[] = [];
  readonly stores: ts.Expression[] = [];
  readonly losses: ts.Expression[] = [];

  constructor(
    private readonly api: Api,
    private readonly flow: Flow,
  ) {}

  /** Notes what one use does, and returns the expressions that it leads to. */
  follow(use: ts.Expression): ts.Expression[] {
    const node = wrapped(use);
    const { parent } = node;
    if (isAccess(parent)) return parent.expression === node ? this.throughMember(use, parent) : [];
    if (isCall(parent)) return parent.expression === node ? [parent] : this.throughCall(use, parent);
    if (ts.isVariableDeclaration(parent)) return readsOf(this.flow, parent);
    if (ts.isForOfStatement(parent) && ts.isVariableDeclarationList(parent.initializer))
      return readsOf(this.flow, parent.initializer.declarations[0]);
    if (ts.isArrayLiteralExpression(parent) || alternativesOf(parent).includes(node)) return [parent as ts.Expression];
    if (ts.isSpreadElement(parent) && ts.isArrayLiteralExpression(parent.parent)) return [parent.parent];
    if (isAssignment(parent) && parent.left === node) return [];
    const next = this.flow.useOf(use);
    if (next.is === 'stored') return this.throughSlot(use, next.slot);
    if (ts.isBinaryExpression(parent) && !isAssignment(parent)) return [parent];
    if (next.is === 'tested' || next.is === 'dropped' || ts.isTemplateSpan(parent)) return [];
    return this.lose(use);
  }

  private throughSlot(use: ts.Expression, slot: Slot): ts.Expression[] {
    const isOwnVariable = (declaration: ts.Node): boolean =>
      ts.isFunctionLike(declaration) ||
      (ts.isVariableDeclaration(declaration) && enclosingFunction(declaration) === enclosingFunction(use));
    if (!slot.declarations.every(isOwnVariable)) this.stores.push(use);
    // What a callback returns goes to the library that called it.
    const [declaration] = slot.declarations;
    if (ts.isExpression(declaration) && isCall(wrapped(declaration).parent))
      return [wrapped(declaration).parent as Call];
    // An object that holds it may be read as a whole.
    return ts.isObjectLiteralElement(wrapped(use).parent) ? [wrapped(use).parent.parent as ts.Expression] : slot.reads;
  }

  private throughMember(use: ts.Expression, access: ts.AccessExpression): ts.Expression[] {
    if (isAssigned(access)) return this.change(use);
    const own = this.bodiesOf(access).flatMap((fn) => descendants(fn).filter(isThis));
    const call = wrapped(access).parent;
    if (!isCall(call) || unwrap(call.expression) !== access) return [...own, access];
    const { home, name } = this.api.targetOf(call);
    if (home === 'user' && this.bodiesOf(access).length > 0) return own;
    if (home !== 'user' && ANSWERS.has(name)) return own;
    if (home !== 'user' && VIEWS.has(name)) return [...own, ...this.viewsBy(use, call)];
    return this.change(use);
  }

  private throughCall(use: ts.Expression, call: Call): ts.Expression[] {
    const index = argumentsOf(call).indexOf(wrapped(use));
    const { home, name, owner } = this.api.targetOf(call);
    const declared = ts.isNewExpression(call) || isThis(call.expression) ? this.flow.functionCalledBy(call) : undefined;
    // Behind one of the old API's interfaces may stand a class of the user's.
    const isCallback = name === 'collect' || (home === 'dualmr' && ['map', 'reduce'].includes(name));
    const isOpen = isCallback && !isThis(receiverOf(call));
    const functions = isOpen
      ? this.flow.methodsNamed(name)
      : declared
        ? [declared]
        : this.bodiesOf(unwrap(call.expression));
    const own = functions.flatMap(({ parameters }) => {
      const parameter = parameters[index] ?? parameters.findLast(({ dotDotDotToken }) => dotDotDotToken);
      if (parameter && ts.isParameterPropertyDeclaration(parameter, parameter.parent)) return this.lose(use);
      return parameter ? readsOf(this.flow, parameter) : [];
    });
    if (home === 'user' || declared) return functions.length > 0 ? own : this.lose(use);
    if (isCallback || ANSWERS.has(name) || COPIERS.has(name) || owner === 'console' || this.fillsText(call)) return own;
    if (VIEWS.has(name)) return [...own, ...this.viewsBy(use, call)];
    return this.lose(use);
  }

  /** The answer of a call, and the parameters of the functions that it is given. */
  private viewsBy(use: ts.Expression, call: Call): ts.Expression[] {
    const given = argumentsOf(call).map(unwrap);
    const passed = given
      .filter((each) => this.api.typeAt(each).getCallSignatures().length > 0)
      .flatMap((each) => {
        const functions = ts.isFunctionLike(each) ? [each] : this.bodiesOf(each);
        if (functions.length === 0) return this.lose(use);
        return functions.flatMap(({ parameters }) => parameters.flatMap((parameter) => readsOf(this.flow, parameter)));
      });
    return [call, ...passed];
  }

  private fillsText(call: Call): boolean {
    const callee = unwrap(call.expression);
    const isSet = ts.isPropertyAccessExpression(callee) && callee.name.text === 'set';
    return isSet && this.api.typeAt(callee.expression).getSymbol()?.name === 'Text';
  }

  /** The user's functions that a name may stand for. A variable counts only while it is sure to hold one. */
  private bodiesOf(name: ts.Expression): FunctionNode[] {
    return this.flow.declarationsNamedBy(name).flatMap((declaration): FunctionNode | [] => {
      const value = ts.isVariableDeclaration(declaration) && declaration.initializer;
      const fn = value ? unwrap(value) : (functionOf(declaration) ?? declaration);
      const isReplaced = this.flow.slotRead(name)?.targets.length;
      return ts.isFunctionLike(fn) && (fn as FunctionNode).body && !isReplaced ? fn : [];
    });
  }

  private change(use: ts.Expression): [] {
    this.changes.push(use);
    return [];
  }

  private lose(use: ts.Expression): [] {
    this.losses.push(use);
    return [];
  }
}
