import type { SyntaxNode } from '../syntax/node.js';
import { Inference } from './inference.js';
import type { Library } from './library.js';
import { type Bound, constructorsOf, findField, findMethods, functionalMethod, parameterTypes } from './members.js';
import { type Choice, chooseOverload, formalTypes, type Shape } from './overloads.js';
import { declarationsIn, declaredName, isNameInExpression, parameterNodes } from './scopes.js';
import type { Sources } from './sources.js';
import { type Method, membersBy, type SourceClass, type Type, type Variable } from './symbols.js';
import {
  arrayOf,
  bindingsOf,
  commonType,
  isObject,
  isString,
  isSubtype,
  lineage,
  NULL,
  OPEN,
  primitive,
  primitiveOf,
  promoted,
  selfType,
  substitute,
  superclassOf,
  viewAsNamed,
} from './types.js';

const COMPARISONS = new Set(['==', '!=', '<', '>', '<=', '>=', '&&', '||']);

/** The arguments of a call or a `new`. */
export function argumentsOf(call: SyntaxNode): SyntaxNode[] {
  return [...(call.find('arguments')?.children ?? [])];
}

/** Whether a type may have supertypes and members that are not known. */
export function isOpaque(type: Type): boolean {
  if (type.kind === 'open' || type.kind === 'foreign') return true;
  return lineage(type).some(({ symbol }) => symbol.supertypes().some(({ kind }) => kind === 'foreign'));
}

/**
 * The static types of expressions, and what their names mean. It needs none of a project's libraries: whatever
 * depends on one has an open type, and no variable or method.
 */
export class Typer {
  private readonly types = new Map<SyntaxNode, Type>();
  private readonly calls = new Map<SyntaxNode, Choice | undefined>();
  private readonly variables = new Map<SyntaxNode, Variable | undefined>();
  private readonly locals = new Map<SyntaxNode, Variable>();

  constructor(
    private readonly sources: Sources,
    private readonly library: Library,
  ) {}

  typeOf(expression: SyntaxNode): Type {
    return remembered(this.types, expression, OPEN, () => this.findType(expression));
  }

  /** The method or constructor that a call, a `new` or a `super(…)` means. */
  callOf(call: SyntaxNode): Choice | undefined {
    return remembered(this.calls, call, undefined, () => this.choose(this.candidates(call), argumentsOf(call)));
  }

  /** The variable that a name or a field access means. */
  variableOf(node: SyntaxNode): Variable | undefined {
    return remembered(this.variables, node, undefined, () => {
      if (node.type === 'field_access')
        return findField(this.qualifier(node.get('object')), node.get('field').text)?.member;
      return isNameInExpression(node) ? this.lookUp(node) : undefined;
    });
  }

  /** The class that an expression names, as before a static call. */
  classNamedBy(node: SyntaxNode): Type | undefined {
    if ((node.type !== 'field_access' && !isNameInExpression(node)) || this.variableOf(node)) return undefined;
    const { types } = this.sources;
    if (node.type === 'identifier') return types.lookUp(node.text, node) ?? { kind: 'foreign', name: node.text };
    const [outer, name] = [this.classNamedBy(node.get('object')), node.get('field').text];
    if (outer?.kind === 'foreign') return types.qualified(`${outer.name}.${name}`, node);
    return outer && types.memberType(outer, name);
  }

  /** The type before a dot, be that a value or a class. */
  qualifier(node: SyntaxNode): Type {
    return this.classNamedBy(node) ?? this.typeOf(node);
  }

  /** The classes around a node, innermost first. The arguments of `new X(…) {…}` are outside that class. */
  classesAround(node: SyntaxNode): SourceClass[] {
    return node
      .ancestors()
      .flatMap(({ type, parent }) => (type.endsWith('_body') && parent && this.sources.declaredBy(parent)) || []);
  }

  /** The method or constructor of a declaration. */
  methodAt(declaration: SyntaxNode): Method | undefined {
    const [owner] = this.classesAround(declaration);
    return owner && (membersBy(owner, declaration)[0] as Method | undefined);
  }

  /** The variable of a declarator, parameter, resource or `for` loop. */
  variableAt(declaration: SyntaxNode): Variable {
    const holder = declaration.parent as SyntaxNode;
    const isField = holder.type === 'field_declaration' || holder.type === 'constant_declaration';
    const members = isField
      ? membersBy(this.classesAround(holder)[0], holder)
      : holder.type === 'formal_parameters' && this.methodAt(holder.parent as SyntaxNode)?.parameters;
    const member = members && (members as readonly Variable[]).find(({ node }) => node === declaration);
    if (member) return member;
    const name = declaredName(declaration).text;
    const unresolved: Variable = { kind: 'local', name, node: declaration, type: OPEN };
    return remembered(this.locals, declaration, unresolved, () => ({
      ...unresolved,
      type: this.localType(declaration),
    }));
  }

