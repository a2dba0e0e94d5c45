import { isSource, type Method, methodsOf, type SourceClass } from '../../../java-source/model/symbols.js';
import { argumentsOf } from '../../../java-source/model/typer.js';
import { selfType } from '../../../java-source/model/types.js';
import type { SyntaxNode } from '../../../java-source/syntax/node.js';
import { isClose } from '../analysis/components.js';
import { isA, isOldLibraryClass, memberName } from '../api/old-types.js';
import { CAUSES } from '../causes.js';
import { type Code, code, join } from '../editing/code.js';
import type { Plan } from '../plan.js';
import { callableAround, statementOf } from '../syntax.js';
import { publishingFor, rewriteCallback } from './callbacks.js';
import { rewriteConfigurable, rewriteConfigureCall } from './configurables.js';
import { isFirstDeclaration, isIdle, isOnlyHadoops, isTask, ownConfigure } from './hooks.js';
import { freshName } from './names.js';
import { addOverride, overridesOther, removeOverride } from './overrides.js';
import { SETUP, TASK_EXCEPTIONS } from './shapes.js';

/** The head of a generated `setup`, `cleanup` or `run`. */
export function hook(name: string): string {
  return `@Override\npublic void ${name}(Context context) throws #IOException, InterruptedException`;
}

/** Turns `configure` and `close` into `setup` and `cleanup`, or in other classes has `setConf` call `configure`. */
export function rewriteLifecycles(plan: Plan): void {
  for (const symbol of plan.classes) {
    plan.at(symbol.node, () => {
      const close = methodsOf(symbol).find(isClose);
      if (isTask(plan, symbol)) {
        rewriteSetup(plan, symbol);
        if (close) rewriteCleanup(plan, symbol, close);
      } else if (!plan.analysis.components.isHost(symbol)) rewriteConfigurable(plan, symbol);
    });
  }
  for (const call of plan.nodes('method_invocation')) {
    const method = call.name === 'configure' || call.name === 'close' ? plan.program.methodOf(call) : undefined;
    if (method) plan.at(call, () => rewriteCall(plan, call, method));
  }
}

function rewriteSetup(plan: Plan, symbol: SourceClass): void {
  const { edit, program, analysis } = plan;
  const configure = ownConfigure(plan, symbol);
  const decisions = publishingFor(plan, symbol);
  const addSetup = (...statements: Code[]): void => {
    for (const decision of decisions) plan.report(symbol.node, decision);
    const publish = decisions.length > 0 && '#TaskProperties.publish(context);';
    edit.addMembers(symbol.node.get('body'), code`${hook('setup')} {\n  ${join([publish, ...statements], '\n')}\n}`);
  };
  if (!configure) {
    const hasNone = !analysis.components.callback(symbol, 'configure') && !analysis.moves.of(symbol);
    if (hasNone && decisions.length > 0 && plan.guards.of(symbol).length > 0) addSetup('super.setup(context);');
  } else if (isIdle(plan, configure) && decisions.length === 0) edit.cut(configure.node as SyntaxNode);
  else if (isOnlyHadoops(plan, configure)) rewriteCallback(plan, configure, SETUP);
  else {
    plan.mayThrow.set(configure, TASK_EXCEPTIONS);
    if (!isFirstDeclaration(configure)) return;
    if (!overridesOther(program, configure)) removeOverride(plan, configure);
    addSetup(code`configure(${plan.handles.supply('context', SETUP.context, configure.parameters[0])});`);
  }
}

function rewriteCleanup(plan: Plan, symbol: SourceClass, close: Method): void {
  const { edit, program, analysis } = plan;
  const declaration = close.node as SyntaxNode;
  const roles = analysis.moves.of(symbol)
    ? analysis.components.rolesOf(symbol)
    : [analysis.components.directRole(symbol)];
  // A runner's `close` was never called.
  const isCalled = roles.some((role) => role !== 'runner');
  plan.mayThrow.set(close, TASK_EXCEPTIONS);
  if (isIdle(plan, close)) edit.cut(declaration);
  else if (isCalled && isOnlyHadoops(plan, close)) {
    const context = freshName(plan, declaration, ['context', 'taskContext']);
    plan.contexts.set(declaration, context);
    addOverride(plan, close);
    edit.replace(declaration.get('name'), 'cleanup');
    edit.replace(declaration.get('parameters'), `(Context ${context})`);
  } else if (isFirstDeclaration(close)) {
    if (overridesOther(program, close)) plan.mayThrow.set(close, ['IOException']);
    else removeOverride(plan, close);
    if (isCalled) edit.addMembers(symbol.node.get('body'), `${hook('cleanup')} {\n  close();\n}`);
  }
}

/** Rewrites the user's own call of a `configure` or `close`. */
function rewriteCall(plan: Plan, call: SyntaxNode, method: Method): void {
  const { edit, program, analysis } = plan;
  const [receiver, statement] = [call.find('object'), statementOf(call)];
  const isSuper = receiver?.type === 'super';
  const context = plan.contexts.get(callableAround(call) as SyntaxNode);
  const callHook = (): void => {
    plan.drop(...argumentsOf(call));
    edit.replace(call, `super.${call.name === 'close' ? 'cleanup' : 'setup'}(${context})`);
  };
  if (method.node) {
    const isLifecycle = isClose(method) || analysis.components.oldMethodOf(method);
    if (isSuper && isLifecycle && isTask(plan, method.owner as SourceClass) && isOnlyHadoops(plan, method)) callHook();
    return;
  }
  const type = receiver ? program.typer.qualifier(receiver) : selfType(program.typer.classesAround(call)[0]);
  const isComponent = ['Mapper', 'Reducer', 'MapRunnable'].some((name) => isA(type, `mapred.${name}`));
  const isInherited =
    type.kind === 'class' &&
    isSource(type.symbol) &&
    analysis.components.branchOf(type.symbol).every((each) => !analysis.components.callback(each, method.name));
  if (memberName(method).startsWith('MapReduceBase.') && (isSuper || isInherited) && statement) {
    plan.drop(call);
    edit.remove(statement);
  } else if (isComponent && isSuper && context) {
    callHook();
    plan.raise(call, ...TASK_EXCEPTIONS);
  } else if (isComponent && receiver && !isSuper && !isA(type, 'mapred.MapRunnable')) {
    const [conf] = argumentsOf(call);
    edit.replace(
      call,
      conf
        ? code`#Callbacks.setUp(${receiver}, ${plan.handles.want(conf, 'Configuration')})`
        : code`#Callbacks.cleanUp(${receiver})`,
    );
    plan.raise(call, ...TASK_EXCEPTIONS);
  } else if (isComponent) plan.leave(call, CAUSES.drivesComponent());
  else if (call.name === 'configure' && isOldLibraryClass(method.owner)) rewriteConfigureCall(plan, call, method);
}
