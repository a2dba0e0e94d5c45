import { type Application, Converter, ReflectionFlag, ReflectionKind, ReflectionType, TypeScript as ts } from 'typedoc';

/** Both APIs' classes share a static method by holding the same function, which typedoc would show as a property. */
export function showFunctionsAsMethods(app: Application): void {
  app.converter.on(Converter.EVENT_CREATE_DECLARATION, (context, member) => {
    const symbol =
      member.kindOf(ReflectionKind.Property) && member.flags.isStatic && context.getSymbolFromReflection(member);
    const type = symbol && context.checker.getTypeOfSymbol(symbol);
    if (!type || type.getCallSignatures().length === 0) return;

    // Asked for as a literal, the type comes with each of its signatures, and not as `typeof` a name.
    const literal = app.converter.convertType(context.withScope(member), type, ts.factory.createTypeLiteralNode([]));
    if (!(literal instanceof ReflectionType)) return;
    member.signatures = literal.declaration.signatures;
    for (const signature of member.signatures ?? [])
      Object.assign(signature, {
        parent: member,
        name: member.name,
        comment: member.comment?.clone() ?? signature.comment,
      });
    literal.declaration.signatures = undefined;
    context.project.removeReflection(literal.declaration);
    Object.assign(member, {
      kind: ReflectionKind.Method,
      type: undefined,
      defaultValue: undefined,
      comment: undefined,
    });
    member.setFlag(ReflectionFlag.Readonly, false);
  });
}
