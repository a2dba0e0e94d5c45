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
export { ByteWritable, IntWritable, ShortWritable, VIntWritable } from './int-writables.js';
export type { Long } from './long.js';
export { LongWritable, VLongWritable } from './long-writables.js';
export { MapWritable, MapWritableEntry } from './map-writable.js';
export { NullWritable } from './null-writable.js';
export { CompressionType } from './sequence-file/header.js';
export * as SequenceFile from './sequence-file/index.js';
export type { InputStream, OutputStream, SeekableInputStream } from './streams.js';
export { Text } from './text.js';
export type { Writable, WritableComparable } from './writable.js';
export { WritableUtils } from './writable-utils.js';
