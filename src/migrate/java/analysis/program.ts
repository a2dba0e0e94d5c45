import type { Library } from '../../../java-source/model/library.js';
import { allMethods, overriddenBy, sameSignature } from '../../../java-source/model/members.js';
import { parameterNodes } from '../../../java-source/model/scopes.js';
import type { Sources } from '../../../java-source/model/sources.js';
import {
  type ClassSymbol,
  isSource,
  type Method,
  once,
  type SourceClass,
  type Type,
  type Variable,
} from '../../../java-source/model/symbols.js';
import { argumentsOf, Typer } from '../../../java-source/model/typer.js';
import { erasure, lineage, selfType } from '../../../java-source/model/types.js';
import type { SyntaxNode } from '../../../java-source/syntax/node.js';
import { closure, ensure } from '../../collections.js';
import { COUNTERPARTS, SUPPORT } from '../api/counterparts.js';
import { memberName } from '../api/old-types.js';
import { callableAround, callWith, isAssigned, parentOf, returnedBy, wrapped } from '../syntax.js';

/** A place that holds a value: a variable, or the result of a method. */
export type Slot = Variable | Method;

/** The user's Java, with the questions that run across its files: who uses this, who overrides that. */
export class Program {
  readonly typer: Typer;
  private readonly byType = new Map<string, SyntaxNode[]>();
  private readonly byText = new Map<string, SyntaxNode[]>();
  private readonly uses = new Map<Slot, SyntaxNode[]>();
  private readonly overriders = new Map<Method, Method[]>();
  private readonly families = new Map<Method, Method[]>();

  constructor(
    readonly sources: Sources,
    readonly library: Library,
    readonly support: Sources,
  ) {
    this.typer = new Typer(sources, library);
    for (const node of sources.files.flatMap((file) => file.descendants())) {
      ensure(this.byType, node.type, () => []).push(node);
      if (node.type === 'identifier' || node.type === 'type_identifier')
        ensure(this.byText, node.text, () => []).push(node);
    }
  }

  nodes(...types: readonly string[]): SyntaxNode[] {
    return types.flatMap((type) => this.byType.get(type) ?? []);
  }

  /** The identifiers with this text. */
  named(name: string): readonly SyntaxNode[] {
    return this.byText.get(name) ?? [];
  }

  /** The class that takes an old one's place. */
  counterpartOf({ qualifiedName }: ClassSymbol): ClassSymbol | undefined {
    return this.classNamed(COUNTERPARTS.get(qualifiedName) ?? '');
  }

  classNamed(name: string): ClassSymbol | undefined {
    return name.startsWith(SUPPORT) ? this.support.named(name)[0] : this.library.find(name);
  }

  /** The type that a type node, or an expression that names a class, stands for. */
  typeNamedBy(node: SyntaxNode): Type | undefined {
    const isExpression = node.type === 'identifier' || node.type === 'field_access';
    return isExpression ? this.typer.classNamedBy(node) : this.sources.types.resolve(node);
  }

  methodOf(call: SyntaxNode): Method | undefined {
    return call.find('arguments') ? this.typer.callOf(call)?.member : undefined;
  }

  /** `JobConf.setMapperClass`, for a call into Hadoop; otherwise empty. */
  hadoopMember(call: SyntaxNode | undefined): string {
    const method = call && this.methodOf(call);
    return method ? memberName(method) : '';
  }

  /** The qualified name of the class whose method or constructor a call means, as far as it is known. */
  homeOf(call: SyntaxNode): string {
    const receiver = call.find('object');
    const named = receiver ? this.typer.qualifier(receiver) : call.find('type') && this.typeNamedBy(call.get('type'));
    return this.methodOf(call)?.owner.qualifiedName ?? (named && named.kind !== 'open' ? erasure(named) : '');
  }

  /** Whether a call goes to code that is neither the user's, nor Hadoop's, nor the JDK's. */
  isUnseen(call: SyntaxNode): boolean {
    return (
      !this.methodOf(call) &&
      !/^(java|org\.apache\.hadoop\.(conf|fs|io|util|security|filecache|mapreduce))\./.test(this.homeOf(call))
    );
  }

