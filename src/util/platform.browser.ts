export function environmentVariable(_name: string): string | undefined {
  return undefined;
}

export function systemProperty(name: string): string | undefined {
  return name === 'user.dir' ? '/' : undefined;
}

export function indexOfByte(bytes: Uint8Array, byte: number, from: number): number {
  return bytes.indexOf(byte, from);
}

export function indexOfPattern(bytes: Uint8Array, pattern: Uint8Array, from: number): number {
  let at = bytes.indexOf(pattern[0], from);
  while (at >= 0 && !pattern.every((byte, index) => bytes[at + index] === byte)) at = bytes.indexOf(pattern[0], at + 1);
  return at;
}

export function latin1Of(bytes: Uint8Array, start: number, end: number): string {
  return Array.from(bytes.subarray(start, end), (byte) => String.fromCharCode(byte)).join('');
}

export function base64(bytes: Uint8Array): string {
  return btoa(latin1Of(bytes, 0, bytes.length));
}

export function bufferMemory(): number {
  return 0;
}

export function failAtExit(_message: string): () => void {
  return () => {};
}
