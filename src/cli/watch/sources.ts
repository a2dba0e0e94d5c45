import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Plugin } from 'esbuild';
import { filesUnder, isJava } from '../../port/java-files.js';
import { filesIn } from '../../port/run/inputs.js';
import { type JavaOptions, javaJob } from '../../port/run/java-job.js';
import { esbuild } from '../../runtime/slots/process/esbuild.js';

/** The files that a job is made of, outside `node_modules`. Of one that does not compile, those up to the fault. */
export async function sourcesOf(job: string, java: JavaOptions): Promise<string[]> {
  if (isJava(job)) return javaSourcesOf(job, java).catch(() => [resolve(job)]);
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

async function javaSourcesOf(job: string, options: JavaOptions): Promise<string[]> {
  const { inputs, value } = await javaJob(job, options);
  const code = inputs.flatMap(([view, path]) => (view === 'names' ? [] : filesIn(view, path)));
  const resources = value.resources.flatMap(({ path, names = ['.'] }) => names.map((name) => join(path, name)));
  return [...new Set([...code, ...filesUnder(resources.filter(existsSync), () => true)])];
}
