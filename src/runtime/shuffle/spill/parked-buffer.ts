import type { Task } from '../../model/task.js';
import type { BufferShape, SortBuffer } from '../sort/sort-buffer.js';
import { SegmentReader, type Spill, SpillWriter, segmentOf } from './spill-file.js';

const BLOCK_BYTES = 256 << 10;

/** A full sort buffer on disk, unsorted. Each of its arrays is a segment. */
export interface ParkedBuffer {
  shape: BufferShape;
  arrays: Spill;
}

export function park(task: Task, buffer: SortBuffer): ParkedBuffer {
  const writer = task.closeAtEnd(new SpillWriter(task.scratchFileSystem, task.newScratchFile()));
  for (const [index, array] of buffer.contents().entries())
    for (let at = 0; at < array.length; at += BLOCK_BYTES) writer.write(index, array.subarray(at, at + BLOCK_BYTES));
  task.close(writer);
  return { shape: buffer.shape, arrays: writer.spill };
}

/** Fills an empty buffer. */
export function unpark(task: Task, { shape, arrays }: ParkedBuffer, buffer: SortBuffer): void {
  buffer.takeShape(shape);
  for (const [index, array] of buffer.contents().entries()) {
    const segment = segmentOf(arrays, index);
    if (!segment) continue;
    const reader = task.closeAtEnd(new SegmentReader(task.scratchFileSystem, segment));
    for (let at = 0, block = reader.nextBlock(); block; at += block.length, block = reader.nextBlock())
      array.set(block, at);
    task.close(reader);
  }
}