  /** The calls of members of Hadoop's, given as `Class.method`. */
  hadoopCalls(...members: string[]): SyntaxNode[] {
    return members.flatMap((member) => {
      const [owner, name] = member.split('.');
      return this.callsNamed(name === 'new' ? owner : name, name === 'new').filter(
        (call) => this.hadoopMember(call) === member,
      );
    });
  }

  /** Every expression that reads or assigns a variable. */
  usesOf(variable: Variable): SyntaxNode[] {
    return ensure(this.uses, variable, () =>
      this.named(variable.name)
        .filter((name) => variable.kind === 'field' || name.file === variable.node?.file)
        .map((name) => (name.role === 'field' ? parentOf(name) : name))
        .filter((node) => this.typer.variableOf(node) === variable),
    );
  }

  readsOf(variable: Variable): SyntaxNode[] {
    return this.usesOf(variable).filter((use) => !isAssigned(use));
  }

  isReassigned(variable: Variable): boolean {
    return this.usesOf(variable).some(isAssigned);
  }

  /** The expressions that a variable is initialized with or assigned. */
  assignedTo(variable: Variable): SyntaxNode[] {
    const assignments = this.usesOf(variable)
      .filter(isAssigned)
      .map((use) => parentOf(wrapped(use)));
    const values = assignments.map((each) => (each.operator === '=' ? each.get('right') : each));
    return [variable.node?.find('value') ?? [], values].flat();
  }

  /** The arguments that a parameter is given, in any call that may reach its method. */
  passedTo(parameter: Variable): SyntaxNode[] {
    const callable = parameter.node && callableAround(parameter.node);
    const index = callable ? parameterNodes(callable).indexOf(parameter.node as SyntaxNode) : -1;
    const method = callable && index >= 0 && this.declaredBy(callable);
    if (!method) return [];
    const isRest = parameter.node?.type === 'spread_parameter';
    return this.callersOf(method).flatMap((call) => argumentsOf(call).slice(index, isRest ? undefined : index + 1));
  }

  /** The method that a declaration is, or that a lambda implements. */
  declaredBy(callable: SyntaxNode): Method | undefined {
    return callable.type === 'lambda_expression'
      ? this.typer.implementedBy(callable)?.member
      : this.typer.methodAt(callable);
  }

  /** The calls that name exactly this method or constructor. */
  callsTo(method: Method): SyntaxNode[] {
    return ensure(this.uses, method, () => {
      const isConstructor = method.kind === 'constructor';
      const calls = this.callsNamed(isConstructor ? method.owner.name : method.name, isConstructor);
      const implicit = isConstructor ? this.nodes('explicit_constructor_invocation', 'enum_constant') : [];
      return [...calls, ...implicit].filter((call) => this.methodOf(call) === method);
    });
  }

  /** The calls that may run a method, through whichever supertype. */
  callersOf(method: Method): SyntaxNode[] {
    return this.familyOf(method).flatMap((each) => this.callsTo(each));
  }

  /** The method references that may mean a method. */
  referencesTo(method: Method): SyntaxNode[] {
    const name = method.kind === 'constructor' ? 'new' : method.name;
    return this.nodes('method_reference').filter((reference) => {
      if ((reference.children[1]?.text ?? 'new') !== name) return false;
      const owner = this.typer.qualifier(reference.children[0]);
      const owners = this.familyOf(method).map((each) => each.owner);
      return owner.kind !== 'class' || lineage(owner).some(({ symbol }) => owners.includes(symbol));
    });
  }

  /** The methods of the sources that are tied to one by overriding, and so must keep one signature. */
  familyOf(method: Method): Method[] {
    if (!this.families.has(method)) {
      const related = (each: Method): Method[] => [...overriddenBy(each), ...this.overridersOf(each)];
      const family = [...closure([method], (each) => (each.node ? related(each).filter(({ node }) => node) : []))];
      for (const each of family) this.families.set(each, family);
    }
    return this.families.get(method) as Method[];
  }

