import { ts } from 'ts-morph';
import { effectsOn } from '../analysis/effects.js';
import type { Analysis } from '../analysis/index.js';
import { codeRunBy } from '../analysis/reachable.js';
import {
  ancestors,
  contains,
  enclosingFunction,
  hasModifier,
  isAccess,
  isAssigned,
  isStatementList,
  isThis,
  methodCallOn,
  statementOf,
} from '../syntax.js';

/** Where a method may change something that outlives the call, and that a later call may see. */
export function carriesState(analysis: Analysis, method: ts.Node): ts.Node | undefined {
  return changesFields(analysis, method) ?? changesVariables(analysis, method);
}

/** The same, only for the fields of its own object. */
export function changesFields(analysis: Analysis, method: ts.Node): ts.Node | undefined {
  const code = codeRunBy(analysis.flow, [method]);
  const selves = [...code].filter(isThis).filter((self) => contains(method, self));
  return changeTo(analysis, selves, code);
}

/** Static fields, and variables of modules and closures. */
function changesVariables(analysis: Analysis, method: ts.Node): ts.Node | undefined {
  const { api, flow } = analysis;
  const code = codeRunBy(flow, [method]);
  const outlivesCall = (use: ts.Node): boolean => {
    const declaration = api.symbolAt(use)?.valueDeclaration;
    if (!declaration || api.homeOf(declaration) !== 'user') return false;
    if (ts.isPropertyDeclaration(declaration)) return hasModifier(declaration, ts.ModifierFlags.Static);
    const isVariable =
      ts.isVariableDeclaration(declaration) || ts.isBindingElement(declaration) || ts.isParameter(declaration);
    const scope = enclosingFunction(declaration);
    // The function that made a closure may have returned long ago.
    return isVariable && (!scope || (scope !== enclosingFunction(use) && !contains(method, scope)));
  };
  const uses = [...code]
    .filter((node) => ts.isIdentifier(node) || ts.isPropertyAccessExpression(node))
    .filter((node) => ts.getNameOfDeclaration(node.parent as ts.Declaration) !== node || isAssigned(node))
    .filter(outlivesCall);
  return uses.find(isAssigned) ?? changeTo(analysis, uses, code);
}

function changeTo(analysis: Analysis, objects: ts.Expression[], code: ReadonlySet<ts.Node>): ts.Node | undefined {
  const { api, flow } = analysis;
  const { changes, losses } = effectsOn(api, flow, objects, code);
  const isScratch = (change: ts.Expression): boolean =>
    flow
      .slotRead(change)
      ?.reads.every((read) => !code.has(read) || fillsAnew(analysis, read) || isRefilled(analysis, read)) ?? false;
  return losses[0] ?? changes.find((change) => !isScratch(change));
}

/** Whether a use gives one of the library's Writables all new content. */
function fillsAnew({ api }: Analysis, use: ts.Expression): boolean {
  const call = methodCallOn(use, 'set');
  return (
    call !== undefined && api.targetOf(call).home === 'dualmr' && api.typeAt(use).getProperty('compareTo') !== undefined
  );
}

/** Whether a variable or field has been filled anew on every way to this use, since any loop around both began its round. */
export function isRefilled(analysis: Analysis, use: ts.Expression, within?: ts.Node): boolean {
  const slot = analysis.flow.slotRead(use);
  const blocks = ancestors(use, within ?? enclosingFunction(use)).filter(isStatementList);
  const isSameObject = !isAccess(use) || isThis(use.expression) || analysis.api.classAt(use.expression) !== undefined;
  return (
    isSameObject &&
    (slot?.reads ?? []).some((read) => {
      const statement = fillsAnew(analysis, read) && statementOf(methodCallOn(read) as ts.Expression);
      return statement && statement.end <= use.pos && blocks.includes(statement.parent);
    })
  );
}
