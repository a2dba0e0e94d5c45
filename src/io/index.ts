export type { AnyClass, Class } from '../java-base/classes.js';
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
} from '../java-base/errors.js';
export type { Long } from '../java-base/long.js';
export type { BooleanOrPromise } from '../util/maybe-async.js';
export { DataInput, DataInputBuffer } from './bytes/data-input.js';
export { DataOutput, DataOutputBuffer } from './bytes/data-output.js';
export type { PrimitiveName } from './bytes/primitives.js';
export { type RawComparator, WritableComparator } from './order/comparator.js';
export { DataInputStream, DataOutputStream } from './streams/data-streams.js';
export { IOUtils } from './streams/io-utils.js';
export type { InputStream, OutputStream, SeekableInputStream } from './streams/streams.js';
export { StringUtils } from './string-utils.js';
export type { Writable, WritableComparable } from './writable.js';
export { AbstractMapWritable, MapWritableEntry } from './writables/abstract-map-writable.js';
export { ArrayPrimitiveWritable } from './writables/array-primitive-writable.js';
export { ArrayWritable } from './writables/array-writable.js';
export { BinaryComparable, type BinaryKey } from './writables/binary-comparable.js';
export { BooleanWritable } from './writables/boolean-writable.js';
export { BytesWritable } from './writables/bytes-writable.js';
export { DefaultStringifier } from './writables/default-stringifier.js';
export { type ConstantSet, EnumSetWritable } from './writables/enum-set-writable.js';
export type { EnumClass, EnumConstant } from './writables/enums.js';
export { DoubleWritable, FloatWritable } from './writables/float-writables.js';
export { GenericWritable } from './writables/generic-writable.js';
export { ByteWritable, IntWritable, ShortWritable, VIntWritable } from './writables/int-writables.js';
export { LongWritable, VLongWritable } from './writables/long-writables.js';
export { MapWritable } from './writables/map-writable.js';
export { MD5Hash } from './writables/md5-hash.js';
export { NullWritable } from './writables/null-writable.js';
export { type DeclaredClass, ObjectWritable } from './writables/object-writable.js';
export { SortedMapWritable } from './writables/sorted-map-writable.js';
export { Text } from './writables/text.js';
export { TwoDArrayWritable } from './writables/two-d-array-writable.js';
export type { TypedValue } from './writables/typed-bytes.js';
export { type Typeable, TypedBytesWritable } from './writables/typed-bytes-writable.js';
export { UTF8 } from './writables/utf8-writable.js';
export { VersionedWritable, VersionMismatchException } from './writables/versioned-writable.js';
export { WritableUtils } from './writables/writable-utils.js';
