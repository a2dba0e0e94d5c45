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
  /** The package of a library whose sources are missing. */
  readonly package?: string;
  readonly cure?: string;
}

/** A problem at its place in the code. */
export interface Finding extends Pick<Problem, 'kind' | 'message'> {
  readonly node: SyntaxNode;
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

/** What the report says of a method that was probably meant as a callback. */
export const NEVER_CALLED = 'looks like a callback, but Hadoop never calls it';

const UNKNOWN = " is not in the sources or the porter's tables";

/** Says that the porter knows nothing of a name. */
export function unknown(name: string): string {
  return name + UNKNOWN;
}

/** The name that a message says this of, if it does. */
export function unknownIn(message: string): string | undefined {
  return message.includes(UNKNOWN) ? message.slice(0, message.indexOf(UNKNOWN)) : undefined;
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
