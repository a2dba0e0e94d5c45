import type { Configuration } from '../../conf/index.js';
import { compareBytes, indexOfBytes } from '../../io/bytes.js';
import { LongWritable } from '../../io/long-writables.js';
import { fillFrom, type SeekableInputStream } from '../../io/streams.js';
import { Text } from '../../io/text.js';
import { encodeUtf8 } from '../../io/utf8.js';
import { DroppedCounter, FileInputFormatCounter } from '../counters/built-in.js';
import type { RecordSource } from '../ports.js';
import { currentTask, type Task } from '../task/task.js';
import { LineScanner } from './line-scanner.js';
import type { FileSplit } from './split.js';
import { openText, type TextStream } from './text-stream.js';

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
export class SplitLines {
  readonly scanner: LineScanner;
  /** The offset that goes with the line at hand. */
  offset = 0;
  private readonly task: Task = currentTask();
  private readonly text: TextStream;
  private readonly maxLength: number;
  /** The last position at which a line of this split can start. */
  private readonly lastStart: number;

  constructor(
    private readonly split: FileSplit,
    conf: Configuration,
    private readonly options: LineOptions,
  ) {
    const { delimiter } = options;
    const start = split.getStart();
    const reach = (delimiter?.length ?? 1) - 1;
    this.maxLength = conf.getInt('mapreduce.input.linerecordreader.line.maxlength', Number.POSITIVE_INFINITY);
    this.task.location = () => `reading ${split.getPath()} at offset ${this.offset}`;
    this.text = openText(split, conf);
    const { stream, seekable, markLength } = this.text;
    this.lastStart = seekable ? start + split.getLength() + reach : start === 0 ? Number.POSITIVE_INFINITY : -1;

    const from = !seekable
      ? 0
      : Math.max(markLength, start > 0 && delimiter ? delimiterBoundary(seekable, start, delimiter) : start);
    seekable?.seek(from);
    this.scanner = new LineScanner(stream, from, delimiter, 0);
    if (seekable && start > 0) while (this.scanner.scan() && this.scanner.position <= start + reach);
    this.scanner.keepAtMost = this.maxLength;
  }

  next(): boolean {
    const scanner = this.scanner;
    const first = this.position;
    for (let offset = first; offset <= this.lastStart; offset = scanner.position) {
      this.offset = this.options.keyCoversDropped ? first : offset;
      if (!scanner.scan()) break;
      if (scanner.position - offset < this.maxLength) return true;
      this.task.counters.findCounter(DroppedCounter.LINES_OVER_MAXLENGTH).increment(1);
    }
    return false;
  }

  /** Where the next line starts. A byte order mark counts as part of the first. */
  get position(): number {
    const position = this.scanner.position;
    return position === this.text.markLength && this.split.getStart() === 0 ? 0 : position;
  }

  progress(): number {
    return Math.min(1, (this.position - this.split.getStart()) / this.split.getLength() || 0);
  }

  close(): void {
    this.task.counters.findCounter(FileInputFormatCounter.BYTES_READ).increment(this.text.fileBytesRead());
    this.text.stream.close();
  }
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
    return this.lines.progress();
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
    this.separator = encodeUtf8(conf.get('mapreduce.input.keyvaluelinerecordreader.key.value.separator') || '\t');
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
