import { overriddenBy } from '../../../java-source/model/members.js';
import { type Method, methodsOf, type SourceClass } from '../../../java-source/model/symbols.js';
import { argumentsOf } from '../../../java-source/model/typer.js';
import type { SyntaxNode } from '../../../java-source/syntax/node.js';
import type { Plan } from '../plan.js';
import { callableAround } from '../syntax.js';
import { overridesOther } from './overrides.js';

/** Whether a class's `configure` and `close` go to a new Mapper or Reducer. */
export function isTask({ analysis }: Plan, symbol: SourceClass): boolean {
  const role = analysis.components.directRole(symbol);
  return (role !== undefined && role !== 'partitioner') || analysis.moves.of(symbol) !== undefined;
}

export function ownConfigure({ analysis }: Plan, symbol: SourceClass): Method | undefined {
  return methodsOf(symbol).find((method) => method.name === 'configure' && analysis.components.oldMethodOf(method));
}

/** A method that does nothing, says nothing and is never called, which the old interfaces made people write. */
export function isIdle({ program, edit }: Plan, method: Method): boolean {
  const declaration = method.node as SyntaxNode;
  const body = declaration.find('body');
  const isStub = body?.children.length === 0 && !edit.hasComments(body);
  return (
    isStub &&
    declaration.leading.length === 0 &&
    program.familyOf(method).length === 1 &&
    program.callsTo(method).length === 0 &&
    !overridesOther(program, method)
  );
}

/** Whether only Hadoop calls a method, apart from its overrides, which pass on what they were given. */
export function isOnlyHadoops({ program }: Plan, method: Method): boolean {
  const family = program.familyOf(method);
  const passesOn = (call: SyntaxNode): boolean => {
    const caller = family.find(({ node }) => node === callableAround(call));
    return (
      call.find('object')?.type === 'super' &&
      !!caller &&
      argumentsOf(call).every(
        (each, i) =>
          program.typer.variableOf(each) === caller.parameters[i] && !program.isReassigned(caller.parameters[i]),
      )
    );
  };
  const servesOthers = family.some(
    (each) =>
      each.owner.kind === 'interface' ||
      (overridesOther(program, each) && overriddenBy(each).every(({ node }) => !node)),
  );
  return (
    !servesOthers &&
    program.callersOf(method).every(passesOn) &&
    family.every((each) => program.referencesTo(each).length === 0)
  );
}

/** Whether no superclass in the sources has the method. */
export function isFirstDeclaration(method: Method): boolean {
  return overriddenBy(method).every(({ node, owner }) => !node || owner.kind === 'interface');
}
