import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { packageFile } from '../../../util/package-file.node.js';
import type { Shipped } from './protocol.js';

/** Dependencies that only the command and its tools load, or that are bundled. */
const NOT_FOR_TASKS = new Set(['commander', 'diff', 'esbuild', 'prettier', 'rxjs', 'ts-morph', 'web-tree-sitter']);
const NOT_CODE = /\.(?:[cm]?ts|map|md)$/;

/** dualmr itself and the packages that tasks load, laid out as an installed package. */
export function runtimeFiles(): Shipped[] {
  const root = packageFile('');
  const built = readdirSync(join(root, 'dist')).filter((name) => name.endsWith('.js'));
  const own = ['package.json', ...built.map((name) => `dist/${name}`)];
  return [...own.map((name): Shipped => [join(root, name), name]), ...dependencyFiles(root, '.', NOT_FOR_TASKS)];
}

/** A file, or a folder and all below it. Links are followed. */
export function filesBelow(source: string, target: string, wanted = (_name: string): boolean => true): Shipped[] {
  const names = statSync(source).isDirectory() ? readdirSync(source).filter(wanted) : [];
  return [[source, target], ...names.flatMap((name) => filesBelow(join(source, name), `${target}/${name}`, wanted))];
}

function dependencyFiles(folder: string, target: string, skipped: ReadonlySet<string>): Shipped[] {
  const manifest = join(folder, 'package.json');
  const { dependencies, optionalDependencies } = JSON.parse(readFileSync(manifest, 'utf8'));
  const names = Object.keys({ ...dependencies, ...optionalDependencies }).filter((name) => !skipped.has(name));
  return names.flatMap((name) => {
    const places = createRequire(realpathSync(manifest)).resolve.paths(name) ?? [];
    // Binaries for other platforms are optional, and not installed.
    const source = places.map((place) => join(place, name)).find((path) => existsSync(path));
    if (!source) return [];
    const nested = `${target}/node_modules/${name}`;
    const files = filesBelow(source, nested, (entry) => entry !== 'node_modules' && !NOT_CODE.test(entry));
    return [...files, ...dependencyFiles(source, nested, new Set([...skipped, name]))];
  });
}
