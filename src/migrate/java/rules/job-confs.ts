import { findMethods } from '../../../java-source/model/members.js';
import { type ClassSymbol, type Method, methodsOf, type SourceClass } from '../../../java-source/model/symbols.js';
import { argumentsOf } from '../../../java-source/model/typer.js';
import { erasure, selfType, superclassOf } from '../../../java-source/model/types.js';
import type { SyntaxNode } from '../../../java-source/syntax/node.js';
import { ALSO_SET, AS_PROPERTY } from '../api/counterparts.js';
import { isA, isExactly } from '../api/old-types.js';
import { CAUSES } from '../causes.js';
import { type Code, code } from '../editing/code.js';
import type { Plan } from '../plan.js';
import { callableAround, isStatementList, parentOf, statementOf } from '../syntax.js';
import { namesJar } from './handles.js';

/** A Job and a context have these too, but they are not worth making one for. */
const IN_CONTEXT = new Set(['getNumReduceTasks', 'getJobName']);

/** Rewrites one of JobConf's accessors that Job lacks. Returns whether it is one. */
export function rewriteAccessor(plan: Plan, call: SyntaxNode): boolean {
  const { edit, handles } = plan;
  const [template, also] = [AS_PROPERTY.get(call.name ?? ''), ALSO_SET.get(call.name ?? '')];
  if (!template) return false;
  const [object, statement] = [call.find('object'), statementOf(call)];
  const [before, after] = template.split('$0');
  const accessor = code`${before}${argumentsOf(call)[0]}${after}`;
  const isOwn = !object || object.type === 'super';
  if (IN_CONTEXT.has(call.name ?? '') && !isOwn) {
    handles.want(object, undefined);
    edit.replace(call, () => (handles.have(object.bare) === 'Configuration' ? code`${object}.${accessor}` : call));
  } else if (IN_CONTEXT.has(call.name ?? '')) return false;
  else if (!also)
    edit.replace(
      call,
      isOwn ? code`getConfiguration().${accessor}` : code`${handles.want(object, 'Configuration')}.${accessor}`,
    );
  else if (statement && (isOwn || object.type === 'identifier')) {
    const job = !isOwn && [handles.want(object, 'Job'), '.'];
    edit.replace(call, code`${job}getConfiguration().${accessor}`);
    edit.after(statement, code`${!isOwn && `${object.text}.`}${also};`);
  } else plan.leave(call, CAUSES.noCounterpart(`JobConf.${call.name}, as part of an expression,`));
  return true;
}

/** Rewrites a `new JobConf`, once it is known whether a Job or a Configuration is needed. */
export function rewriteCreation(plan: Plan, creation: SyntaxNode): void {
  const { edit, handles, program } = plan;
  const { conf, jarClass } = partsOf(plan, creation);
  const [body] = creation.ofType('class_body');
  if (body) {
    edit.replace(creation.get('arguments'), code`(${conf})`);
    if (jarClass)
      edit.prepend(
        body.children[0]?.type === 'block' ? body.children[0] : body,
        body.children[0]?.type === 'block' ? code`setJarByClass(${jarClass});` : code`{ setJarByClass(${jarClass}); }`,
      );
    plan.raise(creation, 'IOException');
    return;
  }
  plan.later(creation, () => {
    if (handles.have(creation) === 'Configuration') {
      const [given] = argumentsOf(creation);
      const isCopy = !given || conf === given;
      edit.replace(isCopy ? creation.get('type') : creation, isCopy ? '#Configuration' : conf);
      return;
    }
    const holder = program.variableSetTo(creation);
    const statement = creation.ancestors()[1];
    const isAlone =
      statement.type === 'expression_statement' ||
      (statement.type === 'local_variable_declaration' && statement.all('declarator').length === 1);
    const name = parentOf(creation).find('name') ?? parentOf(creation).find('left');
    const canFollow =
      holder && name && isAlone && isStatementList(parentOf(statement)) && handles.formOf(holder) === 'Job';
    const callable = callableAround(creation);
    if (!callable || callable.type === 'lambda_expression' || (jarClass && !canFollow)) {
      edit.replace(creation, code`#Jobs.create(${conf ?? 'new #Configuration()'}, ${jarClass ?? 'null'})`);
      return;
    }
    edit.replace(creation, code`#Job.getInstance(${conf})`);
    if (jarClass) edit.after(statement, code`${name}.setJarByClass(${jarClass});`);
    plan.raise(creation, 'IOException');
  });
}

