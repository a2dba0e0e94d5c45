import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BytesWritable, Configuration, IntWritable, MapWritable, Text } from 'dualmr';
import { ArrayList, HashMap } from 'dualmr/java';
import { expect, test } from 'vitest';
import { dualmr, project, write } from './support.js';

const PARENTS = Object.entries({ Text, IntWritable, BytesWritable, MapWritable, Configuration, ArrayList, HashMap });

test("a field is renamed if it has the name of a private one of the library's class", async () => {
  const folder = project();
  const heirs = PARENTS.map(([name, cls]) => ({ name, fields: Object.keys(new cls()) }));
  const classes = heirs.map(
    ({ name, fields }) => `class My${name} extends ${name} { ${fields.map((field) => `int ${field} = 7;`).join(' ')} }`,
  );
  const imports = 'import java.util.*; import org.apache.hadoop.conf.*; import org.apache.hadoop.io.*;';
  write(folder, { 'Heirs.java': [imports, ...classes].join('\n') });
  await dualmr(['port', 'Heirs.java', '--out', 'out', '--no-type-check'], folder);
  const ported = readFileSync(join(folder, 'out/Heirs.ts'), 'utf8');
  const declared = Array.from(ported.matchAll(/(\w+)(?:: number)? = 7;/g), ([, field]) => field);
  expect(declared).toContain('_bytes');
  expect(declared).toEqual(heirs.flatMap(({ fields }) => fields.map((field) => `_${field}`)));
});
