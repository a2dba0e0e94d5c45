import { allMethods, overriddenBy } from '../../../java-source/model/members.js';
import {
  type ClassSymbol,
  fieldsOf,
  type Method,
  methodsOf,
  type SourceClass,
} from '../../../java-source/model/symbols.js';
import { argumentsOf } from '../../../java-source/model/typer.js';
import { lineage, selfType } from '../../../java-source/model/types.js';
import type { SyntaxNode } from '../../../java-source/syntax/node.js';
import { isClose } from '../analysis/components.js';
import { isA, isOldLibraryClass } from '../api/old-types.js';
import { CAUSES } from '../causes.js';
import { type Code, code } from '../editing/code.js';
import type { Plan } from '../plan.js';
import { callableAround, statementOf } from '../syntax.js';
import { publishProperties, rewriteCallback } from './callbacks.js';
import { freshName } from './names.js';
import { addOverride, overridesOther, removeOverride } from './overrides.js';
import { SETUP, TASK_EXCEPTIONS } from './shapes.js';

/** The head of a generated `setup`, `cleanup` or `run`. */
export function hook(name: string): string {
  return `@Override\npublic void ${name}(Context context) throws #IOException, InterruptedException`;
}

/** Members that make a class Configurable. `then` runs once it has its settings. */
export function configurableMembers(field: string, then?: Code): Code {
  return code`private #Configuration ${field};

@Override
public void setConf(#Configuration conf) {
  this.${field} = conf;${then && code`\n${then}`}
}

@Override
public #Configuration getConf() {
  return ${field};
}`;
}

/** Turns `configure` and `close` into `setup` and `cleanup`, or in other classes has `setConf` call `configure`. */
export function rewriteLifecycles(plan: Plan): void {
  for (const symbol of plan.classes) {
    plan.at(symbol.node, () => {
      if (isTask(plan, symbol)) rewriteTask(plan, symbol);
      else if (!plan.analysis.components.isHost(symbol)) rewriteConfigurable(plan, symbol);
    });
  }
  for (const call of plan.nodes('method_invocation'))
    if (call.name === 'configure' || call.name === 'close') plan.at(call, () => rewriteCall(plan, call));
}

function isTask({ analysis }: Plan, symbol: SourceClass): boolean {
  const role = analysis.components.directRole(symbol);
  return (role !== undefined && role !== 'partitioner') || analysis.moves.of(symbol) !== undefined;
}

function ownConfigure({ analysis }: Plan, symbol: SourceClass): Method | undefined {
  return methodsOf(symbol).find((method) => method.name === 'configure' && analysis.components.oldMethodOf(method));
}

/** A method that does nothing, says nothing and is never called, which the old interfaces made people write. */
export function isIdle({ program, edit }: Plan, method: Method): boolean {
  const declaration = method.node as SyntaxNode;
  const body = declaration.find('body');
  const isStub =
    body?.children.length === 0 &&
    (!edit.hasComments(body) || /^\{\s*\/\/ TODO Auto-generated method stub\s*\}$/.test(body.text));
  return (
    isStub &&
    declaration.leading.length === 0 &&
    program.familyOf(method).length === 1 &&
    program.callsTo(method).length === 0 &&
    !overridesOther(program, method)
  );
}

/** Whether only Hadoop calls a method, apart from its overrides, which pass on what they were given. */
function isOnlyHadoops({ program }: Plan, method: Method): boolean {
  const family = program.familyOf(method);
  const passesOn = (call: SyntaxNode): boolean => {
    const caller = family.find(({ node }) => node === callableAround(call));
    return (
      call.find('object')?.type === 'super' &&
      !!caller &&
      argumentsOf(call).every(
        (each, i) =>
          program.typer.variableOf(each) === caller.parameters[i] && !program.isReassigned(caller.parameters[i]),
      )
    );
  };
  const servesOthers = family.some(
    (each) =>
      each.owner.kind === 'interface' ||
      (overridesOther(program, each) && overriddenBy(each).every(({ node }) => !node)),
  );
  return (
    !servesOthers &&
    program.callersOf(method).every(passesOn) &&
    family.every((each) => program.referencesTo(each).length === 0)
  );
}

