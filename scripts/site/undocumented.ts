import { type ProjectReflection, type Reflection, ReflectionKind } from 'typedoc';

const SYMBOLS =
  ReflectionKind.SomeExport |
  ReflectionKind.EnumMember |
  ReflectionKind.Property |
  ReflectionKind.Accessor |
  ReflectionKind.Method;

/**
 * The public symbols that have no summary. typedoc's own check would take a link to a counterpart for a comment, and
 * asks for comments inside anonymous types.
 */
export function undocumented(project: ProjectReflection): string[] {
  return project
    .getReflectionsByKind(SYMBOLS)
    .filter((symbol) => !symbol.isReference() && !isInAnonymousType(symbol) && !hasSummary(symbol))
    .map((symbol) => `${symbol.getFriendlyFullName()} has no doc comment.`);
}

function isInAnonymousType({ parent }: Reflection): boolean {
  return parent !== undefined && (parent.kindOf(ReflectionKind.TypeLiteral) || isInAnonymousType(parent));
}

function hasSummary(symbol: Reflection): boolean {
  const signatures = symbol.isDeclaration() ? symbol.getAllSignatures() : [];
  return [symbol, ...signatures].some(({ comment }) => comment?.summary.length);
}
