import { isPrimitive } from '../../../java-source/model/types.js';
import type { SyntaxNode } from '../../../java-source/syntax/node.js';
import { type Code, code, Moved } from '../editing/code.js';
import { spaceBefore, startsLine, withComments } from '../editing/layout.js';
import type { Plan } from '../plan.js';
import { isStatementList, parentOf } from '../syntax.js';
import { freshName } from './names.js';

/** Catches some exceptions within a body, and throws them on as one that is allowed there. */
export function catchIn(
  plan: Plan,
  body: SyntaxNode,
  sites: readonly SyntaxNode[],
  exceptions: readonly string[],
  allowsIO: (at: SyntaxNode) => boolean,
): void {
  const { program, edit } = plan;
  const member = body.ancestors().findLast(({ type }) => /^(method|constructor)_declaration$/.test(type)) ?? body;
  const error = freshName(plan, member, ['e', 'cause']);
  const handlers = (at: SyntaxNode): Code =>
    exceptions
      .map((name) => {
        const interrupt = name === 'InterruptedException' ? '\n  Thread.currentThread().interrupt();' : '';
        const wrapper = allowsIO(at) ? '#IOException' : 'IllegalStateException';
        return ` catch (#${name} ${error}) {${interrupt}\n  throw new ${wrapper}(${error});\n}`;
      })
      .map((handler) => [handler]);
  if (isStatementList(body)) {
    const tried = statementsAround(sites);
    const isInline = !startsLine(body.file, tried[0].start);
    const span = { start: withComments(tried[0]).start, end: withComments(tried.at(-1) as SyntaxNode).end };
    const block = parentOf(tried[0]);
    const guarded = code`try {\n  ${new Moved(block, span)}\n}${handlers(tried[0])}`;
    const opens = isInline && tried.length === block.children.length;
    const whole = { start: spaceBefore(block.file, span.start), end: block.end - 1 };
    edit.patch(block, opens ? whole : span, opens ? ['\n  ', guarded, '\n'] : guarded, { takesComments: true });
  } else {
    const result = program.declaredBy(parentOf(body))?.result.type ?? program.typer.typeOf(body);
    edit.wrap(
      body,
      code`{\n  try {\n    ${!isPrimitive(result, 'void') && 'return '}${body};\n  }${handlers(body)}\n}`,
    );
  }
}

/** The statements from the first site to the last; or to the end of their block, if they declare variables. */
function statementsAround(sites: readonly SyntaxNode[]): SyntaxNode[] {
  const holdsAll = (node: SyntaxNode): boolean => isStatementList(node) && sites.every((site) => node.contains(site));
  const { children } = sites[0].ancestors().find(holdsAll) as SyntaxNode;
  const holdsAny = (statement: SyntaxNode): boolean => sites.some((site) => statement.contains(site));
  const rest = children.slice(children.findIndex(holdsAny));
  const needed = rest.slice(0, rest.findLastIndex(holdsAny) + 1);
  return needed.some(({ type }) => type === 'local_variable_declaration') ? rest : needed;
}