  /** The methods of the sources that can run in a method's place, inherited ones too. */
  overridersOf(method: Method): Method[] {
    if (method.isStatic || method.isPrivate || method.kind === 'constructor') return [];
    return ensure(this.overriders, method, () => this.findOverriders(method));
  }

  private findOverriders(method: Method): Method[] {
    const found = this.subclassesOf(method.owner).flatMap((subclass) => {
      const methods = allMethods(selfType(subclass), method.name);
      const own = methods.find(({ member }) => member === method);
      return own ? methods.filter((each) => each.member.node && sameSignature(each, own)).slice(0, 1) : [];
    });
    return [...new Set(found.map(({ member }) => member))].filter((each) => each !== method);
  }

  /** The declarations and lambdas of the sources that a call may run. */
  bodiesOf(call: SyntaxNode): SyntaxNode[] {
    const method = this.methodOf(call);
    if (!method) return [];
    const isVirtual = call.find('object')?.type !== 'super';
    const methods = [method, ...(isVirtual ? this.overridersOf(method) : [])];
    const lambdas = method.isAbstract ? (this.lambdas().get(method) ?? []) : [];
    return [...methods.flatMap(({ node }) => (node?.find('body') ? node : [])), ...lambdas];
  }

  /** What the bodies that a call may run return. */
  resultsOf(call: SyntaxNode): SyntaxNode[] {
    return this.bodiesOf(call).flatMap(returnedBy);
  }

  /** The parameters in the sources that an argument may be bound to. */
  parametersFor(argument: SyntaxNode): Variable[] {
    const call = callWith(argument);
    const index = call ? argumentsOf(call).indexOf(wrapped(argument)) : -1;
    return (call ? this.bodiesOf(call) : []).flatMap((body) => {
      const parameters = parameterNodes(body);
      const node = parameters[index] ?? parameters.at(-1);
      return node ? this.typer.variableAt(node) : [];
    });
  }

  /** The variable that an expression initializes or is assigned to. */
  variableSetTo(expression: SyntaxNode): Variable | undefined {
    const { role, parent } = wrapped(expression);
    if (role === 'value' && (parent?.type === 'variable_declarator' || parent?.type === 'resource'))
      return this.typer.variableAt(parent);
    const isStored = role === 'right' && parent?.type === 'assignment_expression';
    return isStored ? this.typer.variableOf(parent.get('left').bare) : undefined;
  }

  /** The classes of the sources that derive from one, at any depth. */
  subclassesOf(symbol: ClassSymbol): readonly SourceClass[] {
    return this.descendants().get(symbol) ?? [];
  }

  /** A class and those of the sources that it derives from. */
  sourceLineage(symbol: ClassSymbol): SourceClass[] {
    return lineage(selfType(symbol))
      .map((parent) => parent.symbol)
      .filter(isSource);
  }

  private readonly descendants = once(() => {
    const index = new Map<ClassSymbol, SourceClass[]>();
    for (const symbol of this.sources.classes)
      for (const parent of lineage(selfType(symbol)).slice(1)) ensure(index, parent.symbol, () => []).push(symbol);
    return index;
  });

  private readonly lambdas = once(() => {
    const index = new Map<Method | undefined, SyntaxNode[]>();
    for (const lambda of this.nodes('lambda_expression')) ensure(index, this.declaredBy(lambda), () => []).push(lambda);
    return index;
  });

  private callsNamed(name: string, isConstructor: boolean): SyntaxNode[] {
    return this.named(name).flatMap((node) => {
      if (!isConstructor) return node.role === 'name' && node.parent?.type === 'method_invocation' ? node.parent : [];
      const user = node.ancestors().find(({ type }) => type !== 'generic_type' && type !== 'scoped_type_identifier');
      return user?.type === 'object_creation_expression' ? user : [];
    });
  }
}
