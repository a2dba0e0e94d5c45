import {
  type ClassSymbol,
  type ClassType,
  isSource,
  type SourceClass,
  type Type,
} from '../../../java-source/model/symbols.js';
import { erasure, lineage, superclassOf } from '../../../java-source/model/types.js';
import type { SyntaxNode } from '../../../java-source/syntax/node.js';
import { ROLES, type Role } from '../analysis/components.js';
import { HADOOP } from '../api/counterparts.js';
import { derivesFromOld, isA, isExactly, isOldLibraryClass, isOldLibraryType } from '../api/old-types.js';
import { CAUSES } from '../causes.js';
import { type Code, code, join, typeArguments, typeCode } from '../editing/code.js';
import { spaceBefore } from '../editing/layout.js';
import type { Plan } from '../plan.js';
import { nameOfType, typeArgumentsOf, writtenSupertypes } from '../syntax.js';
import { isConfigurable } from './configurables.js';

const TYPE_PARAMETERS = ['KEYIN', 'VALUEIN', 'KEYOUT', 'VALUEOUT'];

/** Rewrites `extends` and `implements`, since most of the old API's interfaces are now classes. */
export function rewriteHeaders(plan: Plan): void {
  const { components } = plan.analysis;
  for (const symbol of plan.classes) {
    if (derivesFromOld(symbol) || components.directRole(symbol) || components.isHost(symbol))
      plan.at(symbol.node, () => (symbol.name === '' ? checkAnonymous(plan, symbol) : rewriteHeader(plan, symbol)));
  }
}

/** The class that a reducer, or the base class of some, extends. */
export function baseOf(plan: Plan, symbol: SourceClass, role: Role): Code {
  const { components } = plan.analysis;
  const served = components.isHost(symbol) ? [symbol] : components.branchOf(symbol);
  const guarded = role === 'reducer' ? served.filter((each) => plan.guards.find(each, 'cut-groups')) : [];
  for (const each of guarded) plan.report(each.node, plan.guards.find(each, 'cut-groups') as never);
  return guarded.length > 0 ? '#FirstKeyReducer' : `#${ROLES[role].base}`;
}

/** The key and value types that a class gives a role, as it writes them if it does. */
export function typesOf({ program, analysis }: Plan, symbol: SourceClass, role: Role): Code[] {
  const written = writtenSupertypes(symbol.node).find((type) => isExactly(program.typeNamedBy(type), ROLES[role].face));
  const isUsable = written && (symbol.typeParameters.length === 0 || !analysis.components.isHost(symbol));
  const types = analysis.components.typesFor(symbol, role);
  return isUsable ? typeArgumentsOf(written) : types.every(({ kind }) => kind === 'open') ? [] : types.map(typeCode);
}

function checkAnonymous(plan: Plan, symbol: SourceClass): void {
  const [parent] = symbol.supertypes();
  const hasNoPlace = ['mapred.Reporter', 'mapred.RunningJob'].find((name) => isA(parent, name));
  if (hasNoPlace || plan.analysis.components.isHost(symbol))
    plan.leave(symbol.node, CAUSES.implementsOld(erasure(parent)));
}

