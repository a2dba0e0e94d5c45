import { merges, type Parameter, stays } from '../../../api-map/callbacks.js';
import { findMethods } from '../../../java-source/model/members.js';
import type { Method, SourceClass, Variable } from '../../../java-source/model/symbols.js';
import { lineage, selfType, simpleName } from '../../../java-source/model/types.js';
import type { SyntaxNode } from '../../../java-source/syntax/node.js';
import { isA, isExactly, isOldLibraryClass, memberName } from '../api/old-types.js';
import { CAUSES } from '../causes.js';
import { type Code, code, typeArguments } from '../editing/code.js';
import { spaceBefore } from '../editing/layout.js';
import type { JavaDecision } from '../guards.js';
import type { Plan } from '../plan.js';
import { between, CALLS, callableAround, nameOfType, parentOf, returnedBy, typeArgumentsOf } from '../syntax.js';
import { asForm } from './forms.js';
import { counterpartOfMethod } from './members.js';
import { freshName } from './names.js';
import { addOverride } from './overrides.js';
import { type Shape, shapeOf } from './shapes.js';
import { rewriteValues } from './values.js';

/** Rewrites the methods that implement the old API's, but for `configure` and `close`. */
export function rewriteCallbacks(plan: Plan): void {
  const { program, analysis } = plan;
  for (const declaration of plan.nodes('method_declaration')) {
    plan.at(declaration, () => {
      const method = program.typer.methodAt(declaration) as Method;
      const [shape, old] = [shapeOf(analysis, method), analysis.components.oldMethodOf(method)];
      if (shape) rewriteCallback(plan, method, shape);
      else if (old && old.name !== 'configure' && !analysis.moves.delegates(method.owner))
        followCounterpart(plan, method, old);
    });
  }
}

/** Gives a method the name and the parameters of its counterpart. */
export function rewriteCallback(plan: Plan, method: Method, shape: Shape): void {
  const { edit, program, handles } = plan;
  const declaration = method.node as SyntaxNode;
  const going = method.parameters.filter((_, i) => !stays(shape.parameters[i]));
  const aliases = method.parameters.filter(
    (each, i) => merges(shape.parameters[i]) && shape.parameters[i] !== 'RecordReader' && !program.isReassigned(each),
  );
  const context = freshName(
    plan,
    declaration,
    ['context', 'taskContext'],
    aliases.filter(({ type }) => !isA(type, 'mapred.JobConf')),
  );
  plan.contexts.set(declaration, context);
  addOverride(plan, method);
  plan.mayThrow.set(method, allowedBy(plan, method, shape));
  if (plan.mayThrow.get(method)?.length === 0) undeclare(plan, method);
  if (shape.name !== shape.old) edit.replace(declaration.get('name'), shape.name);
  for (const parameter of aliases) handles.alias(parameter, { name: context, form: shape.context });

  const isCaptured = (use: SyntaxNode): boolean => between(use, declaration).some(({ type }) => type === 'class_body');
  const isFinal = going.some((each) => each.node?.has('final') || program.usesOf(each).some(isCaptured));
  const isRaw = isErased(plan, method, shape);
  const type =
    shape.context !== 'TaskInputOutputContext'
      ? `#${shape.context}`
      : isRaw
        ? `#${shape.name === 'reduce' ? 'Reducer' : 'Mapper'}.Context`
        : 'Context';
  const [first, ...others] = going.map(({ node }) => node as SyntaxNode);
  edit.replace(first, code`${isFinal && 'final '}${type} ${context}`);
  edit.removeItems(parentOf(first), others);

  if (shape.parameters.includes('ValueIterator')) rewriteValues(plan, method, context);
  rewriteResult(plan, declaration, shape);
  const body = declaration.find('body');
  if (!body) return;
  const decisions = /^(setup|getRecordWriter)$/.test(shape.name)
    ? publishingFor(plan, method.owner as SourceClass)
    : [];
  for (const decision of decisions) plan.report(declaration, decision);
  if (decisions.length > 0) edit.prepend(body, `#TaskProperties.publish(${context});`);
  if (shape.name === 'run' && plan.analysis.components.callback(method.owner, 'configure')) {
    edit.prepend(body, `setup(${context});`);
    plan.raise(body, ...shape.throws);
  }
  plan.later(declaration, () => {
    for (const [i, parameter] of method.parameters.entries())
      if (going.includes(parameter)) declareLocal(plan, parameter, shape.parameters[i], shape, context);
  });
}

/** A library's class may declare fewer exceptions than the abstract method does. */
function allowedBy({ program }: Plan, method: Method, shape: Shape): readonly string[] {
  const parents = lineage(selfType(method.owner))
    .filter(({ symbol }) => isOldLibraryClass(symbol))
    .flatMap(({ symbol }) => program.counterpartOf(symbol) ?? []);
  const [inherited] = parents.flatMap((parent) => findMethods(selfType(parent), shape.name));
  return inherited ? (inherited.member.thrown ?? []).map(simpleName) : shape.throws;
}

