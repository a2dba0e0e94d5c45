import type { Type, Variable } from '../../java-source/model/symbols.js';
import { OPEN, viewAs } from '../../java-source/model/types.js';
import { isLoop, writesTo } from '../../java-source/syntax/flow.js';
import type { SyntaxNode } from '../../java-source/syntax/node.js';
import { isOnlyRead } from '../analysis/nullness.js';
import { attempt } from '../problem.js';
import { assigned } from './assignments.js';
import { lines } from './code.js';
import type { Context, Local } from './context.js';
import { convert } from './conversions.js';
import { findLocal } from './references.js';
import { slotType, typeName } from './type-names.js';
import { mayBeNull, rangeOf, type Value } from './value.js';

/** The type that a declaration gives its variable; nothing for `var`. */
export function writtenType(cx: Context, declaration: SyntaxNode, declarator: SyntaxNode): Type | undefined {
  return declaration.get('type').text === 'var' ? undefined : cx.program.sources.declaredType(declaration, declarator);
}

/** The local variable that a declarator declares. */
export function localVariable(cx: Context, declarator: SyntaxNode, type: Type): Variable {
  return cx.program.variableAt(declarator, { kind: 'local', name: declarator.get('name').text, type });
}

/** Declares a statement's variables before the statement around it, leaving only their assignments in place. */
export function declareAhead(cx: Context, declaration: SyntaxNode): void {
  for (const declarator of declaration.all('declarator')) {
    const variable = localVariable(cx, declarator, writtenType(cx, declaration, declarator) ?? OPEN);
    const code = cx.declare(variable, { code: cx.names.fresh(declarator, variable.name) });
    cx.at.prelude.add(`let ${code}!: ${slotType(cx, variable)};`);
  }
}

/** Translates the declaration of local variables, one statement for each. */
export function localDeclaration(cx: Context, declaration: SyntaxNode): string {
  return lines(
    declaration.all('declarator').map((declarator) => {
      const { keyword, code } = declarePart(cx, declaration, declarator);
      return `${keyword} ${code};`;
    }),
  );
}

/** Translates `name = value` of a declaration or a resource, and brings the variable into scope. */
export function declarePart(
  cx: Context,
  declaration: SyntaxNode,
  declarator: SyntaxNode,
): { keyword: string; code: string } {
  const written = writtenType(cx, declaration, declarator);
  const initializer = declarator.find('value');
  const name = declarator.get('name').text;
  const ahead = findLocal(cx, name);
  const isAhead = ahead?.variable.node === declarator;
  const isReassigned =
    writesTo(
      name,
      declaration.parent?.type === 'resource_specification' ? declaration : (declaration.parent ?? declaration),
    ).length > 0;

  const part = (value: Value | undefined, failed?: string): { keyword: string; code: string } => {
    const variable = localVariable(cx, declarator, written ?? value?.type ?? OPEN);
    const { type } = variable;
    const code = failed ?? (value && assigned(cx, variable, type, value, declarator));
    if (isAhead) return { keyword: '', code: code ? `${ahead.code} = ${code}` : '' };
    const fixed = value && !isReassigned ? convert(cx, value, type, declarator) : undefined;
    const isAnnotated = !value || !isObvious(cx, variable, value, isReassigned) || dependsOnNarrowing(cx, declarator);
    const known = fixed && knownOf(fixed, declarator, declaration.has('final'), isAnnotated);
    const local = cx.declare(variable, { known });
    // TypeScript would take it for null until it is assigned, and the other branch of a test for dead code.
    const isWidened = code === 'null' && isReadUnset(declarator);
    const annotation = isAnnotated && !isWidened ? `: ${slotType(cx, variable)}` : '';
    return {
      keyword: code && !isReassigned ? 'const' : 'let',
      code: `${local}${annotation}${code ? ` = ${code}` : ''}${isWidened ? ` as ${slotType(cx, variable)}` : ''}`,
    };
  };
  return attempt(
    () => part(initializer && cx.expression(initializer, written)),
    (failure) => part(undefined, cx.unported(failure)),
  );
}

/** Whether a variable is read before any assignment that TypeScript can see. */
function isReadUnset(declarator: SyntaxNode): boolean {
  const scope = declarator.parent?.parent ?? declarator;
  const writes = writesTo(declarator.name ?? '', scope);
  const first = scope
    .descendants()
    .find((node) => node.type === 'identifier' && node.text === declarator.name && node.start >= declarator.end);
  if (!first) return false;
  const loops = first.ancestors().filter((each) => isLoop(each) && !each.contains(declarator));
  return !writes.some((write) => write.start === first.start || loops.some((loop) => loop.contains(write)));
}

/** What stays true of a variable that is never assigned again. To Java, only a `final` one is a constant. */
function knownOf(value: Value, declarator: SyntaxNode, isFinal: boolean, isAnnotated: boolean): Local['known'] {
  const range = value.type.kind === 'primitive' ? rangeOf(value) : undefined;
  return {
    range,
    constant: isFinal ? value.constant : undefined,
    isNarrow: value.isNarrow && !isAnnotated,
    isPresent: !mayBeNull(value),
    isFull: value.isFull && isOnlyRead(declarator),
  };
}

/** Whether TypeScript gives a variable the right type from its initial value alone. */
export function isObvious(cx: Context, variable: Variable, value: Value, isReassigned: boolean): boolean {
  const { type } = variable;
  if (value.isInferred && !(type.kind === 'primitive' && isReassigned)) return false;
  if (cx.program.isNullable(variable) && (isReassigned || value.type.kind === 'null' || !value.nullable)) return false;
  if (type.kind === 'primitive')
    return !(isReassigned && value.isNarrow && !value.isSpelt && value.variable?.node === undefined);
  const given = convert(cx, value, type, variable.node as SyntaxNode).type;
  const seen =
    type.kind === 'class' && !isReassigned && !type.symbol.table?.functional ? viewAs(given, type.symbol) : given;
  return seen !== undefined && typeName(cx, seen) === typeName(cx, type) && typeName(cx, type) !== 'unknown';
}

/** In a loop, TypeScript cannot infer a type that rests on the narrowing of a variable which is assigned from it. */
function dependsOnNarrowing(cx: Context, declarator: SyntaxNode): boolean {
  const loop = declarator.ancestors().findLast(isLoop);
  return (
    loop !== undefined &&
    declarator.descendants().some((node) => {
      const local = node.type === 'identifier' && node.role !== 'name' ? findLocal(cx, node.text) : undefined;
      const feeds = (write: SyntaxNode): boolean =>
        write.start > declarator.start && write.text.includes(declarator.name ?? '');
      return local && cx.program.isNullable(local.variable) && writesTo(node.text, loop).some(feeds);
    })
  );
}
