import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Program } from '../../slots/process/program.js';
import type { Shipped } from './protocol.js';
import { filesBelow } from './runtime-files.js';

/** The files of the program's class path. */
export function resourcesToShip({ classPath }: Program): Shipped[] {
  return classPath.folders.flatMap(({ path, names = ['.'] }, i) =>
    names
      .filter((name) => existsSync(join(path, name)))
      .flatMap((name) => filesBelow(join(path, name), join(shippedName(i), name))),
  );
}

/** The program with its class path pointed at the copies that Spark has put in `folder`. */
export function withShippedResources(program: Program, folder: string): Program {
  const folders = program.classPath.folders.map((_, i) => ({ path: join(folder, shippedName(i)) }));
  return { ...program, classPath: { ...program.classPath, folders } };
}

function shippedName(index: number): string {
  return `resources-${index}`;
}
