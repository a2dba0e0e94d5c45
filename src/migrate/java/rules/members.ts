import { constructorsOf, findField, findMethods } from '../../../java-source/model/members.js';
import {
  type ClassSymbol,
  type Field,
  fieldsOf,
  isSource,
  type Method,
  type Type,
} from '../../../java-source/model/symbols.js';
import { argumentsOf } from '../../../java-source/model/typer.js';
import {
  bindingsOf,
  erasure,
  isSubtype,
  lineage,
  selfType,
  simpleName,
  substitute,
} from '../../../java-source/model/types.js';
import type { SyntaxNode } from '../../../java-source/syntax/node.js';
import { RENAMED } from '../api/counterparts.js';
import { isA, isExactly, isOldLibraryClass, memberName } from '../api/old-types.js';
import { CAUSES } from '../causes.js';
import { ClassName, code, Verbatim } from '../editing/code.js';
import type { Plan } from '../plan.js';
import { parentOf } from '../syntax.js';
import { asForm } from './forms.js';

/** The new classes in which to look for a member of an old one: those that the receiver now is, nearest first. */
function homesOf({ program }: Plan, owner: ClassSymbol, receiver: Type): ClassSymbol[] {
  const olds = [...lineage(receiver).map(({ symbol }) => symbol), owner].filter(isOldLibraryClass);
  return olds.flatMap((each) => program.counterpartOf(each) ?? []);
}

/** Whether a value of an old type, once migrated, is of a new one. */
function becomes(plan: Plan, old: Type, current: Type): boolean {
  if (isExactly(old, 'mapred.JobConf') || isExactly(old, 'conf.Configuration'))
    return asForm(simpleName(current)) !== undefined;
  if (old.kind === 'array' && current.kind === 'array') return becomes(plan, old.element, current.element);
  const counterpart = old.kind === 'class' && plan.program.counterpartOf(old.symbol);
  const migrated = counterpart ? selfType(counterpart) : old;
  return (
    erasure(migrated) === erasure(current) ||
    current.kind === 'variable' ||
    (migrated.kind !== 'primitive' && isSubtype(migrated, current))
  );
}

/** The method of the new API that takes the same arguments as an old one and, if that matters, gives the same result. */
export function counterpartOfMethod(plan: Plan, old: Method, receiver: Type, needsResult: boolean): Method | undefined {
  const name = RENAMED.get(memberName(old)) ?? old.name;
  const candidates = homesOf(plan, old.owner, receiver).flatMap((home) =>
    old.kind === 'constructor'
      ? constructorsOf(home).map((member) => ({ member, bindings: bindingsOf(selfType(home)) }))
      : findMethods(selfType(home), name),
  );
  const givesSame = (result: Type): boolean =>
    becomes(plan, old.result.type, result)
      ? erasure(result) !== 'java.lang.Iterable' || erasure(old.result.type) === erasure(result)
      : isSubtype(result, old.result.type) && result.kind !== 'primitive';
  return candidates.find(
    ({ member, bindings }) =>
      member.parameters.length === old.parameters.length &&
      member.parameters.every(({ type }, i) => becomes(plan, old.parameters[i].type, type)) &&
      (!needsResult || old.kind === 'constructor' || givesSame(substitute(member.result.type, bindings))),
  )?.member;
}

