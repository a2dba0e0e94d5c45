import { allMethods } from '../../../java-source/model/members.js';
import { type Method, methodsOf, type SourceClass, type Type } from '../../../java-source/model/symbols.js';
import { erasure, isObject, selfType } from '../../../java-source/model/types.js';
import type { SyntaxNode } from '../../../java-source/syntax/node.js';
import { HADOOP } from '../api/counterparts.js';
import { isA, isOldLibraryType } from '../api/old-types.js';
import { CAUSES } from '../causes.js';
import type { Plan } from '../plan.js';
import { renameMethod } from './names.js';

const CHANGED =
  'This public method has new types, so code outside these folders that calls or overrides it must change too.';

/** Looks after the user's own methods whose types change. */
export function reviewSignatures(plan: Plan): void {
  const { program, analysis } = plan;
  for (const declaration of plan.nodes('method_declaration', 'constructor_declaration')) {
    const method = program.typer.methodAt(declaration) as Method;
    if (analysis.components.oldMethodOf(method)) continue;
    const takesOld = analysis.pieces.takesOld(method);
    if (takesOld) plan.at(declaration, () => keepApart(plan, method));
    const owner = method.owner as SourceClass;
    const isPublic = owner.node.has('public') && (declaration.has('public') || owner.kind === 'interface');
    if (isPublic && (takesOld || isOldLibraryType(method.result.type)) && !plan.remains(declaration))
      plan.report(declaration, { action: 'tell', message: CHANGED, topic: 'migrating' });
  }
}

/** With its new types a method could take the calls of an overload, or lose its own to one. So it gets another name. */
function keepApart(plan: Plan, method: Method): void {
  const { program, analysis } = plan;
  const family = program.familyOf(method);
  const namesakes =
    method.kind === 'constructor'
      ? methodsOf(method.owner, 'constructor')
      : analysis.components
          .branchOf(method.owner as SourceClass)
          .flatMap((each) => allMethods(selfType(each), method.name).map(({ member }) => member));
  const rivals = namesakes.filter(
    (other) => other.node && !family.includes(other) && looseSignature(other) === looseSignature(method),
  );
  // Constructors cannot be renamed, but one that takes a JobConf beside one for a Configuration gets a JobContext.
  const isApart = (other: Method): boolean =>
    method.kind === 'constructor' &&
    other.parameters.every(({ type }) => !isA(type, 'mapreduce.JobContext') && !isOldLibraryType(type));
  if (rivals.every(isApart)) return;
  const place = namesakes.filter((each) => rivals.includes(each) || each === method).indexOf(method);
  const isOnlyOne = rivals.every((each) => !analysis.pieces.takesOld(each));
  if (method.kind === 'method') renameMethod(plan, method, `${method.name}Migrated${isOnlyOne ? '' : place + 1}`);
  else plan.leave(method.node as SyntaxNode, CAUSES.overloads(method.owner.name));
}

/** A signature in which all the types that a JobConf, a Reporter or the like may become are one. */
function looseSignature({ parameters }: Method): string {
  const isAlike = (type: Type): boolean =>
    isObject(type) ||
    isA(type, 'conf.Configuration') ||
    isA(type, 'util.Progressable') ||
    ['mapred.RunningJob', 'mapred.OutputCollector', 'mapreduce.JobContext'].some((name) => isA(type, name));
  const loosely = (type: Type): string =>
    erasure(type).startsWith(`${HADOOP}mapred`) ? erasure(type).replace(/.*\./, '') : erasure(type);
  return parameters.map(({ type }) => (isAlike(type) ? '' : loosely(type))).join();
}
