import { ts } from 'ts-morph';
import { pairsOf, renamedMember } from '../../../api-map/index.js';
import { untypedAt } from '../analysis/containers.js';
import type { Reference } from '../analysis/references.js';
import { code } from '../editing/code.js';
import type { Plan } from '../plan.js';
import { NEW_MODULE, OLD_MODULE } from '../sources.js';
import { calleeOf, isJavaScript, wrapped } from '../syntax.js';

/** Old types whose counterpart in the map plays their part without being able to take their place. */
const NOT_RENAMED = [
  'MapReduceBase',
  'JobConfigurable',
  'Closeable',
  'ValueIterator',
  'DistributedCache',
  'MapRunnable',
  'AvroMapper',
  'AvroReducer',
  'AvroCollector',
  'AvroAsTextInputFormat',
  'AvroUtf8InputFormat',
  'DeprecatedParquetInputFormat',
  'DeprecatedParquetOutputFormat',
];

/** The name that takes the place of one of the old API's exports. */
function counterpartOf({ api }: Plan, name: string): string | undefined {
  const mapped = NOT_RENAMED.includes(name) ? undefined : pairsOf('old', name)[0]?.new;
  if (name !== 'Job' && api.moduleOf(name)) return name;
  return mapped && api.moduleOf(mapped) ? mapped : undefined;
}

/** Renames all that no other rule has dealt with. What has no counterpart keeps its code on the old API. */
export function renameTheRest(plan: Plan): void {
  for (const reference of plan.references) renameReference(plan, reference);
  for (const { access, owners, isStatic } of plan.members.uses) {
    if (plan.claimed.has(access)) continue;
    const name = access.name.text;
    const renamed = owners.map((owner) => renamedMember(owner, name)).find(Boolean) ?? name;
    const exists = owners.some((owner) => plan.api.newMember(counterpartOf(plan, owner) ?? '', renamed, isStatic));
    const row = owners.flatMap((owner) => pairsOf('old', `${owner}.${name}`))[0];
    const message = `${owners[0]}.${name} has no counterpart that can take its place. ${row?.differs ?? ''}`.trim();
    plan.edit.replace(
      access.name,
      exists || name in Object.prototype ? renamed : plan.obstacle(access.name, message, row?.guide),
    );
  }
  for (const node of plan.nodes) {
    if (ts.isExportDeclaration(node) || node.kind === ts.SyntaxKind.JSDocImportTag)
      redirectModule(plan, node as ts.ExportDeclaration);
    else if (ts.isStringLiteralLike(node) && node.text === OLD_MODULE && ts.isCallExpression(node.parent)) {
      const { statements } = plan.imports.get(node.getSourceFile()) ?? {};
      if (!statements?.some((each) => each.node === ts.findAncestor(node, ts.isVariableStatement)))
        plan.keep(node, 'The old API is loaded in a way that cannot be followed. Import its names.');
    }
  }
}

function renameReference(plan: Plan, { node, name }: Reference): void {
  const counterpart = plan.replacements.get(node) ?? (name && counterpartOf(plan, name));
  const { parent } = node;
  if (!counterpart) {
    const row = pairsOf('old', name ?? '')[0];
    const message = name
      ? `${name} has no counterpart that can take its place. ${row?.differs ?? ''}`
      : 'The old API is passed on as a whole.';
    plan.edit.replace(node, plan.obstacle(node, message.trim(), row?.guide));
    return;
  }
  const module = plan.api.moduleOf(counterpart) ?? NEW_MODULE;
  if (ts.isImportTypeNode(parent)) {
    plan.edit.replace(parent.argument, `'${module}'`);
    plan.edit.replace(node, counterpart);
  } else if (node.flags & ts.NodeFlags.JSDoc) {
    const isHeritage = ts.isExpressionWithTypeArguments(parent) || ts.isExpressionWithTypeArguments(parent.parent);
    plan.edit.replace(node, isHeritage ? counterpart : `import('${module}').${counterpart}`);
  } else {
    const isType = ts.isPartOfTypeNode(node) && !ts.isTypeQueryNode(parent);
    plan.edit.rename(node, isType ? `«@${counterpart}»` : `@${counterpart}`);
  }
  // The identity classes have a key and a value type, where their counterparts have two of each.
  const { typeArguments } = parent as ts.TypeReferenceNode;
  if (name?.startsWith('Identity') && ts.isTypeNode(parent) && typeArguments?.length === 2)
    plan.edit.insert(parent, typeArguments.end, code`, ${typeArguments[0]}, ${typeArguments[1]}`);
}

