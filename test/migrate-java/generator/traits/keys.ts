import { Scope } from '../indirections.js';
import type { Job, Part, Trait } from '../job.js';
import type { Source } from '../source.js';

/** Which key comes first in a group is certain only with one map task, and Hadoop's hash would part the groups. */
const claims: Part[] = ['keys', 'input', 'reducer', 'partitions'];

const WORD_AND_NUMBER = 'new Text(word + "#" + number)';
const BY_WORD = 'a.split("#")[0].compareTo(b.split("#")[0])';

/** Declares a key of a word and a number, whose `compareTo` returns `comparison` of `this` and `other`. */
function entryKey(source: Source, comparison: string): string {
  const type = source.declare('EntryKey', undefined, 'WritableComparable<Object>');
  const home = source.chance(0.4) ? type.baseClass() : type;
  home.add(
    'String word = "";\nint number;',
    'public void write(DataOutput out) throws IOException {\nout.writeUTF(word);\nout.writeInt(number);\n}',
    'public void readFields(DataInput in) throws IOException {\nword = in.readUTF();\nnumber = in.readInt();\n}',
    `public int compareTo(Object object) {\n${home.name} other = (${home.name}) object;\nreturn ${comparison};\n}`,
    'String nextTicket() {\nreturn word + "/" + number++;\n}',
    'void shout() {\nword = word.toUpperCase(Locale.ROOT);\n}',
    '@Override\npublic String toString() {\nreturn word + "#" + number;\n}',
  );
  type.add(`static ${type.name} of(String word, int number) {
    ${type.name} key = new ${type.name}();\nkey.word = word;\nkey.number = number;\nreturn key;
  }`);
  return type.name;
}

/** Declares a comparator of Text keys that returns `comparison` of the strings `a` and `b`. */
function comparator(source: Source, comparison: string, overrides?: 'objects' | 'bytes'): string {
  const type = source.declare('KeyComparator', overrides ? 'Text.Comparator' : 'WritableComparator');
  const base = source.chance(0.4) ? type.baseClass() : undefined;
  const home = base ?? type;
  if (!overrides) home.add(`public ${home.name}() {\nsuper(Text.class, true);\n}`);
  const result = source.oneOf(
    () => comparison,
    () => {
      const method = source.fresh('order');
      source.utilities().add(`static int ${method}(String a, String b) {\nreturn ${comparison};\n}`);
      return `${source.utilities().name}.${method}(a, b)`;
    },
  );
  const head =
    overrides === 'bytes'
      ? `byte[] x, int xStart, int xLength, byte[] y, int yStart, int yLength) {
        String a = new String(x, xStart + 1, xLength - 1), b = new String(y, yStart + 1, yLength - 1);`
      : `WritableComparable x, WritableComparable y) {\nString a = x.toString(), b = y.toString();`;
  home.add(`@Override\npublic int compare(${head}\nreturn ${result};\n}`);
  return type.name;
}

function groupBy(job: Job, type: string): void {
  job.input = 'all/a.txt';
  job.register('setOutputValueGroupingComparator', type, 'RawComparator');
}

/** Makes the output show the key once the values have moved on. */
function readKeyLate(job: Job): void {
  const noting = (): string => job.reducer.noting(`${job.key.type} key`, (key) => key);
  job.input = 'all/a.txt';
  job.source.oneOf<unknown>(
    () => job.eachValue.push(noting()),
    () => job.afterValues.push(noting()),
    () => {
      const kept = job.reducer.field('Object', 'group');
      job.reducer.call.push(`${kept} = key;`);
      job.afterValues.push(`note.append(${kept});`);
    },
    () => {
      job.reduceSide = job.source.random.pick(['', 'conf.setReducerClass(IdentityReducer.class);']);
    },
  );
}

