import type { Configuration } from '../../conf/index.js';
import type { Path } from '../../fs/index.js';
import type { Writable } from '../../io/index.js';
import { IOException } from '../../java-base/errors.js';
import { type Key, Reader, Writer } from '../../sequence-file/map-file/index.js';
import type { JobConf } from '../model/job-conf.js';
import type { RecordSink } from '../model/ports.js';
import { VISIBLE } from './input/input-files.js';
import { createOutputFile } from './output/output-files.js';
import { outputOptions } from './sequence-files.js';

/** Starts a MapFile of the job's output. */
export function openSink(conf: JobConf, folder: Path): RecordSink {
  const writer = new Writer(conf, folder, outputOptions(conf), { create: (file) => createOutputFile(conf, file) });
  return { write: (key, value) => writer.append(key as Key, value as Writable), close: () => writer.close() };
}

/** A reader for each MapFile in a job's output folder, in the order of the partitions. */
export function getReaders<K extends Key = Key, V extends Writable = Writable>(
  folder: Path,
  conf: Configuration,
): Reader<K, V>[] {
  const readers: Reader<K, V>[] = [];
  try {
    for (const part of folder.getFileSystem(conf).listStatus(folder, VISIBLE))
      readers.push(new Reader(part.getPath(), conf));
  } catch (error) {
    for (const reader of readers) reader.close();
    throw error;
  }
  return readers;
}

/** Looks a key up in the part that the job's partitioner sent it to. Fills and returns `value`, or returns null. */
export function getEntry<K extends Key, V extends Writable>(
  readers: Reader<K, V>[],
  partitioner: { getPartition(key: K, value: V, partitions: number): number },
  key: K,
  value: V,
): V | null {
  const last = readers.at(-1)?.folder;
  if (!last) return null;
  // With a part missing, the partitioner would point at the wrong one, and keys would seem to be absent.
  const parts = Number(/^part(?:-[mr])?-(\d+)$/.exec(last.getName())?.[1] ?? readers.length - 1) + 1;
  if (readers.length > 1 && parts !== readers.length)
    throw new IOException(
      `${last.getParent()} has ${readers.length} MapFiles, and the last is ${last.getName()}. A lookup needs one for each partition.`,
    );
  return readers[readers.length === 1 ? 0 : partitioner.getPartition(key, value, readers.length)].get(key, value);
}
