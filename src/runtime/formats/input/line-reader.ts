import type { Configuration } from '../../../conf/index.js';
import type { InputStream, Text } from '../../../io/index.js';
import { LineScanner } from './line-scanner.js';

/** Reads lines of bytes from any stream, for a RecordReader of your own. Both APIs use this class. */
export class LineReader {
  readonly #stream: InputStream;
  readonly #scanner: LineScanner;

  /** Without a delimiter, a line ends at LF, CR or CRLF. A Configuration or buffer size is accepted as in Hadoop. */
  constructor(stream: InputStream, ...settings: (Configuration | number | Uint8Array | null)[]) {
    const delimiter = settings.find((setting) => setting instanceof Uint8Array);
    this.#stream = stream;
    this.#scanner = new LineScanner(stream, 0, delimiter?.length ? delimiter : undefined);
  }

  /** Puts at most `maxLength` bytes of the next line into `line`. Returns the bytes passed, terminator included, or 0 at the end. */
  readLine(line: Text, maxLength: number = Number.POSITIVE_INFINITY, _maxBytesToConsume?: number): number {
    const scanner = this.#scanner;
    const before = scanner.position;
    if (scanner.scan()) line.view(scanner.bytes, scanner.start, Math.min(scanner.end, scanner.start + maxLength));
    else line.clear();
    return scanner.position - before;
  }

  /** Closes the stream. */
  close(): void {
    this.#stream.close();
  }
}
