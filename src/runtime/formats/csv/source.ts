import type { Configuration } from '../../../conf/index.js';
import { previewUtf8 } from '../../../io/bytes/utf8.js';
import { LongWritable, Text } from '../../../io/index.js';
import { fillFrom } from '../../../io/streams/streams.js';
import { IOException } from '../../../java-base/errors.js';
import { plural } from '../../../util/plural.js';
import { DroppedCounter } from '../../model/counters/built-in.js';
import type { RecordSource } from '../../model/ports.js';
import type { FileSplit } from '../../model/split.js';
import { LineScanner } from '../input/line-scanner.js';
import { SplitMeter } from '../input/split-meter.js';
import { dropsUnfinishedLine, openText, type TextStream } from '../input/text-stream.js';
import { findFirstLine } from './first-line.js';
import { findHeader, type Header, SEPARATOR, SKIP_LINES } from './header.js';
import { isBlank, RowParser } from './row-parser.js';

/** A row of a CSV file: each field's text under its column's name. */
export type CsvRow = Record<string, string>;

const MAX_ROW_BYTES = 'dualmr.csv.row.maxlength';
/** How much of a file's top is looked at to find its header. */
const [SAMPLE_LINES, SAMPLE_BYTES] = [200, 1 << 20];
const NO_HEADER: Header = { separator: ',', isSpaced: false, names: [], lineCount: 0, titleCount: 0 };

const lineAt = ({ bytes, start, end }: LineScanner): Text => new Text().view(bytes, start, end);

function linesOf(text: TextStream): LineScanner {
  fillFrom(text.stream, new Uint8Array(text.markLength), 0);
  return new LineScanner(text.stream, text.markLength, undefined);
}

/** A file's header, and where the rows below it start. */
function readTop(split: FileSplit, conf: Configuration): { header: Header; firstRow: number } {
  const text = openText(split.getPath(), conf);
  try {
    const lines = linesOf(text);
    const [sample, starts]: [Text[], number[]] = [[], [lines.position]];
    const hasMore = (): boolean => sample.length < SAMPLE_LINES && lines.position < SAMPLE_BYTES;
    for (let skip = conf.getInt(SKIP_LINES, 0); (skip-- > 0 || hasMore()) && lines.scan(); starts.push(lines.position))
      sample.push(lineAt(lines));
    const refuse = (why: string): never => {
      throw new IOException(`Cannot read ${split.getPath()} as CSV: ${why}.`);
    };
    const header =
      findHeader(
        sample.map((line) => previewUtf8(line.copyBytes())),
        conf,
        refuse,
      ) ?? NO_HEADER;
    // Names that are not UTF-8 fail as any other text does.
    if (split.getStart() === 0) for (const line of sample.slice(0, header.lineCount)) line.toString();
    return { header, firstRow: starts[Math.min(header.lineCount, sample.length)] };
  } finally {
    text.stream.close();
  }
}

/** The rows that start in a split, each under its offset. */
export class CsvSource implements RecordSource<LongWritable, CsvRow> {
  key: LongWritable = new LongWritable();
  value: CsvRow = {};
  private readonly names: string[];
  /** A row of empty fields. Copying it gives every row one shape, and makes `__proto__` a name like any other. */
  private readonly blank: CsvRow;
  private readonly parser: RowParser;
  private readonly text: TextStream;
  private readonly lines: LineScanner;
  private readonly meter: SplitMeter;
  private readonly maxRowBytes: number;
  private readonly end: number;
  private offset = 0;
  /** The number of the row's first line, and of the last line read. Only a file's first split knows them. */
  private rowLine = Number.NaN;
  private lineCount = Number.NaN;

