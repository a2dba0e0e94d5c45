import { ts } from 'ts-morph';
import { type Callback, merges, type Parameter, stays } from '../../../api-map/callbacks.js';
import { isTask } from '../analysis/callbacks.js';
import type { CallbackMethod, Component } from '../analysis/components.js';
import { type Code, code, join, typeArguments } from '../editing/code.js';
import type { Plan } from '../plan.js';
import { argumentsOf, calleeOf, hasModifier, statementOf } from '../syntax.js';
import { holderType, losesConfigured, needsBase, oldNameOfType, typesOf } from './class-types.js';
import { contextFor } from './collectors.js';
import { detachedContextFor } from './detached-calls.js';
import { serves } from './holders.js';
import { removeParameterDoc, replaceParameters } from './parameters.js';
import { partName } from './part-names.js';
import { roleBeingPrinted } from './two-roles.js';

/** Gives each callback its new name and parameters, and each call of one its new arguments. */
export function rewriteCallbacks(plan: Plan): void {
  const methods = [...plan.components.callbacks.values()];
  for (const method of methods) releaseParameters(plan, method);
  for (const method of methods) {
    if (isIdle(method)) plan.edit.removeMember(method.member);
    rewriteSignature(plan, method);
  }
  for (const call of plan.nodes.filter(ts.isCallExpression)) {
    const callback = plan.components.calledBy(call);
    if (callback) rewriteCall(plan, call, callback);
  }
}

/** The name of a callback's context parameter. */
export function contextOf(plan: Plan, { fn, callback }: CallbackMethod): string {
  return callback.context === 'Configuration' ? plan.names.fresh(fn, ['conf', 'settings'], fn) : plan.names.context(fn);
}

/** Whether a `configure` or `close` is there only because the interface demanded it. */
export function isIdle({ component, fn, name }: CallbackMethod): boolean {
  const isOptional = name === 'configure' || (name === 'close' && isTask(component.role));
  // One that holds a comment stays for the comment's sake.
  const isBlank = fn.body !== undefined && ts.isBlock(fn.body) && fn.body.getText().slice(1, -1).trim() === '';
  return isOptional && isBlank && !component.base?.definitions(name).length;
}

function releaseParameters(plan: Plan, { fn, callback }: CallbackMethod): void {
  for (const [i, parameter] of fn.parameters.entries()) {
    const slot = plan.flow.slotOf(parameter);
    const role = callback.parameters[i];
    if (role && merges(role)) plan.names.release(slot);
    if (role === 'JobConf') plan.holders.fix(slot, callback.context);
    const isOdd = parameter.dotDotDotToken || !role || (role !== 'same' && !ts.isIdentifier(parameter.name));
    if (isOdd || (merges(role) && slot.targets.length > 0))
      plan.keep(
        parameter,
        `The parameter ${parameter.name.getText()} is declared or assigned in a way that the context cannot stand in for.`,
      );
  }
}

function rewriteSignature(plan: Plan, method: CallbackMethod): void {
  const { component, member, fn, callback } = method;
  const { edit } = plan;
  const context = contextOf(plan, method);
  const kept = fn.parameters.filter((_, i) => stays(callback.parameters[i]));
  const merged = fn.parameters.filter((_, i) => !stays(callback.parameters[i]));
  const documented = merged.find((parameter) => merges(callback.parameters[fn.parameters.indexOf(parameter)]));
  for (const parameter of merged) {
    const role = callback.parameters[fn.parameters.indexOf(parameter)];
    if (parameter === documented) plan.names.rename(parameter, context);
    else removeParameterDoc(plan, parameter);
    const { reads } = plan.flow.slotOf(parameter);
    if (merges(role)) for (const read of reads) edit.rename(read, context);
    else
      edit.prepend(
        fn,
        () => mentions(plan, method, parameter) && code`const ${parameter.name} = ${derive(plan, method, role)};`,
      );
  }

  const parameters = (): Code[] => {
    const isUsed =
      !fn.body ||
      new RegExp(`(?<![\\w$.])${context}\\b(?!\\$)`).test(plan.printer.text(fn.body).replaceAll('...', ' '));
    const declared = code`${isUsed ? '' : '_'}${context}«: ${contextType(plan, method)}»`;
    const missing = callback.parameters
      .filter(stays)
      .slice(kept.length)
      .map((_, i) => `_${['key', 'value'][kept.length + i]}«: unknown»`);
    if (!isUsed && missing.length > 0) return kept;
    return callback.contextFirst ? [declared, ...kept] : [...kept, ...missing, declared];
  };
  replaceParameters(plan, fn, parameters);
  if (callback.becomes) edit.replace(member.name as ts.Node, callback.becomes);
  if (
    callback.becomes === 'setConf' &&
    !isIdle(method) &&
    (component.definitions('setConf').length > 0 || component.chain.some((link) => losesConfigured(plan, link)))
  )
    plan.keep(member, 'It has both configure and setConf, and the new API calls only setConf.', 'partitioning');
  if (isTask(component.role)) addOverride(plan, member);
  else if (callback.becomes === 'setConf' && !inherits(plan, component, 'configure', 'setConf'))
    removeOverride(plan, member);
}

/** Whether a parameter's name is still there once the body is rewritten. */
function mentions(plan: Plan, { fn }: CallbackMethod, parameter: ts.ParameterDeclaration): boolean {
  const { reads, targets } = plan.flow.slotOf(parameter);
  return targets.length > 0 || (fn.body !== undefined && reads.some((read) => !plan.claimed.has(read)));
}

