import { NoSuchFileException } from '../lang/exceptions.js';
import { ArrayList } from '../util/array-list.js';
import type { List } from '../util/list.js';
import type { Charset } from './charset.js';
import type { JavaFile } from './file.js';
import { BufferedReader, InputStreamReader } from './readers.js';
import { FileInputStream, FileOutputStream } from './streams.js';
import { FileWriter } from './writers.js';

function closing<R extends { close(): void }, T>(resource: R, use: (resource: R) => T): T {
  try {
    return use(resource);
  } finally {
    resource.close();
  }
}

function existing(file: JavaFile): JavaFile {
  if (!file.exists()) throw new NoSuchFileException(`${file}`);
  return file;
}

/** Java's `Files`. */
export class Files {
  /** A file's size in bytes. */
  static size(file: JavaFile): bigint {
    return existing(file).length();
  }

  /** Opens a file to read bytes. */
  static newInputStream(file: JavaFile): FileInputStream {
    return new FileInputStream(existing(file));
  }

  /** Opens a file to read text. */
  static newBufferedReader(file: JavaFile, charset?: Charset): BufferedReader {
    return new BufferedReader(new InputStreamReader(Files.newInputStream(file), charset));
  }

  /** The bytes of a file. */
  static readAllBytes(file: JavaFile): Uint8Array {
    return closing(Files.newInputStream(file), (stream) => stream.readAllBytes());
  }

  /** The lines of a file. */
  static readAllLines(file: JavaFile, charset?: Charset): List<string> {
    return closing(Files.newBufferedReader(file, charset), (reader) => new ArrayList(reader.lines()));
  }

  /** The text of a file. */
  static readString(file: JavaFile, charset?: Charset): string {
    return closing(Files.newBufferedReader(file, charset), (reader) => reader.readAll());
  }

  /** Replaces a file's content with bytes. */
  static write(file: JavaFile, bytes: Uint8Array): JavaFile {
    closing(new FileOutputStream(file), (stream) => stream.write(bytes));
    return file;
  }

  /** Replaces a file's content with lines. */
  static writeLines(file: JavaFile, lines: Iterable<unknown>, charset?: Charset): JavaFile {
    closing(new FileWriter(file, false, charset), (writer) => {
      for (const line of lines) writer.append(line).append('\n');
    });
    return file;
  }
}
