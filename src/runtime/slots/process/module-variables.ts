import { type Bundle, VARIABLES_HERE } from './bundle.js';
import { isCodeLine } from './source-maps.js';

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

/**
 * A bundle's code with a getter for each such variable, and with each `static #field` kept in a plain property of that
 * name. No line moves, so its source map holds.
 */
export function exposeVariables(bundle: Bundle, asGlobals: string[]): string {
  // A line of a template literal may look like a declaration.
  const getters = [...new Set(variablesByModule(bundle).flat())].map(
    (name) => `get ${name}() { return typeof ${name} === 'undefined' ? undefined : ${name}; }`,
  );
  const at = bundle.code.lastIndexOf(VARIABLES_HERE);
  const rewrite = (line: string, variable: string, field: string, offset: number): string => {
    const wanted = variable ? asGlobals.includes(variable) : isOwnAt(bundle, offset);
    if (!wanted || !isCodeLine(bundle, offset + line.length)) return line;
    if (variable) return `    ${variable}`;
    const property = `this["${field}"]`;
    return `static get ${field}() { return ${property}; } static set ${field}(to) { ${property} = to; } static "${field}"`;
  };
  const body = bundle.code.slice(0, at).replace(/^(?:var ([\w$]+)| +static (#[\w$]+))(?= =|;)/gm, rewrite);
  return `${body};${EXPOSED}.variables = {${getters}};${bundle.code.slice(at)}`;
}

function isOwnAt({ code, modules }: Bundle, offset: number): boolean {
  const start = code.lastIndexOf('\n// ', offset) + '\n// '.length;
  return modules.includes(code.slice(start, code.indexOf('\n', start)));
}
