/** A short name that stands for one of any length: its remainder by a 61-bit prime. */
export function digest(name: string): string {
  let hash = 0n;
  for (const character of name)
    hash = (hash * 0x1100a7n + BigInt(character.codePointAt(0) as number)) % (2n ** 61n - 1n);
  return hash.toString(36);
}
