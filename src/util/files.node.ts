import { accessSync, constants, existsSync, statSync } from 'node:fs';

/** Whether text names a file or a link to one. It may be any text, such as a program's argument. */
export function isFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile();
}

/** Whether a path is a file that this process may run. */
export function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return isFile(path);
  } catch {
    return false;
  }
}