/** The settings that a constructor of JobConf starts from, and the class whose jar it names. */
function partsOf(plan: Plan, call: SyntaxNode): { conf: Code; jarClass: SyntaxNode | undefined } {
  const args = argumentsOf(call);
  const jarClass = namesJar(plan, call) ? args.at(-1) : undefined;
  const type = plan.program.methodOf(call)?.parameters[0]?.type;
  if (!type || args[0] === jarClass) return { conf: undefined, jarClass };
  if (isA(type, 'conf.Configuration')) return { conf: plan.handles.want(args[0], 'Configuration'), jarClass };
  if (erasure(type) === 'boolean') return { conf: code`new #Configuration(${args[0]})`, jarClass };
  return { conf: code`#Jobs.settingsIn(${isA(type, 'fs.Path') ? args[0] : code`new #Path(${args[0]})`})`, jarClass };
}

/** A subclass of JobConf becomes one of Job, and reaches its settings through `getConfiguration`. */
export function rewriteSubclasses(plan: Plan): void {
  for (const symbol of plan.classes)
    if (isA(symbol, 'mapred.JobConf')) plan.at(symbol.node, () => rewriteSubclass(plan, symbol));
}

function rewriteSubclass(plan: Plan, symbol: SourceClass): void {
  const { program, edit } = plan;
  const job = selfType(program.classNamed('org.apache.hadoop.mapreduce.Job') as ClassSymbol);
  const parent = superclassOf(symbol)?.symbol as ClassSymbol;
  const isInherited = ({ name, parameters }: Method): boolean =>
    [job, selfType(parent)].some((type) =>
      findMethods(type, name).some(({ member }) => !member.node && member.parameters.length === parameters.length),
    );
  const clash = methodsOf(symbol).find((method) => isInherited(method) && method.name !== 'toString');
  if (clash)
    plan.leave(clash.node as SyntaxNode, CAUSES.noCounterpart(`A method ${clash.name} in a subclass of JobConf`));
  for (const call of symbol.body
    .flatMap((member) => member.descendants())
    .filter(({ type }) => type === 'method_invocation')) {
    const object = call.find('object');
    if (
      (object?.type ?? 'super') !== 'super' ||
      !isExactly(selfType(program.methodOf(call)?.owner ?? symbol), 'conf.Configuration')
    )
      continue;
    if (object) edit.replace(object, 'getConfiguration()');
    else edit.wrap(call, code`getConfiguration().${call}`);
  }
  const constructors = methodsOf(symbol, 'constructor');
  if (constructors.length === 0 && symbol.name !== '') {
    edit.addMembers(symbol.node.get('body'), `public ${symbol.name}() throws #IOException {\n}`);
    for (const use of plan.analysis.pieces.mentionsOf(symbol))
      if (use.role === 'type' && parentOf(use).find('arguments')) plan.raise(parentOf(use), 'IOException');
  }
  for (const { node } of constructors) {
    const body = node?.get('body') as SyntaxNode;
    const [call] = body.ofType('explicit_constructor_invocation');
    plan.raise(body, 'IOException');
    const parts = call && program.hadoopMember(call) === 'JobConf.new' ? partsOf(plan, call) : undefined;
    if (!parts) continue;
    edit.replace(call, code`super(${parts.conf});`);
    if (parts.jarClass) edit.after(call, code`setJarByClass(${parts.jarClass});`);
  }
}
