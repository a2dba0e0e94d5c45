import type { Configuration } from '../../../conf/index.js';
import { compareBytes, indexOfBytes } from '../../../io/bytes/bytes.js';
import { encodeUtf8 } from '../../../io/bytes/utf8.js';
import { LongWritable, Text } from '../../../io/index.js';
import { fillFrom, type InputStream, type SeekableInputStream } from '../../../io/streams/streams.js';
import { DroppedCounter } from '../../model/counters/built-in.js';
import { describeBytes } from '../../model/failure.js';
import type { RecordSource } from '../../model/ports.js';
import { type FileSplit, LineRangeSplit } from '../../model/split.js';
import { inputShrank } from './input-lengths.js';
import { LineScanner } from './line-scanner.js';
import { SplitMeter } from './split-meter.js';
import { dropsUnfinishedLine, openText, type TextStream } from './text-stream.js';

export const KEY_VALUE_SEPARATOR = 'mapreduce.input.keyvaluelinerecordreader.key.value.separator';

const UNCOUNTED = -1;

/** The delimiter that TextInputFormat is told to use. */
export function recordDelimiter(conf: Configuration): Uint8Array | undefined {
  const delimiter = conf.get('textinputformat.record.delimiter');
  return delimiter ? encodeUtf8(delimiter) : undefined;
}

export interface LineOptions {
  delimiter?: Uint8Array;
  /** Whether the line after dropped ones has the first of those's offset as its key, rather than its own. */
  keyCoversDropped?: boolean;
}

/** The lines of a split: each whose terminator before it lies in the split, and the file's first in the split at 0. */
class SplitLines {
  readonly scanner: LineScanner;
  readonly meter: SplitMeter;
  /** The offset that goes with the line at hand. */
  offset = 0;
  private readonly text: TextStream;
  private readonly maxLength: number;
  /** Its `end` is the last position at which a line of this split can start. */
  private readonly starts: { readonly end: number };
  /** Whether no line has been passed, so that a byte order mark is still to be counted. */
  private atFileStart: boolean;
  /** The number of the line at hand, or negative where the lines before the split have not been counted. */
  private lineNumber: number;

  constructor(
    private readonly split: FileSplit,
    conf: Configuration,
    private readonly options: LineOptions,
  ) {
    const { delimiter } = options;
    this.maxLength = conf.getInt('mapreduce.input.linerecordreader.line.maxlength', Number.POSITIVE_INFINITY);
    // Finding where a delimiter's lines start takes a look back, which a compressed block does not allow.
    const mayStartAtBlock = !delimiter && !(split instanceof LineRangeSplit);
    this.text = openText(split.getPath(), conf, mayStartAtBlock ? split : undefined);
    const { seekable, blocks, markLength, decoded, filePosition } = this.text;
    try {
      const { stream, from, firstStart, starts } = moveToSplit(this.text, split, delimiter);
      const scanner = new LineScanner(stream, from, delimiter, 0);
      let passed = 0;
      if (firstStart > 0) for (passed = 1; scanner.scan() && scanner.position < firstStart; ) passed++;
      this.lineNumber = from === markLength && !(blocks && firstStart > 0) ? passed : UNCOUNTED;
      scanner.keepAtMost = this.maxLength;
      scanner.isUnfinished = () => dropsUnfinishedLine(split.getPath(), this.text, conf);
      [this.scanner, this.starts, this.atFileStart] = [scanner, starts, firstStart === 0];
    } catch (error) {
      this.text.stream.close();
      throw error;
    }
    const end = blocks ? split.getStart() + split.getLength() : Number.POSITIVE_INFINITY;
    this.meter = new SplitMeter(
      split,
      () => ({ offset: this.offset, decoded, text: this.describe() }),
      seekable ? () => this.position : () => Math.min(filePosition(), end),
      blocks && split.getStart(),
    );
  }

  next(): boolean {
    const scanner = this.scanner;
    const first = this.position;
    for (let offset = first; offset <= this.starts.end; offset = scanner.position) {
      this.offset = this.options.keyCoversDropped ? first : offset;
      this.atFileStart = false;
      if (!scanner.scan()) return this.endOfText();
      if (this.lineNumber !== UNCOUNTED) this.lineNumber++;
      if (scanner.position - offset < this.maxLength) return true;
      this.meter.task?.counters.findCounter(DroppedCounter.LINES_OVER_MAXLENGTH).increment(1);
    }
    return false;
  }

  private endOfText(): false {
    if (this.split instanceof LineRangeSplit && this.scanner.position <= this.starts.end)
      throw inputShrank(this.split.getPath());
    return false;
  }

