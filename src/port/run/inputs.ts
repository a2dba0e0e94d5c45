/** What a port was made from, kept so that a later run can tell whether it would come out the same. */
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { filesUnder, isJava } from '../java-files.js';
import { classNamesInFiles, settingsFilesUnder } from '../resources/named-classes.js';

/**
 * What is looked at: a file, the Java files in a folder or all those below it, the names in a folder, the Maven modules
 * in it, or the classes that the files of settings below it name.
 */
export type View = 'file' | 'package' | 'tree' | 'names' | 'modules' | 'settings';

/** Something on disk, and a digest of how it was. One that did not exist has a digest too. */
export type Input = readonly [view: View, path: string, print: string];

/** The files that a view takes in. */
export function filesIn(view: View, path: string): string[] {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats && view === 'file' ? [path] : [];
  if (view === 'settings') return settingsFilesUnder([path]);
  if (view === 'package' || view === 'tree') return filesUnder([path], isJava, view === 'tree');
  const entries =
    view === 'file'
      ? []
      : readdirSync(path)
          .sort()
          .map((name) => join(path, name));
  return view === 'modules' ? entries.filter((entry) => existsSync(join(entry, 'src', 'main'))) : entries;
}

function printOf(view: View, path: string): string {
  const hash = createHash('sha256');
  try {
    if (view === 'settings') return classNamesInFiles(filesIn(view, path)).join();
    for (const file of filesIn(view, path)) {
      const content = view === 'names' || view === 'modules' ? Buffer.alloc(0) : readFileSync(file);
      hash.update(`${file}\0${content.length}\0`).update(content);
    }
  } catch (error) {
    hash.update(`${(error as NodeJS.ErrnoException).code}`);
  }
  return hash.digest('base64');
}

/** Notes inputs before they are read, so that a change in between shows the next time. */
export class Inputs {
  readonly all: Input[] = [];

  /** Notes an input, and gives its files. */
  note(view: View, path: string): string[] {
    this.all.push([view, path, printOf(view, path)]);
    return filesIn(view, path);
  }
}

/** Whether all is as it was. Contents are compared, as a file's time can be set back, or be too coarse. */
export function areUnchanged(inputs: readonly Input[]): boolean {
  return inputs.every(([view, path, print]) => printOf(view, path) === print);
}
