import type { Method, Variable } from '../../../java-source/model/symbols.js';
import { argumentsOf } from '../../../java-source/model/typer.js';
import type { SyntaxNode } from '../../../java-source/syntax/node.js';
import { isExactly } from '../api/old-types.js';
import type { Plan } from '../plan.js';
import { between, callableAround, parentOf } from '../syntax.js';
import { freshName } from './names.js';

interface Pair {
  readonly method: Method;
  readonly collector: number;
  readonly reporter: number;
}

/** A helper that is always given one context, as both its collector and its Reporter, now takes it once. */
export function mergeParameters(plan: Plan): void {
  const { program, handles } = plan;
  const pairs = new Map<Method, Pair>();
  for (const declaration of plan.nodes('method_declaration', 'constructor_declaration')) {
    const pair = plan.contexts.has(declaration)
      ? undefined
      : pairIn(plan, program.typer.methodAt(declaration) as Method);
    if (pair) pairs.set(pair.method, pair);
  }
  const getsOneContext = (call: SyntaxNode, { collector, reporter }: Pair): boolean => {
    const [output, status] = [argumentsOf(call)[collector], argumentsOf(call)[reporter]];
    const alias = handles.aliasOf(output);
    if (alias) return handles.aliasOf(status)?.name === alias.name;
    const [given, other] = [output, status].map((each) => program.typer.variableOf(each));
    const caller = given?.node && pairs.get(program.typer.methodAt(callableAround(given.node) as SyntaxNode) as Method);
    return (
      !!caller &&
      caller.method.parameters[caller.collector] === given &&
      caller.method.parameters[caller.reporter] === other
    );
  };
  const canMerge = (pair: Pair): boolean =>
    program.familyOf(pair.method).every((each) => pairs.has(each)) &&
    program.callersOf(pair.method).every((call) => !plan.migrates(call) || getsOneContext(call, pair));
  for (let size = -1; size !== pairs.size; ) {
    size = pairs.size;
    for (const pair of pairs.values()) if (!canMerge(pair)) pairs.delete(pair.method);
  }
  for (const pair of pairs.values()) merge(plan, pair);
}

function pairIn({ program, handles }: Plan, method: Method): Pair | undefined {
  const indexesOf = (name: string): number[] =>
    [...method.parameters.keys()].filter((i) => isExactly(method.parameters[i].type, name));
  const [collectors, reporters] = [indexesOf('mapred.OutputCollector'), indexesOf('mapred.Reporter')];
  if (collectors.length !== 1 || reporters.length !== 1 || method.owner.kind === 'interface') return undefined;
  const [output, status] = [method.parameters[collectors[0]], method.parameters[reporters[0]]];
  const isOverloaded = method.owner.members().some((other) => other !== method && other.name === method.name);
  const isPlain =
    !program.isReassigned(output) && !program.isReassigned(status) && program.referencesTo(method).length === 0;
  const isContext = handles.formOf(output) === 'TaskInputOutputContext';
  return isPlain && isContext && !isOverloaded
    ? { method, collector: collectors[0], reporter: reporters[0] }
    : undefined;
}

function merge(plan: Plan, { method, collector, reporter }: Pair): void {
  const { program, edit, handles } = plan;
  const declaration = method.node as SyntaxNode;
  const both = [method.parameters[collector], method.parameters[reporter]];
  const [output, status] = both.map(({ node }) => node as SyntaxNode);
  const name = freshName(plan, declaration, ['context', 'taskContext'], both);
  const isCaptured = (variable: Variable): boolean =>
    program.usesOf(variable).some((use) => between(use, declaration).some(({ type }) => type === 'class_body'));
  if (!output.has('final') && both.some(isCaptured)) edit.wrap(output, ['final ', output]);
  edit.replace(output.get('name'), name);
  edit.removeItems(parentOf(status), [status]);
  handles.merged.add(both[1]);
  for (const use of both.flatMap((each) => program.usesOf(each))) edit.replace(use, name);
  for (const call of program.callsTo(method).filter((each) => plan.migrates(each)))
    edit.removeItems(call.get('arguments'), [argumentsOf(call)[reporter]]);
}
