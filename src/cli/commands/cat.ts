import { once } from 'node:events';
import type { Command } from 'commander';
import { isMapFileIndex } from '../../runtime/formats/input/map-files.js';
import '../../index.js';
import { Configuration } from '../../conf/index.js';
import { Path } from '../../fs/index.js';
import { FileNotFoundException, IOException } from '../../java-base/errors.js';
import { fileAsText } from '../../runtime/formats/as-text.js';
import { VISIBLE } from '../../runtime/formats/input/input-files.js';
import { parquet } from '../../runtime/formats/records/index.js';
import { kindOfFile, openRecordFile } from '../../runtime/formats/records/whole-file.js';
import { addModuleOption, addReadingOptions } from '../job-options.js';

export function define(command: Command): void {
  addReadingOptions(command);
  addModuleOption(command);
  command
    .description(
      'Prints files as text. Compressed files are unpacked, a SequenceFile gives a line for each record, ' +
        'and Avro and Parquet a line of JSON. ' +
        'A folder stands for the files under it, by name, less those that start with _ or a dot.',
    )
    .argument('<paths...>', 'files, folders or patterns')
    .option('--columns <names>', "of Parquet files, only these columns, such as 'id,user.name'")
    .option('--schema', 'of Avro and Parquet files, the schema in place of the records')
    .addHelpText(
      'after',
      '\nExamples:\n  dualmr cat output\n  dualmr cat --job stations.ts output/part-r-00000\n  dualmr cat --columns id,name users.parquet',
    )
    .action(async (paths: string[], options: { columns?: string; schema?: boolean }) => {
      const conf = new Configuration();
      if (options.columns !== undefined) conf.set(parquet.COLUMNS, options.columns);
      const files = paths.flatMap((path) => filesAt(new Path(path), conf));
      // A reader such as `head` may stop early, which is no failure.
      process.stdout.on('error', (error: NodeJS.ErrnoException) => {
        if (error.code === 'EPIPE') process.exit();
      });
      for (const file of files) {
        for (const piece of options.schema ? [schemaOf(file, conf)] : fileAsText(file, conf)) {
          if (!process.stdout.write(piece)) await once(process.stdout, 'drain');
        }
      }
    });
}

function schemaOf(path: Path, conf: Configuration): string {
  const file = openRecordFile(path, conf, kindOfFile(path, conf));
  if (!file) throw new IOException(`${path} has no schema, since it is neither Avro nor Parquet.`);
  file.close();
  return `${file.getSchema().trimEnd()}\n`;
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
