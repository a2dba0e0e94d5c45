// How property values spell numbers and booleans. Each parser returns undefined for text that it does not take.

export function parseInteger(text: string): bigint | undefined {
  const match = /^([+-]?)(\d{1,30}|0x[\da-f]{1,30})$/i.exec(text);
  if (!match) return undefined;
  return match[1] === '-' ? -BigInt(match[2]) : BigInt(match[2]);
}

/** An integer with an optional binary suffix, such as `128m`. */
export function parseByteCount(text: string): bigint | undefined {
  const power = 'kmgtpe'.indexOf(text.slice(-1).toLowerCase()) + 1;
  const count = parseInteger(power > 0 ? text.slice(0, -1) : text);
  return count === undefined ? undefined : count << BigInt(10 * power);
}

/** A floating-point literal of Java's. */
export function parseDouble(text: string): number | undefined {
  const decimal = /^([+-]?(?:NaN|Infinity|(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d+)?))[fFdD]?$/.exec(text);
  if (decimal) return Number(decimal[1]);
  const hex = /^([+-]?)0x([\da-f]+)(?:\.([\da-f]*))?p([+-]?\d+)[fd]?$/i.exec(text);
  if (!hex) return undefined;
  const [, sign, whole, fraction = '', exponent] = hex;
  return (sign === '-' ? -1 : 1) * Number(`0x${whole}${fraction}`) * 2 ** (Number(exponent) - 4 * fraction.length);
}

export function parseBoolean(text: string): boolean | undefined {
  const word = text.toLowerCase();
  return word === 'true' ? true : word === 'false' ? false : undefined;
}

/** Joins list items with commas, escaping those inside an item. */
export function joinList(items: readonly string[]): string {
  return items.map((item) => item.replace(/[\\,]/g, '\\$&')).join(',');
}

/** The reverse of {@link joinList}. A backslash before anything else stays, as globs need. */
export function splitList(text: string): string[] {
  return (text.match(/(?:\\.?|[^\\,])+/gs) ?? []).map((item) => item.replace(/\\([\\,])/g, '$1'));
}
