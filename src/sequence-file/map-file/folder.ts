import type { Configuration } from '../../conf/configuration.js';
import type { FileSystem } from '../../fs/file-system.js';
import { Path } from '../../fs/path.js';
import { newConfigured } from '../../io/configured.js';
import { DataOutputStream, type Writable, WritableComparator } from '../../io/index.js';
import type { Class } from '../../java-base/classes.js';
import { IOException } from '../../java-base/errors.js';
import { SequenceScanner } from '../scanner.js';
import { DATA_FILE_NAME, INDEX_FILE_NAME, IndexWriter, type Key } from './key-index.js';

/**
 * Makes a MapFile of a folder that holds a sorted SequenceFile named `data`, by writing its index. Data that is
 * damaged or out of order is an error, and leaves no index.
 *
 * @param dryRun Whether only to check and count.
 * @returns The number of records, or -1 if there is an index already.
 */
export function fix(
  fileSystem: FileSystem,
  folder: Path,
  keyClass: Class<Writable>,
  valueClass: Class<Writable>,
  dryRun: boolean,
  conf: Configuration,
): number {
  const [data, index] = [DATA_FILE_NAME, INDEX_FILE_NAME].map((name) =>
    fileSystem.makeQualified(new Path(folder, name)),
  );
  if (!fileSystem.isFile(data)) throw new IOException(`${folder} cannot be made a MapFile: it has no file named data.`);
  if (fileSystem.exists(index)) return -1;
  const pieces: Uint8Array[] = [];
  const memory = new DataOutputStream({
    write: (bytes, offset, length) => void pieces.push(bytes.slice(offset, offset + length)),
    close: () => {},
  });
  const order = WritableComparator.get(keyClass as Class<Key>, conf);
  const writer = new IndexWriter(conf, memory, keyClass as Class<Key>, order, folder);
  const [key, value] = [newConfigured(keyClass as Class<Key>, conf), newConfigured(valueClass, conf)];
  const scanner = new SequenceScanner(data, conf);
  let records = 0;
  try {
    for (let position = scanner.position; scanner.scan(); records++) {
      scanner.fill('value', value);
      writer.check(scanner.fill('key', key));
      writer.add(key, scanner.header.compression === 'BLOCK' ? scanner.offset : position);
      position = scanner.position;
    }
  } finally {
    scanner.close();
  }
  writer.close();
  if (dryRun) return records;
  const output = fileSystem.create(index);
  for (const piece of pieces) output.write(piece);
  output.close();
  return records;
}

/** Renames a MapFile's folder, or throws. */
export function rename(fileSystem: FileSystem, from: string, to: string): void {
  if (!fileSystem.rename(new Path(from), new Path(to))) throw new IOException(`Could not rename ${from} to ${to}`);
}

/** Deletes a MapFile's folder. */
export function deleteMapFile(fileSystem: FileSystem, folder: string): void {
  fileSystem.delete(new Path(folder), true);
}
