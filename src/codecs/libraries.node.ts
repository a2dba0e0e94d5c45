import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

/** The packages behind the codecs. */
interface Libraries {
  minizlib: typeof import('minizlib');
  snappy: typeof import('snappy');
  'lz4-napi': typeof import('lz4-napi');
  '@cloudpss/zstd/napi': typeof import('@cloudpss/zstd/napi');
}

const loaded: Partial<Libraries> = {};

/** Loads a package when it is first used, since most jobs need none. */
export function library<Name extends keyof Libraries>(name: Name): Libraries[Name] {
  loaded[name] ??= createRequire(import.meta.url)(name);
  return loaded[name] as Libraries[Name];
}

/** Starts a WebAssembly module of a package. The packages' own loaders are asynchronous, and a codec cannot wait. */
export function webAssembly<Exports>(file: string, imports: WebAssembly.Imports): Exports {
  const code = readFileSync(createRequire(import.meta.url).resolve(file));
  return new WebAssembly.Instance(new WebAssembly.Module(code), imports).exports as Exports;
}
