import type { Type } from '../../../java-source/model/symbols.js';
import { erasure } from '../../../java-source/model/types.js';
import type { SyntaxNode } from '../../../java-source/syntax/node.js';
import type { Span } from './layout.js';

/**
 * Code to write. A node stands for the user's text with its own edits made, and a function is called only if the code
 * is written. A string is a template: `#Name` is a class, which gets imported, and its lines are indented by two
 * spaces a level, which become the file's own indentation.
 */
export type Code =
  string | SyntaxNode | Verbatim | ClassName | Moved | (() => Code) | readonly Code[] | false | undefined;

/** Text that is written exactly as it is. */
export class Verbatim {
  constructor(readonly text: string) {}
}

/** A class, by the shortest name that means it where it is written. */
export class ClassName {
  constructor(readonly qualifiedName: string) {}
}

/** A stretch of a block or class body with its edits, indented for its new place. */
export class Moved {
  constructor(
    readonly holder: SyntaxNode,
    readonly span: Span,
  ) {}
}

export function code(strings: TemplateStringsArray, ...values: Code[]): Code {
  return strings.flatMap((text, i) => [text, [values[i]]]);
}

export function join(items: readonly Code[], separator: string = ', '): Code {
  return items.filter(Boolean).flatMap((item, i) => (i === 0 ? [[item]] : [separator, [item]]));
}

/** `<A, B>`, or nothing where there are none. */
export function typeArguments(types: readonly Code[]): Code {
  return types.length > 0 && code`<${join(types)}>`;
}

/** A type as it can be written anywhere: its variables are erased, and what is not known is a wildcard. */
export function typeCode(type: Type): Code {
  if (type.kind === 'array') return [typeCode(type.element), '[]'];
  if (type.kind === 'primitive') return type.name;
  const args = type.kind === 'class' ? type.args.map((arg) => (arg.kind === 'open' ? '?' : typeCode(arg))) : [];
  return [new ClassName(erasure(type)), typeArguments(args)];
}

/** An expression that a dot can follow. */
export function operand(node: SyntaxNode): Code {
  return /^(cast|ternary|assignment|binary)_expression$/.test(node.type) ? code`(${node})` : node;
}
