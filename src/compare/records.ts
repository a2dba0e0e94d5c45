import '../index.js';
import type { Configuration } from '../conf/index.js';
import type { FileStatus } from '../fs/index.js';
import { fileKind, SEQUENCE_FILE } from '../io/bytes/file-kinds.js';
import { vintSize } from '../io/bytes/vint.js';
import { deserializeInto } from '../io/writable.js';
import { ClassNotFoundException } from '../java-base/errors.js';
import { canonicalJson } from '../records/json-line.js';
import { openInput } from '../runtime/formats/input/input-file.js';
import { openRecordFile } from '../runtime/formats/records/whole-file.js';
import { SequenceScanner } from '../sequence-file/scanner.js';
import { bufferOf, linesOf } from './lines.js';

const LONGEST_LINE = 2 << 20;

/** A line with its end, or a SequenceFile's key and value. */
export interface OutputRecord {
  /** Equal for equal records, and for no others. Each character is a byte. */
  bytes: string;
  pair?: Pair;
}

/** The records of some files, decompressed. Those of Avro and Parquet are lines of JSON, whatever their layout. */
export function* recordsOf(files: readonly FileStatus[], conf: Configuration): Generator<OutputRecord, void> {
  for (const file of files) {
    const { stream, seekable, head } = openInput(file.getPath(), conf);
    try {
      const kind = seekable && fileKind(head);
      const records = openRecordFile(file.getPath(), conf, kind);
      if (records)
        for (const record of records) yield { bytes: Buffer.from(`${canonicalJson(record)}\n`).toString('latin1') };
      else if (kind === SEQUENCE_FILE) yield* pairsOf(new SequenceScanner(file.getPath(), conf));
      else for (const bytes of linesOf(stream, LONGEST_LINE)) yield { bytes };
    } finally {
      stream.close();
    }
  }
}

/** A record as text in which its numbers can be found. */
export function spelledOut({ bytes, pair }: OutputRecord): string {
  return pair ? pair.spelledOut() : bytes;
}

/** Records are compared as bytes, so their classes need not be loaded and sync marks do not count. */
function* pairsOf(scanner: SequenceScanner): Generator<OutputRecord, void> {
  const { keyClassName, valueClassName, metadata } = scanner.header;
  const entries = metadata.getMetadata().map((entry) => JSON.stringify(entry.map(String)));
  const type = Buffer.from([keyClassName, valueClassName, ...entries].join(', ')).toString('latin1');
  const textOf = ({ bytes, position, limit }: SequenceScanner['key']): string =>
    bufferOf(bytes, position, limit).toString('latin1');
  try {
    while (scanner.scan()) {
      const [key, value] = [textOf(scanner.key), textOf(scanner.value)];
      // No line goes on after a line end.
      yield { bytes: `\n${type}\n${key.length} ${key}${value}`, pair: new Pair(scanner, type, key, value) };
    }
  } finally {
    scanner.close();
  }
}

/** The Writables whose numbers a tolerance applies to. */
const SPELLINGS = new Map<string, (bytes: Buffer) => string>([
  ['org.apache.hadoop.io.DoubleWritable', (bytes) => bytes.readDoubleBE().toExponential()],
  ['org.apache.hadoop.io.FloatWritable', (bytes) => bytes.readFloatBE().toExponential()],
  ['org.apache.hadoop.io.Text', (bytes) => bytes.toString('latin1', vintSize(bytes.readInt8()))],
]);

class Pair {
  /** @param type The file's classes and metadata. */
  constructor(
    private readonly file: SequenceScanner,
    readonly type: string,
    private readonly key: string,
    private readonly value: string,
  ) {}

  describe(): string {
    return (['key', 'value'] as const).map((part) => this.show(part)).join('\t');
  }

  spelledOut(): string {
    const parts = (['key', 'value'] as const).map((part) => {
      const bytes = Buffer.from(this[part], 'latin1');
      const text = SPELLINGS.get(this.file.header[`${part}ClassName`])?.(bytes) ?? `x${bytes.toString('hex')}`;
      return text.replace(/[\\\n]/g, '\\$&');
    });
    return ['', this.type, ...parts].join('\n');
  }

  private show(part: 'key' | 'value'): string {
    const bytes = Buffer.from(this[part], 'latin1');
    try {
      return `${deserializeInto(new (this.file.classOf(part))(), bytes)}`;
    } catch (error) {
      if (error instanceof ClassNotFoundException) return `0x${bytes.toString('hex')}`;
      throw error;
    }
  }
}
