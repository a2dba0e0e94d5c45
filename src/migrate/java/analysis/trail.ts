import { parameterNodes } from '../../../java-source/model/scopes.js';
import { isSource, type Type, type Variable } from '../../../java-source/model/symbols.js';
import { argumentsOf } from '../../../java-source/model/typer.js';
import { isObject, isString } from '../../../java-source/model/types.js';
import type { SyntaxNode } from '../../../java-source/syntax/node.js';
import { isA } from '../api/old-types.js';
import { CALLS, callableAround, callOn, callWith, parentOf, wrapped } from '../syntax.js';
import type { Program } from './program.js';

const PASSES_ON = /^(cast_expression|ternary_expression|array_access|array_initializer|array_creation_expression)$/;
const ONLY_LOOKS =
  /^(binary_expression|instanceof_expression|expression_statement|parenthesized_expression|field_access)$/;

/**
 * Follows one configuration back from its submission, through variables, factories and copies, and from each of its
 * holders on to wherever it is passed. A factory's result leads only to the call that was followed. A container counts
 * as the configuration in it. Where the trail is lost there is a gap, in which anything may be set.
 */
export class Trail {
  /** The calls into libraries that it is the receiver or an argument of. */
  readonly uses: Set<SyntaxNode> = new Set();
  readonly gaps: SyntaxNode[] = [];
  /** The variables that it passes through on its way to the submission. */
  readonly holders: Set<Variable> = new Set();
  private readonly followedBack = new Set<SyntaxNode>();
  private readonly followedOn = new Set<Variable | SyntaxNode>();
  /** For each factory on the way back, the calls that led into it. */
  private readonly entries = new Map<SyntaxNode, SyntaxNode[]>();

  constructor(
    private readonly program: Program,
    private readonly conf: SyntaxNode,
  ) {
    this.back(conf);
  }

  private back(expression: SyntaxNode): void {
    const { program } = this;
    if (this.followedBack.has(expression) || !mayHold(program.typer.typeOf(expression))) return;
    this.followedBack.add(expression);
    const node = expression.bare;
    const variable = program.typer.variableOf(node);
    if (variable?.node) {
      this.holders.add(variable);
      this.forward(variable);
      const entered = this.entries.get(callableAround(variable.node) as SyntaxNode);
      const passed = program
        .passedTo(variable)
        .filter((each) => entered?.includes(callWith(each) as SyntaxNode) ?? true);
      for (const each of [...program.assignedTo(variable), ...passed, ...this.putInto(variable)]) this.back(each);
    } else if (node.type === 'this') this.inherit(program.typer.typeOf(node));
    else if (CALLS.includes(node.type)) this.backThrough(node);
    else for (const each of node.children) if (each.role !== 'type' && each.role !== 'condition') this.back(each);
  }

  private putInto(variable: Variable): SyntaxNode[] {
    if (isA(variable.type, 'conf.Configuration')) return [];
    return this.program.readsOf(variable).flatMap((read) => {
      const [call, element] = [callOn(read), parentOf(read)];
      const stored = element.type === 'array_access' && element.role === 'left' ? parentOf(element).all('right') : [];
      return (call ? argumentsOf(call) : stored).filter((each) => this.isConf(each));
    });
  }

  private backThrough(call: SyntaxNode): void {
    const { program } = this;
    const bodies = program.bodiesOf(call);
    for (const body of bodies) this.entries.set(body, [...(this.entries.get(body) ?? []), call]);
    if (call.type === 'object_creation_expression') {
      this.uses.add(call);
      this.inherit(program.typer.typeOf(call));
      this.use(call);
      const isFile = (type: Type): boolean => isA(type, 'fs.Path') || isString(type);
      if (
        program.hadoopMember(call) === 'JobConf.new' &&
        argumentsOf(call).some((each) => isFile(program.typer.typeOf(each)))
      )
        this.gaps.push(call);
    }
    if (bodies.length > 0 && call.type === 'method_invocation') {
      for (const result of program.resultsOf(call)) this.back(result);
      return;
    }
    const isFromContainer = program.homeOf(call).startsWith('java.');
    for (const each of [...call.all('object'), ...argumentsOf(call)])
      if (isFromContainer || this.isConf(each)) this.back(each);
    if (program.isUnseen(call) && isA(program.typer.expectedType(call) ?? program.typer.typeOf(call), 'mapred.JobConf'))
      this.gaps.push(call);
  }

