import { canonicalName } from '../../../conf/deprecated-names.js';
import {
  type ClassSymbol,
  type Field,
  isSource,
  type Type,
  type Variable,
} from '../../../java-source/model/symbols.js';
import { argumentsOf } from '../../../java-source/model/typer.js';
import { classType, erasure, isString, lineage } from '../../../java-source/model/types.js';
import { textOfLiteral } from '../../../java-source/syntax/literals.js';
import type { SyntaxNode } from '../../../java-source/syntax/node.js';
import { closure, ensure } from '../../collections.js';
import { type Fact, NO, unknown, yes } from '../../decide/facts.js';
import { callableAround, callOn, callWith, isAssigned, parentOf, wrapped } from '../syntax.js';
import type { Program } from './program.js';

/** In a spelling, text that is not known. */
export const ANYTHING = '\0';

const MAX_SPELLINGS = 200;
/** A value with more possible sources than this counts as unknown. */
const MAX_TRAIL = 500;
const CONTAINERS = /^java\.(lang\.Iterable|util\.(Map|Map\.Entry|Iterator|Enumeration|Optional|Arrays|Collections))$/;

/** Follows values back to where they come from. A container counts as everything that is put in it. */
export class Values {
  private readonly origins = new Map<SyntaxNode, SyntaxNode[]>();
  private readonly steps = new Map<SyntaxNode, SyntaxNode[] | undefined>();
  private readonly spelled = new Map<SyntaxNode, string[]>();

  constructor(private readonly program: Program) {}

  /** The expressions that make a value. One that reads a variable or calls a method is where the trail was lost. */
  originsOf(expression: SyntaxNode): SyntaxNode[] {
    return ensure(this.origins, expression, () => {
      const sourcesOf = (node: SyntaxNode): SyntaxNode[] | undefined =>
        ensure(this.steps, node, () => this.sourcesOf(node));
      const trail = new Set([expression]);
      for (const node of trail) {
        if (trail.size > MAX_TRAIL) return [expression];
        for (const source of sourcesOf(node) ?? []) trail.add(source);
      }
      return [...trail].filter((node) => !sourcesOf(node));
    });
  }

  /** The classes that an expression of type `Class` may be, each with the expression that names it. */
  classesOf(expression: SyntaxNode): { node: SyntaxNode; type: Type | undefined }[] {
    const { typer, sources } = this.program;
    return this.originsOf(expression).flatMap((node) => {
      if (node.type === 'class_literal') return { node, type: sources.types.resolve(node.children[0]) };
      const [name, ...others] = node.name === 'forName' ? this.spellingsOf(argumentsOf(node)[0]) : [];
      const named = others.length === 0 && name && sources.classes.find(({ binaryName }) => binaryName === name);
      if (named) return { node, type: classType(named) };
      const type = typer.typeOf(node);
      if (node.type === 'null_literal' || type.kind === 'primitive' || isString(type)) return [];
      const [owner] = typer.classesAround(node);
      const isOwn = node.name === 'getClass' && (node.find('object')?.type ?? 'this') === 'this';
      const isExact = isOwn && argumentsOf(node).length === 0 && this.program.subclassesOf(owner).length === 0;
      return { node, type: isExact ? classType(owner) : undefined };
    });
  }

  /** The texts that an expression may be. */
  spellingsOf(expression: SyntaxNode): string[] {
    if (!this.spelled.has(expression)) {
      this.spelled.set(expression, [ANYTHING]);
      const all = [...new Set(this.originsOf(expression).flatMap((origin) => this.spell(origin)))];
      this.spelled.set(expression, all.length > MAX_SPELLINGS ? [ANYTHING] : all);
    }
    return this.spelled.get(expression) as string[];
  }

  /** Whether an expression names one of these properties. Each is given in all its spellings. */
  namesProperty(expression: SyntaxNode, names: readonly string[]): Fact<SyntaxNode> {
    const spellings = this.spellingsOf(expression);
    if (spellings.some((text) => names.includes(canonicalName(text.trim())))) return yes(expression);
    const mayBe = (text: string): boolean => {
      const [head, tail] = [text.slice(0, text.indexOf(ANYTHING)), text.slice(text.lastIndexOf(ANYTHING) + 1)];
      return text.includes(ANYTHING) && names.some((name) => name.startsWith(head) && name.endsWith(tail));
    };
    return spellings.some(mayBe) ? unknown(expression) : NO;
  }

  /** Whether an expression is this literal, wherever it comes from. */
  isAlways(expression: SyntaxNode, literal: string): boolean {
    return this.originsOf(expression).every(({ text }) => text === literal);
  }

  private spell(origin: SyntaxNode): string[] {
    const { typer } = this.program;
    if (origin.type === 'string_literal' || origin.type === 'character_literal') return [textOfLiteral(origin.text)];
    if (origin.type === 'null_literal' || origin.type === 'class_literal') return [];
    if (origin.type === 'binary_expression' && origin.operator === '+')
      return joined(origin.children.map((side) => this.spellingsOf(side)));
    if (origin.name === 'format' && this.program.homeOf(origin) === 'java.lang.String')
      return this.spellFormat(argumentsOf(origin));
    const { constant } = (typer.variableOf(origin) ?? {}) as Partial<Field>;
    if (typeof constant === 'string') return [constant];
    // No property's name has a digit, so any number can stand for all.
    return [typer.typeOf(origin).kind === 'primitive' && erasure(typer.typeOf(origin)) !== 'char' ? '0' : ANYTHING];
  }

