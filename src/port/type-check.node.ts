import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { Project, ts } from 'ts-morph';
import { packageFile } from '../util/package-file.node.js';
import type { Checker } from './finishing.js';

/** Type-checks ported files strictly against this package, as if they stood in `folder`. Nothing is written. */
export function typeChecker(folder: string): Checker {
  const types = packageFile('dist/types');
  if (!existsSync(types)) throw new Error('dualmr lacks its type declarations. Run: npm run build');
  return (files) => {
    const project = new Project({
      compilerOptions: {
        strict: true,
        noImplicitOverride: true,
        verbatimModuleSyntax: true,
        target: ts.ScriptTarget.ES2023,
        lib: ['lib.esnext.d.ts'],
        module: ts.ModuleKind.ESNext,
        moduleResolution: ts.ModuleResolutionKind.Bundler,
        paths: { dualmr: [`${types}/index.d.ts`], 'dualmr/*': [`${types}/*/index.d.ts`] },
        types: [],
        skipLibCheck: true,
        noEmit: true,
      },
    });
    project.createSourceFile(resolve(folder, 'import-meta.d.ts'), 'interface ImportMeta { url: string }', {
      overwrite: true,
    });
    const added = files.map(({ target, text }) =>
      project.createSourceFile(resolve(folder, target), text, { overwrite: true }),
    );
    const program = project.getProgram().compilerObject;
    return added.map(({ compilerNode: file }) => {
      const malformed = program.getSyntacticDiagnostics(file);
      // After a syntax error, the others say little.
      const diagnostics = malformed.length > 0 ? malformed.slice(0, 1) : program.getSemanticDiagnostics(file);
      return diagnostics.map(({ start, messageText }) => ({
        line: file.getLineAndCharacterOfPosition(start ?? 0).line + 1,
        message: (typeof messageText === 'string' ? messageText : messageText.messageText).replace(/\.$/, ''),
        isSyntax: malformed.length > 0,
      }));
    });
  };
}
