/**
 * Translation yields strings. Whatever a string needs from the file around it, an import or a line in the report or the source map, rides
 * in it as a mark, so that a translation which is tried and dropped leaves no trace.
 */

/** What a mark stands for. */
export type Mark =
  | { readonly module: string; readonly name: string; readonly isType: boolean }
  | { readonly symbol: number; readonly isType: boolean; readonly isMain?: boolean }
  | { readonly problem: number }
  | { readonly enter: number }
  | { readonly leave: true };

const DELIMITER = '\0';

/** The package's entry points, as templates name them. */
export const MODULES: Readonly<Record<string, string>> = {
  core: 'dualmr',
  java: 'dualmr/java',
  mapred: 'dualmr/mapred',
  mapreduce: 'dualmr/mapreduce',
  testing: 'dualmr/testing',
};

/** The text of a mark. */
export function mark(content: Mark): string {
  return DELIMITER + JSON.stringify(content) + DELIMITER;
}

/** The text and the marks that code consists of. */
export function partsOf(code: string): (string | Mark)[] {
  return code.split(DELIMITER).map((part, i) => (i % 2 === 0 ? part : JSON.parse(part)));
}

/** A name from `dualmr/java`. */
export function java(name: string): string {
  return mark({ module: MODULES.java, name, isType: false });
}

/** A call of a function from `dualmr/java`. */
export function helper(name: string, ...args: string[]): string {
  return `${java(name)}(${args.join(', ')})`;
}

/** A string literal. */
export function quote(text: string): string {
  const hex = (char: string): string => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`;
  // Characters that cannot be seen are spelt out.
  return JSON.stringify(text).replace(/(?! )[\p{C}\p{Z}]/gu, (char) => char.split('').map(hex).join(''));
}

/** Text as it stands between the backticks of a template literal. */
export function templateText(text: string): string {
  return quote(text)
    .slice(1, -1)
    .replace(/\\.|[`]|\$(?=\{|$)/g, (part) => (part === '\\"' ? '"' : part.length === 1 ? `\\${part}` : part));
}

/** Text as `//` comments. */
export function lineComment(text: string): string {
  return text
    .split(/[\n\r\u2028\u2029]/)
    .map((line) => `// ${line.trim().replaceAll(DELIMITER, '')}`)
    .join('\n');
}

/** A Java comment as a TypeScript one, in which nothing is a directive or a line end. */
export function sourceComment(text: string): string {
  return text
    .replaceAll(DELIMITER, '')
    .replace(/[\u2028\u2029]/g, ' ')
    .replace(/^\/\/\/(?=\s*<)/, '//');
}

/** Statements or members, one after another. Empty ones are left out. */
export function lines(...parts: (string | false | undefined | readonly string[])[]): string {
  return parts.flat().filter(Boolean).join('\n');
}

/** Statements in braces. */
export function braces(...parts: Parameters<typeof lines>): string {
  return `{\n${lines(...parts)}\n}`;
}

/** Type arguments in their brackets, or nothing. */
export function angled(items: readonly string[]): string {
  return items.length > 0 ? `<${items.join(', ')}>` : '';
}
