import { basename, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

/** The absolute form of a path in the repository. */
export function fromRoot(path: string): string {
  return resolve(fileURLToPath(new URL('..', import.meta.url)), path);
}

/** Compiles a file of the repository for plain Node, so that no TypeScript loader is timed with it. */
export async function compile(path: string): Promise<string> {
  // Inside the package, where `dualmr` resolves to the build.
  const outfile = fromRoot(`.cache/bench/${basename(path, '.ts')}.js`);
  await build({
    entryPoints: [fromRoot(path)],
    outfile,
    bundle: true,
    format: 'esm',
    platform: 'node',
    external: ['dualmr'],
  });
  return outfile;
}
