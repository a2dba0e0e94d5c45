import { type Bundle, VARIABLES_HERE } from './bundle.js';

/** One token of an expression that gives the same value each time, or else a name. */
const TOKEN = new RegExp(
  [
    /\s+|\/\*.*?\*\/|\/\/.*/,
    /"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\/(?:\\.|[^/\\\n ])(?:\\.|[^/\\\n])*\/\w*/,
    /\d[\w.]*|(?:true|false|null|void|Infinity|NaN|(?:Number|Math)\.[A-Z_]+)\b|[\w$]+:/,
    /new (?:Set|Map|\w*Array|RegExp|import_(?:dualmr|java)\d*\.(?!\w*Date\b)\w+)\b/,
    /(?<name>[\w$]+)|[-+*/<|,;()[\]{}]/,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gy',
);

/** Whether a variable, or some field or property of this name, starts out as literals alone spell it. */
export function hasConstantInitializer(bundle: Bundle, name: string, isVariable: boolean, depth: number = 0): boolean {
  const code = bundle.code.slice(0, bundle.code.lastIndexOf(VARIABLES_HERE));
  const starts = isVariable ? [`\nvar ${name} = `] : [` ${name} = `, `.${name} = `, ` ${name}: `, `"${name}", `];
  const isConstant = (rest: string): boolean => {
    let open = 0;
    for (const { 0: token, groups } of rest.matchAll(TOKEN)) {
      if (groups?.name && (depth > 2 || !hasConstantInitializer(bundle, groups.name, true, depth + 1))) return false;
      if (open === 0 && /^[,;)\]}]$/.test(token)) return true;
      open += Number(/^[([{]$/.test(token)) - Number(/^[)\]}]$/.test(token));
    }
    return false;
  };
  return starts.some((start) => code.split(start).slice(1).some(isConstant));
}