/** The new TextInputFormat's `createRecordReader` declares nothing, so an override must catch what it used to throw. */
function undeclare(plan: Plan, method: Method): void {
  const { program } = plan;
  const declaration = method.node as SyntaxNode;
  const [clause] = declaration.ofType('throws');
  if (!clause) return;
  plan.undeclared.add(method);
  plan.edit.patch(declaration, { start: spaceBefore(clause.file, clause.start), end: clause.end }, '');
  plan.later(declaration, () => {
    const sites = declaration
      .descendants()
      .filter((node) => CALLS.includes(node.type) && callableAround(node) === declaration)
      .filter(
        (node) => !plan.isDropped(node) && !plan.throwsNothing.has(node) && node.find('object')?.type !== 'super',
      );
    const throwsIO = (call: SyntaxNode): boolean =>
      !!program.methodOf(call)?.thrown?.some((type) => simpleName(type) === 'IOException');
    const isUnsure = (call: SyntaxNode): boolean =>
      !program.methodOf(call) || program.homeOf(call).startsWith('java.io.');
    // To catch an IOException that nothing throws is an error.
    const name = sites.some(throwsIO) ? 'IOException' : 'Exception';
    for (const call of sites.filter((each) => throwsIO(each) || isUnsure(each))) plan.raise(call, name);
  });
}

/** A method with raw parameters, in a class with type arguments, overrides only if all its parameters stay raw. */
function isErased({ analysis }: Plan, { parameters, owner }: Method, shape: Shape): boolean {
  const collector = parameters.find(({ type }) => isExactly(type, 'mapred.OutputCollector'));
  const role = shape.name === 'reduce' ? 'reducer' : shape.name === 'run' ? 'runner' : 'mapper';
  return (
    !!collector &&
    typeArgumentsOf(collector.node?.find('type')).length === 0 &&
    analysis.components.typesFor(owner, role).length > 0
  );
}

/** The decisions to put a task's input file and work folder in its configuration, for a class and those below it. */
export function publishingFor({ analysis, guards }: Plan, symbol: SourceClass): JavaDecision[] {
  const decisions = analysis.components.branchOf(symbol).flatMap((each) => guards.of(each));
  return decisions.filter(({ action }) => action.startsWith('publish-'));
}

function declareLocal(plan: Plan, parameter: Variable, fate: Parameter, shape: Shape, context: string): void {
  const { program, handles } = plan;
  const node = parameter.node as SyntaxNode;
  const body = parentOf(parentOf(node)).get('body');
  const isUsed = program.usesOf(parameter).some((use) => !plan.isDropped(use));
  const conf = `${context}.getConfiguration()`;
  const declare = (type: Code, value: Code): void =>
    plan.edit.prepend(body, code`${node.has('final') && 'final '}${type} ${parameter.name} = ${value};`);
  if (!isUsed) return;
  if (fate === 'partName') declare(node.get('type'), `#TaskFiles.name(${context})`);
  else if (fate === 'splitCount') declare('int', `${conf}.getInt(#MRJobConfig.NUM_MAPS, 1)`);
  else if (fate === 'RecordReader' || fate === 'fileSystem') {
    if (shape.name === 'isSplitable') plan.leave(node, CAUSES.noCounterpart('The FileSystem of isSplitable'));
    declare(node.get('type'), fate === 'RecordReader' ? `#CopyingReader.of(${context})` : `#FileSystem.get(${conf})`);
    plan.raise(body, 'IOException');
  } else if (program.isReassigned(parameter)) {
    const hasSlot = handles.formOf(parameter) !== undefined;
    declare(node.get('type'), hasSlot ? handles.supply(context, shape.context, parameter) : context);
  } else if (handles.keepsName(parameter)) declare('#Configuration', conf);
}

function rewriteResult(plan: Plan, declaration: SyntaxNode, shape: Shape): void {
  const { edit, program } = plan;
  const type = declaration.get('type');
  if (shape.old === 'getRecordReader' && isExactly(program.typeNamedBy(type), 'mapred.RecordReader'))
    edit.replace(nameOfType(type), '#RecordReader');
  const item = { getSplits: '#InputSplit', listStatus: '#FileStatus' }[shape.old];
  if (!item) return;
  edit.replace(type, code`#List${typeArguments([item])}`);
  for (const result of returnedBy(declaration))
    if (shapeOf(plan.analysis, program.methodOf(result.bare))?.old !== shape.old)
      edit.wrap(result, code`#Arrays.<${item}>asList(${result})`);
}

/** Any other method of the old API keeps its parameters, and takes the name and the types of its counterpart's. */
function followCounterpart(plan: Plan, method: Method, old: Method): void {
  const declaration = method.node as SyntaxNode;
  if (old.name === 'close' && isA(old.owner, 'mapred.MapReduceBase')) return;
  const current = isA(old.owner, 'mapred.JobConf')
    ? undefined
    : counterpartOfMethod(plan, old, selfType(method.owner), true);
  if (!current) {
    plan.leave(declaration, CAUSES.noCounterpart(`Overriding ${memberName(old)}`));
    return;
  }
  if (current.name !== old.name) plan.edit.replace(declaration.get('name'), current.name);
  plan.mayThrow.set(method, (current.thrown ?? []).map(simpleName));
  for (const [i, parameter] of method.parameters.entries()) {
    const form = asForm(simpleName(current.parameters[i].type));
    if (form) plan.handles.fix(parameter, form);
  }
}
