export { AbstractMapWritable, MapWritableEntry } from './abstract-map-writable.js';
export { ArrayWritable } from './array-writable.js';
export { BooleanWritable } from './boolean-writable.js';
export { BytesWritable } from './bytes-writable.js';
export type { AnyClass, Class } from './classes.js';
export * from './codecs/index.js';
export { type RawComparator, WritableComparator } from './comparator.js';
export { DataInput, DataInputBuffer } from './data-input.js';
export { DataOutput, DataOutputBuffer } from './data-output.js';
export { DataInputStream, DataOutputStream } from './data-streams.js';
export {
  ClassNotFoundException,
  EOFException,
  Exception,
  FileAlreadyExistsException,
  FileNotFoundException,
  IllegalArgumentException,
  IllegalStateException,
  IOException,
  NoSuchElementException,
  NumberFormatException,
  RuntimeException,
} from './errors.js';
export { DoubleWritable, FloatWritable } from './float-writables.js';
export { GenericWritable } from './generic-writable.js';
export { ByteWritable, IntWritable, ShortWritable, VIntWritable } from './int-writables.js';
export { IOUtils } from './io-utils.js';
export type { Long } from './long.js';
export { LongWritable, VLongWritable } from './long-writables.js';
export { MapWritable } from './map-writable.js';
export { NullWritable } from './null-writable.js';
export { CompressionType } from './sequence-file/header.js';
export * as SequenceFile from './sequence-file/index.js';
export { SortedMapWritable } from './sorted-map-writable.js';
export type { InputStream, OutputStream, SeekableInputStream } from './streams.js';
export { StringUtils } from './string-utils.js';
export { Text } from './text.js';
export { TwoDArrayWritable } from './two-d-array-writable.js';
export type { Writable, WritableComparable } from './writable.js';
export { WritableUtils } from './writable-utils.js';