  constructor(
    private readonly split: FileSplit,
    conf: Configuration,
  ) {
    const { header, firstRow } = readTop(split, conf);
    const start = split.getStart();
    this.names = header.names;
    this.blank = Object.fromEntries(header.names.map((name) => [name, '']));
    this.parser = new RowParser(header);
    this.maxRowBytes = conf.getInt(MAX_ROW_BYTES, 4 << 20);
    this.text = openText(split.getPath(), conf);
    const { seekable, decoded, filePosition } = this.text;
    this.end = seekable ? start + split.getLength() : start === 0 ? Number.POSITIVE_INFINITY : 0;
    try {
      if (seekable && start > 0) {
        const first = findFirstLine(seekable, start, { firstRow, maxRowBytes: this.maxRowBytes, dialect: header });
        [this.lines, this.offset] = [first.lines, first.lines.position];
        if (first.isInQuotes) this.passRestOfRow();
      } else {
        this.lines = linesOf(this.text);
        for (this.lineCount = 0; this.lineCount < header.lineCount; this.lineCount++) this.lines.scan();
      }
    } catch (error) {
      this.text.stream.close();
      throw error;
    }
    this.lines.isUnfinished = () => dropsUnfinishedLine(split.getPath(), this.text, conf);
    this.meter = new SplitMeter(
      split,
      () => ({ offset: this.offset, decoded }),
      seekable ? () => this.position() : filePosition,
    );
    if (start === 0 && header.titleCount > 0)
      this.meter.task?.counters.findCounter(DroppedCounter.CSV_TITLE_ROWS).increment(header.titleCount);
  }

  next(): boolean {
    const parser = this.parser;
    do {
      this.offset = this.lines.position;
      if (this.offset >= this.end || !this.readRow()) return false;
    } while (parser.isEmpty);
    const { names } = this;
    const { fields } = parser;
    if (fields.length !== names.length) this.checkWidth(fields);
    const row = { ...this.blank };
    for (let index = 0; index < names.length; index++) row[names[index]] = fields[index];
    this.key = new LongWritable(this.offset);
    this.value = row;
    return true;
  }

  position(): number {
    return this.lines.position;
  }

  progress(): number {
    return this.meter.progress();
  }

  close(): void {
    this.meter.count();
    this.text.stream.close();
  }

  /** Has the parser take lines until a row is complete. Returns false at the end of the file. */
  private readRow(): boolean {
    const { lines, parser } = this;
    this.rowLine = this.lineCount + 1;
    for (let lineBreak = ''; lines.scan(); lineBreak = lines.terminator()) {
      this.lineCount++;
      const outcome = parser.feed(lineAt(lines).toString(), lineBreak);
      if (outcome === 'row') return true;
      if (outcome === 'malformed')
        throw this.faulty('has text after a closing quote. A quote inside a quoted field is written twice');
      if (lines.position - this.offset > this.maxRowBytes)
        throw this.faulty(
          `has a quote that is not closed within ${this.maxRowBytes} bytes, the limit in ${MAX_ROW_BYTES}`,
        );
    }
    if (parser.open !== undefined) throw this.faulty('has a quote that is never closed. Is the file cut short?');
    return false;
  }

  /** Moves past the end of a row that an earlier split reads, and finds faulty if it is. */
  private passRestOfRow(): void {
    const { lines, parser } = this;
    parser.open = '';
    while (lines.scan() && parser.feed(previewUtf8(lines.bytes.subarray(lines.start, lines.end)), '') === 'open')
      parser.open = '';
    parser.open = undefined;
  }

  private checkWidth(fields: string[]): void {
    const width = this.names.length;
    if (fields.length > width && fields.slice(width).every(isBlank)) return;
    throw this.faulty(
      `has ${plural(fields.length, 'field')}, but there ${width === 1 ? 'is' : 'are'} ${plural(width, 'column')}: ` +
        `${JSON.stringify(this.names).slice(0, 200)}. If those are wrong, set ${SKIP_LINES} or ${SEPARATOR}`,
    );
  }

  private faulty(problem: string): IOException {
    const place = Number.isNaN(this.rowLine) ? `at byte ${this.offset}` : `in line ${this.rowLine}`;
    return new IOException(`The row ${place} of ${this.split.getPath()} ${problem.replace(/(?<!\?)$/, '.')}`);
  }
}
