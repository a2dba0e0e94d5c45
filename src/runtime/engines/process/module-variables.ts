import { type Bundle, VARIABLES_HERE } from './bundle.js';

// The bundler puts each module under a comment with its path, and turns its `let`, `const` and `class` into a `var` at
// the start of a line. A name that clashes gets a number.

/** The parameter on which a bundle sets `variables`. */
export const EXPOSED = 'dualmr$exposed';

/** The names of the variables at the top of each of the job's own modules. */
export function variablesByModule({ code, modules }: Bundle): string[][] {
  const names = modules.map((): string[] => []);
  let current: string[] | undefined;
  for (const [, path, name] of code.matchAll(/^(?:\/\/ (.*)|var ([\w$]+)(?: =|;))/gm)) {
    if (path) current = names[modules.indexOf(path)];
    else if (!/^(import_|require_|init_|__)|_exports\d*$/.test(name)) current?.push(name);
  }
  return names;
}

/** A bundle's code with a getter for each such variable. Nothing moves, so its source map holds. */
export function exposeVariables(bundle: Bundle, asGlobals: string[]): string {
  // A line of a template literal may look like a declaration.
  const getters = [...new Set(variablesByModule(bundle).flat())].map(
    (name) => `get ${name}() { return typeof ${name} === 'undefined' ? undefined : ${name}; }`,
  );
  const at = bundle.code.lastIndexOf(VARIABLES_HERE);
  const undeclare = (line: string, name: string): string => (asGlobals.includes(name) ? `    ${name}` : line);
  const body = bundle.code.slice(0, at).replace(/^var ([\w$]+)(?= =|;)/gm, undeclare);
  return `${body};${EXPOSED}.variables = {${getters}};${bundle.code.slice(at)}`;
}
