import { realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';

/** The project's typedoc, or else the running one: npx may have installed it apart, with a TypeScript that suits it. */
export const typedoc: typeof import('typedoc') = await import('typedoc').catch(
  () => import(pathToFileURL(createRequire(realpathSync(process.argv[1])).resolve('typedoc')).href),
);
