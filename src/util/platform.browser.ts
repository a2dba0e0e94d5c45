export function environmentVariable(_name: string): string | undefined {
  return undefined;
}

export function systemProperty(name: string): string | undefined {
  return name === 'user.dir' ? '/' : undefined;
}

export function indexOfByte(bytes: Uint8Array, byte: number, from: number): number {
  return bytes.indexOf(byte, from);
}

export function bufferMemory(): number {
  return 0;
}

export function failAtExit(_message: string): () => void {
  return () => {};
}