/** A file that passes on the old API's names stops doing so once nobody needs them: its users now import directly. */
function redirectModule(plan: Plan, node: ts.ExportDeclaration): void {
  const { moduleSpecifier: specifier } = node;
  if (!specifier || !ts.isStringLiteralLike(specifier) || specifier.text !== OLD_MODULE) return;
  const file = node.getSourceFile();
  const users = plan.references.filter(({ node: use, binding }) =>
    ts.isExportDeclaration(node)
      ? binding && plan.importsOf(use.getSourceFile()).includes(file)
      : use.getSourceFile() === file,
  );
  for (const user of users) plan.units.need(node, user.node);
  const isAlone = file.statements.every(
    (each) => ts.isExportDeclaration(each) && each.moduleSpecifier?.getText() === specifier.getText(),
  );
  if (!ts.isExportDeclaration(node)) plan.edit.range(node, (node as ts.Node).pos, specifier.end, '');
  else if (isAlone && node === file.statements[0]) plan.edit.replace(node, `export * from '${NEW_MODULE}';`);
  else plan.edit.removeStatement(node);
}

const FOLLOWED = [
  'JobConf',
  'OutputCollector',
  'Reporter',
  'ValueIterator',
  'RecordReader',
  'RunningJob',
  'JobClient',
  'MultipleOutputs',
];

/** Ties together the code that shares an object of the old API, and keeps code that lets one out of sight. */
export function tieUnits(plan: Plan): void {
  const { flow, units, api } = plan;
  for (const slot of flow.slots) {
    if (!slot.kind) continue;
    const shared = [
      ...slot.declarations,
      ...slot.reads,
      ...slot.targets,
      ...(slot.kind === 'JobConf' ? [] : slot.writes),
    ];
    for (const node of shared) units.tie(node, slot.declarations[0]);
  }
  for (const [value, kind] of flow.kinds) {
    if (!FOLLOWED.includes(kind)) continue;
    const message = `This ${kind} goes into code that cannot be followed, and that may expect the old API.`;
    if (untypedAt(api, flow, value)) plan.keep(value, message);
    const use = flow.useOf(value);
    const isLost = use.is === 'unknown' || (use.is === 'argument' && !plan.components.calledBy(use.call));
    if (!isLost) continue;
    const node = wrapped(value);
    const expected = api.checker.getContextualType(node);
    const isLogged = use.is === 'argument' && api.targetOf(use.call).owner === 'console';
    const isListed =
      kind === 'JobConf' && (ts.isArrayLiteralExpression(node.parent) || calleeOf(node.parent)?.name.text === 'push');
    const isUntyped = expected
      ? expected.flags & ts.TypeFlags.Any
      : isJavaScript(node.getSourceFile()) || use.is === 'argument';
    if (isUntyped && !isLogged && !isListed) plan.keep(node, message);
  }
  // An alias or interface that mentions the old API changes with the code that uses it.
  const mentioning = new Set(plan.references.map(({ node }) => units.of(node).node));
  for (const type of plan.nodes.filter(ts.isTypeReferenceNode)) {
    const declaration = api.symbolAt(type.typeName)?.declarations?.[0];
    if (declaration && mentioning.has(declaration) && !ts.isClassLike(declaration)) units.tie(type, declaration);
  }
}
