import { declaredName } from '../../../java-source/model/scopes.js';
import { type Method, methodsOf, type SourceClass, type Variable } from '../../../java-source/model/symbols.js';
import { erasure, simpleName } from '../../../java-source/model/types.js';
import type { SyntaxNode } from '../../../java-source/syntax/node.js';
import { referenceFrom } from '../analysis/references.js';
import { CAUSES } from '../causes.js';
import { ClassName, code, Verbatim } from '../editing/code.js';
import type { Plan } from '../plan.js';

const INHERITED = /^(setup|cleanup|run|map|reduce)$/;

/** A name that nothing in a declaration uses, apart from the parameters that are about to go. */
export function freshName(
  { program }: Plan,
  scope: SyntaxNode,
  wishes: readonly string[],
  going: readonly Variable[] = [],
): string {
  const gone = new Set(going.flatMap((each) => [declaredName(each.node as SyntaxNode), ...program.usesOf(each)]));
  const taken = new Set(
    scope
      .descendants()
      .filter((node) => node.type === 'identifier' && node.role !== 'field' && !gone.has(node))
      .map(({ text }) => text),
  );
  const numbered = Array.from({ length: taken.size + 1 }, (_, i) => `${wishes[0]}${i + 2}`);
  return [...wishes, ...numbered].find((name) => !taken.has(name)) as string;
}

/** Mappers and reducers now inherit `setup`, `cleanup`, `run` and `Context`, which must not capture the user's names. */
export function avoidInheritedNames(plan: Plan): void {
  const { components, moves } = plan.analysis;
  for (const symbol of plan.classes) {
    const role = components.directRole(symbol);
    if ((role && role !== 'partitioner') || moves.of(symbol)) plan.at(symbol.node, () => avoidIn(plan, symbol));
  }
}

function avoidIn(plan: Plan, symbol: SourceClass): void {
  const { program, edit } = plan;
  for (const method of methodsOf(symbol))
    if (wouldClash(plan, method))
      renameMethod(plan, method, `own${method.name[0].toUpperCase()}${method.name.slice(1)}`);
  for (const node of symbol.node.get('body').descendants()) {
    if (node.text === 'Context' && node.children.length === 0) {
      const reference = referenceFrom(program, node);
      const name = reference?.node === node ? erasure(reference.type) : undefined;
      if (name?.includes('.')) edit.replace(node, new Verbatim(name));
      else if (name) plan.leave(node, CAUSES.noCounterpart('A class of your own called Context'));
    }
    const isBare = node.type === 'method_invocation' && !node.find('object') && INHERITED.test(node.name ?? '');
    const callee = isBare ? program.methodOf(node) : undefined;
    if (callee?.isStatic && !program.sourceLineage(symbol).includes(callee.owner as SourceClass))
      edit.wrap(node, code`${new ClassName(callee.owner.qualifiedName)}.${node}`);
  }
}

/** Whether a method of the user's own would now override an inherited one, or lose its calls to it. */
function wouldClash({ analysis }: Plan, method: Method): boolean {
  const mayTakeContext = ({ type }: Variable): boolean =>
    /^(Context|JobConf|OutputCollector|Reporter|Progressable|Object)$/.test(simpleName(type));
  const arity = /^(map|reduce)$/.test(method.name) ? 3 : 1;
  const rest = method.parameters.slice(arity - 1);
  return (
    INHERITED.test(method.name) &&
    rest.length > 0 &&
    rest.length <= 2 &&
    rest.every(mayTakeContext) &&
    !analysis.components.oldMethodOf(method)
  );
}

/** Renames a method with its overrides, wherever the code migrates. */
export function renameMethod(plan: Plan, method: Method, name: string): void {
  const { program, edit } = plan;
  for (const node of [...program.familyOf(method).map((each) => each.node as SyntaxNode), ...program.callersOf(method)])
    if (plan.migrates(node)) edit.replace(node.get('name'), name);
  for (const reference of program.referencesTo(method)) edit.replace(reference.children[1], name);
}
