import type { Configuration } from '../../conf/index.js';
import type { Path } from '../../fs/index.js';
import { fileKind, SEQUENCE_FILE } from '../../io/bytes/file-kinds.js';
import { encodeUtf8 } from '../../io/bytes/utf8.js';
import { DataOutputStream } from '../../io/index.js';
import { piecesOf } from '../../io/streams/piece-stream.js';
import { fillFrom } from '../../io/streams/streams.js';
import { jsonLine } from '../../records/json-line.js';
import { Reader } from '../../sequence-file/reader.js';
import { openInput } from './input/input-file.js';
import { openText } from './input/text-stream.js';
import { OUTPUT_SEPARATOR, TextSink } from './output/text-sink.js';
import { openRecordFile } from './records/whole-file.js';
import { unprintable } from './sequence-files.js';

const PIECE_BYTES = 64 << 10;

/**
 * A file as UTF-8 text, in pieces: decompressed, a SequenceFile as text output would have its records, and Avro and
 * Parquet as JSON lines.
 */
export function fileAsText(path: Path, conf: Configuration): Iterable<Uint8Array> {
  const { stream, seekable, head } = openInput(path, conf);
  stream.close();
  const kind = seekable && fileKind(head);
  if (kind === SEQUENCE_FILE) return recordsAsText(path, conf);
  const records = openRecordFile(path, conf, kind);
  return records ? jsonLines(records) : plainText(path, conf);
}

function* jsonLines(records: Iterable<unknown>): Generator<Uint8Array, void> {
  let lines = '';
  try {
    for (const record of records) {
      lines += `${jsonLine(record)}\n`;
      if (lines.length < PIECE_BYTES) continue;
      yield encodeUtf8(lines);
      lines = '';
    }
  } finally {
    // The records before any damage are printed too.
    yield encodeUtf8(lines);
  }
}

function* plainText(path: Path, conf: Configuration): Generator<Uint8Array, void> {
  const { stream, markLength } = openText(path, conf);
  try {
    fillFrom(stream, new Uint8Array(markLength), 0);
    for (const piece of piecesOf(stream, PIECE_BYTES)) yield piece.slice();
  } finally {
    stream.close();
  }
}

function* recordsAsText(path: Path, conf: Configuration): Generator<Uint8Array, void> {
  const pieces: Uint8Array[] = [];
  const output = new DataOutputStream({
    write: (bytes, offset, length) => void pieces.push(bytes.slice(offset, offset + length)),
    close: () => {},
  });
  const lines = new TextSink(output, conf.get(OUTPUT_SEPARATOR, '\t'));
  const reader = new Reader(conf, Reader.file(path));
  try {
    for (const [key, value] of reader) {
      try {
        lines.write(key, value);
      } catch (cause) {
        throw unprintable(path, cause);
      }
      if (pieces.length > 0) yield* pieces.splice(0);
    }
  } finally {
    // The records before any damage are printed too.
    reader.close();
    lines.close();
    yield* pieces;
  }
}
