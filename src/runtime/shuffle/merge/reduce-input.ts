import { TaskCounter } from '../../model/counters/built-in.js';
import type { Task } from '../../model/task.js';
import { BlockBuilder, BlockCursor, type Cursor } from '../blocks.js';
import type { KeyOrder } from '../key-order.js';
import { type Segment, SegmentReader, SpillWriter, segmentOf, totalLength } from '../spill/spill-file.js';
import { merge } from './merge.js';

/** All of a reduce task's segments as one sorted cursor. Its files are closed when the task ends. */
export function mergeSegments(task: Task, segments: Segment[], order: KeyOrder): Cursor {
  const factor = Math.max(2, task.conf.getInt('mapreduce.task.io.sort.factor', 256));
  task.counters.findCounter(TaskCounter.REDUCE_SHUFFLE_BYTES).increment(totalLength(segments));
  let runs = segments;
  while (runs.length > factor) runs = mergePass(task, runs, order, factor);

  const readers = runs.map((run) => open(task, run));
  const total = totalLength(runs);
  let read = 0;
  task.fraction = () => Math.min(1, read / total);
  const cursors = readers.map(
    (reader) =>
      new BlockCursor(() => {
        const block = reader.nextBlock();
        read += block?.length ?? 0;
        return block;
      }),
  );
  return merge(cursors, order);
}

/** Merges neighbours, which keeps equal keys in order, and no more of them than it takes to get down to `factor`. */
function mergePass(task: Task, runs: Segment[], order: KeyOrder, factor: number): Segment[] {
  const merged: Segment[] = [];
  for (let at = 0; at < runs.length; ) {
    const excess = merged.length + runs.length - at - factor;
    const batch = runs.slice(at, at + Math.max(1, Math.min(factor, excess + 1)));
    merged.push(batch.length === 1 ? batch[0] : mergeToFile(task, batch, order));
    at += batch.length;
  }
  return merged;
}

function mergeToFile(task: Task, runs: Segment[], order: KeyOrder): Segment {
  const readers = runs.map((run) => open(task, run));
  const cursor = merge(
    readers.map((reader) => new BlockCursor(reader.nextBlock)),
    order,
  );
  const path = task.newScratchFile();
  const writer = task.closeAtEnd(new SpillWriter(task.scratchFileSystem, path));
  const builder = new BlockBuilder();
  const write = (block: Uint8Array): void => {
    writer.write(0, block);
    task.progress();
  };
  for (let entry = cursor.next(); entry; entry = cursor.next()) builder.append(entry, entry.bytes, write);
  builder.flush(write);
  for (const resource of [writer, ...readers]) task.close(resource);
  task.closeAtEnd({ close: () => task.scratchFileSystem.delete(path) });
  return segmentOf(writer.spill, 0) as Segment;
}

function open(task: Task, segment: Segment): SegmentReader {
  return task.closeAtEnd(new SegmentReader(task.scratchFileSystem, segment));
}
