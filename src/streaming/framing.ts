import type { Configuration } from '../conf/index.js';
import { indexOfBytes } from '../io/bytes/bytes.js';
import { encodeUtf8 } from '../io/bytes/utf8.js';
import { BytesWritable, type DataOutput, NullWritable, Text, TypedBytesWritable } from '../io/index.js';
import { serialize, type Writable } from '../io/writable.js';
import { writeTyped } from '../io/writables/typed-bytes-writable.js';
import type { Class } from '../java-base/classes.js';
import { IllegalArgumentException } from '../java-base/errors.js';
import { readsPlainLines } from '../runtime/library/plain-lines.js';
import type { Emit } from '../runtime/model/index.js';
import { fieldReader, RAW_FIELDS, TYPED_FIELDS } from './binary-fields.js';
import { type ChunkReader, lineReader } from './lines.js';

const LF = 10;

/** Whose `stream.*` properties apply. A combiner has the reducer's. */
export type Side = 'map' | 'reduce';

type RecordWriter = (output: DataOutput, key: unknown, value: unknown) => void;

/** How records look on a pipe. */
interface Framing {
  /** The classes of the records that are read. */
  types: [key: Class<Writable>, value: Class<Writable>];
  writer(conf: Configuration, side: Side): RecordWriter;
  reader(conf: Configuration, side: Side, emit: Emit): ChunkReader;
}

const text: Framing = {
  types: [Text, Text],
  writer(conf, side) {
    const separator = encodeUtf8(conf.get(`stream.${side}.input.field.separator`, '\t'));
    const withKey = side === 'reduce' || !conf.getBoolean('stream.map.input.ignoreKey', readsPlainLines(conf));
    return (output, key, value) => {
      if (withKey) {
        print(output, key);
        output.writeRange(separator, 0, separator.length);
      }
      print(output, value);
      output.writeByte(LF);
    };
  },
  reader(conf, side, emit) {
    const separator = encodeUtf8(conf.get(`stream.${side}.output.field.separator`, '\t'));
    const keyFields = conf.getInt(`stream.num.${side}.output.key.fields`, 1);
    return lineReader((bytes, start, end) => {
      let cut = indexOfBytes(bytes, start, end, separator);
      for (let field = 1; field < keyFields && cut >= 0; field++)
        cut = indexOfBytes(bytes, cut + separator.length, end, separator);
      emit(
        new Text().view(bytes, start, cut < 0 ? end : cut),
        new Text().view(bytes, cut < 0 ? end : cut + separator.length, end),
      );
    });
  },
};

const keyonlytext: Framing = {
  types: [Text, NullWritable],
  writer: () => (output, key) => {
    print(output, key);
    output.writeByte(LF);
  },
  reader: (_conf, _side, emit) =>
    lineReader((bytes, start, end) => emit(new Text().view(bytes, start, end), NullWritable.get())),
};

/** Each key and each value is a four-byte length and that many bytes. */
const rawbytes: Framing = {
  types: [BytesWritable, BytesWritable],
  writer: () => (output, key, value) => {
    for (const field of [key, value]) {
      (field instanceof BytesWritable ? field : new BytesWritable(serialize(field as Writable))).write(output);
    }
  },
  reader: (_conf, _side, emit) => fieldReader(RAW_FIELDS, emit),
};

/** Each key and each value starts with a byte that tells its type. */
const typedbytes: Framing = {
  types: [TypedBytesWritable, TypedBytesWritable],
  writer: () => (output, key, value) => {
    writeTyped(output, key);
    writeTyped(output, value);
  },
  reader: (_conf, _side, emit) => fieldReader(TYPED_FIELDS, emit),
};

const FRAMINGS: Record<string, Framing> = { text, keyonlytext, rawbytes, typedbytes };

/** The framing that the job names for what goes into or comes out of one side's program. */
export function framingOf(conf: Configuration, side: Side, direction: 'input' | 'output'): Framing {
  const property = `stream.${side}.${direction}`;
  const name = conf.getTrimmed(property, 'text').toLowerCase();
  if (Object.hasOwn(FRAMINGS, name)) return FRAMINGS[name];
  throw new IllegalArgumentException(
    `${name} is not supported in -io or ${property}. There are: ${Object.keys(FRAMINGS).join(', ')}.`,
  );
}

function print(output: DataOutput, field: unknown): void {
  if (field instanceof Text) field.writeContent(output);
  else if (field instanceof BytesWritable) output.write(field.content);
  else output.writeUtf8(`${field}`);
}
