/** Ties each statement and member to its Java, and keeps a crash of the porter within it. */
import { messageOf } from '../../java-base/errors.js';
import { membersBy } from '../../java-source/model/symbols.js';
import type { SyntaxNode } from '../../java-source/syntax/node.js';
import { Unportable } from '../problem.js';
import { braces, lines, mark } from './code.js';
import type { Context } from './context.js';

/** Any error as the refusal of a node. */
export function asRefusal(error: unknown, node: SyntaxNode): Unportable {
  return error instanceof Unportable ? error : new Unportable(node, `the porter failed here (${messageOf(error)})`);
}

/** Code that the source map traces to a node. */
export function located(cx: Context, node: SyntaxNode, code: string): string {
  return code && mark({ enter: cx.program.origins.idOf(node) }) + code + mark({ leave: true });
}

/** The code of a node. If that cannot be had, `standIn` gets a call that throws. */
export function contained(
  cx: Context,
  node: SyntaxNode,
  translate: () => string,
  standIn: (failure: string) => string,
): string {
  try {
    const fault = cx.program.faults.get(node);
    if (fault !== undefined) throw new Error(fault);
    return located(cx, node, translate());
  } catch (error) {
    return located(cx, node, standIn(cx.unported(asRefusal(error, node))));
  }
}

/** The code of a declaration in a class's body, or else members of the same names that throw. */
export function containedMember(cx: Context, node: SyntaxNode, translate: () => string): string {
  return contained(cx, node, translate, (failure) => {
    const body = braces(`return ${failure};`);
    const standIns = membersBy(cx.at.owner, node).map((member) => {
      if (member.kind === 'constructor') return `constructor(..._: any[]) ${body}`;
      const name = `${member.isStatic ? 'static ' : ''}${member.kind === 'field' ? 'get ' : ''}${cx.names.ofMember(member)}`;
      return `${name}(${member.kind === 'field' ? '' : '..._: any[]'}): any ${body}`;
    });
    return standIns.length > 0 ? lines(standIns) : `static ${braces(`${failure};`)}`;
  });
}
