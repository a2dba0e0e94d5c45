import { type FileSystem, Path } from '../../../fs/index.js';
import { int32At, withWords } from '../../../io/bytes/bytes.js';
import { DataOutput } from '../../../io/bytes/data-output.js';
import { newReadBuffer } from '../../../io/bytes/retention.js';
import { fillFrom, type OutputStream, type SeekableInputStream } from '../../../io/streams/streams.js';
import { IOException } from '../../../java-base/errors.js';
import type { BlockSource } from '../blocks.js';
import { checksum } from './checksum.node.js';

// A spill file is one segment for each partition that has records. A segment is a sequence of framed blocks:
//
//   frame = int length, int CRC-32, block
//
// So segments of the same sorted run can be cut and joined at frames without being read.

const HEADER_BYTES = 8;

/** A sorted run: a range of a spill file. */
export interface Segment {
  file: string;
  offset: number;
  length: number;
}

/** A finished spill file. Partition `partitions[i]` lies at `[offsets[i], offsets[i + 1])`. */
export interface Spill {
  file: string;
  partitions: number[];
  offsets: number[];
}

/** The spill's segment for a partition, if it has one. */
export function segmentOf({ file, partitions, offsets }: Spill, partition: number): Segment | undefined {
  const i = partitions[partition] === partition ? partition : partitions.indexOf(partition);
  return i < 0 ? undefined : { file, offset: offsets[i], length: offsets[i + 1] - offsets[i] };
}

export function sizeOf({ offsets }: Spill): number {
  return offsets.at(-1) as number;
}

export function totalLength(segments: Segment[]): number {
  return segments.reduce((sum, segment) => sum + segment.length, 0);
}

/** Writes blocks to a spill file, in ascending order of partition. */
export class SpillWriter {
  readonly spill: Spill;
  private readonly stream: OutputStream;
  private readonly frame = new DataOutput();

  constructor(fileSystem: FileSystem, path: Path) {
    this.stream = fileSystem.createUnbuffered(path);
    this.spill = { file: path.toString(), partitions: [], offsets: [0] };
  }

  write(partition: number, block: Uint8Array): void {
    const { frame } = this;
    const { partitions, offsets } = this.spill;
    if (partitions.at(-1) !== partition) offsets[partitions.push(partition)] = sizeOf(this.spill);
    frame.position = 0;
    frame.writeInt(block.length);
    frame.writeInt(checksum(block) | 0);
    frame.writeRange(block, 0, block.length);
    this.stream.write(frame.bytes, 0, frame.position);
    offsets[partitions.length] += frame.position;
  }

  close(): void {
    this.stream.close();
  }
}

/** Reads the blocks of a segment, checking each. */
export class SegmentReader {
  private readonly stream: SeekableInputStream;
  private left: number;
  private header: Uint8Array;

  constructor(
    fileSystem: FileSystem,
    private readonly segment: Segment,
  ) {
    this.stream = fileSystem.openUnbuffered(new Path(segment.file));
    this.stream.seek(segment.offset);
    this.left = segment.length;
    this.header = this.read(HEADER_BYTES);
  }

  readonly nextBlock: BlockSource = () => {
    if (this.header.length === 0) return undefined;
    const [length, expected] = [int32At(this.header, 0), int32At(this.header, 4)];
    if (length <= 0 || length > this.left) throw this.damaged();
    // The next frame's header comes with the same read.
    const bytes = this.read(length < this.left ? length + HEADER_BYTES : length);
    const block = withWords(bytes.subarray(0, length));
    this.header = bytes.subarray(length);
    if ((checksum(block) | 0) !== expected) throw this.damaged();
    return block;
  };

  close(): void {
    this.stream.close();
  }

  private read(length: number): Uint8Array {
    const bytes = newReadBuffer(length);
    if (length > this.left || fillFrom(this.stream, bytes, 0) < length) throw this.damaged();
    this.left -= length;
    return bytes;
  }

  private damaged(): IOException {
    return new IOException(`The spill file ${this.segment.file} is damaged. Check the disk that holds it.`);
  }
}
