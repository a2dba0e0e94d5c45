// The porter and the migrations are written for Node. This bundles them, unchanged, for the playground's workers.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve, sep } from 'node:path';
import type { Plugin } from 'esbuild';
import { packageFile } from '../../src/playground/tools/node-stand-ins/package-file.js';

const STAND_INS = resolve('src/playground/tools/node-stand-ins');
const TREE_SITTER = ['node_modules/web-tree-sitter/web-tree-sitter.wasm', 'assets/java-grammar/tree-sitter-java.wasm'];

/** The files and folders of the package that each tool reads. */
const READS = {
  port: [...TREE_SITTER, 'assets/java-support', 'src/playground/tools/java-stand-ins'],
  'migrate-java': [...TREE_SITTER, 'assets/java-support', 'assets/hadoop-signatures.txt'],
  'migrate-typescript': ['dist/types'],
};

/** A job cannot import these, so their declarations are left out. */
const TOOL_TYPES = /^dist\/types\/(cli|compare|java-source|jvm|migrate|playground|port|streaming|typedoc)\//;

export const TOOLS = Object.keys(READS) as (keyof typeof READS)[];

/** What `node-stand-ins/fs.ts` starts with. */
export function packageFilesOf(tool: keyof typeof READS): Record<string, { text: string } | { base64: string }> {
  const within = (folder: string): string[] =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => `${folder}/${name.replaceAll(sep, '/')}`);
  const isFile = (path: string): boolean => /\.\w+$/.test(path);
  const files = READS[tool]
    // `tsup` alone writes no declarations. The migration then says that they are missing.
    .filter((path) => path !== 'dist/types' || existsSync(path))
    .flatMap((path) => (isFile(path) ? path : within(path).filter(isFile)))
    .filter((path) => !TOOL_TYPES.test(path));
  const contentOf = (path: string): { text: string } | { base64: string } =>
    path.endsWith('.wasm') ? { base64: readFileSync(path, 'base64') } : { text: readFileSync(path, 'utf8') };
  return Object.fromEntries(files.map((path) => [packageFile(path), contentOf(path)]));
}

/** What takes the place of each module that dualmr's own code imports. */
const REPLACED: [imported: RegExp, path: string][] = [
  [/^node:fs$/, `${STAND_INS}/fs.ts`],
  [/^node:path$/, createRequire(import.meta.url).resolve('path-browserify')],
  [/^iconv-lite$/, `${STAND_INS}/iconv-lite.ts`],
  [/^ts-morph$/, `${STAND_INS}/ts-morph.ts`],
  [/\/package-file\.node\.js$/, `${STAND_INS}/package-file.ts`],
  [/\/compile-check\.js$/, `${STAND_INS}/compile-check.ts`],
  [/\/util\/files\.node\.js$/, resolve('src/util/files.node.ts')],
];

export const nodeStandIns: Plugin = {
  name: 'stand-ins for Node',
  setup(builder): void {
    for (const [filter, path] of REPLACED) {
      builder.onResolve({ filter }, ({ importer }) =>
        importer === path || importer.includes('node_modules') ? undefined : { path },
      );
    }
    // tree-sitter imports these only when it runs on Node.
    builder.onResolve({ filter: /^(node:)?(fs\/promises|module)$/ }, ({ importer }) =>
      importer.includes('web-tree-sitter') ? { external: true } : undefined,
    );
  },
};