/** Rewrites a call into the old API for which no particular rule exists, by the signatures of the two APIs. */
export function rewriteByCounterpart(plan: Plan, call: SyntaxNode, old: Method): void {
  const { program, edit, handles } = plan;
  const object = call.find('object');
  const receiver = object ? program.typer.qualifier(object) : selfType(old.owner);
  const user = parentOf(call).type;
  const current = counterpartOfMethod(
    plan,
    old,
    receiver,
    user !== 'expression_statement' && user !== 'enhanced_for_statement',
  );
  if (!current) {
    plan.leave(
      call,
      CAUSES.noCounterpart(old.kind === 'constructor' ? `This constructor of ${old.owner.name}` : memberName(old)),
    );
    return;
  }
  if (current.name !== old.name) edit.replace(call.get('name'), current.name);
  for (const [i, argument] of argumentsOf(call).entries()) {
    const isConf = old.parameters[i] && isA(old.parameters[i].type, 'conf.Configuration');
    const form = isConf && asForm(simpleName(current.parameters[i].type));
    if (form && form !== 'Configuration' && isExactly(program.typer.typeOf(argument), 'conf.Configuration'))
      plan.leave(call, CAUSES.needsJob());
    const setsInPlace = form === 'Job' && /^File(In|Out)putFormat$/.test(old.owner.name) && isInFormat(plan, call);
    if (setsInPlace)
      edit.patch(parentOf(argument), argument, code`#Jobs.over(${handles.want(argument, 'Configuration')})`);
    else if (form) handles.want(argument, form);
  }
  if (object && old.owner.name === 'JobConf') {
    const inContext = findMethods(
      selfType(program.classNamed('org.apache.hadoop.mapreduce.JobContext') as ClassSymbol),
      current.name,
    );
    handles.want(object, inContext.length > 0 ? 'JobContext' : 'Job');
  }
  const result = isExactly(old.result.type, 'mapred.JobConf') && asForm(simpleName(current.result.type));
  if (result) handles.gives(call, result);
  qualifyStaticImport(plan, call, old);
  const known = (old.thrown ?? []).map(erasure);
  const added = (current.thrown ?? []).filter(
    (type) => !known.includes(erasure(type)) && /(IO|Interrupted|ClassNotFound)Exception$/.test(erasure(type)),
  );
  plan.raise(call, ...added.map(simpleName));
}

/** A format is handed its job's own settings, and what it sets must reach them. */
function isInFormat({ program }: Plan, node: SyntaxNode): boolean {
  const isFormat = (symbol: ClassSymbol): boolean =>
    ['InputFormat', 'RecordReader', 'OutputFormat'].some((name) => isA(symbol, `mapred.${name}`));
  return program.typer.classesAround(node).some(isFormat);
}

/** The import that gave a bare name its meaning is about to go. */
function qualifyStaticImport({ program, edit }: Plan, node: SyntaxNode, { isStatic, owner }: Method | Field): void {
  const isInherited = program.typer
    .classesAround(node)
    .some((each) => lineage(selfType(each)).some(({ symbol }) => symbol === owner));
  const home = program.counterpartOf(owner);
  if (isStatic && !node.find('object') && !isInherited && home)
    edit.wrap(node, code`${new ClassName(home.qualifiedName)}.${node}`);
}

/** A field of an old class is found under its name in the new one, or else replaced by its constant value. */
export function rewriteFields(plan: Plan): void {
  const { program, edit, handles } = plan;
  for (const node of plan.nodes('field_access', 'identifier')) {
    const field = program.typer.variableOf(node) as Field | undefined;
    if (field?.kind !== 'field' || isSource(field.owner) || !isOldLibraryClass(field.owner)) continue;
    const home = field.owner.name === 'JobConf' ? undefined : program.counterpartOf(field.owner);
    if (memberName(field) === 'Reporter.NULL') {
      edit.replace(node, '#Attempts.contextOf(new #Configuration())');
      handles.gives(node, 'TaskAttemptContext');
    } else if (home && findField(selfType(home), field.name)) qualifyStaticImport(plan, node, field);
    else if (field.name === 'LOG' && node.type === 'identifier') ownLogger(plan, node);
    else if (typeof field.constant === 'string') edit.replace(node, new Verbatim(JSON.stringify(field.constant)));
    else edit.replace(node, plan.refusal(node, CAUSES.noCounterpart(memberName(field))));
  }
}

/** FileInputFormat's logger is now private, so its name means that of a class further out, or else a new one. */
function ownLogger({ program, edit }: Plan, use: SyntaxNode): void {
  const around = program.typer.classesAround(use);
  if (around.some((each) => fieldsOf(each).some(({ name }) => name === 'LOG'))) return;
  const owner = new ClassName((around.at(-1) as ClassSymbol).qualifiedName);
  edit.replace(use, code`${new ClassName('org.slf4j.LoggerFactory')}.getLogger(${owner}.class)`);
}
