import type { Method, SourceClass } from '../../../java-source/model/symbols.js';
import { methodsOf } from '../../../java-source/model/symbols.js';
import { argumentsOf } from '../../../java-source/model/typer.js';
import type { SyntaxNode } from '../../../java-source/syntax/node.js';
import type { Piece } from '../analysis/pieces.js';
import { ClassName, code, Verbatim } from '../editing/code.js';
import type { Plan } from '../plan.js';
import { renameMethod } from './names.js';

/** A class at the top of a file, whose migrated copy gets a file of its own. */
export interface FileCopy {
  readonly node: SyntaxNode;
  readonly name: string;
}

/** Keeps each shared helper for the code that stays, and puts a migrated copy beside it. */
export function copyHelpers(plan: Plan): FileCopy[] {
  return [...plan.fates.copied].flatMap((piece) => {
    const { node } = piece;
    const symbol = plan.program.sources.declaredBy(node);
    const name = symbol ? renameClass(plan, symbol) : nameCopy(plan, piece);
    const message = `${piece.name} is also used by code that stays on the old API, so the migrated code has a copy${name ? `, ${name}` : ''}.`;
    plan.report(node, { action: 'tell', message, topic: 'migrating' });
    if (symbol && !symbol.outer) return { node, name: name as string };
    plan.edit.wrap(node, code`${new Verbatim(node.text)}\n\n${node}`);
    return [];
  });
}

function unused({ program }: Plan, name: string): string {
  return program.named(name).length === 0 ? name : `${name}2`;
}

function renameClass(plan: Plan, symbol: SourceClass): string {
  const name = unused(plan, `NewApi${symbol.name}`);
  const declarations = [symbol.node, ...methodsOf(symbol, 'constructor').map(({ node }) => node as SyntaxNode)];
  for (const declaration of declarations) plan.edit.replace(declaration.get('name'), name);
  const copy = new ClassName(symbol.qualifiedName.slice(0, -symbol.name.length) + name);
  for (const mention of plan.analysis.pieces.mentionsOf(symbol))
    if (plan.migrates(mention)) plan.edit.replace(mention, symbol.outer?.node.contains(mention) ? name : copy);
  return name;
}

/** The copy keeps the name if its parameters tell the two apart, in every call. */
function nameCopy(plan: Plan, { node }: Piece): string | undefined {
  const { program, analysis } = plan;
  const method = program.typer.methodAt(node) as Method;
  const calls = program.callsTo(method);
  const isAmbiguous = calls.some((call) =>
    argumentsOf(call).some(({ type }) => type === 'null_literal' || type === 'lambda_expression'),
  );
  if (method.kind === 'constructor' || (analysis.pieces.takesOld(method) && !isAmbiguous)) return undefined;
  const name = unused(plan, `${method.name}OnNewApi`);
  renameMethod(plan, method, name);
  return name;
}
