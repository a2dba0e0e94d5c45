import { createRequire } from 'node:module';

/** The bundler, loaded only by a process that has a job's module to bundle. */
export function esbuild(): typeof import('esbuild') {
  return createRequire(import.meta.url)('esbuild');
}
