/** Ports the program around a Java file, and bundles it. */
import { existsSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { messageOf } from '../../java-base/errors.js';
import { type Bundle, bundleModule, DOES_NOT_COMPILE } from '../../runtime/slots/process/bundle.js';
import { readLibraries, readText, writePortedFiles } from '../files.js';
import type { Checker } from '../finishing.js';
import type { Driver, PortedFile } from '../port.js';
import { NEVER_CALLED, type Problem } from '../problem.js';
import { problemLine } from '../report.js';
import { resourceFolders } from '../resources/folders.js';
import type { Inputs } from './inputs.js';
import type { JavaJob, JavaOptions } from './java-job.js';
import { findProgram } from './source-path.js';

interface BuildOptions extends JavaOptions {
  /** The classes that the command names. */
  readonly named: readonly string[];
}

/**
 * The type check takes several times as long as the rest. So it runs only if the TypeScript does not compile, to find
 * the Java that this stems from.
 */
export function build(path: string, options: BuildOptions, inputs: Inputs): Promise<JavaJob> {
  return portAndBundle(path, options, inputs).catch(async (error) => {
    if (!messageOf(error).startsWith(DOES_NOT_COMPILE)) throw error;
    return portAndBundle(path, options, inputs, (await import('../type-check.node.js')).typeChecker('.'));
  });
}

async function portAndBundle(path: string, options: BuildOptions, inputs: Inputs, check?: Checker): Promise<JavaJob> {
  const { sources = [], module = [], encoding = 'utf-8' } = options;
  const { roots, files, configured } = findProgram(path, options.named, encoding, inputs);
  for (const library of sources) for (const view of ['file', 'tree'] as const) inputs.note(view, resolve(library));
  // It awaits as it loads, which the build allows only in a chunk of its own.
  const { port } = await import('../port.js');
  const supplied = module.length > 0 ? (await import('../supplied.node.js')).suppliedTables(module) : [];
  const { ported, problems, drivers, sought } = await port(files, {
    main: [path],
    configured,
    sources: readLibraries(sources),
    supplied,
    check,
  });
  // Files that the program does not reach may be in any encoding.
  for (const { map, isLibrary } of ported)
    for (const file of isLibrary ? [] : map.sources) if (!file.includes('!/')) readText(file, encoding);

  const [driver] = drivers;
  const entry = ported.find(({ target }) => target === files[0].target);
  const isBroken = check !== undefined && driver.blockers.length > 0;
  const bundle = entry && !isBroken ? await bundled(ported, entry) : undefined;
  // What is left of the bundle's files, now that the ported ones are gone, came with the user's modules.
  const paths = bundle?.inputs.map((each) => resolve(dirname(bundle.entry), each)) ?? [];
  for (const each of new Set([...supplied.flatMap((table) => table.module ?? []), ...paths.filter(existsSync)]))
    inputs.note('file', each);
  return {
    bundle,
    kind: entry?.isTest ? 'test' : entry?.isRunnable ? 'driver' : 'classes',
    blockers: blockersOf(driver, problems).map(problemLine),
    warnings: [
      ...driver.differences,
      ...driver.ifLoaded.filter(({ kind }) => kind === 'differs'),
      ...problems.filter(({ message }) => message.includes(NEVER_CALLED)),
    ].map(problemLine),
    resources: resourceFolders(roots, sought),
  };
}

/** A class that a syntax error hides is reported as unknown, so the error goes first. */
function blockersOf({ blockers }: Driver, problems: readonly Problem[]): Problem[] {
  return blockers.length === 0 ? [] : [...new Set([...problems.filter(({ kind }) => kind === 'syntax'), ...blockers])];
}

async function bundled(ported: readonly PortedFile[], entry: PortedFile): Promise<Bundle> {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'dualmr-port-')));
  try {
    writePortedFiles(ported, folder, true);
    // The bundler would otherwise take its settings from any folder above.
    writeFileSync(join(folder, 'tsconfig.json'), '{}');
    writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
    const origins = Object.fromEntries(
      ported.map(({ target, map }) => [
        join(folder, target),
        { ...map, sources: map.sources.map((each) => resolve(each)) },
      ]),
    );
    return { ...(await bundleModule(join(folder, entry.target))), origins };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
