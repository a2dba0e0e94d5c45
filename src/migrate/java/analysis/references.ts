import { isNameInExpression } from '../../../java-source/model/scopes.js';
import type { Type } from '../../../java-source/model/symbols.js';
import type { SyntaxNode } from '../../../java-source/syntax/node.js';
import { isOldLibraryType } from '../api/old-types.js';
import { parentOf } from '../syntax.js';
import type { Program } from './program.js';

/** A place where the code names a class, with its package and outer classes if it writes those. */
export interface Reference {
  readonly node: SyntaxNode;
  readonly type: Type;
}

/** The longer name of which a node is the start, or the end. */
function longer(node: SyntaxNode): SyntaxNode | undefined {
  const { type } = parentOf(node);
  return type === 'scoped_type_identifier' || (type === 'field_access' && node.role === 'object')
    ? node.parent
    : undefined;
}

/** The class that is named from this identifier on, if it starts a name. Of `a.B.C.field` that is `a.B.C`. */
export function referenceFrom(program: Program, first: SyntaxNode): Reference | undefined {
  const startsName =
    first.type === 'type_identifier' ? first.start === (longer(first) ?? first).start : isNameInExpression(first);
  let found: Reference | undefined;
  for (let node = startsName ? first : undefined; node; node = longer(node)) {
    const type = program.typeNamedBy(node);
    if (!type || (found && isClassName(found) && type.kind === 'foreign')) break;
    found = { node, type };
  }
  return found && isClassName(found) ? found : undefined;
}

function isClassName({ type }: Reference): boolean {
  return type.kind === 'class' || (type.kind === 'foreign' && /(^|\.)[A-Z][^.]*$/.test(type.name));
}

/** Every place that names a class of the old API, outside the imports. */
export function oldReferences(program: Program): Reference[] {
  const files = new Set(['mapred', 'mrunit'].flatMap((name) => program.named(name)).map(({ file }) => file));
  const mayInherit = (name: string): readonly SyntaxNode[] =>
    program.named(name).filter(({ file }) => !files.has(file));
  const names = program.nodes('identifier', 'type_identifier').filter(({ file }) => files.has(file));
  return [...names, ...mayInherit('LineRecordWriter')]
    .flatMap((name) => referenceFrom(program, name) ?? [])
    .filter(({ type }) => isOldLibraryType(type));
}
