import { readFileSync } from 'node:fs';
import { build } from 'esbuild';

/** Builds the one file of hyparquet that a job loads when it first meets Parquet. Its licences travel with it. */
export async function buildHyparquet(): Promise<void> {
  const licences = ['hyparquet', 'hyparquet-writer'].map(
    (name) => `${name}\n\n${readFileSync(`node_modules/${name}/LICENSE`, 'utf8')}`,
  );
  await build({
    entryPoints: ['src/records/hyparquet.bundle.ts'],
    outfile: 'dist/hyparquet.cjs',
    bundle: true,
    platform: 'node',
    target: 'node20',
    banner: { js: `/*!\n${licences.join('\n')}*/` },
  });
}
