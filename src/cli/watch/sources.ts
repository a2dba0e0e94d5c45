import { resolve } from 'node:path';
import type { Plugin } from 'esbuild';
import { esbuild } from '../../runtime/slots/process/esbuild.js';

/** The files that a job is made of, outside `node_modules`. Of one that does not compile, those up to the fault. */
export async function sourcesOf(job: string): Promise<string[]> {
  const files = new Set([resolve(job)]);
  const recorder: Plugin = {
    name: 'recorder',
    setup(bundler): void {
      bundler.onLoad({ filter: /./, namespace: 'file' }, ({ path }) => void files.add(path));
    },
  };
  await esbuild()
    .build({
      entryPoints: [resolve(job)],
      bundle: true,
      packages: 'external',
      platform: 'node',
      format: 'esm',
      write: false,
      logLevel: 'silent',
      plugins: [recorder],
    })
    // The run itself reports the errors.
    .catch(() => {});
  return [...files];
}