/** The value that an old parameter had, worked out from the context. */
function derive(plan: Plan, method: CallbackMethod, role: Parameter): Code {
  const context = contextOf(plan, method);
  const conf = `${context}.getConfiguration()`;
  if (role === 'splitCount') return `${conf}.getInt('mapreduce.job.maps', 1)`;
  if (role === 'partName') return partName(plan, method.component, context);
  if (method.name === 'isSplitable') return code`${method.fn.parameters[1]?.name}.getFileSystem(${conf})`;
  return `@FileOutputFormat.getOutputPath(${context})?.getFileSystem(${conf}) ?? @FileSystem.get(${conf})`;
}

function contextType(plan: Plan, { component, fn, callback }: CallbackMethod): Code {
  const collector = fn.parameters[callback.parameters.indexOf('OutputCollector')]?.type;
  if (
    collector &&
    callback.context === 'Context' &&
    ts.isTypeReferenceNode(collector) &&
    oldNameOfType(plan, collector)
  )
    return code`@Context${typeArguments(collector.typeArguments)}`;
  return holderType(callback.context, typesOf(plan, component, roleBeingPrinted(component)));
}

function modifiersOf(member: ts.Node): readonly ts.Modifier[] {
  return (ts.canHaveModifiers(member) && ts.getModifiers(member)) || [];
}

export function addOverride(plan: Plan, member: ts.NamedDeclaration): void {
  if (hasModifier(member, ts.ModifierFlags.Override) || !ts.isClassElement(member)) return;
  const later = modifiersOf(member).find(
    ({ kind }) => kind === ts.SyntaxKind.AsyncKeyword || kind === ts.SyntaxKind.ReadonlyKeyword,
  );
  const first = later ?? (member.name as ts.Node);
  plan.edit.wrap(first, code`«override »${first}`);
}

export function removeOverride(plan: Plan, member: ts.Node): void {
  const keyword = modifiersOf(member).find(({ kind }) => kind === ts.SyntaxKind.OverrideKeyword);
  if (keyword) plan.edit.range(keyword, keyword.getStart(), keyword.end + 1, '');
}

/** Whether a class will inherit a callback that does something. */
function inherits(plan: Plan, component: Component, name: string, becomes: string): boolean {
  const root = component.chain[component.chain.length - 1];
  const definitions = component.base?.definitions(name) ?? [];
  if (definitions.some((fn) => !isIdle(plan.components.callbacks.get(fn) as CallbackMethod))) return true;
  const parent = root.extended && !needsBase(plan, root) && oldNameOfType(plan, root.extended);
  return Boolean(parent) && (isTask(component.role) || plan.api.newMember(parent as string, becomes) !== undefined);
}

function rewriteCall(plan: Plan, call: ts.CallExpression, callback: Callback): void {
  const { edit, components } = plan;
  const callee = calleeOf(call) as ts.PropertyAccessExpression;
  const name = callee.name.text;
  const given = argumentsOf(call);
  const at = (role: Parameter): ts.Expression | undefined => given[callback.parameters.indexOf(role)];
  const caller = components.callbackAround(call);
  const target = components.of(plan.api.typeAt(callee.expression).getSymbol());
  if (target) plan.units.tie(call, target.node);
  plan.claimed.add(callee);

  const heir = callee.expression.kind === ts.SyntaxKind.SuperKeyword && components.around(call);
  const statement = statementOf(call);
  if (
    heir &&
    statement &&
    ['configure', 'close'].includes(name) &&
    !inherits(plan, heir, name, callback.becomes ?? name)
  ) {
    for (const each of given) plan.claimed.add(each);
    edit.removeStatement(statement);
    return;
  }

  const ownContext = caller && serves(caller.callback.context, callback.context) && contextOf(plan, caller);
  const [conf, collector, reporter] = [at('JobConf'), at('OutputCollector'), at('Reporter')];
  const context =
    (callback.context === 'Context' && detachedContextFor(plan, call, conf, collector, reporter)) ||
    (conf && plan.holders.need(conf, callback.context)) ||
    (collector && contextFor(plan, collector, reporter)) ||
    (reporter && plan.flow.kindOf(reporter) && plan.flow.slotRead(reporter) ? reporter : ownContext) ||
    plan.obstacle(call, `${name} takes a ${callback.context} on the new API, and there is none here.`);
  for (const [i, role] of callback.parameters.entries()) {
    if (!given[i] || stays(role)) continue;
    plan.claimed.add(given[i]);
    const own = caller?.fn.parameters[caller.callback.parameters.indexOf(role)];
    const isPassedOn =
      own && plan.flow.slotRead(given[i]) === plan.flow.slotOf(own) && plan.flow.slotOf(own).targets.length === 0;
    if (role === 'partName' && !isPassedOn)
      plan.keep(
        given[i],
        'A new-API format names its own file. Override getDefaultWorkFile to choose another name.',
        'output#file-names',
      );
    const asksForOne = !caller && plan.values.textsOf(given[i]).every((count) => count === '1');
    if (role === 'splitCount' && !isPassedOn && !asksForOne)
      plan.keep(given[i], 'The new API takes no suggested number of splits.', 'splits#the-two-formulas');
  }
  const kept = given.filter((_, i) => stays(callback.parameters[i]));
  if (callback.becomes) edit.replace(callee.name, callback.becomes);
  const list = callback.contextFirst ? [context, ...kept] : [...kept, context];
  edit.range(call, given[0]?.getStart() ?? call.end - 1, given.at(-1)?.end ?? call.end - 1, join(list));
}
