/** Finds the `try` statements that take the exceptions of dirty input and never show where they arose. */
import { methodsOf, type SourceClass } from '../../java-source/model/symbols.js';
import type { SyntaxNode } from '../../java-source/syntax/node.js';
import { groupBy } from '../../util/group-by.js';
import { memoize } from '../../util/memoize.js';

/** The calls that dirty input makes throw. */
const PARSES = /^(parse\w*|valueOf|substring|charAt|nextToken)$/;
/** The methods of an exception that tell nothing of its stack. */
const STACKLESS = /^(get(Localized)?Message|toString|getClass|getErrorOffset)$/;
/** Past this many, the methods that a `try` may run are not worth reading. */
const MOST_METHODS = 50;

/** Whether a `catch` prints its exception's stack, or passes the exception to code that may. */
export function showsStack(clause: SyntaxNode): boolean {
  const { name } = clause.children[0];
  const isHarmless = ({ parent, role }: SyntaxNode): boolean => {
    if (parent?.type === 'method_invocation') return role === 'name' || STACKLESS.test(parent.name ?? '');
    if (parent?.type === 'argument_list') return /^System\.(err|out)\.print(ln)?\(/.test(parent.parent?.text ?? '');
    return parent?.type === 'binary_expression' || (parent?.type === 'instanceof_expression' && !parent.name);
  };
  const uses = clause.get('body').descendants();
  return !uses.every((node) => node.type !== 'identifier' || node.text !== name || isHarmless(node));
}

export class UnseenStacks {
  private declarations: Map<string | undefined, SyntaxNode[]> | undefined;

  constructor(private readonly classes: readonly SourceClass[]) {}

  /** Whether a block parses input, and every exception made while it runs is thrown at once and not shown within it. */
  readonly holdFor = memoize((block: SyntaxNode): boolean => {
    const reached = new Set([block]);
    let parses = false;
    for (const code of reached) {
      for (const node of code.descendants()) {
        if (reached.size > MOST_METHODS || mayShowStack(node)) return false;
        const called = calledName(node);
        parses ||= mayRefuseInput(node);
        for (const declaration of called ? this.named(called) : []) reached.add(declaration);
      }
    }
    return parses;
  });

  /** Every method and constructor of a name, whatever its class, so that no override is missed. */
  private named(name: string): SyntaxNode[] {
    this.declarations ??= groupBy(
      this.classes.flatMap((symbol) => [
        ...methodsOf(symbol).flatMap(({ node }) => node ?? []),
        ...(symbol.node.find('body')?.ofType('constructor_declaration') ?? []),
      ]),
      (node) => node.name,
    );
    return this.declarations.get(name) ?? [];
  }
}

/** Whether a node parses, indexes, looks up a key that may be missing, or is the program's own refusal. */
function mayRefuseInput(node: SyntaxNode): boolean {
  if (node.type === 'array_access' || node.type === 'throw_statement') return true;
  const isLookUp =
    node.type === 'method_invocation' && node.name === 'get' && /^\([^")]/.test(node.get('arguments').text);
  return isLookUp || PARSES.test(calledName(node) ?? '');
}

function calledName(node: SyntaxNode): string | undefined {
  if (node.type === 'method_invocation') return node.name;
  if (node.type === 'method_reference') return node.children.at(-1)?.text;
  return node.type === 'object_creation_expression' ? node.get('type').text.replace(/<.*|\w+\./gs, '') : undefined;
}

function mayShowStack(node: SyntaxNode): boolean {
  if (node.type === 'catch_clause') return showsStack(node);
  if (node.type === 'throw_statement') return node.children[0].type !== 'object_creation_expression';
  const isException =
    node.type === 'object_creation_expression' && /(Exception|Error|Throwable)$/.test(calledName(node) ?? '');
  return isException && node.parent?.type !== 'throw_statement';
}
