/** A page has no Java compiler. The migration asks for one only when it is given a class path. */
export const CompileCheck = undefined;
