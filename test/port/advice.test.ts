import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { dualmr, project, write } from './support.js';

const root = project();
const MAPPER = 'extends Mapper<LongWritable, Text, Text, Text>';

/** A class on one line, and what the report says of that line. */
const CASES = [
  [
    `${MAPPER} { void Map(LongWritable k, Text v, Context c) {} }`,
    /note: Map .*: its name is not map. Declare it as map\(LongWritable, Text, Context\)/,
  ],
  [`${MAPPER} { void map(Text offset, Text v, Context c) {} }`, /the type of offset is Text, not LongWritable/],
  [
    `${MAPPER} { void map(LongWritable k, Text v, org.apache.hadoop.mapred.OutputCollector<Text, Text> o) {} }`,
    /the old API's/,
  ],
  [`${MAPPER} { void setup() {} }`, /it has 0 parameters, not 1. Declare it as setup\(Context\)/],
  [`${MAPPER} { void close() {} }`, /close belongs to the other API. Declare it as cleanup\(Context\)/],
  ['extends Reducer { void reduce(Text k, Iterable<Text> v, Context c) {} }', /Give Reducer its type arguments/],
  [
    'extends WritableComparator { int compare(Text a, Text b) { return 0; } }',
    /Declare it as compare\(WritableComparable, WritableComparable\)/,
  ],
  ['extends Text { int hashcode() { return 0; } }', /Declare it as hashCode\(\)/],
  [`${MAPPER} { protected void map(LongWritable k, Text v, Context c) { map(v); } void map(Text v) {} }`, /^$/],
  ['extends Text { String toString(int width) { return ""; } }', /^$/],
  [
    '{ void f(SequenceFile.Reader r, SortedMapWritable m) throws Exception { r.next(new Text(), m); } }',
    /may differ: .*pile up/,
  ],
  [
    '{ void f(SortedMapWritable m) throws Exception { g(m); } void g(Writable w) throws Exception { w.readFields(null); } }',
    /pile up/,
  ],
  ['{ void f(List<String> names) { List raw = names; raw.add(1); } }', /note: the items of this collection/],
  [
    '{ void f(Object o) { try { List<String> l = (List<String>) o; } catch (Exception e) {} } }',
    /may differ: the items/,
  ],
  ['{ int f(Text t) { return t.getBytes().length - t.getLength(); } }', /may differ: Hadoop's getBytes/],
  ['{ List<String> names = new ArrayList(); }', /^$/],
  ['{ void f(int n) { class L { static int made; int at = n; } new L(); } }', /may differ: this class's static fields/],
  ['{ void f(int n) { class L { static final int STEP = 2; int at = n + STEP; } new L(); } }', /^$/],
  ['{ enum E { A } Map<E, String> names = new HashMap<>(); }', /note: E is hashed by identity/],
];
let report: string[];

beforeAll(async () => {
  const header = 'import java.util.*; import org.apache.hadoop.io.*; import org.apache.hadoop.mapreduce.*;';
  write(root, { 'A.java': `${header} ${CASES.map(([code], i) => `class C${i} ${code}`).join('\n')}` });
  report = (await dualmr(['port', 'A.java', '--check', '--no-type-check', '--verbose'], root)).stdout.split('\n');
});

test.for(CASES.map(([code, expected], i) => ({ code, expected, line: i + 1 })))('$code', ({ expected, line }) => {
  expect(report.filter((each) => each.startsWith(`A.java:${line}:`)).join('\n')).toMatch(expected);
});

test('an index that is proven needs no check, nor a field that was tested an assertion', async () => {
  write(root, {
    'B.java': 'class B { String s; int f() { return s == null ? 0 : s.length(); } }',
  });
  const bounds = join(import.meta.dirname, 'fixtures/language/bounds');
  await dualmr(['port', bounds, '--out', 'bounds', '--no-type-check'], root);
  await dualmr(['port', 'B.java', '--out', '.', '--no-type-check'], root);
  const [safe] = /static safe.*?\n {2}\}/s.exec(readFileSync(join(root, 'bounds/Bounds.ts'), 'utf8'));
  expect(safe).not.toMatch(/\b(at|setAt)\(/);
  expect(readFileSync(join(root, 'B.ts'), 'utf8')).toContain('this.s.length');
});
