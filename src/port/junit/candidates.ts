import type { SourceFile } from '../../java-source/syntax/node.js';

/** Whether a file may hold JUnit tests, without parsing it. One that only inherits JUnit is known by its names. */
export function mayHoldTests({ path, text }: SourceFile): boolean {
  if (/\b(org\.junit|junit\.framework)\./.test(text)) return true;
  return (
    /\bextends\b/.test(text) && (/Test[^\\/]*$|IT\.java$/.test(path) || /\bextends\s+\S*Test|\bvoid\s+test/.test(text))
  );
}
