import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { replaceMethod } from './replace-method.js';

const WITH_ONE_PATH = `access appendFile chmod chown createReadStream createWriteStream exists lchown lstat lutimes mkdir
  mkdtemp open opendir readFile readdir readlink realpath rm rmdir stat statfs truncate unlink utimes writeFile`;

/** Which arguments of each function of `node:fs` are paths. */
const PATH_ARGUMENTS: Record<string, number[]> = {
  ...Object.fromEntries(WITH_ONE_PATH.split(/\s+/).map((name) => [name, [0]])),
  ...{ copyFile: [0, 1], cp: [0, 1], link: [0, 1], rename: [0, 1], symlink: [1] },
};

/** Has `node:fs` pass each path through `redirect`, until the returned function is called. */
export function redirectPaths(redirect: (path: string) => string): () => void {
  const undos = Object.entries(PATH_ARGUMENTS).flatMap(([name, positions]) => {
    const redirected = (parameters: unknown[]): unknown[] =>
      parameters.map((value, i) => (typeof value === 'string' && positions.includes(i) ? redirect(value) : value));
    const variants: [object, string][] = [
      [fs, name],
      [fs, `${name}Sync`],
      [fs.promises, name],
    ];
    return variants.map(([owner, key]) =>
      replaceMethod(owner, key, (original, self, parameters) => original.apply(self, redirected(parameters))),
    );
  });
  syncBuiltinESMExports();
  return () => {
    for (const undo of undos) undo();
    syncBuiltinESMExports();
  };
}
