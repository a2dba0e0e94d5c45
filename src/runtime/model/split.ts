import type { Configuration } from '../../conf/index.js';
import { Path } from '../../fs/index.js';
import type { DataInput } from '../../io/bytes/data-input.js';
import type { DataOutput } from '../../io/bytes/data-output.js';
import { deserializeInto, serialize, type Writable } from '../../io/writable.js';
import { Text } from '../../io/writables/text.js';
import { builtIn, type Class, classByName, classId } from '../../java-base/classes.js';
import { instantiate } from './instantiate.js';

/** The part of the input that one map task reads. It travels to the task as a Writable. */
export abstract class InputSplit implements Writable {
  /** Its size in bytes. Longer splits get lower task numbers. */
  abstract getLength(): number;
  /** The hosts on which it is quick to read. */
  abstract getLocations(): string[];
  /** Writes what the task needs to find the data. */
  abstract write(output: DataOutput): void;
  /** Reads what {@link write} wrote. */
  abstract readFields(input: DataInput): void;
  /** @internal The ranges of files' own bytes that it stands for. */
  fileRanges?(): FileSplit[];
}

/** A range of one file. Both APIs use this class. */
export class FileSplit extends InputSplit {
  /** The class's name in Hadoop. */
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.mapreduce.lib.input.FileSplit');

  /** The range of `length` bytes from `start`. Without arguments, a split for {@link readFields} to fill. */
  constructor(
    private file: Path = new Path('.'),
    private start: number = 0,
    private length: number = 0,
    private readonly hosts: string[] | null = null,
  ) {
    super();
  }

  /** The file. */
  getPath(): Path {
    return this.file;
  }

  /** The position of the first byte. */
  getStart(): number {
    return this.start;
  }

  getLength(): number {
    return this.length;
  }

  getLocations(): string[] {
    return this.hosts ?? [];
  }

  write(output: DataOutput): void {
    Text.writeString(output, this.file.toString());
    output.writeLong(this.start);
    output.writeLong(this.length);
  }

  readFields(input: DataInput): void {
    this.file = new Path(Text.readString(input));
    this.start = input.readLong();
    this.length = input.readLong();
  }

  /** @internal */
  override fileRanges(): FileSplit[] {
    return [this];
  }

  /** Such as `file:/in/a.txt:0+120`. */
  override toString(): string {
    return `${this.file}:${this.start}+${this.length}`;
  }
}

/** Exactly the lines that start in a range of a file's text, after it has been decompressed and made UTF-8. */
export class LineRangeSplit extends FileSplit {
  static override readonly javaName: string = builtIn(this, 'dualmr.LineRangeSplit');

  /** @internal */
  override fileRanges(): FileSplit[] {
    return [];
  }
}

export interface SerializedSplit {
  classId: string;
  bytes: Uint8Array;
  hosts: string[];
}

export function serializeSplit(split: InputSplit): SerializedSplit {
  return {
    classId: classId(split.constructor as Class),
    bytes: serialize(split).slice(),
    hosts: split.getLocations() ?? [],
  };
}

export function deserializeSplit(split: SerializedSplit, conf: Configuration): InputSplit {
  return deserializeInto(instantiate(classByName<InputSplit>(split.classId), conf), split.bytes);
}