  /** The type that an expression is converted to where it stands, if the place declares one. */
  expectedType(expression: SyntaxNode): Type | undefined {
    const parent = expression.parent as SyntaxNode;
    switch (parent.type) {
      case 'parenthesized_expression':
      case 'ternary_expression':
        return expression.role === 'condition' ? undefined : this.expectedType(parent);
      case 'variable_declarator':
      case 'resource':
        return expression.role === 'value' ? this.variableAt(parent).type : undefined;
      case 'assignment_expression':
        return expression.role === 'right' ? this.typeOf(parent.get('left')) : undefined;
      case 'cast_expression':
        return this.typeOf(parent);
      case 'array_initializer': {
        const array =
          parent.parent?.type === 'array_creation_expression' ? this.typeOf(parent.parent) : this.expectedType(parent);
        return array?.kind === 'array' ? array.element : undefined;
      }
      case 'argument_list': {
        const choice = this.callOf(parent.parent as SyntaxNode);
        return choice && formalTypes(choice, parent.children.length)[parent.children.indexOf(expression)];
      }
      case 'lambda_expression':
      case 'return_statement': {
        const callable = expression
          .ancestors()
          .find(({ type }) => /^(lambda_expression|method_declaration)$/.test(type));
        if (callable?.type === 'method_declaration') return this.methodAt(callable)?.result.type;
        const method = callable && this.implementedBy(callable);
        return method && substitute(method.member.result.type, method.bindings);
      }
      default:
        return undefined;
    }
  }

  /** The method that a lambda or a method reference implements. */
  implementedBy(lambda: SyntaxNode): Bound<Method> | undefined {
    const expected = this.expectedType(lambda);
    return expected && functionalMethod(expected);
  }

  private lookUp(name: SyntaxNode): Variable | undefined {
    const { text } = name;
    for (let inner = name; inner.parent; inner = inner.parent) {
      const scope = inner.parent;
      const declaration = declarationsIn(scope, inner).find((each) => declaredName(each).text === text);
      if (declaration) return this.variableAt(declaration);
      const owner = scope.type.endsWith('_body') && scope.parent && this.sources.declaredBy(scope.parent);
      const field = owner && findField(selfType(owner), text);
      if (field) return field.member;
    }
    return this.sources.types.staticImports(text, name).flatMap((type) => findField(type, text)?.member ?? [])[0];
  }

  private localType(declaration: SyntaxNode): Type {
    const holder = declaration.type === 'variable_declarator' ? (declaration.parent as SyntaxNode) : declaration;
    if (holder.type === 'identifier') {
      const lambda = holder.ancestors().find(({ type }) => type === 'lambda_expression') as SyntaxNode;
      const method = this.implementedBy(lambda);
      return (method && parameterTypes(method)[parameterNodes(lambda).indexOf(holder)]) ?? OPEN;
    }
    const written = holder.find('type');
    if (!written) return OPEN;
    if (written.text !== 'var') return this.sources.declaredType(holder, declaration);
    const value = this.typeOf(declaration.get('value'));
    if (holder.type !== 'enhanced_for_statement') return value;
    return value.kind === 'array' ? value.element : (viewAsNamed(value, 'java.lang.Iterable')?.args[0] ?? OPEN);
  }

  private candidates(call: SyntaxNode): Bound<Method>[] {
    if (call.type !== 'method_invocation') {
      const type = this.constructed(call);
      if (type.kind !== 'class') return [];
      return constructorsOf(type.symbol).map((member) => ({ member, bindings: bindingsOf(type) }));
    }
    const [name, receiver] = [call.get('name').text, call.find('object')];
    const owners = receiver
      ? [this.qualifier(receiver)]
      : [...this.classesAround(call).map(selfType), ...this.sources.types.staticImports(name, call)];
    return owners.map((owner) => findMethods(owner, name)).find((methods) => methods.length > 0) ?? [];
  }

  private constructed(call: SyntaxNode): Type {
    if (call.type === 'object_creation_expression') return this.sources.types.resolve(call.get('type'));
    return call.type === 'enum_constant' ? selfType(this.classesAround(call)[0]) : this.typeOf(call.get('constructor'));
  }

  /** An argument whose type is not fully known may fit any parameter. */
  private choose(candidates: Bound<Method>[], args: SyntaxNode[]): Choice | undefined {
    const shapes = args.map((arg): Shape => {
      const { type } = arg.bare;
      if (type === 'method_reference') return { takes: () => true };
      return type === 'lambda_expression'
        ? { takes: (count) => count === parameterNodes(arg.bare).length }
        : { type: this.typeOf(arg) };
    });
    const isVague = (shape: Shape): boolean => !('type' in shape) || isOpaque(shape.type);
    const exact = chooseOverload(candidates, shapes, this.library);
    if (exact && !shapes.some((shape) => 'type' in shape && shape.type.kind === 'open')) return exact;
    const mayFit = (formal: Type, shape: Shape): boolean =>
      isVague(shape) || isOpaque(formal) || ('type' in shape && isSubtype(shape.type, formal));
    const counted = candidates
      .map((candidate) => ({ ...candidate, gathers: candidate.member.parameters.length !== args.length }))
      .filter(({ member, gathers }) => !gathers || (member.isVariadic && args.length >= member.parameters.length - 1));
    const fitting = counted.find((each) => formalTypes(each, args.length).every((type, i) => mayFit(type, shapes[i])));
    return fitting ?? exact ?? (counted.length === 1 ? counted[0] : undefined);
  }

