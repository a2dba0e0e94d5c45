import type { Configuration } from '../../../conf/index.js';
import type { FileStatus, Path } from '../../../fs/index.js';
import type { DataInput, DataOutput } from '../../../io/index.js';
import { builtIn } from '../../../java-base/classes.js';
import { andThen, isPromise, type MaybePromise } from '../../../util/maybe-async.js';
import type { AwaitedSource } from '../../model/ports.js';
import { FileSplit, InputSplit } from '../../model/split.js';
import { currentTask, type Task } from '../../model/task.js';
import { checkSplitCount, MAX_SPLIT_SIZE } from './file-splits.js';
import { type BlockShare, blocksOf, rankHosts, sharesOf } from './hosts.js';

/** Ranges of several files, which one map task reads in turn. Both APIs use this class. */
export class CombineFileSplit extends InputSplit {
  /** The class's name in Hadoop. */
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.mapreduce.lib.input.CombineFileSplit');

  /** @internal */ ranges: FileSplit[];

  /** Range `i` is `lengths[i]` bytes of `files[i]`, from `starts[i]`. */
  constructor(
    files: Path[] = [],
    starts: number[] = [],
    lengths: number[] = [],
    private readonly hosts: string[] = [],
  ) {
    super();
    this.ranges = files.map((file, index) => new FileSplit(file, starts[index], lengths[index]));
  }

  /** The number of ranges. */
  getNumPaths(): number {
    return this.ranges.length;
  }

  /** The file of a range. */
  getPath(index: number): Path {
    return this.ranges[index].getPath();
  }

  /** Each range's file. */
  getPaths(): Path[] {
    return this.ranges.map((range) => range.getPath());
  }

  /** Where a range starts. */
  getOffset(index: number): number {
    return this.ranges[index].getStart();
  }

  /** Where each range starts. */
  getStartOffsets(): number[] {
    return this.ranges.map((range) => range.getStart());
  }

  /** The length of a range, or without an index, of all together. */
  getLength(index?: number): number {
    return index === undefined ? this.getLengths().reduce((a, b) => a + b, 0) : this.ranges[index].getLength();
  }

  /** Each range's length. */
  getLengths(): number[] {
    return this.ranges.map((range) => range.getLength());
  }

  getLocations(): string[] {
    return this.hosts;
  }

  write(output: DataOutput): void {
    output.writeInt(this.ranges.length);
    for (const range of this.ranges) range.write(output);
  }

  readFields(input: DataInput): void {
    this.ranges = Array.from({ length: input.readInt() }, () => new FileSplit());
    for (const range of this.ranges) range.readFields(input);
  }

  /** @internal */
  override fileRanges(): FileSplit[] {
    return this.ranges;
  }

  /** Such as `Paths:file:/a:0+12,file:/b:0+7`. */
  override toString(): string {
    return `Paths:${this.ranges.join(',')}`;
  }
}

interface Piece {
  path: Path;
  start: number;
  length: number;
  shares: BlockShare[];
}

/**
 * Packs files in their order, closing a split once it has `maxSize` bytes. Without that or the job's own maximum,
 * all files make one split.
 */
export function combineFiles(
  conf: Configuration,
  files: FileStatus[],
  isSplitable: (file: Path) => boolean,
  maxSize: number,
): CombineFileSplit[] {
  const size = maxSize || conf.getLongBytes(MAX_SPLIT_SIZE, 0) || Number.POSITIVE_INFINITY;
  const total = files.reduce((sum, file) => sum + file.getLen(), 0);
  checkSplitCount(size > 0 ? total / size : Number.POSITIVE_INFINITY, `Splits of ${size} bytes`, MAX_SPLIT_SIZE);
  const groups: Piece[][] = [];
  let filled = size;
  for (const piece of files.flatMap((file) => cutPieces(conf, file, isSplitable(file.getPath()) ? size : undefined))) {
    if (filled >= size) {
      groups.push([]);
      filled = 0;
    }
    groups[groups.length - 1].push(piece);
    filled += piece.length;
  }
  return groups.map(
    (pieces) =>
      new CombineFileSplit(
        pieces.map(({ path }) => path),
        pieces.map(({ start }) => start),
        pieces.map(({ length }) => length),
        rankHosts(pieces.flatMap(({ shares }) => shares)),
      ),
  );
}

/** Cuts a file into pieces of at most `size` bytes. A rest of less than two such pieces is halved, to leave no sliver. */
function cutPieces(conf: Configuration, file: FileStatus, size: number = Number.POSITIVE_INFINITY): Piece[] {
  const blocks = blocksOf(conf, file);
  const pieces: Piece[] = [];
  let start = 0;
  do {
    const left = file.getLen() - start;
    const length = left > size && left < 2 * size ? Math.floor(left / 2) : Math.min(size, left);
    pieces.push({ path: file.getPath(), start, length, shares: sharesOf(blocks, start, length) });
    start += length;
  } while (start < file.getLen());
  return pieces;
}

/** The records of each range in turn. The job's `mapreduce.map.input.file` follows the range at hand. */
export class CombinedSource<K, V> implements AwaitedSource<K, V> {
  private readonly task: Task | undefined = currentTask();
  private source: AwaitedSource<K, V> | undefined;
  private index = -1;
  private done = 0;
  private open = false;
  private opening: MaybePromise;

  constructor(
    private readonly split: CombineFileSplit,
    private readonly conf: Configuration,
    private readonly openRange: (range: FileSplit, index: number) => MaybePromise<AwaitedSource<K, V>>,
  ) {
    this.opening = this.advance();
  }

  get key(): K {
    return this.source?.key as K;
  }

  get value(): V {
    return this.source?.value as V;
  }

  next(): MaybePromise<boolean> {
    for (;;) {
      if (isPromise(this.opening)) return this.nextOnceOpen(this.opening);
      if (!this.open) return false;
      const found = (this.source as AwaitedSource<K, V>).next();
      if (found) return found !== true && isPromise(found) ? this.nextOnceRead(found) : true;
      this.endRange();
    }
  }

  private async nextOnceOpen(opening: Promise<void>): Promise<boolean> {
    await opening;
    this.opening = undefined;
    return this.next();
  }

  private async nextOnceRead(found: Promise<boolean>): Promise<boolean> {
    if (await found) return true;
    this.endRange();
    return this.next();
  }

  private endRange(): void {
    this.done += this.split.getLength(this.index);
    this.opening = andThen(this.close(), () => this.advance());
  }

  position(): number {
    return this.done + (this.open ? Math.floor((this.source?.progress() ?? 0) * this.split.getLength(this.index)) : 0);
  }

  progress(): number {
    return this.position() / this.split.getLength() || 0;
  }

  close(): MaybePromise {
    if (!this.open) return;
    this.open = false;
    return this.source?.close();
  }

  private advance(): MaybePromise {
    const range = this.split.ranges[++this.index];
    if (!range) return;
    nameInput(this.conf, range);
    if (this.task) this.task.reading = () => ({ location: `reading ${range}` });
    this.task?.progress();
    return andThen(this.openRange(range, this.index), (source) => {
      this.source = source;
      this.open = true;
    });
  }
}

/** Sets the properties that tell a mapper what it is reading. */
export function nameInput(conf: Configuration, range: FileSplit): void {
  conf.set('mapreduce.map.input.file', range.getPath().toString());
  conf.setLong('mapreduce.map.input.start', range.getStart());
  conf.setLong('mapreduce.map.input.length', range.getLength());
}
