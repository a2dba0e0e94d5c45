export { BooleanWritable } from './boolean-writable.js';
export { BytesWritable } from './bytes-writable.js';
export type { AnyClass, Class } from './classes.js';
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
export { NullWritable } from './null-writable.js';
export type { InputStream, OutputStream, SeekableInputStream } from './streams.js';
export { Text } from './text.js';
export type { Writable, WritableComparable } from './writable.js';
