import {
  BZip2Codec,
  DataOutputBuffer,
  DataOutputStream,
  DefaultCodec,
  GzipCodec,
  Lz4Codec,
  SequenceFile,
  SnappyCodec,
  ZStandardCodec,
} from 'dualmr';
import fc from 'fast-check';
import { confWith } from './apis.js';

export const CODECS = [DefaultCodec, GzipCodec, SnappyCodec, Lz4Codec, BZip2Codec, ZStandardCodec];

/** What `write` puts into a stream. */
function collect(write) {
  const all = new DataOutputBuffer();
  write({ write: (...range) => all.write(...range), close() {} });
  return Buffer.from(all.getData());
}

export function compress(Codec, content) {
  return collect((sink) => {
    const output = new Codec().createOutputStream(sink);
    output.write(Buffer.from(content));
    output.close();
  });
}

/** A SequenceFile of the records, with the first one's classes. */
export function sequenceFile(records, options = {}, properties = {}) {
  const [keyClass, valueClass] = records[0]?.map((field) => field.constructor) ?? [];
  return collect((sink) => {
    const stream = new DataOutputStream(sink);
    const settings = { stream, keyClass, valueClass, compression: 'NONE', ...options };
    const writer = SequenceFile.createWriter(confWith(properties), settings);
    for (const record of records) writer.append(...record);
    writer.close();
  });
}

export const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');

/** Functions that damage a file: they overwrite, insert, remove or cut off bytes, anywhere. */
export const damage = fc
  .array(
    fc.record({
      kind: fc.constantFrom('overwrite', 'insert', 'remove', 'cut'),
      place: fc.nat(9999),
      bytes: fc.oneof(
        fc.uint8Array({ minLength: 1, maxLength: 4 }),
        fc.constantFrom(
          [0x7f, 0xff, 0xff, 0xff],
          [0xff, 0xff, 0xff, 0xff],
          [0x0f, 0, 0, 0],
          [0x8c, 0x0f, 0, 0, 0],
          [0, 0, 0, 0],
        ),
      ),
    }),
    { minLength: 1, maxLength: 3 },
  )
  .map((edits) => (file) => edits.reduce(applyEdit, file));

function applyEdit(file, { kind, place, bytes }) {
  const at = (place * 7919) % (file.length || 1);
  const added = Buffer.from(kind === 'overwrite' || kind === 'insert' ? bytes : []);
  const resume = kind === 'cut' ? file.length : kind === 'insert' ? at : at + bytes.length;
  return Buffer.concat([file.subarray(0, at), added, file.subarray(resume)]);
}

/** Seeded runs. FUZZ_SCALE multiplies their number for a longer search. */
export const runs = (count) => ({ seed: 342, numRuns: count * Number(process.env.FUZZ_SCALE ?? 1) });
