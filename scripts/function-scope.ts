import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import type { Plugin } from 'esbuild';
import type { Options } from 'tsup';
import { parseAst } from 'vite';
import { withClassNames } from './class-names.js';

/** The chunks that records pass through. The others may await at the top level, which a function cannot. */
const HOT_CHUNK = /^(chunk-|java\.js)/;

/**
 * Moves each chunk's code into a function, with its imports as parameters. V8 takes every variable at the top of a
 * module for one that may change, and esbuild leaves no `const` there. In a function, V8 builds constants, classes and
 * functions into the machine code, and need not load and check them for each record. Without it, word count and
 * secondary sort take 4 to 8% longer.
 */
export const functionScope: NonNullable<Options['plugins']>[number] = {
  name: 'function scope',
  renderChunk(code, { path }) {
    return HOT_CHUNK.test(basename(path)) ? { code: wrapped(withClassNames(code)) } : undefined;
  },
};

/** An import is then a copy, so a variable that changes must stay in its module. */
export const noExportedVariables: Plugin = {
  name: 'no exported variables',
  setup(builder): void {
    builder.onLoad({ filter: /\.ts$/ }, async ({ path }) =>
      /^export (let|var) /m.test(await readFile(path, 'utf8'))
        ? { errors: [{ text: `${path} exports a variable, whose changes others would miss. Export a function.` }] }
        : undefined,
    );
  },
};

function wrapped(code: string): string {
  const statements = parseAst(code).body;
  const imports = statements.filter((statement) => statement.type === 'ImportDeclaration');
  const exports = statements.filter((statement) => statement.type === 'ExportNamedDeclaration');
  const body = statements.filter(({ type }) => type !== 'ImportDeclaration' && type !== 'ExportNamedDeclaration');
  const text = (nodes: { start: number; end: number }[]): string =>
    nodes.map(({ start, end }) => code.slice(start, end)).join('\n');
  const given = imports.flatMap(({ specifiers }) => specifiers.map(({ local }) => local.name));
  const exported = new Set(exports.flatMap(({ specifiers }) => specifiers.map(({ local }) => text([local]))));
  const made = [...exported].filter((name) => !given.includes(name));
  const call = `(function(${given}){\n${text(body)}\nreturn{${made}}})(${given})`;
  return `${text(imports)}\nconst{${made}}=${call};\n${text(exports)}\n`;
}
