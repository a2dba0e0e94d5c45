import type { SyntaxNode } from '../java-source/syntax/node.js';

/** Something that the ported code does not do as the Java does. */
export interface Problem {
  /**
   * `syntax`: the file was not ported. `unported`: a statement throws in its place. `differs`: it runs, differently.
   * `note`: it differs only as one JVM may from another, or in nothing that a job writes.
   */
  readonly kind: 'syntax' | 'unported' | 'differs' | 'note';
  /** The Java file, as it was named to the porter. */
  readonly file: string;
  readonly line: number;
  readonly message: string;
}

/** Abandons the translation of a statement or initializer, which is then reported and replaced by one that throws. */
export class Unportable extends Error {
  constructor(
    readonly node: SyntaxNode,
    message: string,
  ) {
    super(message);
  }
}

/** Gives up on the statement around `node`. */
export function refuse(node: SyntaxNode, message: string): never {
  throw new Unportable(node, message);
}

/** Says that the porter knows nothing of a name. */
export function unknown(name: string): string {
  return `${name} is not in the sources or the porter's tables`;
}

/** Runs `translate`, or `recover` if that gives up. */
export function attempt<T>(translate: () => T, recover: (failure: Unportable) => T): T {
  try {
    return translate();
  } catch (error) {
    if (error instanceof Unportable) return recover(error);
    throw error;
  }
}
