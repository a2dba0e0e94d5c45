import { parameterNodes } from '../../../java-source/model/scopes.js';
import { type Field, isSource, type Method, type Type, type Variable } from '../../../java-source/model/symbols.js';
import { argumentsOf } from '../../../java-source/model/typer.js';
import { erasure, isPrimitive, primitiveOf } from '../../../java-source/model/types.js';
import { integerOfLiteral } from '../../../java-source/syntax/literals.js';
import type { SyntaxNode } from '../../../java-source/syntax/node.js';
import type { Program } from '../analysis/program.js';
import { isA } from '../api/old-types.js';

/**
 * Proves that a comparison is zero exactly when certain parts of the two keys are equal, which makes it transitive.
 *
 * The method is run on symbols. A `Part` is something computed from one key alone. The only thing that may be done
 * with parts of both keys is to compare the same part of each, and the run forks there: less, equal or greater. The
 * proof holds if the path on which all are equal returns zero, and no other does. Anything else gives up.
 */
export function comparedParts(program: Program, comparison: Method): string[] | undefined {
  const paths: Map<string, number>[] = [new Map()];
  let parts: string[] | undefined;
  try {
    for (const outcomes of paths) {
      if (paths.length > MAX_PATHS) return undefined;
      const run = new Run(program, outcomes, (fork) => paths.push(fork));
      const keys: Part[] = [0, 1].map((side) => ({ side, path: '' }));
      const result =
        comparison.parameters.length === 1
          ? run.call(comparison, keys[0], [keys[1]])
          : run.call(comparison, undefined, keys);
      const areEqual = [...outcomes.values()].every((sign) => sign === 0);
      if ((signOf(result) === 0) !== areEqual) return undefined;
      if (areEqual) parts = [...outcomes.keys()];
    }
  } catch (error) {
    if (error === GIVE_UP) return undefined;
    throw error;
  }
  return parts;
}

/** `path` tells how it is reached from its key: `.name.toString()`. */
interface Part {
  readonly side: number;
  readonly path: string;
}

/** A number of which only the sign is known. */
interface Signed {
  readonly sign: number;
}

/** A string is a constant of which only its source is known. */
type Value = Part | Signed | number | boolean | string;

interface Frame {
  readonly self: Value | undefined;
  readonly locals: Map<Variable, Value>;
}

const GIVE_UP = new Error('not proved');
const MAX_PATHS = 400;
const MAX_DEPTH = 12;
const PURE_CLASSES =
  /^(java\.lang\.(String|Math|Integer|Long|Short|Byte|Character|Double|Float|Boolean)|org\.apache\.hadoop\.io\.\w+)$/;
const RELATIONS: Readonly<Record<string, (sign: number) => boolean>> = {
  '==': (sign) => sign === 0,
  '!=': (sign) => sign !== 0,
  '<': (sign) => sign < 0,
  '<=': (sign) => sign <= 0,
  '>': (sign) => sign > 0,
  '>=': (sign) => sign >= 0,
};

function giveUp(): never {
  throw GIVE_UP;
}

function isPart(value: Value | undefined): value is Part {
  return typeof value === 'object' && 'path' in value;
}

function signOf(value: Value): number {
  if (typeof value === 'number') return Math.sign(value);
  return typeof value === 'object' && 'sign' in value ? value.sign : giveUp();
}

/** One path through a comparison. */
class Run {
  private depth = 0;

  constructor(
    private readonly program: Program,
    private readonly outcomes: Map<string, number>,
    private readonly fork: (outcomes: Map<string, number>) => void,
  ) {}

  call(method: Method, self: Value | undefined, args: Value[]): Value {
    const body = method.node?.find('body');
    if (!body || ++this.depth > MAX_DEPTH) giveUp();
    const variables = parameterNodes(method.node as SyntaxNode).map((node) => this.program.typer.variableAt(node));
    const result = this.execute(body, { self, locals: new Map(variables.map((each, i) => [each, args[i]])) });
    this.depth--;
    return result ?? giveUp();
  }

