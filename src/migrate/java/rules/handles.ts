import type { Method, Variable } from '../../../java-source/model/symbols.js';
import { argumentsOf } from '../../../java-source/model/typer.js';
import { containsType, erasure } from '../../../java-source/model/types.js';
import type { SyntaxNode } from '../../../java-source/syntax/node.js';
import { isA, isExactly } from '../api/old-types.js';
import { type Code, operand } from '../editing/code.js';
import type { Plan } from '../plan.js';
import { callableAround, callWith, isAssigned, parentOf, wrapped } from '../syntax.js';
import { abler, conversion, type Form } from './forms.js';
import { type Kind, kindOfType, newTypeOf, type Slot, Slots } from './slots.js';

/** A parameter whose place a context has taken. */
export interface Alias {
  readonly name: string;
  readonly form: Form;
}

const EXPRESSIONS = [
  'identifier',
  'field_access',
  'method_invocation',
  'object_creation_expression',
  'cast_expression',
  'array_access',
  'assignment_expression',
  'this',
  'lambda_expression',
  'method_reference',
];

/**
 * Gives each JobConf and OutputCollector its new type, and converts wherever two types meet.
 *
 * A JobConf becomes the least that serves all its uses, so needs flow back from the uses to the sources. A collector
 * becomes a context, unless something else can reach it, so that flows on from the sources. Other rules say with
 * `want` what they need; an expression that none has spoken for is asked for what the place that it goes to declares.
 */
export class Handles {
  /** The Reporter parameters that have been merged into their method's collector. */
  readonly merged: Set<Variable> = new Set();
  private readonly slots: Slots;
  private readonly wants = new Map<SyntaxNode, Form | Slot | undefined>();
  private readonly haves = new Map<SyntaxNode, Form>();
  private readonly aliases = new Map<Variable, Alias>();
  /** The JobConf parameters of callbacks whose name lives on as a local Configuration. */
  private readonly keptNames = new Set<Variable>();

  constructor(private readonly plan: Plan) {
    this.slots = new Slots(plan.program);
  }

  /** Asks for an expression in a form, or in whichever it has, and returns it. */
  want(expression: SyntaxNode, form: Form | undefined): SyntaxNode {
    if (this.kindOf(expression.bare)) this.wants.set(expression.bare, form);
    return expression;
  }

  /** Says what a rewritten expression gives. */
  gives(expression: SyntaxNode, form: Form): void {
    this.haves.set(expression, form);
  }

  alias(parameter: Variable, alias: Alias): void {
    this.aliases.set(parameter, alias);
  }

  /** The context that an expression just names. */
  aliasOf(expression: SyntaxNode | undefined): Alias | undefined {
    const node = expression?.bare;
    const variable =
      node && this.plan.program.typer.variableOf(node.type === 'cast_expression' ? node.get('value').bare : node);
    return variable && this.aliases.get(variable);
  }

  /** Whether code still reads a callback's JobConf as a Configuration. */
  keepsName(parameter: Variable): boolean {
    return this.keptNames.has(parameter);
  }

  fix(holder: Variable | Method, form: Form): void {
    const slot = this.slotOf(holder);
    if (slot) Object.assign(slot, { form, isFixed: true });
  }

  /** The form of a variable, once all is solved. */
  formOf(variable: Variable): Form | undefined {
    return this.aliases.get(variable)?.form ?? this.slotOf(variable)?.form;
  }

  /** The form of an expression, before it is converted. */
  have(node: SyntaxNode): Form {
    const { typer } = this.plan.program;
    const known = this.haves.get(node) ?? this.aliasOf(node)?.form ?? this.sourceOf(node)?.form;
    if (known) return known;
    const passed = this.passedThrough(node);
    if (passed) return this.have(passed);
    const type = typer.typeOf(node);
    if (this.kindOf(node) === 'collector') return 'RecordSink';
    if (!isExactly(type, 'mapred.JobConf')) return 'Job';
    if (node.type === 'cast_expression') return 'Configuration';
    const isCreated = node.type === 'object_creation_expression';
    return isCreated && !namesJar(this.plan, node) && this.wanted(node) === 'Configuration' ? 'Configuration' : 'Job';
  }