  /** A subclass of JobConf sets itself up. */
  private inherit(type: Type): void {
    if (type.kind !== 'class' || !isSource(type.symbol) || !isA(type, 'conf.Configuration')) return;
    const members = this.program.sourceLineage(type.symbol).flatMap(({ body }) => body);
    for (const node of members.flatMap((member) => member.descendants())) {
      if (node.type === 'this' && node.role !== 'constructor') this.use(node);
      else if (node.type === 'method_invocation' && (node.find('object')?.type ?? 'super') === 'super')
        this.uses.add(node);
    }
  }

  private forward(variable: Variable): void {
    if (this.followedOn.has(variable)) return;
    this.followedOn.add(variable);
    for (const read of this.program.readsOf(variable)) this.use(read);
  }

  private use(expression: SyntaxNode): void {
    const { program } = this;
    if (this.followedOn.has(expression) || !mayHold(program.typer.typeOf(expression))) return;
    this.followedOn.add(expression);
    const node = wrapped(expression);
    const parent = parentOf(node);
    const [receiving, taking, holder] = [callOn(node), callWith(node), program.variableSetTo(node)];
    if (receiving) this.useAsReceiver(node, receiving);
    else if (taking) this.useAsArgument(node, taking);
    else if (holder) this.forward(holder);
    else if (parent.type === 'enhanced_for_statement') this.forward(program.typer.variableAt(parent));
    else if (parent.type === 'assignment_expression') this.holdIn(parent.get('left').find('array') ?? parent);
    else if (PASSES_ON.test(parent.type)) this.use(parent);
    else if (parent.type === 'return_statement' || node.role === 'body') this.useAsResult(node);
    else if (!ONLY_LOOKS.test(parent.type) && node.role !== 'left') this.gaps.push(node);
  }

  private useAsReceiver(receiver: SyntaxNode, call: SyntaxNode): void {
    this.uses.add(call);
    if (this.isConf(call) || !this.isConf(receiver)) this.use(call);
    if (this.isConf(receiver)) return;
    for (const { bare } of argumentsOf(call)) {
      if (bare.type === 'method_reference') this.gaps.push(bare);
      for (const parameter of parameterNodes(bare)) this.forward(this.program.typer.variableAt(parameter));
    }
  }

  private useAsArgument(argument: SyntaxNode, call: SyntaxNode): void {
    const { program } = this;
    const parameters = program.parametersFor(argument);
    for (const parameter of parameters) this.forward(parameter);
    if (parameters.length > 0 || (this.isConf(call) && call.type === 'object_creation_expression')) return;
    this.uses.add(call);
    if (program.isUnseen(call) && !isLogging(program.homeOf(call))) this.gaps.push(call);
    else if (program.homeOf(call).startsWith('java.util.')) {
      this.use(call);
      if (program.methodOf(call)?.isStatic === false)
        for (const container of call.all('object')) this.holdIn(container);
    } else if (program.hadoopMember(call) === 'Configured.setConf') this.useAsToolsOwn(call);
  }

  /** After `setConf`, whatever the object's `getConf` returns is the configuration too. */
  private useAsToolsOwn(call: SyntaxNode): void {
    const { program } = this;
    const object = call.find('object');
    const owner = object ? program.typer.typeOf(object) : undefined;
    const symbol = owner?.kind === 'class' ? owner.symbol : program.typer.classesAround(call)[0];
    const classes = program.sourceLineage(symbol);
    for (const getter of program.hadoopCalls('Configured.getConf'))
      if (classes.some(({ node }) => node.contains(getter))) this.use(getter);
  }

  private useAsResult(result: SyntaxNode): void {
    const callable = callableAround(result) as SyntaxNode;
    // The way back came through here, and has followed the one call that matters.
    if (this.entries.has(callable) || callable.contains(this.conf)) return;
    const method = this.program.declaredBy(callable);
    if (!method?.node) this.gaps.push(result);
    else for (const call of this.program.callersOf(method)) this.use(call);
  }

  private holdIn(container: SyntaxNode): void {
    const variable = this.program.typer.variableOf(container.bare);
    if (variable) this.forward(variable);
    else this.gaps.push(container);
  }

  private isConf(expression: SyntaxNode): boolean {
    return isA(this.program.typer.typeOf(expression), 'conf.Configuration');
  }
}

function isLogging(home: string): boolean {
  return /\.(slf4j|logging|log4j)\./.test(home);
}

/** Whether a value of a type can be a configuration, or a container with one in it. */
function mayHold(type: Type): boolean {
  if (type.kind === 'array') return mayHold(type.element);
  if (type.kind !== 'class') return type.kind !== 'primitive' && type.kind !== 'null';
  const isContainer = !isSource(type.symbol) && type.symbol.typeParameters.length > 0 && type.symbol.name !== 'Class';
  return (
    isA(type, 'conf.Configuration') ||
    isObject(type) ||
    (isContainer && (type.args.length === 0 || type.args.some(mayHold)))
  );
}
