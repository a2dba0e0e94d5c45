import { overriddenBy } from '../../../java-source/model/members.js';
import { type Method, methodsOf, type Type } from '../../../java-source/model/symbols.js';
import { isOpaque } from '../../../java-source/model/typer.js';
import { selfType, simpleName, superclassOf } from '../../../java-source/model/types.js';
import type { SyntaxNode } from '../../../java-source/syntax/node.js';
import { ensure } from '../../collections.js';
import { isA } from '../api/old-types.js';
import { CAUSES } from '../causes.js';
import { code, join } from '../editing/code.js';
import type { Plan } from '../plan.js';
import { between, callableAround, parentOf } from '../syntax.js';
import { catchIn } from './catching.js';
import { TASK_EXCEPTIONS } from './shapes.js';

const ORDER = ['IOException', 'InterruptedException', 'ClassNotFoundException', 'Exception'];

function covers(declared: readonly string[], name: string): boolean {
  const supertypes = [
    name,
    'Exception',
    'Throwable',
    ...(name === 'ClassNotFoundException' ? ['ReflectiveOperationException'] : []),
  ];
  return declared.some((each) => supertypes.includes(each));
}

function namesOf(types: readonly Type[] | undefined): string[] {
  return (types ?? []).map(simpleName);
}

/** Whether the code as it stands lets an exception be thrown at a node. */
export function isCovered({ program, undeclared }: Plan, node: SyntaxNode, name: string): boolean {
  const callable = callableAround(node);
  const isCaught = [node, ...between(node, callable)].some((part) => {
    const isTried = (part.role === 'body' || part.role === 'resources') && parentOf(part).type.startsWith('try_');
    const caught = isTried
      ? parentOf(part)
          .ofType('catch_clause')
          .flatMap((clause) => clause.children[0].ofType('catch_type')[0].children)
      : [];
    return covers(
      caught.map(({ text }) => text.replace(/.*\./, '')),
      name,
    );
  });
  const method = callable && program.declaredBy(callable);
  const isSink = callable?.type === 'lambda_expression' && method && isA(method.owner, 'mapred.OutputCollector');
  return (
    isCaught || covers(isSink ? TASK_EXCEPTIONS : namesOf(method && !undeclared.has(method) ? method.thrown : []), name)
  );
}

/** Declares the new API's checked exceptions, up through the callers. Where a method cannot, it catches them. */
export function declareExceptions(plan: Plan): void {
  const { program, edit } = plan;
  const declared = new Map<Method, Set<string>>();
  const caught = new Map<SyntaxNode, Map<SyntaxNode, Set<string>>>();

  const declare = (method: Method, name: string): void => {
    if (covers(namesOf(method.thrown), name) || declared.get(method)?.has(name)) return;
    ensure(declared, method, () => new Set()).add(name);
    for (const parent of overriddenBy(method)) if (parent.node) declare(parent, name);
    for (const call of program.callsTo(method))
      if (plan.migrates(call) && !plan.throwsNothing.has(call)) pass(call, name);
    for (const caller of implicitCallers(plan, method)) declare(caller, name);
  };
  const pass = (node: SyntaxNode, name: string): void => {
    if (isCovered(plan, node, name)) return;
    const callable = callableAround(node);
    // What an anonymous class's initializer throws, its `new` throws.
    const creation = !callable && program.typer.classesAround(node)[0]?.node;
    if (creation && creation.type === 'object_creation_expression') {
      pass(creation, name);
      return;
    }
    const method = callable?.type === 'lambda_expression' ? undefined : callable && program.typer.methodAt(callable);
    const isFirst =
      (node.type === 'block' && node === callable?.find('body')) ||
      [node, ...between(node, callable)].some(({ type }) => type === 'explicit_constructor_invocation');
    if (method && canDeclare(plan, method, name)) declare(method, name);
    else if (isFirst || !scopeOf(node)) plan.leave(node, CAUSES.checkedException(name));
    else
      ensure(
        ensure(caught, scopeOf(node) as SyntaxNode, () => new Map()),
        node,
        () => new Set(),
      ).add(name);
  };
  for (const [node, names] of plan.raised)
    if (!plan.isDropped(node)) for (const name of names) plan.at(node, () => pass(node, name));

  for (const [{ node }, names] of declared) {
    const declaration = node as SyntaxNode;
    const [clause] = declaration.ofType('throws');
    const added = join(ORDER.filter((name) => names.has(name)).map((name) => `#${name}`));
    if (clause) edit.wrap(clause, code`${clause}, ${added}`);
    else edit.insert(declaration, declaration.get('parameters').end, code` throws ${added}`);
  }
  for (const [scope, sites] of caught) {
    const method = program.declaredBy(parentOf(scope));
    const throwsIO = (node: SyntaxNode): boolean =>
      isCovered(plan, node, 'IOException') || !!(method && declared.get(method)?.has('IOException'));
    const names = ORDER.filter((name) => [...sites.values()].some((each) => each.has(name)));
    plan.at(scope, () => catchIn(plan, scope, [...sites.keys()], names, throwsIO));
  }
}

/** The body of the method, lambda or initializer block around a node. */
function scopeOf(node: SyntaxNode): SyntaxNode | undefined {
  const initializer = node
    .ancestors()
    .find(({ parent }) => parent?.type === 'class_body' || parent?.type === 'static_initializer');
  return callableAround(node)?.get('body') ?? (initializer?.type === 'block' ? initializer : undefined);
}

/** The constructors that call this one without saying so. */
function implicitCallers({ program }: Plan, method: Method): Method[] {
  if (method.kind !== 'constructor' || method.parameters.length > 0) return [];
  return program
    .subclassesOf(method.owner)
    .filter((each) => superclassOf(each)?.symbol === method.owner)
    .flatMap((each) => methodsOf(each, 'constructor'))
    .filter(({ node }) => node?.get('body').ofType('explicit_constructor_invocation').length === 0);
}

function canDeclare(plan: Plan, method: Method, name: string): boolean {
  const { program, analysis } = plan;
  if (plan.undeclared.has(method)) return false;
  if (covers(namesOf(method.thrown), name)) return true;
  const node = method.node as SyntaxNode;
  const parents = overriddenBy(method);
  const limit = plan.mayThrow.get(method);
  const fromLibraries = parents.filter(
    (parent) => !parent.node && !(limit && (analysis.components.oldMethodOf(method) || method.name === 'close')),
  );
  const mayOverrideUnseen =
    method.kind === 'method' &&
    !limit &&
    !method.isStatic &&
    (node.has('public') || node.has('protected')) &&
    isOpaque(selfType(method.owner)) &&
    parents.length === 0;
  const hasBareSubclass =
    method.kind === 'constructor' &&
    method.parameters.length === 0 &&
    program
      .subclassesOf(method.owner)
      .some((each) => methodsOf(each, 'constructor').length === 0 && !isA(each, 'mapred.JobConf'));
  const isUsedByOldCode =
    !plan.remains(node) && program.callsTo(method).some((call) => plan.remains(call) && !isCovered(plan, call, name));
  return (
    covers(limit ?? [name], name) &&
    fromLibraries.every((parent) => covers(namesOf(parent.thrown), name)) &&
    !mayOverrideUnseen &&
    !hasBareSubclass &&
    !isUsedByOldCode &&
    plan.migrates(node) &&
    program
      .referencesTo(method)
      .every((reference) =>
        isA(program.typer.expectedType(reference) ?? selfType(method.owner), 'mapred.OutputCollector'),
      ) &&
    parents.every((parent) => !parent.node || canDeclare(plan, parent, name))
  );
}
