/** The static methods of Java's `Boolean`. */
export class JavaBoolean {
  /** The qualified name of the Java class. */
  static readonly javaName: string = 'java.lang.Boolean';

  /** Whether the text is `true`, in any letter case. */
  static parseBoolean(text: string | null): boolean {
    return text?.toLowerCase() === 'true';
  }
}
