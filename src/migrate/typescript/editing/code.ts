import type { ts } from 'ts-morph';

/**
 * Code to write. A node stands for the user's text with its own edits made, and a function is called only if the code
 * is written. A string is a template, which takes on the file's quotes, semicolons and indentation. In a template,
 * `@Name` is an export of dualmr and gets imported, and what lies between « and » is left out of JavaScript.
 */
export type Code = string | ts.Node | Verbatim | Helper | (() => Code) | readonly Code[] | false | undefined;

/** Text that is written exactly as it is. */
export class Verbatim {
  constructor(readonly text: string) {}
}

/** A function or class that is added once to each file that needs it. As code, it stands for its name there. */
export class Helper {
  constructor(
    readonly name: string,
    readonly kind: 'function' | 'class',
    readonly comment: string,
    /** All that follows the name. */
    readonly definition: Code,
  ) {}
}

export function code(strings: TemplateStringsArray, ...values: Code[]): Code {
  return strings.flatMap((text, i) => [text, values[i]]);
}

export function join(items: readonly Code[], separator: string = ', '): Code {
  return items.filter(Boolean).flatMap((item, i) => (i === 0 ? [item] : [separator, item]));
}

/** `<A, B>`, or nothing where there are none or the file has no types. */
export function typeArguments(types: readonly Code[] | undefined): Code {
  return types && types.length > 0 && code`«<${join(types)}>»`;
}
