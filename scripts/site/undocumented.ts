import {
  type Application,
  Comment,
  Converter,
  type DeclarationReflection,
  type ProjectReflection,
  type Reflection,
  ReflectionKind,
  TypeScript as ts,
} from 'typedoc';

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

/** Gives a method the comment that an editor shows for it. typedoc does not inherit one through a hidden base class. */
export function inheritThroughHiddenClasses(app: Application): void {
  const summaries = new Map<DeclarationReflection, string>();
  app.converter.on(Converter.EVENT_CREATE_DECLARATION, (context, member) => {
    const symbol = member.kindOf(ReflectionKind.Method) && context.getSymbolFromReflection(member);
    if (symbol) summaries.set(member, ts.displayPartsToString(symbol.getDocumentationComment(context.checker)));
  });
  const afterTypedocsOwn = -500;
  app.converter.on(
    Converter.EVENT_RESOLVE_END,
    () => {
      for (const [member, text] of summaries) {
        const signature = member.signatures?.[0];
        if (text && signature && !hasSummary(member)) signature.comment = new Comment([{ kind: 'text', text }]);
      }
    },
    afterTypedocsOwn,
  );
}

function isInAnonymousType({ parent }: Reflection): boolean {
  return parent !== undefined && (parent.kindOf(ReflectionKind.TypeLiteral) || isInAnonymousType(parent));
}

function hasSummary(symbol: Reflection): boolean {
  const signatures = symbol.isDeclaration() ? symbol.getAllSignatures() : [];
  return [symbol, ...signatures].some(({ comment }) => comment?.summary.length);
}