  /** What a statement returns, if it does. */
  private execute(node: SyntaxNode, frame: Frame): Value | undefined {
    const { typer } = this.program;
    switch (node.type) {
      case 'block':
        for (const statement of node.children) {
          const result = this.execute(statement, frame);
          if (result !== undefined) return result;
        }
        return undefined;
      case 'return_statement':
        return this.evaluate(node.children[0], frame);
      case 'if_statement': {
        const branch = node.find(this.holds(node.get('condition'), frame) ? 'consequence' : 'alternative');
        return branch && this.execute(branch, frame);
      }
      case 'local_variable_declaration':
        for (const declarator of node.all('declarator'))
          for (const value of declarator.all('value'))
            frame.locals.set(typer.variableAt(declarator), this.evaluate(value, frame));
        return undefined;
      case 'expression_statement': {
        const [assignment] = node.children;
        const variable = assignment.operator === '=' ? typer.variableOf(assignment.get('left')) : undefined;
        if (!variable || variable.kind === 'field') giveUp();
        frame.locals.set(variable, this.evaluate(assignment.get('right'), frame));
        return undefined;
      }
      default:
        return giveUp();
    }
  }

  private holds(condition: SyntaxNode, frame: Frame): boolean {
    const value = this.evaluate(condition, frame);
    return typeof value === 'boolean' ? value : giveUp();
  }

  private evaluate(expression: SyntaxNode, frame: Frame): Value {
    const node = expression.bare;
    if (node.type.endsWith('integer_literal')) return Number(integerOfLiteral(node.text));
    switch (node.type) {
      case 'true':
      case 'false':
        return node.type === 'true';
      case 'string_literal':
      case 'character_literal':
        return node.text;
      case 'this':
        return frame.self ?? giveUp();
      case 'identifier':
      case 'field_access':
        return this.read(node, frame);
      case 'cast_expression': {
        const value = this.evaluate(node.get('value'), frame);
        if (this.typeOf(node).kind !== 'primitive') return value;
        return isPart(value) ? this.derive(`(${node.get('type').text})`, [value]) : giveUp();
      }
      case 'ternary_expression':
        return this.evaluate(node.get(this.holds(node.get('condition'), frame) ? 'consequence' : 'alternative'), frame);
      case 'unary_expression': {
        if (node.operator === '!') return !this.holds(node.get('operand'), frame);
        return node.operator === '-' ? this.times(this.evaluate(node.get('operand'), frame), -1) : giveUp();
      }
      case 'array_access':
        return this.derive(
          '[]',
          node.children.map((each) => this.evaluate(each, frame)),
        );
      case 'binary_expression':
        return this.operate(node, frame);
      case 'method_invocation':
        return this.invoke(node, frame);
      default:
        return giveUp();
    }
  }

  private read(node: SyntaxNode, frame: Frame): Value {
    const variable = this.program.typer.variableOf(node) ?? giveUp();
    if (variable.kind !== 'field') return frame.locals.get(variable) ?? giveUp();
    const { isStatic, isFinal } = variable as Field;
    if (isStatic) return isFinal ? this.evaluate(variable.node?.find('value') ?? giveUp(), frame) : giveUp();
    const owner = node.type === 'identifier' ? frame.self : this.evaluate(node.get('object'), frame);
    return isPart(owner) ? { side: owner.side, path: `${owner.path}.${variable.name}` } : giveUp();
  }

