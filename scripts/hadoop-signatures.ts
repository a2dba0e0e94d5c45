/** Writes assets/hadoop-signatures.txt from Hadoop's jars: what `migrate` knows of Hadoop's classes without a JDK. */
import { readdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import AdmZip from 'adm-zip';
import { COUNTERPARTS, HADOOP, OTHER_CLASSES } from '../src/migrate/java/api/counterparts.js';
import { hadoopClasspath, run } from './hadoop/index.js';

/** Classes here are listed by name, so that a wildcard import can be resolved. */
const LISTED =
  /^org\.apache\.hadoop\.(mapred(\.(lib|join|jobcontrol|pipes)\b.*)?|mapreduce(\.(lib|task|counters)\b.*)?|conf|fs|io(\.compress)?|util|filecache)\.[A-Z]\w*(\$[A-Z]\w*)*$/;

/** Besides the two APIs, these have their members listed. */
const DETAILED =
  /\.(conf\.Configured|io\.\w*(Writable|Comparable|Comparator|Text)(\.Comparator)?|util\.(Tool|ToolRunner|Progressable|GenericOptionsParser)|filecache\.DistributedCache|mapred\.(MapReduceBase|JobConfigurable|MapRunner|SkipBadRecords|lib\.FieldSelectionMapReduce))$/;

interface Listing {
  name: string;
  header: string;
  rows: string[];
}

function parse(text: string): Listing {
  const [first, ...members] = text
    .replaceAll('$', '.')
    .split('\n')
    .filter((line) => !line.startsWith('Compiled from') && line !== '');
  const header = first.replace(/^((public|protected|final|abstract|static) )*| \{$/g, '');
  const name = header.split(/[ <]/)[1];
  const rows = members.map((line) =>
    line
      .replace(/^\s*(public|protected) |\b(final|abstract|synchronized|native|default|volatile) |;$/g, '')
      .replace(`${name}(`, 'new('),
  );
  // A bridge method repeats the parameters of the one that it stands for, which javap prints first.
  const signature = (row: string): string => row.replace(/^.*?(\w+\(.*?\)).*$/, '$1');
  const isFirst = (row: string, i: number): boolean =>
    rows.findIndex((each) => signature(each) === signature(row)) === i;
  return { name, header, rows: rows.filter(isFirst).filter((row) => !row.includes('{}')) };
}

const folder = dirname((await hadoopClasspath())[0]);
const jar = join(folder, readdirSync(folder).find((name) => name.startsWith('hadoop-client-api')) as string);
const names = new AdmZip(jar)
  .getEntries()
  .map(({ entryName }) => entryName.replace(/\.class$/, '').replaceAll('/', '.'))
  .filter((name) => LISTED.test(name))
  .sort();
const { stdout } = await run('javap', ['-protected', '-constants', '-cp', jar, ...names]);
const listings = stdout
  .split(/^\}$/m)
  .filter((text) => /^public /m.test(text))
  .map(parse);

const detailed = new Set([...[...COUNTERPARTS].flat(), ...OTHER_CLASSES]);
for (const { name } of listings) if (DETAILED.test(name)) detailed.add(name);
for (const name of detailed) {
  const header = listings.find((each) => each.name === name)?.header.replace(/<.*?>+/g, '') ?? '';
  for (const parent of header.match(/[\w.]+/g) ?? []) if (parent.startsWith(HADOOP)) detailed.add(parent);
}
const lines = listings.flatMap(({ name, header, rows }) => [
  header,
  ...(detailed.has(name) ? rows.map((row) => `  ${row}`) : []),
]);
const text = lines.join('\n').replaceAll(HADOOP, '.').replaceAll('java.lang.', '');
writeFileSync(new URL('../assets/hadoop-signatures.txt', import.meta.url), `${text}\n`);
