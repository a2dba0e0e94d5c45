import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { packageFile } from '../../../util/package-file.node.js';
import type { Shipped } from './protocol.js';

/** Dependencies that only the command and its tools load, or that are bundled. */
const NOT_FOR_TASKS = new Set([
  'commander',
  'diff',
  'esbuild',
  'hyparquet',
  'hyparquet-writer',
  'prettier',
  'rxjs',
  'ts-morph',
  'web-tree-sitter',
]);
const NOT_CODE = /\.(?:[cm]?ts|map|md)$|^dist-types$/;

/** dualmr itself and the packages that tasks load, laid out as an installed package. */
export function runtimeFiles(): Shipped[] {
  const root = packageFile('');
  const built = readdirSync(join(root, 'dist')).filter((name) => name.endsWith('.js') || name === 'hyparquet.cjs');
  const own = ['package.json', ...built.map((name) => `dist/${name}`)];
  return [...own.map((name): Shipped => [join(root, name), name]), ...dependencyFiles(root)];
}

/** A file, or a folder and all below it. Links are followed. */
export function filesBelow(source: string, target: string, wanted = (_name: string): boolean => true): Shipped[] {
  const names = statSync(source).isDirectory() ? readdirSync(source).filter(wanted) : [];
  return [[source, target], ...names.flatMap((name) => filesBelow(join(source, name), `${target}/${name}`, wanted))];
}

/** A package as it is shipped: where it is here, where it goes, and the packages in its own `node_modules`. */
interface Placed {
  source: string;
  target: string;
  parent?: Placed;
  packages: Map<string, Placed>;
}

/** Each package goes to the top, unless another version has that name, so one that many need is shipped once. */
function dependencyFiles(root: string): Shipped[] {
  const top: Placed = { source: root, target: '.', packages: new Map() };
  const all = [top];
  const seenFrom = (user: Placed | undefined, name: string): Placed | undefined =>
    user && (user.packages.get(name) ?? seenFrom(user.parent, name));
  for (const user of all) {
    for (const [name, source] of dependenciesOf(user.source)) {
      const seen = seenFrom(user, name);
      if (seen?.source === source || (user === top && NOT_FOR_TASKS.has(name))) continue;
      const parent = seen ? user : top;
      const placed: Placed = { source, target: `${parent.target}/node_modules/${name}`, parent, packages: new Map() };
      parent.packages.set(name, placed);
      all.push(placed);
    }
  }
  const wanted = (entry: string): boolean => entry !== 'node_modules' && !NOT_CODE.test(entry);
  return all.slice(1).flatMap(({ source, target }) => filesBelow(source, target, wanted));
}

function dependenciesOf(folder: string): [name: string, source: string][] {
  const manifest = join(folder, 'package.json');
  const { dependencies, optionalDependencies } = JSON.parse(readFileSync(manifest, 'utf8'));
  return Object.keys({ ...dependencies, ...optionalDependencies }).flatMap((name): [string, string][] => {
    const places = createRequire(realpathSync(manifest)).resolve.paths(name) ?? [];
    // Binaries for other platforms are optional, and not installed.
    const source = places.map((place) => join(place, name)).find((path) => existsSync(path));
    return source ? [[name, realpathSync(source)]] : [];
  });
}