  private operate(node: SyntaxNode, frame: Frame): Value {
    const { operator, children } = node;
    if (operator === '&&') return this.holds(children[0], frame) && this.holds(children[1], frame);
    if (operator === '||') return this.holds(children[0], frame) || this.holds(children[1], frame);
    const [left, right] = children.map((each) => this.evaluate(each, frame));
    const relation = RELATIONS[operator];
    if (isPart(left) && isPart(right) && left.side !== right.side) {
      // NaN is neither less, equal nor greater, and `==` on objects asks for identity.
      const areWhole = children.every(
        (each) => this.typeOf(each).kind === 'primitive' && !/float|double/.test(erasure(this.typeOf(each))),
      );
      if (areWhole && relation) return relation(this.compare(left, right));
      // A difference may overflow, but is zero only for equal numbers.
      return areWhole && operator === '-' ? { sign: this.compare(left, right) } : giveUp();
    }
    if (isPart(left) || isPart(right)) return this.derive(operator, [left, right]);
    if (relation && typeof left === 'number' && typeof right === 'number') return relation(left - right);
    if (relation && (left === 0 || right === 0)) return relation(signOf(left) - signOf(right));
    if (operator === '*' && typeof left === 'number') return this.times(right, left);
    return operator === '*' && typeof right === 'number' ? this.times(left, right) : giveUp();
  }

  private times(value: Value, factor: number): Value {
    if (typeof value === 'number') return value * factor;
    if (isPart(value)) return this.derive('*', [value, factor]);
    return Math.abs(factor) === 1 ? { sign: signOf(value) * factor } : giveUp();
  }

  private invoke(call: SyntaxNode, frame: Frame): Value {
    const { program } = this;
    const [method, object] = [program.methodOf(call) ?? giveUp(), call.find('object')];
    const hasReceiver = !method.isStatic && object && object.type !== 'super';
    const self = hasReceiver ? this.evaluate(object, frame) : method.isStatic ? undefined : frame.self;
    const args = argumentsOf(call).map((each) => this.evaluate(each, frame));
    const bodies = program.bodiesOf(call);
    if (isSource(method.owner))
      return bodies.length === 1 && bodies[0] === method.node ? this.call(method, self, args) : giveUp();
    const operands = self === undefined ? args : [self, ...args];
    const subject = this.typeOf(hasReceiver ? object : (argumentsOf(call)[0] ?? call));
    if (!PURE_CLASSES.test(erasure(subject)) && primitiveOf(subject) === undefined) giveUp();
    if (subject.kind === 'class' && subject.symbol.kind === 'interface') giveUp();
    const [a, b] = operands;
    if (operands.length === 2 && isPart(a) && isPart(b) && a.side !== b.side) {
      if (!/^(compare|compareTo|equals|compareToIgnoreCase|equalsIgnoreCase)$/.test(method.name)) giveUp();
      const [x, y] = method.name.endsWith('IgnoreCase') ? [a, b].map((each) => this.derive('case', [each])) : [a, b];
      return isPrimitive(method.result.type, 'boolean') ? this.compare(x, y) === 0 : { sign: this.compare(x, y) };
    }
    if (method.name === 'signum' && !isPart(a)) return signOf(a);
    const isPure =
      PURE_CLASSES.test(method.owner.qualifiedName) &&
      !isPrimitive(method.result.type, 'void') &&
      method.name !== 'random';
    if (!isPure) giveUp();
    // Nothing is lost by taking the number out of its Writable.
    return method.name === 'get' && isA(subject, 'io.Writable') && isPart(a) ? a : this.derive(method.name, operands);
  }

  /** A part that is computed from parts of one key and from constants. */
  private derive(operation: string, operands: Value[]): Part {
    const [part, ...others] = operands.filter(isPart);
    if (!part || others.some(({ side }) => side !== part.side)) giveUp();
    const texts = operands.map((each) => (isPart(each) ? each.path : typeof each === 'object' ? giveUp() : each));
    return { side: part.side, path: `${operation}(${texts.join()})` };
  }

  private compare(a: Part, b: Part): number {
    if (a.path !== b.path) giveUp();
    if (!this.outcomes.has(a.path)) {
      for (const sign of [-1, 1]) this.fork(new Map([...this.outcomes, [a.path, sign]]));
      this.outcomes.set(a.path, 0);
    }
    return (this.outcomes.get(a.path) as number) * (b.side - a.side);
  }

  private typeOf(node: SyntaxNode): Type {
    return this.program.typer.typeOf(node);
  }
}
