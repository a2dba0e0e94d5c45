import { isBlank, stripLeading, stripTrailing } from '../../java/lang/string.js';

const ESCAPES: Record<string, string> = { b: '\b', t: '\t', n: '\n', f: '\f', r: '\r', s: ' ', '\n': '' };

/**
 * Java replaces Unicode escapes before it reads anything else, so they can end a comment or a string, or start another
 * escape. This replaces those that can, and leaves the rest to be read within their literals.
 */
export function withDelimitersUnescaped(source: string): string {
  return source.replace(/\\\\|\\u+([\da-fA-F]{4})/g, (written, digits: string | undefined) => {
    const char = digits ? String.fromCharCode(Number.parseInt(digits, 16)).replace('\r', '\n') : '';
    return /[\n"'\\*/]/.test(char) ? char : written;
  });
}

/** The text that a string, text block or character literal stands for. */
export function textOfLiteral(source: string): string {
  const body = source.startsWith('"""') ? stripIndent(source.slice(source.indexOf('\n') + 1, -3)) : source.slice(1, -1);
  return body.replace(/\\(u+[\da-fA-F]{4}|[0-3][0-7]{2}|[0-7]{1,2}|.)/gs, (_, code: string) => {
    if (code[0] === 'u') return String.fromCharCode(Number.parseInt(code.slice(-4), 16));
    if (/^[0-7]/.test(code)) return String.fromCharCode(Number.parseInt(code, 8));
    return ESCAPES[code] ?? code;
  });
}

function stripIndent(block: string): string {
  const lines = block.split('\n');
  const significant = lines.filter((line, i) => !isBlank(line) || i === lines.length - 1);
  const indent = Math.min(...significant.map((line) => line.length - stripLeading(line).length));
  return lines.map((line) => stripTrailing(line.slice(indent))).join('\n');
}

/** The magnitude of an integer literal in any base, before it is wrapped to its type. */
export function integerOfLiteral(source: string): bigint {
  return BigInt(source.replace(/_|l$/gi, '').replace(/^0(?=\d)/, '0o'));
}

/** The value of a decimal or hexadecimal floating-point literal, as a double. */
export function numberOfLiteral(source: string): number {
  const digits = source.replace(/_|[fd]$/gi, '');
  const hex = /^0x([\da-f]*)\.?([\da-f]*)p(.+)$/i.exec(digits);
  if (!hex) return Number(digits);
  const exponent = Number(hex[3]) - 4 * hex[2].length;
  // Two steps, as the whole power may underflow where the product does not.
  const half = Math.trunc(exponent / 2);
  return Number(BigInt(`0x${hex[1]}${hex[2]}`)) * 2 ** half * 2 ** (exponent - half);
}
