import { parseAst } from 'vite';

/**
 * Gives a chunk's namesakes their names back. esbuild calls the second Reader `Reader2`, which messages would show.
 * A class takes the name of the property that it is written under, and that binds nothing that could shadow the first.
 */
export function withClassNames(code: string): string {
  if (!/\d=class\b/.test(code)) return code;
  const statements = parseAst(code).body;
  const variables = statements.flatMap((each) => (each.type === 'VariableDeclaration' ? each.declarations : []));
  const imports = statements.flatMap((each) => (each.type === 'ImportDeclaration' ? each.specifiers : []));
  const textOf = ({ start, end }: { start: number; end: number }): string => code.slice(start, end);
  const taken = new Set([...variables.map(({ id }) => id), ...imports.map(({ local }) => local)].map(textOf));
  let renamed = code;
  for (const { id, init } of variables.reverse()) {
    const name = /^(.*\D)\d+$/.exec(textOf(id))?.[1];
    if (!name || !taken.has(name) || init?.type !== 'ClassExpression' || init.id) continue;
    renamed = `${renamed.slice(0, init.start)}{${name}:${textOf(init)}}.${name}${renamed.slice(init.end)}`;
  }
  return renamed;
}