/** What a reducer sees of its key, and where groups end. */
export const keyTraits: Record<string, Trait> = {
  'lossy compareTo': {
    claims,
    keyType: (source) =>
      entryKey(
        source,
        source.random.pick([
          'word.compareTo(other.word)',
          'word.compareToIgnoreCase(other.word)',
          'number / 4 - other.number / 4',
          'word.length() != other.word.length() ? word.length() - other.word.length() : number % 2 - other.number % 2',
        ]),
      ),
    apply(job) {
      job.key.make = `${job.key.type}.of(word, number)`;
      readKeyLate(job);
    },
  },
  'lossy sort comparator': {
    claims,
    apply(job) {
      const type = comparator(
        job.source,
        job.source.random.pick(['a.compareToIgnoreCase(b)', 'a.length() - b.length()']),
      );
      job.register('setOutputKeyComparatorClass', type, 'RawComparator', 'mapred.output.key.comparator.class');
      readKeyLate(job);
    },
  },
  'secondary sort': {
    claims,
    apply(job) {
      job.key.make = WORD_AND_NUMBER;
      groupBy(job, comparator(job.source, BY_WORD));
      readKeyLate(job);
    },
  },
  'combiner grouping': {
    claims,
    apply(job) {
      const combiner = job.source.declare('CountCombiner', 'MapReduceBase', 'Reducer<Text, Text, Text, Text>');
      const emit = new Scope(job.source, combiner, 'throws IOException').through(
        'Text key',
        (key) => `output.collect(${key}, total);`,
        ['OutputCollector<Text, Text> output', 'Text total'],
      );
      combiner.add(`public void reduce(Text key, Iterator<Text> values, OutputCollector<Text, Text> output,
        Reporter reporter) throws IOException {
        int length = 0;
        while (values.hasNext()) length += values.next().getLength();
        Text total = new Text(String.valueOf(length));
        ${emit}
      }`);
      job.input = 'all/a.txt';
      job.key.make = WORD_AND_NUMBER;
      job.register('setCombinerClass', combiner.name, 'Reducer');
      job.register('setCombinerKeyGroupingComparator', comparator(job.source, BY_WORD), 'RawComparator');
    },
  },
  KeyFieldBasedComparator: {
    claims,
    apply(job) {
      job.key.make = 'new Text(word + "\\t" + number)';
      const options = job.source.random.pick(['-k1,1', '-k1,1r', '-k1.1,1.2', '-k2.1,2.1n']);
      job.source.oneOf(
        () => job.configure((conf) => `${conf}.setKeyFieldComparatorOptions("${options}");`),
        () => {
          job.register('setOutputKeyComparatorClass', 'KeyFieldBasedComparator', 'RawComparator');
          job.set('mapred.text.key.comparator.options', options);
        },
      );
      readKeyLate(job);
    },
  },
  'key changed by the reducer': {
    claims,
    apply(job) {
      const change = job.source.random.pick([
        (key: string) => `${key}.set(${key} + "!");`,
        (key: string) => `${key}.append(new byte[] { '*' }, 0, 1);`,
        (key: string) => `${key}.getBytes()[0] = 'X';`,
        (key: string) => `${key}.clear();`,
      ]);
      job.input = 'all/a.txt';
      job.source.random.pick([job.reducer.call, job.eachValue]).push(job.reducer.running.through('Text key', change));
      job.afterValues.push('note.append(key);');
    },
  },
  'key changed by its own method': {
    claims,
    keyType: (source) =>
      entryKey(source, 'word.equals(other.word) ? number - other.number : word.compareTo(other.word)'),
    apply(job) {
      const key = `${job.key.type} key` as const;
      job.input = 'all/a.txt';
      job.key.make = `${job.key.type}.of(word, 0)`;
      job.source.oneOf(
        () => job.eachValue.push(job.reducer.noting(key, (name) => `${name}.nextTicket()`)),
        () => job.reducer.call.push(job.reducer.running.through(key, (name) => `${name}.shout();`)),
      );
    },
  },
  'keys kept across calls': {
    claims: ['keys', 'reducer'],
    apply({ reducer, source }) {
      source.oneOf(
        () => {
          const kept = reducer.field('List<Text>', 'keys', 'new ArrayList<Text>()');
          const keep = reducer.running.through('Text key', (key) => `${kept}.add(${key});`, [`List<Text> ${kept}`]);
          return reducer.call.push(keep, `note.append(${kept});`);
        },
        () => {
          const previous = reducer.field('Text', 'previous');
          const keep = source.random.pick([
            'key',
            'Collections.singletonList(key).get(0)',
            'label.isEmpty() ? null : key',
          ]);
          return reducer.call.push(`note.append(" after " + ${previous});`, `${previous} = ${keep};`);
        },
      );
    },
  },
  'grouping within a tolerance': {
    claims,
    apply(job) {
      const gap = 'Integer.parseInt(a) - Integer.parseInt(b)';
      job.key.make = 'new Text(String.valueOf(number))';
      groupBy(job, comparator(job.source, `Math.abs(${gap}) <= ${1 + job.source.random.below(3)} ? 0 : ${gap}`));
    },
  },
  'grouping by prefix': {
    claims,
    apply(job) {
      groupBy(job, comparator(job.source, 'a.startsWith(b) || b.startsWith(a) ? 0 : a.compareTo(b)'));
    },
  },
  'compare against raw compare': {
    claims,
    apply(job) {
      const type = comparator(job.source, BY_WORD, job.source.random.pick(['objects', 'bytes'] as const));
      job.input = 'all/a.txt';
      job.key.make = WORD_AND_NUMBER;
      if (job.source.chance(0.6)) groupBy(job, type);
      else job.register('setOutputKeyComparatorClass', type, 'RawComparator');
    },
  },
};
