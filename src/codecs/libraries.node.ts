import { createRequire } from 'node:module';

/** The packages behind the codecs. */
interface Libraries {
  minizlib: typeof import('minizlib');
  snappy: typeof import('snappy');
  'lz4-napi': typeof import('lz4-napi');
  'seek-bzip': unknown;
}

const loaded: Partial<Libraries> = {};

/** Loads a package when it is first used, since most jobs need none. */
export function library<Name extends keyof Libraries>(name: Name): Libraries[Name] {
  loaded[name] ??= createRequire(import.meta.url)(name);
  return loaded[name] as Libraries[Name];
}