  /** A value that generated code gives to a variable. */
  supply(value: Code, form: Form, variable: Variable): Code {
    return () => this.convert(variable.node as SyntaxNode, value, form, this.formOf(variable) ?? form);
  }

  solve(): void {
    const { plan } = this;
    for (const declaration of plan.nodes(
      'variable_declarator',
      'formal_parameter',
      'enhanced_for_statement',
      'resource',
    ))
      if (declaration.find('name') && declaration.parent?.type !== 'spread_parameter')
        this.slotOf(plan.program.typer.variableAt(declaration));
    for (const declaration of plan.nodes('method_declaration'))
      this.slotOf(plan.program.typer.methodAt(declaration) as Method);
    for (const node of plan.nodes(...EXPRESSIONS)) plan.at(node, () => this.note(node));
    for (let isSettled = false; !isSettled; ) {
      isSettled = true;
      for (const node of this.wants.keys()) if (this.propagate(node)) isSettled = false;
    }
  }

  /** Writes the types and the conversions. */
  apply(): void {
    const { edit } = this.plan;
    for (const slot of this.slots.all)
      for (const type of slot.types)
        if (this.plan.migrates(type) && type.text !== 'var') edit.replace(type, newTypeOf(slot, type));
    for (const node of this.wants.keys()) this.plan.at(node, () => this.applyTo(node));
    for (const [parameter, { name }] of this.aliases)
      for (const use of this.plan.program.usesOf(parameter)) if (!this.wants.has(use)) edit.replace(use, name);
  }

  private applyTo(node: SyntaxNode): void {
    const { edit, program } = this.plan;
    const [from, to] = [this.have(node), this.wanted(node)];
    const variable = program.typer.variableOf(node);
    const alias = variable && this.aliases.get(variable);
    if (alias && to === 'Configuration' && this.kindOf(node) === 'conf') {
      if (!this.plan.isDropped(node)) this.keptNames.add(variable);
      return;
    }
    if (alias) edit.replace(node, alias.name);
    if (
      node.type === 'cast_expression' &&
      this.kindOf(node) === 'conf' &&
      isExactly(program.typer.typeOf(node), 'mapred.JobConf')
    ) {
      const isConf = isA(program.typer.typeOf(node.get('value')), 'conf.Configuration');
      edit.replace(isConf ? node : node.get('type'), isConf ? node.get('value') : '#Configuration');
    }
    if (to && to !== from) edit.wrap(node, () => this.convert(node, operand(node), from, to));
  }

  private convert(at: SyntaxNode, value: Code, from: Form, to: Form): Code {
    const result = conversion(value, from, to);
    return 'code' in result ? result.code : this.plan.refusal(at, result.cause);
  }

  private wanted(node: SyntaxNode): Form | undefined {
    const want = this.wants.get(node);
    return typeof want === 'object' ? want.form : want;
  }

  /** Returns whether a slot's form has changed. */
  private propagate(node: SyntaxNode): boolean {
    const raise = (slot: Form | Slot | undefined, form: Form | undefined): boolean => {
      if (typeof slot !== 'object' || slot.isFixed || !form || abler(slot.form, form) === slot.form) return false;
      slot.form = form;
      return true;
    };
    const want = this.wants.get(node);
    if (this.kindOf(node) === 'collector')
      return raise(want, this.have(node) === 'RecordSink' ? 'RecordSink' : undefined);
    // A job that is made here, or returned from here, stays a Job.
    const isMadeOrReturned =
      node.type === 'object_creation_expression' || parentOf(wrapped(node)).type === 'return_statement';
    const staysJob = isMadeOrReturned && !callWith(node) && this.have(node) === 'Job';
    return raise(this.sourceOf(node), this.wanted(node)) || (staysJob && raise(want, 'Job'));
  }

