import { ts } from 'ts-morph';
import type { Api } from '../analysis/api.js';
import type { Flow } from '../analysis/flow.js';
import { argumentsOf, type FunctionNode, isAssignment, isCall, isThis, nameOf, unwrap } from '../syntax.js';
import { ownMethod, type Range, rangeOf } from './key-fields.js';
import { type Ask, compared, derived, isTrue, operate, type Piece, signOf, type Term, Unprovable } from './terms.js';

const MAX_DEPTH = 12;

/** The library's methods that give a Writable's whole content, so that comparing their answers compares the Writables. */
const CONTENT = ['get', 'getExact', 'getBigInt', 'toString'];

/** The variables of one call. `this` is under `undefined`. */
type Frame = Map<ts.Node | undefined, Term>;

/** Runs a comparison of two keys that are not known. How their pieces compare is up to `ask`. */
export class Comparison {
  private depth = 0;

  constructor(
    private readonly api: Api,
    private readonly flow: Flow,
    private readonly key: { cls: ts.Symbol; fields: ReadonlyMap<string, Range> | undefined },
    private readonly ask: Ask,
  ) {}

  /** The keys' own `compareTo`. */
  naturally(): Term {
    return this.compareTo(this.wholeKey(0), this.wholeKey(1));
  }

  /** A method of a comparator. */
  through(comparator: ts.Symbol, method: 'compare' | 'compareRaw'): Term {
    const self: Piece = { is: 'piece', side: undefined, path: 'comparator', range: 'any', cls: comparator };
    const bytes = (side: 0 | 1): Piece[] =>
      ['bytes', 'start', 'length'].map((path) => ({ is: 'piece', side, path, range: 'int' }));
    const given = method === 'compare' ? [this.wholeKey(0), this.wholeKey(1)] : [...bytes(0), ...bytes(1)];
    const fn = ownMethod(this.api, comparator, method);
    return fn ? this.run(fn, self, given) : this.inherited(self, method, given);
  }

  private wholeKey(side: 0 | 1): Piece {
    return { is: 'piece', side, path: '', range: this.key.fields?.get('') ?? 'any', cls: this.key.cls, isObject: true };
  }

  /** What the library's base classes do. Those that have their own `compareRaw` are proved to be of the key's class. */
  private inherited(self: Piece, method: string, given: Term[]): Term {
    if (method === 'compare') return this.compareTo(given[0], given[1]);
    const paths = given.map((each) => (each.is === 'piece' ? `${each.path}${each.side}` : '')).join();
    const isSwapped = paths === 'bytes1,start1,length1,bytes0,start0,length0';
    if (!isSwapped && paths !== 'bytes0,start0,length0,bytes1,start1,length1') throw new Unprovable();
    const keys = isSwapped ? [this.wholeKey(1), this.wholeKey(0)] : [this.wholeKey(0), this.wholeKey(1)];
    const fn = self.cls && ownMethod(this.api, self.cls, 'compare');
    // Whether the base calls it depends on which base that is.
    if (fn) throw new Unprovable();
    return this.compareTo(keys[0], keys[1]);
  }

  private compareTo(one: Term, other: Term): Term {
    if (one.is !== 'piece') throw new Unprovable();
    const fn = one.cls && ownMethod(this.api, one.cls, 'compareTo');
    if (fn) return this.run(fn, one, [other]);
    const isKnown =
      !one.isObject || this.api.lineage(one.cls).some((link) => rangeOf(link.name) && this.api.isCurrent(link));
    if (!isKnown) throw new Unprovable();
    return compared(this.ask, one, other, 'totally');
  }

  private run(fn: FunctionNode, self: Term | undefined, given: Term[]): Term {
    if (!fn.body || this.depth > MAX_DEPTH) throw new Unprovable();
    const frame: Frame = new Map(self ? [[undefined, self]] : []);
    this.depth++;
    try {
      for (const [i, parameter] of fn.parameters.entries()) this.bind(parameter, given[i], frame);
      const result = ts.isBlock(fn.body) ? this.execute(fn.body, frame) : this.evaluate(fn.body, frame);
      if (!result) throw new Unprovable();
      return result;
    } finally {
      this.depth--;
    }
  }

  private bind(
    declaration: ts.VariableDeclaration | ts.ParameterDeclaration | ts.BindingElement,
    value: Term | undefined,
    frame: Frame,
  ): void {
    const { name } = declaration;
    if (!value || (declaration as ts.BindingElement).dotDotDotToken) throw new Unprovable();
    if (ts.isIdentifier(name)) frame.set(declaration, value);
    else {
      for (const [i, element] of name.elements.entries()) {
        if (!ts.isBindingElement(element)) continue;
        if (element.initializer) throw new Unprovable();
        const property = ts.isObjectBindingPattern(name) && (element.propertyName ?? element.name);
        if (property && !ts.isIdentifier(property)) throw new Unprovable();
        const item = value.is === 'list' && !property ? value.items[i] : undefined;
        this.bind(element, item ?? this.member(value, property ? property.text : `${i}`, element.name), frame);
      }
    }
  }

