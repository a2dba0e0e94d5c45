import { gzipSync } from 'node:zlib';
import { FileInputFormatCounter, IOException, Text } from 'dualmr';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { apis, newApi } from './support/apis.js';
import { damage, runs, utf16 } from './support/bytes.js';

const cutAt = (size) => ({ 'fs.local.block.size': size });
const rowsOf = (api, file, properties, name = 'data.csv') =>
  api.readSplits('CsvInputFormat', { [name]: file }, properties).flatMap((records) => records.map(([, row]) => row));
const quoted = (field) => `"${field.replaceAll('"', '""')}"`;
const field = fc.string({ unit: fc.constantFrom('a', 'é', '"', ',', '\n', '\r\n', ' ', '",', ',"'), maxLength: 4 });

const FRUIT = [
  { name: 'fig', note: 'ripe, "soft"\nand sweet', price: '1.5' },
  { name: 'pear', note: '', price: '2' },
];
const CLEAN = 'name,note,price\nfig,"ripe, ""soft""\nand sweet",1.5\npear,,2\n';
const SEMICOLONS = 'name;note;price\r\nfig;"ripe, ""soft""\nand sweet";1.5\r\npear;;2\r\n';

describe.each(apis)('$name API', (api) => {
  test('any split size gives the rows that were written', () => {
    const table = fc.array(fc.tuple(field, field), { maxLength: 60, size: 'max' });
    const property = fc.property(
      table,
      fc.constantFrom('\n', '\r\n', '\r'),
      fc.integer({ min: 3, max: 400 }),
      (rows, end, size) => {
        const lines = rows.map(([a, b]) => `${quoted(a)},${/^[aé][aé" ]*$/.test(b) ? b : quoted(b)}`);
        expect(rowsOf(api, ['x,y', ...lines].join(end), cutAt(size))).toEqual(rows.map(([x, y]) => ({ x, y })));
      },
    );
    fc.assert(property, runs(100));
  });

  test('a quoted field that looks like many rows stays one, wherever a split starts', () => {
    const inner = 'a,b\n'.repeat(3000);
    const file = `x,y\n${'c,d\n'.repeat(2000)}"${inner}",e\n${'f,g\n'.repeat(2000)}`;
    const rows = rowsOf(api, file, { ...cutAt(1999), 'dualmr.csv.row.maxlength': 13_000 });
    expect([rows.length, rows[2000]]).toEqual([4001, { x: inner, y: 'e' }]);
  });

  test('a job reads rows and writes them again', async () => {
    const job = await api.run({ 'fruit.csv': `Fruit;;\r\n;;\r\n${SEMICOLONS}` }, (job) => {
      api.setInput(job, api.lib.CsvInputFormat);
      api.setOutput(job, api.lib.CsvOutputFormat);
      job.setMapperClass(api.mapper((_offset, row, { emit }) => emit(row, null)));
    });
    expect(job.files[`${api.part(0)}.csv`]).toBe(CLEAN);
    expect(job.counter('dualmr.Dropped', 'CSV_TITLE_ROWS')).toBe(1);
    expect(job.counter(FileInputFormatCounter.BYTES_READ)).toBe(13 + SEMICOLONS.length);
  });

  test.each([
    [[{ a: 1 }, { a: 2, b: 3 }], /The header has no column b/],
    [[new Text('a')], /takes a plain object/],
  ])('output that does not fit is an error: %j', async (rows, message) => {
    const job = await api.run({ a: 'x' }, (job) => {
      api.setOutput(job, api.lib.CsvOutputFormat);
      job.setMapperClass(api.mapper((_offset, _line, { emit }) => rows.map((row) => emit(null, row))));
    });
    expect(job.failure).toMatch(message);
  });
});

test.each([
  ['semicolons', SEMICOLONS],
  ['tabs', SEMICOLONS.replaceAll(';', '\t')],
  ['UTF-16', utf16(SEMICOLONS.replaceAll(';', '\t'))],
  ['a byte order mark', `\ufeff${CLEAN}`],
  ["Excel's separator line", `sep=;\r\n${SEMICOLONS}`],
  ['empty rows', `\n,,\n${CLEAN.replace('pear', ',,\n \npear')},,\n\n`],
  ['a title', `Fruit\nPrices in May\n\n${CLEAN}`],
  ['a title in a cell', `"Fruit, May";;\r\n${SEMICOLONS}`],
  ['empty columns at the right', SEMICOLONS.replaceAll('\r\n', ';;\r\n')],
  ['spaces after the separators', SEMICOLONS.replaceAll(';', '; ')],
  ['no last line break', CLEAN.trim()],
])('a file with %s gives the same rows', (_name, file) => {
  for (const size of [7, 1000]) expect(rowsOf(newApi, file, cutAt(size))).toEqual(FRUIT);
});