  private findType(node: SyntaxNode): Type {
    const { types } = this.sources;
    switch (node.type) {
      case 'parenthesized_expression':
      case 'update_expression':
        return this.typeOf(node.children[0]);
      case 'this':
      case 'super': {
        const [owner] = this.classesAround(node);
        return (
          (owner && (node.type === 'this' ? selfType(owner) : (superclassOf(owner) ?? owner.supertypes()[0]))) ?? OPEN
        );
      }
      case 'identifier':
      case 'field_access':
        return this.variableType(node);
      case 'method_invocation':
        return this.resultType(node);
      case 'object_creation_expression': {
        const anonymous = this.sources.declaredBy(node);
        return anonymous ? selfType(anonymous) : types.resolve(node.get('type'));
      }
      case 'cast_expression':
        return types.resolve(node.get('type'));
      case 'class_literal':
        return this.library.lang('Class', types.resolve(node.children[0]));
      case 'assignment_expression':
        return this.typeOf(node.get('left'));
      case 'array_access': {
        const array = this.typeOf(node.get('array'));
        return array.kind === 'array' ? array.element : OPEN;
      }
      case 'array_creation_expression': {
        const counts = node.all('dimensions').map((each) => each.tokens.length / 2);
        return arrayOf(
          types.resolve(node.get('type')),
          counts.reduce((sum, count) => sum + count, 0),
        );
      }
      case 'ternary_expression': {
        const [a, b] = [this.typeOf(node.get('consequence')), this.typeOf(node.get('alternative'))];
        return a.kind === 'primitive' ? a : commonType(a, b);
      }
      case 'unary_expression':
        return this.typeOf(node.get('operand'));
      case 'binary_expression':
        return this.operationType(node);
      default:
        return this.literalType(node);
    }
  }

  private variableType(node: SyntaxNode): Type {
    const variable = this.variableOf(node);
    if (node.type === 'identifier') {
      if (variable?.kind !== 'field') return variable?.type ?? OPEN;
      const [inherited] = this.classesAround(node).flatMap((owner) => findField(selfType(owner), variable.name) ?? []);
      return inherited ? substitute(variable.type, inherited.bindings) : variable.type;
    }
    const [owner, name] = [this.qualifier(node.get('object')), node.get('field').text];
    if (name === 'this') return owner;
    if (owner.kind === 'array') return primitive('int');
    const field = findField(owner, name);
    return field ? substitute(field.member.type, field.bindings) : OPEN;
  }

  private resultType(call: SyntaxNode): Type {
    const choice = this.callOf(call);
    if (!choice) return OPEN;
    const result = substitute(choice.member.result.type, choice.bindings);
    if (choice.member.typeParameters.length === 0) return result;
    const inference = new Inference(choice.member.typeParameters, this.library);
    const args = argumentsOf(call);
    for (const [i, formal] of formalTypes(choice, args.length).entries()) {
      const body = args[i].type === 'lambda_expression' ? args[i].get('body') : undefined;
      const method = body && functionalMethod(formal);
      const result = body?.type === 'block' ? body.ofType('return_statement')[0]?.children[0] : body;
      if (method && result) inference.pass(substitute(method.member.result.type, method.bindings), this.typeOf(result));
      else inference.pass(formal, this.typeOf(args[i]));
    }
    return inference.apply(result);
  }

  private operationType(node: SyntaxNode): Type {
    if (COMPARISONS.has(node.operator)) return primitive('boolean');
    const operands = node.children.map((operand) => this.typeOf(operand));
    const text = operands.find(isString);
    if (text) return text;
    const numbers = operands.flatMap((type) => primitiveOf(type) ?? []);
    if (numbers.length < 2 || operands.some(isObject)) return OPEN;
    return numbers[0] === 'boolean' ? operands[0] : primitive(promoted(...numbers));
  }

  private literalType({ type, text }: SyntaxNode): Type {
    if (type === 'null_literal') return NULL;
    if (type === 'string_literal') return this.library.lang('String');
    if (type === 'character_literal') return primitive('char');
    if (type === 'true' || type === 'false' || type === 'instanceof_expression') return primitive('boolean');
    if (type.endsWith('integer_literal')) return primitive(/l$/i.test(text) ? 'long' : 'int');
    return type.endsWith('floating_point_literal') ? primitive(/f$/i.test(text) ? 'float' : 'double') : OPEN;
  }
}

/** While a value is being computed it is `meanwhile`, which ends any circle. */
function remembered<T>(cache: Map<SyntaxNode, T>, node: SyntaxNode, meanwhile: T, compute: () => T): T {
  if (!cache.has(node)) cache.set(node, meanwhile).set(node, compute());
  return cache.get(node) as T;
}
