import type { Configuration } from '../../../conf/index.js';
import { Path } from '../../../fs/index.js';
import { DataOutputBuffer, NullWritable } from '../../../io/index.js';
import { serialize, type Writable } from '../../../io/writable.js';
import { javaNameOf } from '../../../java-base/classes.js';
import { FileNotFoundException, IOException } from '../../../java-base/errors.js';
import * as SequenceFile from '../../../sequence-file/index.js';
import { cacheEntries } from '../../cache/entries.js';
import { describeKey } from '../../model/failure.js';
import type { JobConf } from '../../model/job-conf.js';
import { confOf, type JobSettings } from '../../model/job-settings.js';
import { sortOrderOf } from '../../shuffle/job-orders.js';
import { type KeyOrder, SerializedKey } from '../../shuffle/key-order.js';

export const PARTITIONER_PATH = 'mapreduce.totalorderpartitioner.path';
export const DEFAULT_PATH = '_partition.lst';

export function setPartitionFile(job: JobSettings, path: Path): void {
  confOf(job).set(PARTITIONER_PATH, path.toString());
}

export function getPartitionFile(job: JobSettings): string {
  return confOf(job).get(PARTITIONER_PATH, DEFAULT_PATH);
}

export function serializedKey(key: Writable): SerializedKey {
  const bytes = serialize(key);
  return new SerializedKey().point(bytes, 0, bytes.length);
}

export function writeSplitPoints(conf: JobConf, points: Writable[]): void {
  const path = new Path(getPartitionFile(conf));
  const writer = SequenceFile.createWriter(
    path.getFileSystem(conf),
    conf,
    path,
    conf.getMapOutputKeyClass(),
    NullWritable,
  );
  try {
    for (const point of points) writer.append(point, NullWritable.get());
  } finally {
    writer.close();
  }
}

/** The keys at which one reducer's range ends and the next one's starts. */
export class SplitPoints {
  private readonly order: KeyOrder;
  private readonly points: SerializedKey[];
  private readonly objects: Writable[];
  private readonly output = new DataOutputBuffer();

  /** Reads the job's partition file, and refuses one that does not fit the job. */
  constructor(conf: JobConf) {
    const path = locate(conf);
    const order = sortOrderOf(conf);
    const objects = readKeys(conf, path);
    const points = objects.map(serializedKey);
    const reducers = conf.getNumReduceTasks();
    if (points.length !== reducers - 1) {
      throw new IOException(
        `Wrong number of partitions in keyset: ${path} is for ${points.length + 1} reducers, but the job has ${reducers}.`,
      );
    }
    const wrong = points.findIndex(
      (point, i) => i > 0 && order.compare(point, points[i - 1]) < 0 && order.compare(points[i - 1], point) > 0,
    );
    if (wrong >= 0) {
      throw new IOException(
        `Split points are out of order: in ${path}, ${describeKey(objects[wrong])} follows ${describeKey(objects[wrong - 1])}. Set the sort comparator before sampling.`,
      );
    }
    this.order = order;
    this.points = points;
    this.objects = objects;
  }

  /** The number of points at or before a key. */
  partition(key: Writable): number {
    const { order, output } = this;
    // A built-in order is the same on objects, which saves serializing the key.
    const raw = !order.readsObjects && !order.radix;
    if (raw) key.write(output.reset());
    let low = 0;
    for (let high = this.points.length; low < high; ) {
      const middle = (low + high) >>> 1;
      const { bytes, end } = this.points[middle];
      const side = raw
        ? order.compareRanges(output.bytes, 0, output.position, bytes, 0, end)
        : order.compareObjects(key, this.objects[middle]);
      if (side < 0) high = middle;
      else low = middle + 1;
    }
    return low;
  }
}

/** The file may be named by its alias in the distributed cache. */
function locate(conf: Configuration): Path {
  const name = getPartitionFile(conf);
  return cacheEntries(conf, ['files']).find(({ alias }) => alias === name)?.path ?? new Path(name);
}

function readKeys(conf: JobConf, path: Path): Writable[] {
  const fileSystem = path.getFileSystem(conf);
  if (!fileSystem.exists(path)) {
    throw new FileNotFoundException(
      `TotalOrderPartitioner's partition file ${fileSystem.makeQualified(path)} does not exist. Write it with InputSampler.writePartitionFile.`,
    );
  }
  const keyClass = conf.getMapOutputKeyClass();
  const reader = new SequenceFile.Reader(fileSystem, path, conf);
  try {
    if (reader.getKeyClassName() !== javaNameOf(keyClass)) {
      throw new IOException(
        `wrong key class: ${path} holds ${reader.getKeyClassName()}, but the mapper emits ${javaNameOf(keyClass)}.`,
      );
    }
    const keys: Writable[] = [];
    for (let key = new keyClass(); reader.next(key); key = new keyClass()) keys.push(key);
    return keys;
  } finally {
    reader.close();
  }
}
