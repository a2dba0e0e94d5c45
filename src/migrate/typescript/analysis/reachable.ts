import { ts } from 'ts-morph';
import { closure } from '../../collections.js';
import { descendants, hasModifier, isFreeName } from '../syntax.js';
import type { Flow } from './flow.js';

/** All the user's code that may run once these functions or classes do. It errs on the side of too much. */
export function codeRunBy(flow: Flow, roots: readonly ts.Node[]): Set<ts.Node> {
  const code = new Set<ts.Node>();
  closure(roots, (root) => {
    if (ts.isClassLike(root)) return instanceCodeOf(root);
    const nodes = descendants(root).filter((node) => !code.has(node));
    for (const node of nodes) code.add(node);
    return nodes.flatMap((node) => codeNamedBy(flow, node));
  });
  return code;
}

function instanceCodeOf({ members, heritageClauses }: ts.ClassLikeDeclaration): ts.Node[] {
  const parents = heritageClauses?.find(({ token }) => token === ts.SyntaxKind.ExtendsKeyword)?.types ?? [];
  const own = members.filter((member) => !hasModifier(member, ts.ModifierFlags.Static));
  return [...own, ...parents.map(({ expression }) => expression)];
}

function codeNamedBy(flow: Flow, node: ts.Node): ts.Node[] {
  const isName = isFreeName(node) || ts.isPropertyAccessExpression(node);
  if (!isName || ts.isPartOfTypeNode(node)) return [];
  const { parent } = node;
  const isQualifier = ts.isPropertyAccessExpression(parent) && parent.expression === node;
  const named = flow
    .declarationsNamedBy(node)
    .filter(
      (each) => !ts.isSourceFile(each) && !(isQualifier && (ts.isClassLike(each) || ts.isModuleDeclaration(each))),
    );
  // A variable or field may hold a function or an object that was made elsewhere.
  const slot = flow.slotRead(node as ts.Expression);
  const held = slot && !slot.declarations.some(ts.isParameter) ? slot.writes : [];
  // The library's interfaces lead to the user's code as well.
  const collectors = ts.isPropertyAccessExpression(node) && node.name.text === 'collect';
  return [...named, ...held, ...(collectors ? flow.methodsNamed('collect') : [])];
}
