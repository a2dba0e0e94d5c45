const BITS: Record<string, number> = {
  u: 0o700,
  g: 0o070,
  o: 0o1007,
  a: 0o1777,
  r: 0o444,
  w: 0o222,
  x: 0o111,
  t: 0o1000,
};

/** Permission bits after clauses such as `u=rwx,go-w`, or undefined if the text is no such thing. */
export function applySymbolicMode(mode: number, clauses: string, isFolder: boolean = false): number | undefined {
  const runs = isFolder || (mode & BITS.x) !== 0;
  const bitsOf = (letters: string): number =>
    [...letters].reduce((bits, letter) => bits | (BITS[letter === 'X' && runs ? 'x' : letter] ?? 0), 0);
  let result = mode;
  for (const clause of clauses.split(/[,\s]+/)) {
    const [, who, operator, what] = /^([ugoa]*)([=+-])([rwxXt-]*)$/.exec(clause) ?? [];
    if (!operator) return undefined;
    const reach = bitsOf(who || 'a');
    if (operator === '=') result &= ~reach;
    result = operator === '-' ? result & ~(reach & bitsOf(what)) : result | (reach & bitsOf(what));
  }
  return result;
}
