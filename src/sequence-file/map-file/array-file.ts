/**
 * A MapFile whose keys are 0, 1, 2 and so on.
 *
 * @module
 */
import type { Configuration } from '../../conf/configuration.js';
import type { FileSystem } from '../../fs/file-system.js';
import { LongWritable, type Writable } from '../../io/index.js';
import type { Class } from '../../java-base/classes.js';
import type { CompressionType } from '../header.js';
import { Reader as MapReader } from './reader.js';
import { Writer as MapWriter } from './writer.js';

/** Writes an ArrayFile. */
export class Writer<V extends Writable = Writable> {
  readonly #file: MapWriter<LongWritable, V>;
  #count = 0;

  /** Starts an ArrayFile. Unless told otherwise, it compresses each value with DefaultCodec. */
  constructor(
    conf: Configuration,
    fileSystem: FileSystem,
    folder: string,
    valueClass: Class<V>,
    type?: CompressionType,
  ) {
    this.#file = new MapWriter(conf, fileSystem, folder, LongWritable, valueClass, type);
  }

  /** Adds a value at the end. */
  append(value: V): void {
    this.#file.append(new LongWritable(this.#count), value);
    this.#count++;
  }

  /** Finishes the file. */
  close(): void {
    this.#file.close();
  }
}

/** Reads an ArrayFile, in order or by index. */
export class Reader<V extends Writable = Writable> {
  readonly #file: MapReader<LongWritable, V>;
  readonly #key = new LongWritable();

  /** Opens the ArrayFile in a folder. */
  constructor(fileSystem: FileSystem, folder: string, conf: Configuration) {
    this.#file = new MapReader(fileSystem, folder, conf);
  }

  /** Fills `value` with the one at an index and returns it, or returns null past the end. */
  get(index: number, value: V): V | null {
    this.#key.set(index);
    return this.#file.get(this.#key, value);
  }

  /** Reads up to an index, so that {@link next} gives the value after it. */
  seek(index: number): void {
    this.#key.set(index);
    this.#file.seek(this.#key);
  }

  /** Fills `value` with the next one and returns it, or returns null at the end. */
  next(value: V): V | null {
    return this.#file.next(this.#key, value) ? value : null;
  }

  /** The index that was read or sought last. */
  key(): number {
    return this.#key.get();
  }

  /** Closes the file. */
  close(): void {
    this.#file.close();
  }
}