  private kindOf(node: SyntaxNode): Kind | undefined {
    const { typer } = this.plan.program;
    const isFunction = node.type === 'lambda_expression' || node.type === 'method_reference';
    return kindOfType(isFunction ? typer.expectedType(node) : typer.typeOf(node));
  }

  private note(node: SyntaxNode): void {
    const kind = this.kindOf(node);
    if (!kind || this.wants.has(node) || isAssigned(node) || this.plan.isDropped(node)) return;
    this.wants.set(node, this.destinationOf(node, kind));
  }

  private destinationOf(expression: SyntaxNode, kind: Kind): Form | Slot | undefined {
    const { program } = this.plan;
    const node = wrapped(expression);
    const parent = parentOf(node);
    if (parent.type === 'ternary_expression')
      return this.wants.get(parent) ?? this.destinationOf(parent, kind) ?? (kind === 'conf' ? 'Job' : 'RecordSink');
    const isCompared = parent.type === 'binary_expression' && parent.operator !== '+';
    if (isCompared || parent.type === 'expression_statement' || parent.type === 'instanceof_expression')
      return undefined;
    const call = callWith(node);
    if (call && this.passedThrough(call) === expression) return undefined;
    const parameter = call && program.methodOf(call)?.parameters[argumentsOf(call).indexOf(node)];
    const callable = parent.type === 'return_statement' || node.role === 'body' ? callableAround(node) : undefined;
    const holder = parameter ?? program.variableSetTo(node) ?? (callable && program.declaredBy(callable));
    const slot = holder && this.slotOf(holder);
    if (slot) return slot;
    const expected = program.typer.expectedType(node);
    const isOwnMember = node.role === 'object' && (program.methodOf(parent) ?? program.typer.variableOf(parent))?.node;
    if (isOwnMember) return undefined;
    // A type variable takes the value's own type, which then stands in the type of the call.
    const generic = call ?? (callable?.type === 'lambda_expression' ? callWith(callable) : undefined);
    const isCollected =
      generic &&
      expected?.kind === 'variable' &&
      containsType(program.typer.typeOf(generic), (part) => kindOfType(part) !== undefined);
    if (kindOfType(expected) || isCollected) return kind === 'conf' ? 'Job' : 'RecordSink';
    if (kind === 'conf') return 'Configuration';
    const isOwnClass = !isExactly(program.typer.typeOf(expression), 'mapred.OutputCollector');
    if (isOwnClass && expected) return undefined;
    return node.role === 'object' ? undefined : 'RecordSink';
  }

  /** The argument of a method such as `<T> T checkNotNull(T)`, whose result has whichever type that has. */
  private passedThrough(call: SyntaxNode): SyntaxNode | undefined {
    const method = this.plan.program.methodOf(call);
    const result = method?.typeParameters.find((each) => each === method.result.type);
    const index = method?.parameters.findIndex(({ type }) => type === result) ?? -1;
    return index < 0 ? undefined : argumentsOf(call)[index].bare;
  }

  /** The slot that an expression reads. */
  private sourceOf(node: SyntaxNode): Slot | undefined {
    const { program } = this.plan;
    const inner = node.type === 'assignment_expression' ? node.get('left').bare : this.passedThrough(node);
    if (inner) return this.sourceOf(inner);
    const source = node.type === 'method_invocation' ? program.methodOf(node) : program.typer.variableOf(node);
    return source && this.slotOf(source);
  }

  private slotOf(holder: Variable | Method): Slot | undefined {
    return this.aliases.has(holder as Variable) ? undefined : this.slots.of(holder);
  }
}

/** Whether a `new JobConf` is given the class whose jar the job needs. */
export function namesJar({ program }: Plan, creation: SyntaxNode): boolean {
  return program.methodOf(creation)?.parameters.some(({ type }) => erasure(type) === 'java.lang.Class') ?? false;
}