  private describe(): string {
    const { bytes, start, end } = this.scanner;
    const title = this.lineNumber === UNCOUNTED ? 'The record' : `The record, line ${this.lineNumber}`;
    return `${title}: ${describeBytes(bytes.subarray(start, end))}`;
  }

  /** Where the next line starts. A byte order mark counts as part of the first. */
  get position(): number {
    return this.atFileStart ? 0 : this.scanner.position;
  }

  close(): void {
    this.meter.count();
    this.text.stream.close();
  }
}

interface SplitStart {
  /** It stands at `from`, from where scanning finds the line that ends before `firstStart`. */
  stream: InputStream;
  from: number;
  firstStart: number;
  starts: { readonly end: number };
}

function moveToSplit(text: TextStream, split: FileSplit, delimiter: Uint8Array | undefined): SplitStart {
  const { seekable, blocks, markLength } = text;
  const start = split.getStart();
  if (blocks && start > 0) return { stream: blocks.open(), from: start, firstStart: start + 1, starts: blocks.extent };
  const [firstStart, lastStart] = lineStarts(split, seekable !== undefined, delimiter?.length ?? 1);
  const boundary = !seekable || start === 0 ? 0 : delimiter ? delimiterBoundary(seekable, start, delimiter) : start;
  const from = Math.max(markLength, Math.min(boundary, firstStart - 1));
  if (seekable) seekable.seek(from);
  else fillFrom(text.stream, new Uint8Array(from), 0);
  return { stream: text.stream, from, firstStart, starts: blocks?.extent ?? { end: lastStart } };
}

/** The first and last position at which a split's lines can start. */
function lineStarts(split: FileSplit, seekable: boolean, terminatorLength: number): [first: number, last: number] {
  const [start, end] = [split.getStart(), split.getStart() + split.getLength()];
  if (split instanceof LineRangeSplit) return [start, end - 1];
  if (!seekable) return [0, start === 0 ? Number.POSITIVE_INFINITY : -1];
  return [start === 0 ? 0 : start + terminatorLength, end + terminatorLength - 1];
}

/**
 * A position at or before `start` that no delimiter spans. In a run such as `\n\n\n` under the delimiter `\n\n`, only
 * reading from there tells which occurrences count.
 */
function delimiterBoundary(file: SeekableInputStream, start: number, delimiter: Uint8Array): number {
  const length = delimiter.length;
  for (let back = 4 * length; ; back *= 4) {
    const from = Math.max(0, start - back);
    const window = new Uint8Array(start - from + length);
    file.seek(from);
    const filled = fillFrom(file, window, 0);
    let boundary = start - from;
    for (let at = boundary - 1; at >= 0 && at > boundary - length; at--) {
      if (at + length <= filled && compareBytes(window, at, length, delimiter, 0, length) === 0) boundary = at;
    }
    if (from === 0 || boundary >= length) return from + boundary;
  }
}

/** A source whose records are made from a split's lines. */
abstract class LineBasedSource<K, V> implements RecordSource<K, V> {
  abstract key: K;
  abstract value: V;
  protected readonly lines: SplitLines;

  constructor(split: FileSplit, conf: Configuration, options: LineOptions = {}) {
    this.lines = new SplitLines(split, conf, options);
  }

  abstract next(): boolean;

  position(): number {
    return this.lines.position;
  }

  progress(): number {
    return this.lines.meter.progress();
  }

  close(): void {
    this.lines.close();
  }
}

/** Each line, under its offset. */
export class LineSource extends LineBasedSource<LongWritable, Text> {
  key: LongWritable = new LongWritable();
  value: Text = new Text();

  next(): boolean {
    const lines = this.lines;
    if (!lines.next()) return false;
    const { bytes, start, end } = lines.scanner;
    this.key = new LongWritable(lines.offset);
    this.value = new Text().view(bytes, start, end);
    return true;
  }
}

/** Each line, cut in two at the first separator. A line without one is all key. */
export class KeyValueSource extends LineBasedSource<Text, Text> {
  key: Text = new Text();
  value: Text = new Text();
  private readonly separator: Uint8Array;

  constructor(split: FileSplit, conf: Configuration) {
    super(split, conf);
    this.separator = encodeUtf8(conf.get(KEY_VALUE_SEPARATOR) || '\t');
  }

  next(): boolean {
    if (!this.lines.next()) return false;
    const { bytes, start, end } = this.lines.scanner;
    const cut = indexOfBytes(bytes, start, end, this.separator);
    this.key = new Text().view(bytes, start, cut < 0 ? end : cut);
    this.value = new Text().view(bytes, cut < 0 ? end : cut + this.separator.length, end);
    return true;
  }
}