test.each([
  [
    'decimal commas',
    'item;price\nfig;1,5\npear;2,5\n',
    [
      { item: 'fig', price: '1,5' },
      { item: 'pear', price: '2,5' },
    ],
  ],
  [
    'a comma in every line',
    'Fruit, May;;\nitem;price, net;unit\nfig;1,5;kg\n',
    [{ item: 'fig', 'price, net': '1,5', unit: 'kg' }],
  ],
  ['one column', 'tag\na\nb;c\nd\ne\n""\n', ['a', 'b;c', 'd', 'e', ''].map((tag) => ({ tag }))],
  ['an index column', ',n\n0,5" disk\n', [{ '': '0', n: '5" disk' }]],
  ['a column that objects have too', '__proto__,b\n1,2\n', [JSON.parse('{"__proto__":"1","b":"2"}')]],
  ['only a header', 'a,b\n', []],
  ['nothing', '', []],
])('a file with %s', (_name, file, rows) => {
  expect(rowsOf(newApi, file)).toEqual(rows);
});

test.each([
  [';', 'x,y,z\nq,r,s\nt,u,v', 80],
  ['\t', 'Dear Ann,\nhello, you\nbye, now', 80],
  [',', 'a|b\nc|d\ne|f', 80],
  [',', 'a\tb\n'.repeat(300), 2],
])('a table inside quoted fields does not decide the separator %j', (separator, body, count) => {
  const rows = Array.from({ length: count }, (_, id) => ({ id: `n${id}`, body }));
  const table = ['id;body', ...rows.map(({ id }) => `${id};${quoted(body)}`)].join('\r\n');
  for (const title of ['', 'Letters;\r\n'])
    expect(rowsOf(newApi, (title + table).replaceAll(';', separator))).toEqual(rows);
});

test('compressed input, and settings in place of what a file cannot show', () => {
  expect(rowsOf(newApi, gzipSync(CLEAN), cutAt(10), 'data.csv.gz')).toEqual(FRUIT);
  const settings = { 'dualmr.csv.separator': ':', 'dualmr.csv.skip.lines': 1, 'dualmr.csv.columns': 'a,b' };
  expect(rowsOf(newApi, '"junk\n1:2,3\n', settings)).toEqual([{ a: '1', b: '2,3' }]);
});

test.each(
  [
    ['a,b\n1,2\n3\n', /row in line 3 of \S+data.csv has 1 field, but there are 2 columns/],
    ['a,b\n1,2,3\n', /has 3 fields/],
    ['a,b\n1,"2\n', /line 2 .* never closed/],
    ['a,b\n"1"x,2\n', /text after a closing quote/],
    [`a,b\n1,"${'x\n'.repeat(3 << 20)}`, /not closed within 4194304 bytes/],
    ['a,a\n1,2\n', /two columns are named "a"/],
    ['Printed,today,,x\nname,b,c,d\n', /column 3 has no name.*dualmr.csv.skip.lines/],
    ['a,b;c\n1,2;3\n', /both "," and ";" could be its separator/],
    ['tags\na;b\nc;d\n', /line 1 could be its header, or a title above the header in line 2/],
    ['name\nDoe, Jane\nRoe, Al\n', /line 1 could be its header/],
    ['id;tags;n\n1;a,b;x\n2;c,d;y\n3;e,f;z\n4;g,h\n5;i,j\n', /both "," and ";" could be its separator/],
    ['name,\nfig,1\npear,2\n', /line 1 could be its header/],
    ['Fruit, May\n\nname,price\nfig,1\n', /line 1 could be its header, or a title above the header in line 3/],
    [Buffer.from('caf\xe9,b\n1,2\n', 'latin1'), /not UTF-8/],
  ].map(([file, message]) => ({ file, message })),
)('refused: $message', ({ file, message }) => {
  expect(() => rowsOf(newApi, file)).toThrow(message);
});

test('a damaged file gives the same rows at every split size, or an error at each', () => {
  const intact = Buffer.from(`name,note,price\n${CLEAN.slice(16).repeat(30)}`);
  const outcome = (file, size) => {
    try {
      return rowsOf(newApi, file, { ...cutAt(size), 'dualmr.csv.row.maxlength': 300 });
    } catch (error) {
      expect(error).toBeInstanceOf(IOException);
      return 'refused';
    }
  };
  const property = fc.property(damage, fc.integer({ min: 20, max: 600 }), (spoil, size) => {
    const file = spoil(intact).map((byte) =>
      (byte < 0x20 && byte !== 10) || byte > 0x7e ? '"\n,'.charCodeAt(byte % 3) : byte,
    );
    expect(outcome(file, size)).toEqual(outcome(file, 10_000));
  });
  fc.assert(property, runs(150));
});
