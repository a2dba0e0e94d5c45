import { IOException } from '../java-base/errors.js';

export function library(_name: string): never {
  throw new IOException('Compression is not available in a browser.');
}

export const webAssembly: (file: string) => never = library;