  /** Returns what the statement returns, if it does. */
  private execute(statement: ts.Statement, frame: Frame): Term | undefined {
    if (ts.isReturnStatement(statement) && statement.expression) return this.evaluate(statement.expression, frame);
    if (ts.isIfStatement(statement)) {
      const taken = isTrue(this.evaluate(statement.expression, frame))
        ? statement.thenStatement
        : statement.elseStatement;
      return taken && this.execute(taken, frame);
    }
    if (ts.isBlock(statement)) {
      let result: Term | undefined;
      for (const each of statement.statements) result ??= this.execute(each, frame);
      return result;
    }
    if (ts.isVariableStatement(statement)) {
      for (const each of statement.declarationList.declarations)
        this.bind(each, each.initializer && this.evaluate(each.initializer, frame), frame);
      return undefined;
    }
    const step = ts.isExpressionStatement(statement) && statement.expression;
    const isPlain = step && isAssignment(step) && step.operatorToken.kind === ts.SyntaxKind.EqualsToken;
    const variable = isPlain && this.api.symbolAt(step.left)?.valueDeclaration;
    if (!variable || !frame.has(variable)) throw new Unprovable();
    frame.set(variable, this.evaluate(step.right, frame));
    return undefined;
  }

  private evaluate(expression: ts.Expression, frame: Frame): Term {
    const node = unwrap(expression);
    const value = (each: ts.Expression): Term => this.evaluate(each, frame);
    const { SyntaxKind: kind } = ts;
    if (ts.isNumericLiteral(node)) return { is: 'number', value: Number(node.text) };
    if (ts.isBigIntLiteral(node)) return { is: 'number', value: Number.parseInt(node.text, 10) };
    if (ts.isStringLiteralLike(node) || ts.isRegularExpressionLiteral(node))
      return { is: 'piece', side: undefined, path: JSON.stringify(node.text), range: 'text' };
    if (ts.isArrayLiteralExpression(node)) return { is: 'list', items: node.elements.map(value) };
    if (ts.isConditionalExpression(node)) return value(isTrue(value(node.condition)) ? node.whenTrue : node.whenFalse);
    if (ts.isPropertyAccessExpression(node)) return this.member(value(node.expression), node.name.text, node);
    if (ts.isElementAccessExpression(node))
      return derived('[]', [value(node.expression), value(node.argumentExpression)], this.shapeOf(node));
    if (isCall(node)) return this.call(node, frame);
    if (ts.isPrefixUnaryExpression(node) && node.operator === kind.ExclamationToken)
      return { is: 'number', value: isTrue(value(node.operand)) ? 0 : 1 };
    if (ts.isPrefixUnaryExpression(node) && node.operator === kind.MinusToken)
      return operate(this.ask, kind.AsteriskToken, value(node.operand), { is: 'number', value: -1 });
    if (ts.isBinaryExpression(node)) {
      const [operator, left] = [node.operatorToken.kind, value(node.left)];
      if (operator === kind.BarBarToken) return isTrue(left) ? left : value(node.right);
      if (operator === kind.AmpersandAmpersandToken) return isTrue(left) ? value(node.right) : left;
      return operate(this.ask, operator, left, value(node.right));
    }
    const declaration = ts.isIdentifier(node) ? this.api.symbolAt(node)?.valueDeclaration : undefined;
    const known = isThis(node) || declaration ? frame.get(declaration) : undefined;
    if (known) return known;
    if (!declaration || this.flow.slotRead(node)?.targets.length) throw new Unprovable();
    const type = this.api.typeAt(node);
    if (type.isNumberLiteral()) return { is: 'number', value: type.value };
    return { is: 'piece', side: undefined, path: placeOf(declaration), ...this.shapeOf(node) };
  }

  private member(object: Term, name: string, at: ts.Node): Term {
    if (object.is !== 'piece') throw new Unprovable();
    const getter = object.cls && ownMethod(this.api, object.cls, name);
    if (getter) return this.run(getter, object, []);
    const [path, shape] = [`${object.path}.${name}`, this.shapeOf(at)];
    const range =
      (object.side !== undefined && this.key.fields?.get(path)) || (name === 'length' ? 'int' : shape.range);
    return { is: 'piece', side: object.side, path, ...shape, range };
  }

