// The sample records. fixtures/programs has the same formulas in Java and in Python, each in its own types.
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';

export const FIXTURES = resolve('test/records/fixtures');
export const VISIT = readFileSync(`${FIXTURES}/visit.avsc`, 'utf8');

/** How many records the recorded files have. */
export const RECORDED = 30;

export const AVRO_CODECS = ['null', 'deflate', 'snappy', 'zstandard', 'bzip2'];
export const PARQUET_CODECS = ['uncompressed', 'snappy', 'gzip', 'zstd', 'lz4_raw', 'lz4', 'brotli'];

const NAMES = ['', 'Zoë', '日本', '😀\u0000', 'long '.repeat(30), '\uffff'];
const SCORES = [-0, 0, Number.NaN, Number.NEGATIVE_INFINITY, 5e-324];
const range = (length) => Array.from({ length }, (_, i) => i);
const iso = (millis) => new Date(millis).toISOString();
const micros = (i) => `${i % 1000}`.padStart(3, '0');

export function visit(i) {
  return {
    id: [-(2n ** 63n) + BigInt(i), 2n ** 63n - 1n - BigInt(i), 2 ** 53 - 1 - i][i % 7] ?? i * 1_000_003,
    name: NAMES[i % 11] ?? `name-${i}`,
    age: i % 3 === 0 ? null : (i % 90) - 5,
    score: SCORES[i % 13] ?? i / 8 - 3,
    ratio: Math.fround(i / 10),
    paid: i % 2 === 1,
    blob: Uint8Array.from(range(i % 3), (j) => (i % 5) * 63 + j),
    digest: Uint8Array.of(i, 255, i >> 8),
    kind: ['WEB', 'APP', 'SHOP'][i % 3],
    tags: range(i % 4).map((j) => NAMES[(i + j) % 4]),
    counts: Object.fromEntries(range(i % 3).map((j) => [['__proto__', 'é'][j], j - i])),
    place: i % 5 === 0 ? null : { city: `city-${i % 7}`, zip: i % 2 === 0 ? null : i },
    grid: range(i % 3).map((row) => range((i + row) % 3)),
    either: [null, (i % 7) - 3, `${i % 2}`, null, 2 ** 31 - 1][i % 5],
    price: ((i * 37 - 150) / 100).toFixed(2),
    total: `${i % 2 ? '-' : ''}${10n ** BigInt(i % 34)}.${`${i % 10_000}`.padStart(4, '0')}`,
    day: iso(((i % 999) * 401 - 3000) * 86_400_000).slice(0, 10),
    time: iso((i * 1_000_003) % 86_400_000).slice(11, 23) + micros(i),
    at: iso((i - 5) * 86_400_017).replace('Z', `${micros(i)}Z`),
    local: iso((i - 5) * 3_600_001).slice(0, -1),
  };
}

export const visits = (count) => range(count).map(visit);

/** What pyarrow's files have. Arrow cannot put a union in Parquet, and has a few types that Avro lacks. */
export function arrowVisit(i) {
  const { either: _, ...shared } = visit(i);
  return {
    ...shared,
    small: (i % 256) - 128,
    unsigned: 2 ** 32 - 1 - i,
    huge: i % 2 ? 2n ** 64n - BigInt(i) : i,
    byNumber: new Map(range(i % 3).map((j) => [j, j ? null : `${i}`])),
    stops: i % 4 === 0 ? null : range(i % 3).map((j) => (j ? null : { city: `city-${i % 7}`, minutes: [i, null] })),
  };
}