function rewriteTask(plan: Plan, symbol: SourceClass): void {
  const { edit, program, analysis } = plan;
  const body = symbol.node.get('body');
  const configure = ownConfigure(plan, symbol);
  const publishes = analysis.components
    .branchOf(symbol)
    .some((each) => plan.guards.find(each, 'publish-input-file', 'publish-work-folder'));
  const isTop = (method: Method): boolean =>
    overriddenBy(method).every(({ node, owner }) => !node || owner.kind === 'interface');
  const publish = publishes && '#TaskProperties.publish(context);';
  if (configure && isIdle(plan, configure) && !publishes) edit.cut(configure.node as SyntaxNode);
  else if (configure && isOnlyHadoops(plan, configure)) {
    if (configure.node?.find('body')) publishProperties(plan, configure, contextOf(plan, configure));
    rewriteCallback(plan, configure, SETUP);
  } else if (configure) {
    plan.mayThrow.set(configure, TASK_EXCEPTIONS);
    if (isTop(configure) && !overridesOther(program, configure)) removeOverride(plan, configure);
    const call = code`configure(${plan.handles.supply('context', SETUP.context, configure.parameters[0])});`;
    if (isTop(configure)) edit.addMembers(body, code`${hook('setup')} {${publish && `\n  ${publish}`}\n  ${call}\n}`);
  } else if (
    publish &&
    !analysis.components.callback(symbol, 'configure') &&
    plan.guards.of(symbol).length > 0 &&
    !analysis.moves.of(symbol)
  ) {
    edit.addMembers(body, `${hook('setup')} {\n  ${publish}\n  super.setup(context);\n}`);
  }
  if (publishes && !(configure && isOnlyHadoops(plan, configure)))
    for (const decision of plan.guards.of(symbol))
      if (decision.action.startsWith('publish-')) plan.report(symbol.node, decision);

  const close = methodsOf(symbol).find(isClose);
  if (!close) return;
  // A runner's `close` was never called.
  const isCalled = (
    analysis.moves.of(symbol) ? analysis.components.rolesOf(symbol) : [analysis.components.directRole(symbol)]
  ).some((role) => role !== 'runner');
  plan.mayThrow.set(close, TASK_EXCEPTIONS);
  if (isIdle(plan, close)) edit.cut(close.node as SyntaxNode);
  else if (isCalled && isOnlyHadoops(plan, close)) {
    const declaration = close.node as SyntaxNode;
    const context = freshName(plan, declaration, ['context', 'taskContext']);
    plan.contexts.set(declaration, context);
    addOverride(plan, close);
    edit.replace(declaration.get('name'), 'cleanup');
    edit.replace(declaration.get('parameters'), `(Context ${context})`);
  } else if (isTop(close)) {
    if (overridesOther(program, close)) plan.mayThrow.set(close, ['IOException']);
    else removeOverride(plan, close);
    if (isCalled) edit.addMembers(body, `${hook('cleanup')} {\n  close();\n}`);
  }
}

function contextOf(plan: Plan, configure: Method): string {
  return freshName(plan, configure.node as SyntaxNode, ['context', 'taskContext']);
}

/** The new class that a class now derives from, if that gets its settings through `setConf`. */
function hasConfigurableParent({ program }: Plan, symbol: ClassSymbol): boolean {
  const parents = lineage(selfType(symbol)).flatMap(
    (each) => (isOldLibraryClass(each.symbol) && program.counterpartOf(each.symbol)) || [],
  );
  return parents.some((parent) => isA(parent, 'conf.Configurable'));
}

/** Whether a class must now implement Configurable, so that ReflectionUtils goes on configuring it. */
export function isConfigurable(plan: Plan, symbol: SourceClass): boolean {
  const configure = ownConfigure(plan, symbol);
  if (
    !configure ||
    isTask(plan, symbol) ||
    plan.analysis.components.isHost(symbol) ||
    symbol.kind !== 'class' ||
    symbol.name === ''
  )
    return false;
  const isTop = overriddenBy(configure).every(({ node, owner }) => !node || owner.kind === 'interface');
  return isTop && !isIdle(plan, configure) && !isA(symbol, 'conf.Configurable') && !hasConfigurableParent(plan, symbol);
}

