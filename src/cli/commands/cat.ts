import { once } from 'node:events';
import type { Command } from 'commander';
import { isMapFileIndex } from '../../runtime/formats/input/map-files.js';
import '../../index.js';
import { Configuration } from '../../conf/index.js';
import { Path } from '../../fs/index.js';
import { FileNotFoundException } from '../../java-base/errors.js';
import { fileAsText } from '../../runtime/formats/as-text.js';
import { VISIBLE } from '../../runtime/formats/input/input-files.js';
import { addModuleOption, addReadingOptions } from '../job-options.js';

export function define(command: Command): void {
  addReadingOptions(command);
  addModuleOption(command);
  command
    .description(
      'Prints files as text. Compressed files are unpacked, and a SequenceFile gives a line for each record. ' +
        'A folder stands for the files under it, by name, less those that start with _ or a dot.',
    )
    .argument('<paths...>', 'files, folders or patterns')
    .addHelpText('after', '\nExamples:\n  dualmr cat output\n  dualmr cat --job stations.ts output/part-r-00000')
    .action(async (paths: string[]) => {
      const conf = new Configuration();
      const files = paths.flatMap((path) => filesAt(new Path(path), conf));
      // A reader such as `head` may stop early, which is no failure.
      process.stdout.on('error', (error: NodeJS.ErrnoException) => {
        if (error.code === 'EPIPE') process.exit();
      });
      for (const file of files) {
        for (const piece of fileAsText(file, conf)) {
          if (!process.stdout.write(piece)) await once(process.stdout, 'drain');
        }
      }
    });
}

/** A hidden file or a MapFile's index is printed if it is named, but not if it is found in a folder or by a pattern. */
function filesAt(path: Path, conf: Configuration): Path[] {
  const fileSystem = path.getFileSystem(conf);
  if (fileSystem.isFile(path)) return [path];
  const isFolder = fileSystem.isDirectory(path);
  const entries = (isFolder ? fileSystem.listStatus(path, VISIBLE) : fileSystem.globStatus(path, VISIBLE)) ?? [];
  if (!isFolder && entries.length === 0) throw new FileNotFoundException(`No file or folder matches ${path}`);
  return entries
    .map((entry) => entry.getPath())
    .flatMap((entry) => (isMapFileIndex(entry, conf) ? [] : filesAt(entry, conf)));
}
