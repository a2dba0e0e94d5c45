import { allMethods } from '../../../java-source/model/members.js';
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
import { statementOf } from '../syntax.js';
import { isFirstDeclaration, isIdle, isTask, ownConfigure } from './hooks.js';
import { overridesOther, removeOverride } from './overrides.js';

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
  const isPlain = symbol.kind === 'class' && !isTask(plan, symbol) && !plan.analysis.components.isHost(symbol);
  if (!configure || !isPlain) return false;
  return (
    isFirstDeclaration(configure) &&
    !isIdle(plan, configure) &&
    !isA(symbol, 'conf.Configurable') &&
    !hasConfigurableParent(plan, symbol)
  );
}

/** In a class that is no mapper or reducer, `configure` stays, and `setConf` calls it. */
export function rewriteConfigurable(plan: Plan, symbol: SourceClass): void {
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
  if (!isFirstDeclaration(configure)) return;
  const call = code`configure(${plan.handles.supply('conf', 'Configuration', configure.parameters[0])});`;
  const hasOwnConf = allMethods(selfType(symbol)).some(({ member }) => member.node && /^[gs]etConf$/.test(member.name));
  if (hasOwnConf || symbol.kind !== 'class' || symbol.name === '')
    plan.leave(declaration, CAUSES.implementsOld('JobConfigurable'));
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

/** Rewrites a call of the `configure` of one of Hadoop's classes or interfaces. */
export function rewriteConfigureCall(plan: Plan, call: SyntaxNode, { owner }: Method): void {
  const { edit, handles } = plan;
  const [receiver, statement, [conf]] = [call.find('object'), statementOf(call), argumentsOf(call)];
  if (hasConfigurableParent(plan, owner)) edit.replace(call.get('name'), 'setConf');
  else if (owner.kind === 'interface' && receiver)
    edit.replace(call, code`#ReflectionUtils.setConf(${receiver}, ${conf})`);
  else if (statement) {
    plan.drop(call);
    edit.remove(statement);
  }
  handles.want(conf, 'Configuration');
}