function rewriteConfigurable(plan: Plan, symbol: SourceClass): void {
  const { edit, program } = plan;
  const configure = ownConfigure(plan, symbol);
  const close = methodsOf(symbol).find(isClose);
  if (close && isA(symbol, 'mapred.MapReduceBase') && !overridesOther(program, close)) removeOverride(plan, close);
  if (!configure) return;
  const declaration = configure.node as SyntaxNode;
  plan.mayThrow.set(configure, []);
  if (isIdle(plan, configure) && !hasConfigurableParent(plan, symbol)) {
    edit.cut(declaration);
    return;
  }
  if (!overridesOther(program, configure)) removeOverride(plan, configure);
  if (overriddenBy(configure).some(({ node, owner }) => node && owner.kind === 'class') || symbol.name === '') return;
  const call = code`configure(${plan.handles.supply('conf', 'Configuration', configure.parameters[0])});`;
  const hasOwnConf = allMethods(selfType(symbol)).some(({ member }) => member.node && /^[gs]etConf$/.test(member.name));
  if (hasOwnConf || symbol.kind !== 'class') plan.leave(declaration, CAUSES.implementsOld('JobConfigurable'));
  else if (isConfigurable(plan, symbol)) {
    const taken = fieldsOf(symbol).map(({ name }) => name);
    edit.addMembers(
      symbol.node.get('body'),
      configurableMembers(['conf', 'jobSettings'].find((name) => !taken.includes(name)) as string, call),
    );
  } else if (isA(symbol, 'conf.Configurable') && declaration.descendants().some(({ name }) => name === 'setConf')) {
    plan.leave(declaration, CAUSES.implementsOld('JobConfigurable'));
  } else {
    const inherited = isA(symbol, 'conf.Configurable') && '\n  super.setConf(conf);';
    edit.addMembers(
      symbol.node.get('body'),
      code`@Override\npublic void setConf(#Configuration conf) {${inherited}\n  if (conf != null) {\n    ${call}\n  }\n}`,
    );
  }
}

function rewriteCall(plan: Plan, call: SyntaxNode): void {
  const { edit, program, handles } = plan;
  const [method, receiver, statement] = [program.methodOf(call), call.find('object'), statementOf(call)];
  const context = plan.contexts.get(callableAround(call) as SyntaxNode);
  const becomes = call.name === 'close' ? 'cleanup' : 'setup';
  const callHook = (): void => {
    plan.drop(...argumentsOf(call));
    edit.replace(call, `super.${becomes}(${context})`);
    plan.raise(call, ...TASK_EXCEPTIONS);
  };
  if (!method) return;
  if (method.node) {
    if (
      receiver?.type === 'super' &&
      isTask(plan, method.owner as SourceClass) &&
      (isClose(method) || plan.analysis.components.oldMethodOf(method)) &&
      isOnlyHadoops(plan, method)
    ) {
      plan.drop(...argumentsOf(call));
      edit.replace(call, `super.${becomes}(${context})`);
    }
    return;
  }
  const type = receiver ? program.typer.qualifier(receiver) : selfType(program.typer.classesAround(call)[0]);
  const isComponent = isA(type, 'mapred.Mapper') || isA(type, 'mapred.Reducer') || isA(type, 'mapred.MapRunnable');
  if (!isOldLibraryClass(method.owner) && !isComponent) return;
  if (call.name === 'close' && !isComponent && !isA(method.owner, 'mapred.MapReduceBase')) return;
  const isExact =
    receiver?.type === 'super' ||
    (type.kind === 'class' &&
      type.symbol.node !== undefined &&
      program
        .overridersOf(method)
        .every(({ owner }) => !program.sourceLineage(owner).includes(type.symbol as SourceClass)));
  if (method.owner.name === 'MapReduceBase' && isExact && statement) {
    plan.drop(call);
    edit.remove(statement);
  } else if (isComponent) {
    if (receiver?.type === 'super' && context) callHook();
    else plan.leave(call, CAUSES.drivesComponent());
  } else if (hasConfigurableParent(plan, method.owner)) {
    edit.replace(call.get('name'), 'setConf');
    handles.want(argumentsOf(call)[0], 'Configuration');
  } else if (method.owner.kind === 'interface' && receiver) {
    edit.replace(
      call,
      code`#ReflectionUtils.setConf(${receiver}, ${handles.want(argumentsOf(call)[0], 'Configuration')})`,
    );
  } else if (statement) {
    plan.drop(call);
    edit.remove(statement);
  }
}
