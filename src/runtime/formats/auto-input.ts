import type { Configuration } from '../../conf/index.js';
import { fileKind, SEQUENCE_FILE } from '../../io/bytes/file-kinds.js';
import type { RecordSource } from '../model/ports.js';
import type { FileSplit } from '../model/split.js';
import { openInput } from './input/input-file.js';
import { LineSource, recordDelimiter } from './input/line-source.js';
import { asWritten, SequenceSource } from './sequence-files.js';

/** The records of a SequenceFile's split, or else the lines of a text's, as the file's first bytes say. */
export function openAutoSource<K, V>(split: FileSplit, conf: Configuration): RecordSource<K, V> {
  const { stream, seekable, head } = openInput(split.getPath(), conf);
  stream.close();
  if (seekable && fileKind(head) === SEQUENCE_FILE) return new SequenceSource(split, conf, asWritten);
  return new LineSource(split, conf, { delimiter: recordDelimiter(conf) }) as RecordSource as RecordSource<K, V>;
}
