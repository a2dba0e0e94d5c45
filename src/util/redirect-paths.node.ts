import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { replaceMethod } from './replace-method.js';

/** What a call may do to the file at a path. */
export type Effect = 'uses' | 'creates' | 'removes';

/** The functions of `node:fs`, by their effects on their first arguments. Undefined stands for one that is no path. */
const FUNCTIONS: [names: string, effects: (Effect | undefined)[]][] = [
  ['access chmod chown createReadStream exists lchown lstat lutimes mkdtemp opendir', ['uses']],
  ['readFile readdir readlink realpath stat statfs truncate utimes', ['uses']],
  ['appendFile createWriteStream mkdir open writeFile', ['creates']],
  ['rm rmdir unlink', ['removes']],
  ['copyFile cp link', ['uses', 'creates']],
  ['rename', ['removes', 'creates']],
  ['symlink', [undefined, 'creates']],
];

/** Has `node:fs` pass each path through `redirect`, until the returned function is called. */
export function redirectPaths(redirect: (path: string, effect: Effect) => string): () => void {
  const undos = FUNCTIONS.flatMap(([names, effects]) => {
    const redirected = (value: unknown, i: number): unknown =>
      typeof value === 'string' && effects[i] ? redirect(value, effects[i]) : value;
    const variants = names.split(' ').flatMap((name): [object, string][] => [
      [fs, name],
      [fs, `${name}Sync`],
      [fs.promises, name],
    ]);
    return variants.map(([owner, name]) =>
      replaceMethod(owner, name, (original, self, parameters) => original.apply(self, parameters.map(redirected))),
    );
  });
  syncBuiltinESMExports();
  return () => {
    for (const undo of undos) undo();
    syncBuiltinESMExports();
  };
}
