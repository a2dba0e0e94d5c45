import { ts } from 'ts-morph';

/** The compiler recurses, and takes time with the square of the depth. Code that people write stays far below this. */
export const MAX_DEPTH = 1000;

/** The line at which a file is nested too deeply, if it is. */
export function lineTooDeep(path: string, text: string): number | undefined {
  let file: ts.SourceFile;
  try {
    file = ts.createSourceFile(path, text, ts.ScriptTarget.Latest);
  } catch (error) {
    if (error instanceof RangeError) return 1;
    throw error;
  }
  const below = (node: ts.Node, depth: number): ts.Node | undefined =>
    depth > MAX_DEPTH ? node : ts.forEachChild(node, (child) => below(child, depth + 1));
  const found = below(file, 0);
  return found && file.getLineAndCharacterOfPosition(found.end).line + 1;
}

/** A stand-in for a file, which imports the whole of each module that the file does. */
export function onlyImportsOf(text: string): string {
  const { importedFiles } = ts.preProcessFile(text, true, true);
  return importedFiles.map(({ fileName }, i) => `import * as all${i} from ${JSON.stringify(fileName)};\n`).join('');
}
