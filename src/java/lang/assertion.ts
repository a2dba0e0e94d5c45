let areEnabled = false;

/** Whether `assert` statements are checked. As in Java, they are while tests run. */
export function assertionsEnabled(): boolean {
  return areEnabled;
}

/** Java's option `-ea`. */
export function enableAssertions(): void {
  areEnabled = true;
}