  private call(call: ts.CallExpression | ts.NewExpression, frame: Frame): Term {
    const { home, name, owner } = this.api.targetOf(call);
    const callee = unwrap(call.expression);
    const receiver = ts.isPropertyAccessExpression(callee) ? callee.expression : undefined;
    const self = receiver && this.evaluate(receiver, frame);
    const given = argumentsOf(call).map((each) => this.evaluate(each, frame));
    const operands = self ? [self, ...given] : given;
    const isSuper = receiver?.kind === ts.SyntaxKind.SuperKeyword;
    const fn =
      (!isSuper && self?.is === 'piece' && self.cls && ownMethod(this.api, self.cls, name)) || this.onlyBodyOf(callee);
    if (fn) return this.callOwn(fn, self, given, call);
    if (home === 'user' || home === 'foreign' || name === 'random' || owner === 'Date') throw new Unprovable();

    const [first, second] = given;
    if (self?.is === 'piece' && self.path === 'comparator' && name.startsWith('compare'))
      return this.inherited(self, name, given);
    if (name === 'cast' || name === 'nonNull') return first;
    if (first?.is === 'sign' && ['sign', 'signum', 'Number'].includes(name)) return signOf(first);
    // A static method has its class as its receiver.
    const [one, other] = self?.is === 'piece' && self.side !== undefined ? [self, first] : [first, second];
    if (name === 'compare' || name === 'compareTo')
      return isSuper ? compared(this.ask, one, other, 'totally') : this.compareTo(one, other);
    if (name === 'equals' && one.is === 'piece' && !(one.isObject && !this.key.fields?.has(one.path)))
      return { is: 'number', value: isTrue(compared(this.ask, one, other, 'totally')) ? 0 : 1 };
    if (['localeCompare', 'compareToIgnoreCase'].includes(name) && given.length <= 2 && !(one === self && second))
      return compared(
        this.ask,
        derived(name, [one], { range: 'text' }),
        derived(name, [other], { range: 'text' }),
        'totally',
      );
    if (name === 'compareBytes') {
      const [left, right] = [given.slice(0, 3), given.slice(3)].map((range) => derived(name, range, { range: 'text' }));
      return compared(this.ask, left, right, 'totally');
    }
    if (self?.is === 'piece' && given.length === 0 && CONTENT.includes(name) && this.key.fields?.has(self.path))
      return { is: 'piece', side: self.side, path: self.path, range: name === 'toString' ? 'text' : self.range };
    const shape = this.shapeOf(call);
    const keepsWhole = owner === 'Math' && given.every((each) => each.is !== 'piece' || each.range !== 'any');
    const isWhole = keepsWhole && ['floor', 'ceil', 'trunc', 'round', 'abs', 'min', 'max'].includes(name);
    const range = (home === 'dualmr' && rangeOf(name)) || (isWhole ? 'whole' : shape.range);
    return derived(`${owner}.${name}`, operands, { ...shape, range });
  }

  /** A function of one key need not be understood: whatever it does, it does the same for the other key. */
  private callOwn(fn: FunctionNode, self: Term | undefined, given: Term[], call: ts.Expression): Term {
    try {
      return this.run(fn, self, given);
    } catch (error) {
      if (!(error instanceof Unprovable)) throw error;
      return derived(placeOf(fn), self ? [self, ...given] : given, this.shapeOf(call));
    }
  }

  private onlyBodyOf(callee: ts.Expression): FunctionNode | undefined {
    const isSuper = ts.isPropertyAccessExpression(callee) && callee.expression.kind === ts.SyntaxKind.SuperKeyword;
    const all = isSuper ? (this.api.symbolAt(callee)?.declarations ?? []) : this.flow.declarationsNamedBy(callee);
    const bodies = all
      .map(
        (each) =>
          (ts.isVariableDeclaration(each) && each.parent.flags & ts.NodeFlags.Const && each.initializer) || each,
      )
      .filter((each): each is FunctionNode => ts.isFunctionLike(each) && (each as FunctionNode).body !== undefined);
    return bodies.length === 1 ? bodies[0] : undefined;
  }

  private shapeOf(node: ts.Node): Pick<Piece, 'range' | 'cls' | 'isObject'> {
    const type = this.api.typeAt(node);
    const { StringLike, BigIntLike, BooleanLike, NumberLike } = ts.TypeFlags;
    if (type.flags & StringLike) return { range: 'text' };
    if (type.flags & (BigIntLike | BooleanLike)) return { range: 'whole' };
    if (type.flags & NumberLike) return { range: 'any' };
    return { range: 'any', cls: this.api.isClassValue(type) ? undefined : type.getSymbol(), isObject: true };
  }
}

function placeOf(declaration: ts.Node): string {
  return `${nameOf(declaration)}@${declaration.getSourceFile().fileName}:${declaration.pos}`;
}