function rewriteHeader(plan: Plan, symbol: SourceClass): void {
  const { program, edit, analysis } = plan;
  const { components } = analysis;
  const written = writtenSupertypes(symbol.node);
  const typeOf = (node: SyntaxNode): Type => program.typeNamedBy(node) as Type;
  const [superclass] = symbol.node.ofType('superclass').length > 0 ? written : [];
  const isFree = !superclass || isExactly(typeOf(superclass), 'mapred.MapReduceBase');
  const interfaces = written.filter((node) => node !== superclass);
  const isHost = components.isHost(symbol);
  const role = components.directRole(symbol);
  const isRoleFace = (node: SyntaxNode): boolean =>
    Object.values(ROLES).some(({ face }) => isExactly(typeOf(node), face));
  const nowClasses = interfaces.filter((node) => isRoleFace(node) || isNowClass(plan, typeOf(node)));
  const dropped = [...nowClasses, ...interfaces.filter((node) => isExactly(typeOf(node), 'mapred.JobConfigurable'))];
  const newFaces = nowClasses.filter(
    (node) =>
      !isRoleFace(node) &&
      !(superclass && lineage(typeOf(superclass)).some((each) => erasure(each) === erasure(typeOf(node)))),
  );

  const unfit = written
    .map(typeOf)
    .find((type) => ['mapred.Reporter', 'mapred.RunningJob'].some((name) => isExactly(type, name)));
  if (unfit) plan.leave(symbol.node, CAUSES.implementsOld(erasure(unfit)));
  const isNew = ({ symbol: each }: ClassType): boolean =>
    each.qualifiedName.startsWith(`${HADOOP}mapreduce.`) && each.kind === 'class';
  if (
    !isFree &&
    nowClasses.length > 0 &&
    !lineage(typeOf(superclass)).some(isOldLibraryType) &&
    lineage(typeOf(superclass)).some(isNew)
  ) {
    plan.leave(symbol.node, CAUSES.bothApis());
    return;
  }
  const hasOldSuperclass =
    !isFree &&
    lineage(typeOf(superclass)).some(
      ({ symbol: each }) => each.kind === 'class' && isOldLibraryClass(each) && each.name !== 'MapReduceBase',
    );
  const isCrowded =
    newFaces.length + Number(!isFree || role !== undefined) > 1 || (newFaces.length > 0 && symbol.kind !== 'class');
  if (isCrowded || (isHost && hasOldSuperclass)) {
    plan.leave(symbol.node, CAUSES.hasSuperclass(nameOfType(newFaces[0] ?? nowClasses[0] ?? written[0]).text));
    return;
  }

  let parent: Code = isFree ? newFaces[0] : superclass;
  if (role && isFree) parent = roleBase(plan, symbol, role);
  else if (role) passTypesOn(plan, symbol, role, superclass);
  const added = [
    isConfigurable(plan, symbol) && '#Configurable',
    newFaces.some((node) => isExactly(typeOf(node), 'mapred.InputSplit')) &&
      !interfaces.some((node) => isExactly(typeOf(node), 'io.Writable')) &&
      '#Writable',
  ];
  const kept = interfaces.filter((node) => !dropped.includes(node));
  const faces = [...kept, ...added].filter(Boolean);
  if (dropped.length > 0 || parent !== superclass || faces.length > kept.length) {
    const clauses = symbol.node.ofType('superclass', 'super_interfaces', 'extends_interfaces');
    const keyword = symbol.kind === 'interface' ? 'extends' : 'implements';
    const text = join([parent && code`extends ${parent}`, faces.length > 0 && code`${keyword} ${join(faces)}`], ' ');
    const isEmpty = !parent && faces.length === 0;
    const end = clauses.at(-1)?.end ?? spaceBefore(symbol.node.file, symbol.node.get('body').start);
    const start =
      clauses.length === 0 ? end : isEmpty ? spaceBefore(symbol.node.file, clauses[0].start) : clauses[0].start;
    edit.patch(symbol.node, { start, end }, [clauses.length === 0 && ' ', text]);
  }
  if (newFaces.some((node) => isExactly(typeOf(node), 'mapred.OutputFormat'))) addCommitter(plan, symbol);
}

function isNowClass({ program }: Plan, type: Type): boolean {
  return (
    type.kind === 'class' && isOldLibraryClass(type.symbol) && program.counterpartOf(type.symbol)?.kind === 'class'
  );
}

/** A base class without a role names the types that all below it share, or else takes them as parameters. */
function roleBase(plan: Plan, symbol: SourceClass, role: Role): Code {
  const { components } = plan.analysis;
  const base = baseOf(plan, symbol, role);
  if (components.rolesOf(symbol).length > 0) return [base, typeArguments(typesOf(plan, symbol, role))];
  const [first] = components.firstWithRole(symbol);
  if (components.shareTypes(symbol, role)) return [base, typeArguments(components.typesFor(first, role).map(typeCode))];
  const parameters = typeArguments(role === 'partitioner' ? ['KEY', 'VALUE'] : TYPE_PARAMETERS);
  plan.edit.wrap(symbol.node.get('name'), [symbol.node.get('name'), parameters]);
  return [base, parameters];
}

function passTypesOn(plan: Plan, symbol: SourceClass, role: Role, superclass: SyntaxNode): void {
  const { components } = plan.analysis;
  const top = components.topOf(symbol);
  const parent = superclassOf(symbol)?.symbol as ClassSymbol;
  if (
    !isSource(parent) &&
    role === 'reducer' &&
    components.branchOf(symbol).some((each) => plan.guards.find(each, 'cut-groups'))
  ) {
    const name = nameOfType(superclass);
    const args = typeArgumentsOf(superclass);
    if (isA(parent, 'mapred.lib.IdentityReducer'))
      plan.edit.replace(superclass, [baseOf(plan, symbol, role), typeArguments([...args, ...args])]);
    else if (isA(parent, 'mapred.lib.LongSumReducer'))
      plan.edit.replace(name, [baseOf(plan, symbol, role), '.LongSum']);
    else plan.leave(symbol.node, CAUSES.hasSuperclass('a reducer that keeps each group’s first key'));
  }
  if (parent === top && components.rolesOf(top).length === 0 && !components.shareTypes(top, role))
    plan.edit.wrap(superclass, [superclass, typeArguments(typesOf(plan, symbol, role))]);
}

/** The old API committed the output folder whatever the format. */
function addCommitter({ edit }: Plan, { node }: SourceClass): void {
  edit.addMembers(
    node.get('body'),
    `@Override
public #OutputCommitter getOutputCommitter(#TaskAttemptContext context) throws #IOException {
  return new #FileOutputCommitter(#FileOutputFormat.getOutputPath(context), context);
}`,
  );
}
