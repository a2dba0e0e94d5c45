import { Parser } from 'web-tree-sitter';
import { readFileSync } from './node-stand-ins/fs.js';
import { packageFile } from './node-stand-ins/package-file.js';

/** Left to itself, tree-sitter would fetch its WebAssembly, which the sandbox forbids. Later calls to `init` do nothing. */
export const treeSitterStarted: Promise<void> = Parser.init({
  wasmBinary: readFileSync(packageFile('node_modules/web-tree-sitter/web-tree-sitter.wasm')),
});
