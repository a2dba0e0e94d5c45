import { createRequire } from 'node:module';
import { packageFile } from '../util/package-file.node.js';

const load = <T>(name: () => string): (() => T) => {
  let loaded: T | undefined;
  return (): T => {
    loaded ??= createRequire(import.meta.url)(name()) as T;
    return loaded;
  };
};

// Each is loaded when it is first used, since most jobs need none.

export const avsc: () => typeof import('avsc') = load(() => 'avsc');

export const zlib: () => typeof import('node:zlib') = load(() => 'node:zlib');

export const hyparquet: () => typeof import('./hyparquet.bundle.js') = load(() => packageFile('dist/hyparquet.cjs'));