  private spellFormat([format, ...args]: SyntaxNode[]): string[] {
    if (format.type !== 'string_literal' || /%[^sd]/.test(format.text)) return [ANYTHING];
    const texts = textOfLiteral(format.text).split(/%[sd]/);
    return joined(texts.flatMap((text, i) => [[text], args[i] ? this.spellingsOf(args[i]) : ['']]));
  }

  /** One step back, or undefined where there is none. */
  private sourcesOf(node: SyntaxNode): SyntaxNode[] | undefined {
    const { program } = this;
    switch (node.type) {
      case 'parenthesized_expression':
      case 'array_initializer':
        return [...node.children];
      case 'cast_expression':
        return [node.get('value')];
      case 'ternary_expression':
        return [node.get('consequence'), node.get('alternative')];
      case 'assignment_expression':
        return node.operator === '=' ? [node.get('right')] : undefined;
      case 'array_access':
        return [node.get('array')];
      case 'array_creation_expression':
        return node.all('value');
      case 'identifier':
      case 'field_access': {
        const variable = program.typer.variableOf(node);
        return variable?.node && this.heldBy(variable);
      }
      case 'object_creation_expression': {
        const created = program.typeNamedBy(node.get('type')) as Type;
        if (!isContainer(created)) return undefined;
        const filling = node.ofType('class_body').flatMap((body) => body.descendants());
        return [node, ...filling.filter(({ type }) => type === 'method_invocation')].flatMap(argumentsOf);
      }
      case 'method_invocation':
        return this.sourcesOfCall(node);
      default:
        return undefined;
    }
  }

  private sourcesOfCall(call: SyntaxNode): SyntaxNode[] | undefined {
    const { program } = this;
    const [method, receiver] = [program.methodOf(call), call.find('object')];
    if (method?.node) return program.bodiesOf(call).length > 0 ? program.resultsOf(call) : undefined;
    if (call.name === 'asSubclass' && receiver) return [receiver];
    if (/^JobConf\.get\w+Class$/.test(program.hadoopMember(call))) return this.setBefore(call);
    if (!method || !receiver || !isContainerClass(method.owner)) return undefined;
    if (method.isStatic) return argumentsOf(call);
    return method.result.type.kind === 'primitive' ? undefined : [receiver, ...argumentsOf(call).slice(1)];
  }

  /** For `conf.getCombinerClass()`, what earlier statements of its block gave that variable's setter. */
  private setBefore(getter: SyntaxNode): SyntaxNode[] | undefined {
    const { program } = this;
    const conf = program.typer.variableOf(getter.find('object') ?? getter);
    const setters = (conf ? program.readsOf(conf) : [])
      .flatMap((read) => callOn(read) ?? [])
      .filter(({ name }) => name === getter.name?.replace('get', 'set'));
    const isSure = (setter: SyntaxNode): boolean =>
      setter.end <= getter.start && parentOf(parentOf(setter)).contains(getter);
    return setters.some(isSure) ? setters.flatMap(argumentsOf) : undefined;
  }

  private heldBy(variable: Variable): SyntaxNode[] | undefined {
    const { program } = this;
    const declaration = variable.node as SyntaxNode;
    const given = [...program.assignedTo(variable), ...program.passedTo(variable)];
    const loop = callableAround(declaration)?.type === 'lambda_expression' && this.iteratedBy(declaration);
    if (loop) return [...given, loop];
    if (given.length === 0) return undefined;
    return isContainer(variable.type) ? [...given, ...this.putInto(variable)] : given;
  }

  /** In `table.forEach((name, value) -> …)`, the table. */
  private iteratedBy(parameter: SyntaxNode): SyntaxNode | undefined {
    const lambda = callableAround(parameter) as SyntaxNode;
    const receiver = lambda.get('parameters').contains(parameter) ? callWith(lambda)?.find('object') : undefined;
    return receiver && isContainer(this.program.typer.typeOf(receiver)) ? receiver : undefined;
  }

  /** What is added to a container, under this name or another. */
  private putInto(container: Variable): SyntaxNode[] {
    const { program } = this;
    const aliasesOf = (variable: Variable): Variable[] =>
      program.readsOf(variable).flatMap((read) => program.variableSetTo(read) ?? program.parametersFor(read));
    return [...closure([container], aliasesOf)]
      .flatMap((variable) => program.readsOf(variable))
      .flatMap((read) => {
        const [call, user] = [callOn(read), parentOf(wrapped(read))];
        if (call)
          return /^(add|put|set|offer|push|merge|replace|compute|load)/.test(call.name ?? '')
            ? [...argumentsOf(call)]
            : [];
        return user.type === 'array_access' && isAssigned(user) ? parentOf(wrapped(user)).all('right') : [];
      });
  }
}

/** Every text that is one spelling of each part, in order. */
function joined(parts: readonly string[][]): string[] {
  const append = (heads: string[], tails: string[]): string[] =>
    heads.length * tails.length > MAX_SPELLINGS
      ? [ANYTHING]
      : heads.flatMap((head) => tails.map((tail) => head + tail));
  return parts.reduce(append, ['']);
}

function isContainerClass(symbol: ClassSymbol): boolean {
  return !isSource(symbol) && isContainer(classType(symbol));
}

function isContainer(type: Type): boolean {
  if (type.kind === 'array') return true;
  return erasure(type).startsWith('java.') && lineage(type).some(({ symbol }) => CONTAINERS.test(symbol.qualifiedName));
}
