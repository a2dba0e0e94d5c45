import type { Configuration } from '../../../conf/index.js';
import type { Path } from '../../../fs/index.js';
import { NullWritable } from '../../../io/index.js';
import type { RecordSink } from '../../model/ports.js';
import { openTextSink, printed, type TextSink } from '../output/text-sink.js';
import { givenColumns, givenSeparator } from './header.js';

const COLUMNS = 'dualmr.csv.output.columns';

const isAbsent = (field: unknown): boolean => field === null || field === undefined || field instanceof NullWritable;

function cellOf(field: unknown): string {
  if (isAbsent(field)) return '';
  if (field instanceof Date) return field.toISOString();
  if (Array.isArray(field) || field instanceof Uint8Array || field?.constructor === Object)
    throw new TypeError('A CSV field cannot hold an array or an object. Turn it into text first.');
  return printed(field as object);
}

/** Writes plain objects as rows under a header. Each record is one, as its key or its value. */
export class CsvSink implements RecordSink {
  private readonly separator: string;
  private readonly lines: TextSink;
  private columns: Set<string> | undefined;

  /** `fileWith` gives the file's path for a suffix. */
  constructor(conf: Configuration, fileWith: (suffix: string) => Path) {
    this.separator = givenSeparator(conf, 'dualmr.csv.output.separator') ?? ',';
    this.lines = openTextSink(conf, (suffix) => fileWith(`.csv${suffix}`));
    const columns = givenColumns(conf, COLUMNS);
    if (columns) this.start(columns);
  }

  write(key: unknown, value: unknown): void {
    const row = (isAbsent(key) ? value : isAbsent(value) ? key : undefined) as Record<string, unknown> | undefined;
    if (!row || Object.getPrototypeOf(row) !== Object.prototype)
      throw new TypeError('CsvOutputFormat takes a plain object as the key or the value, and null as the other.');
    const columns = this.columns ?? this.start(Object.keys(row));
    const stray = Object.keys(row).find((name) => !columns.has(name));
    if (stray !== undefined) throw new TypeError(`The header has no column ${stray}. List them all in ${COLUMNS}.`);
    this.writeRow(Array.from(columns, (name) => (Object.hasOwn(row, name) ? cellOf(row[name]) : '')));
  }

  close(): void {
    this.lines.close();
  }

  private start(names: string[]): Set<string> {
    this.columns = new Set(names);
    this.writeRow([...this.columns]);
    return this.columns;
  }

  private writeRow(fields: string[]): void {
    // A row of nothing is told from an empty line by its quotes.
    const isEmpty = fields.every((field) => field.trim() === '');
    const quoted = fields.map((field) =>
      isEmpty || /^ |[",;|\t\r\n]/.test(field) || field.includes(this.separator)
        ? `"${field.replaceAll('"', '""')}"`
        : field,
    );
    this.lines.write(quoted.join(this.separator), null);
  }
}
