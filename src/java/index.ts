/**
 * Java's semantics, for the code that `dualmr port` writes.
 *
 * @module dualmr/java
 */

export type { PrimitiveName } from '../io/bytes/primitives.js';
export { DataInputStream, DataOutputStream } from '../io/streams/data-streams.js';
export { ArrayPrimitiveWritable } from '../io/writables/array-primitive-writable.js';
export type { Class } from '../java-base/classes.js';
export {
  ClassNotFoundException,
  EOFException,
  Exception,
  FileNotFoundException,
  IllegalArgumentException,
  IllegalStateException,
  IOException,
  NoSuchElementException,
  NumberFormatException,
  RuntimeException,
} from '../java-base/errors.js';
export { expectNothing, expectToCatch } from '../java-base/expected.js';
export { doubleToString, floatToString } from '../java-base/float-text.js';
export * from '../java-base/initialization.js';
export { longToDouble } from '../java-base/long.js';
export { Throwable } from '../java-base/throwable.js';
export { EnumSymbol, Fixed, GenericPair, GenericRecord, isText, Utf8 } from './avro/generic.js';
export * from './avro/jobs.js';
export * from './avro/models.js';
export * from './avro/schema.js';
export * from './io/byte-buffer.js';
export * from './io/charset.js';
export * from './io/digests.js';
export * from './io/extensible-streams.js';
export * from './io/file.js';
export * from './io/files.js';
export * from './io/gzip.js';
export * from './io/number-buffer.js';
export * from './io/properties.js';
export * from './io/random-access.js';
export * from './io/readers.js';
export * from './io/resources.js';
export * from './io/runtime.js';
export * from './io/scanner.js';
export * from './io/streams.js';
export * from './io/system.js';
export * from './io/uri.js';
export * from './io/uuid.js';
export * from './io/writers.js';
export * from './lang/arithmetic.js';
export * from './lang/array.js';
export { assertionsEnabled } from './lang/assertion.js';
export * from './lang/boolean.js';
export * from './lang/caught.js';
export * from './lang/character.js';
export * from './lang/class.js';
export * from './lang/define-once.js';
export * from './lang/enum.js';
export * from './lang/exceptions.js';
export * from './lang/floats.js';
export { Byte, Integer, inRadix, Long, Short } from './lang/integers.js';
export * from './lang/interfaces.js';
export * from './lang/iterator.js';
export * from './lang/math.js';
export * from './lang/number.js';
export {
  asFunction,
  type Closeable,
  cast,
  castIf,
  compare,
  defaultText,
  equals,
  firstOf,
  hashCode,
  identityHashCode,
  nonNull,
  objectOf,
  str,
} from './lang/object.js';
export * from './lang/precise-math.js';
export * from './lang/refill.js';
export * from './lang/reflection.js';
export type { Scaled } from './lang/scaled.js';
export {
  charAt,
  charsToString,
  codePointAt,
  compareIgnoreCase,
  equalsIgnoreCase,
  isBlank,
  join,
  lastIndexOf,
  regionMatches,
  repeat,
  replace,
  startsWith,
  strip,
  stripLeading,
  stripTrailing,
  substring,
  trim,
} from './lang/string.js';
export * from './lang/string-builder.js';
export * from './lang/thread-local.js';
export * from './libraries/args4j.js';
export * from './libraries/hadoop.js';
export * from './libraries/logger.js';
export * from './libraries/string-utils.js';
export * from './math/big-decimal.js';
export * from './math/big-integer.js';
export { MathContext, RoundingMode } from './math/rounding-mode.js';
export * from './text/date-format-symbols.js';
export * from './text/decimal-format.js';
export * from './text/message-format.js';
export * from './text/simple-date-format.js';
export * from './time/calendar.js';
export * from './time/date-time-formatter.js';
export * from './time/date-times.js';
export { Duration } from './time/duration.js';
export { CalendarName, ChronoUnit, DayOfWeek, Month } from './time/enums.js';
export * from './time/fields.js';
export * from './time/period.js';
export { seeking, Temporal } from './time/temporal.js';
export * from './time/time-unit.js';
export * from './time/time-zone.js';
export { ZoneId, ZoneOffset } from './time/zone.js';
export { ArrayList, listOf, Stack, Vector } from './util/array-list.js';
export * from './util/arrays.js';
export * from './util/atomic.js';
export * from './util/bit-set.js';
export * from './util/chained-maps.js';
export * from './util/collection.js';
export { Collections, mapOf, setOf } from './util/collections.js';
export * from './util/comparator.js';
export * from './util/deque.js';
export * from './util/enum-set.js';
export { format } from './util/format.js';
export * from './util/functions.js';
export * from './util/hash-map.js';
export * from './util/hash-set.js';
export * from './util/list.js';
export * from './util/locale.js';
export { JavaMap, KeySet, MapEntry } from './util/map.js';
export * from './util/optional.js';
export * from './util/own-collections.js';
export * from './util/priority-queue.js';
export * from './util/random.js';
export * from './util/regex.js';
export * from './util/stream/collectors.js';
export {
  DoubleSummaryStatistics,
  IntSummaryStatistics,
  LongSummaryStatistics,
  type NumberKind,
  SummaryStatistics,
  type Total,
} from './util/stream/statistics.js';
export * from './util/stream/stream.js';
export * from './util/string-joiner.js';
export * from './util/string-tokenizer.js';
export * from './util/tree-map.js';
export * from './util/tree-set.js';
export * from './xml/dom.js';
export * from './xml/parse.js';
export * from './xml/print.js';
