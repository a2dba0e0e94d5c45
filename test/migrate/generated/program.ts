// Builds old-API programs that can observe the differences between the APIs.
// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the strings are source code
import { Draft } from './choices.js';

const IMPORTS = `import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { Configuration, type DataInput, type DataOutput, LongWritable, Path, TaskCounter, Text, WritableComparator } from 'dualmr';
import { ChainMapper, FileInputFormat, FileOutputFormat, type FileSplit, IdentityReducer, JobClient, JobConf, MapReduceBase, NullOutputFormat, type OutputCollector, type Reporter, type ValueIterator } from 'dualmr/mapred';`;

const EXACT = 'a.user.compareTo(b.user) || a.time - b.time';

function order(draft) {
  const body = draft.pick({
    exact: EXACT,
    'by user': 'a.user.compareTo(b.user)',
    'any case': '`${a.user}`.toLowerCase().localeCompare(`${b.user}`.toLowerCase())',
    buckets: 'a.user.compareTo(b.user) || Math.floor(a.time / 50) - Math.floor(b.time / 50)',
    tolerance: 'a.user.compareTo(b.user) || (Math.abs(a.time - b.time) <= 30 ? 0 : a.time - b.time)',
    'cut difference': 'a.user.compareTo(b.user) || ((a.time - b.time) / 30) | 0',
    prefix: '(`${b.user}`.startsWith(`${a.user}`) ? 0 : a.user.compareTo(b.user))',
    'one exception': 'a.user.compareTo(b.user) || (a.user.getLength() === 3 ? 0 : a.time - b.time)',
  });
  return draft.hide({ a: 'Visit', b: 'Visit' }, body);
}

/** The key's class, any comparator, and the statement that has the job use that. */
function grouping(draft) {
  const comparator = (more = '') =>
    draft.exported(
      'Order',
      'WritableComparator<Visit>',
      `compare(a: Visit, b: Visit): number { return ${order(draft)}; }\n${more}`,
    );
  const groupBy = () => draft.choice('setOutputValueGroupingComparator', 'mapred.output.value.groupfn.class', 'Order');
  const bytes = `compareRaw(a: Uint8Array, s1: number, l1: number, b: Uint8Array, s2: number, l2: number): number {
    return WritableComparator.compareBytes(a, s1, l1, b, s2, l2);
  }`;
  const {
    natural = EXACT,
    classes = '',
    setup = '',
  } = draft.pick({
    compareTo: () => ({ natural: order(draft) }),
    grouping: () => ({ classes: comparator(), setup: groupBy() }),
    'two methods': () => ({ classes: comparator(bytes), setup: groupBy() }),
    sorting: () => ({
      classes: comparator(),
      setup: draft.choice('setOutputKeyComparatorClass', 'mapred.output.key.comparator.class', 'Order'),
    }),
    defined: () => ({ classes: `${comparator()}\nWritableComparator.define(Visit, new Order());` }),
    combining: () => ({
      classes: `${comparator()}
export class Join extends MapReduceBase {
  reduce(key: Visit, values: ValueIterator<Text>, output: OutputCollector<Visit, Text>): void {
    const all = [...values].join('+');
    output.collect(key, new Text(all));
  }
}`,
      setup: `conf.setCombinerClass(Join);\n${draft.choice('setCombinerKeyGroupingComparator', 'mapreduce.job.combiner.group.comparator.class', 'Order')}`,
    }),
  });
  const key = draft.exported(
    'Visit',
    '',
    `user = new Text();
  time = 0;
  write(output: DataOutput): void { this.user.write(output); output.writeInt(this.time); }
  readFields(input: DataInput): void { this.user.readFields(input); this.time = input.readInt(); }
  compareTo(b: Visit): number { const a: Visit = this; return ${natural}; }
  hashCode(): number { return 0; }
  later(): void { this.time += 1000; }
  toString(): string { return \`\${this.user}@\${this.time}\`; }`,
  );
  return { classes: `${key}\n${classes}`, setup };
}

function reducer(draft) {
  const shown = () => draft.hide({ key: 'Visit' }, '`${key}`');
  const all = "const all = [...values].join(',');";
  const emit = (key) => `output.collect(new Text(${key}), new Text(all));`;
  const cls = (body, members = '', key = 'key') => ({
    classes: draft.exported(
      'Fold',
      'MapReduceBase',
      `${members}
  reduce(${key}: Visit, values: ValueIterator<Text>, output: OutputCollector<Text, Text>): void {\n${body}\n}`,
    ),
    setup: draft.choice('setReducerClass', 'mapred.reducer.class', 'Fold'),
  });
  return draft.pick({
    'default reducer': { classes: '', setup: '' },
    identity: () => ({
      classes: '',
      setup: draft.choice('setReducerClass', 'mapred.reducer.class', 'IdentityReducer'),
    }),
    'key before': () => cls(`const name = ${shown()};\n${all}\n${emit('name')}`),
    'key after': () => cls(`${all}\n${emit(shown())}`),
    'part of key': () => cls(`const user = ${draft.hide({ key: 'Visit' }, 'key.user')};\n${all}\n${emit('`${user}`')}`),
    'key in closure': () =>
      cls(`const name = ${draft.hide({ key: 'Visit' }, '(() => `${key}`)')};\n${all}\n${emit('name()')}`),
    'key in pattern': () => cls(`${all}\n${emit('`${user} ${time}`')}`, '', '{ user, time }'),
    'key changed': () => cls(`${draft.hide({ key: 'Visit' }, 'key.later()')};\n${all}\n${emit(shown())}`),
    'key kept': () =>
      cls(`const name = this.seen.join();\nthis.seen.push(key);\n${all}\n${emit('name')}`, 'seen: Visit[] = [];'),
    'key in field': () =>
      cls(`const name = \`\${this.last}\`;\nthis.last = key;\n${all}\n${emit('name')}`, 'last?: Visit;'),
    'first value': () => cls(`const all = \`\${values.next()}\`;\n${emit(shown())}`),
    'two loops': () =>
      cls(
        `let all = '';\nwhile (values.hasNext()) all += values.next();\nwhile (values.hasNext()) all += \`!\${values.next()}\`;\n${emit(shown())}`,
      ),
  });
}

/** What a mapper adds to each value, with the members that this takes. */
function tag(draft) {
  const configured = (read) => ({
    value: 'this.tag',
    members: `tag = '';\nconfigure(job: JobConf): void { this.tag = \`\${${read}}\`.split('/').pop() ?? ''; }`,
  });
  const read = (property) =>
    draft.hide(
      { job: draft.pick({ JobConf: 'JobConf', Configuration: 'Configuration' }) },
      `job.get(${draft.text(property)})`,
    );
  return draft.pick({
    untagged: { value: "''" },
    plain: { value: "''" },
    'input file': () => configured(read('map.input.file')),
    'input start': () => configured(read('mapreduce.map.input.start')),
    'work folder': () => configured(`\`\${${read('mapred.work.output.dir')}}\`.includes('_temporary')`),
    'all properties': () => configured("new Map(job).get('mapreduce.map.input.length')"),
    expanded: () => ({ ...configured("job.get('source')"), setup: "conf.set('source', '${map.input.file}');" }),
    'saved JobConf': () => ({
      value: `this.job.get(${draft.text('map.input.length')})`,
      members: 'job!: JobConf;\nconfigure(job: JobConf): void { this.job = job; }',
    }),
    split: () => ({
      value: draft.hide({ reporter: 'Reporter' }, '(reporter.getInputSplit() as FileSplit).getStart()'),
    }),
    offset: { value: 'offset.get()' },
    numbered: () => ({
      value: `${draft.declare('next', (name) => `const ${name} = (seen: number[]) => seen.push(0);`)}(this.seen)`,
      members: 'seen: number[] = [];',
    }),
    'emits at close': {
      value: '(this.output = output) && ""',
      members:
        "output?: OutputCollector<Visit, Text>;\nclose(): void { this.output?.collect(new Visit(), new Text('end')); }",
    },
  });
}

function mapper(draft) {
  const { value, members = '', setup = '' } = tag(draft);
  const parse = draft.exported(
    'Parse',
    'MapReduceBase',
    `${members}
  map(offset: LongWritable, line: Text, output: OutputCollector<Visit, Text>, reporter: Reporter): void {
    const [user, time] = \`\${line}\`.split(' ');
    const key = new Visit();
    key.user.set(user);
    key.time = Number(time);
    const text = new Text(\`\${time}:\${${value}}\`);
    ${draft.hide({ output: 'OutputCollector<Visit, Text>', key: 'Visit', text: 'Text' }, 'output.collect(key, text)')};
  }`,
  );
  if (!draft.chance(0.15)) return { classes: parse, setup: `${setup}\nconf.setMapperClass(Parse);` };
  const stage = (name, body) =>
    draft.exported(
      name,
      'MapReduceBase',
      `last?: Text;\nmap(offset: LongWritable, line: Text, output: OutputCollector<LongWritable, Text>): void {\n${body}\n}`,
    );
  const first = draft.pick({
    twice: 'output.collect(offset, line); output.collect(offset, line);',
    once: 'output.collect(offset, line);',
    reused: 'this.last ??= new Text(); this.last.set(line); output.collect(offset, this.last);',
    fresh: 'output.collect(new LongWritable(offset.get()), new Text(`${line}`));',
  });
  const second = draft.pick({
    changes: () => `${draft.hide({ line: 'Text' }, 'line.set(`${line}0`)')}; output.collect(offset, line);`,
    keeps: 'output.collect(offset, this.last ?? line); this.last = line;',
    passes: 'output.collect(offset, line);',
  });
  const byValue = draft.pick({
    'by reference': 'false',
    'by flag': () => draft.declare('COPY', (name) => `const ${name} = false;`),
    'by value': 'true',
  });
  return {
    classes: [parse, stage('First', first), stage('Second', second)].join('\n'),
    setup: `${setup}
ChainMapper.addMapper(conf, First, LongWritable, Text, LongWritable, Text, ${byValue}, null);
ChainMapper.addMapper(conf, Second, LongWritable, Text, LongWritable, Text, true, null);
ChainMapper.addMapper(conf, Parse, LongWritable, Text, Visit, Text, true, null);`,
  };
}

function tuning(draft) {
  return draft.pick({
    untuned: '',
    'two reducers': 'conf.setNumReduceTasks(2);',
    'map only': () => draft.setting('mapred.reduce.tasks', '0'),
    'map count': () => `${draft.hide({ conf: 'JobConf' }, 'conf.setNumMapTasks(5)')};`,
    'map count by name': () => draft.setting('mapred.map.tasks', '4'),
    'split size': () => draft.setting('mapred.max.split.size', '25'),
    'base name': () => draft.setting('mapreduce.output.basename', 'result'),
    'line length': () => draft.setting('mapred.linerecordreader.maxlength', '20'),
  });
}

/** What the driver does once the job is done. */
function sequel(draft) {
  const note = (text) => `writeFileSync(\`\${output}/note\`, \`\${${text}}\`);`;
  const listed = (names) => note(draft.hide({ folder: 'string' }, names));
  return draft.pick({
    nothing: '',
    'opens part': () =>
      note(draft.hide({ folder: 'string' }, `readFileSync(\`\${folder}/\${${draft.text('part-00000')}}\`, 'utf8')`)),
    'quotes part': () =>
      `const part = ${draft.text('part-00000')};\n${note("part + readFileSync(`${folder}/${part}`, 'utf8')")}`,
    'globs parts': () =>
      listed("new Path(folder).getFileSystem(new Configuration()).globStatus(new Path(folder, 'p*t-0*'))?.length"),
    'lists parts': () => listed('readdirSync(folder).sort()'),
    'lists statuses': () =>
      listed(
        'new Path(folder).getFileSystem(new Configuration()).listStatus(new Path(folder)).map((file) => file.getPath().getName()).sort()',
      ),
    'counts values': () =>
      note(`running.getCounters().getCounter(${draft.hide({}, 'TaskCounter.REDUCE_INPUT_RECORDS')})`),
    'runs again': 'FileOutputFormat.setOutputPath(conf, new Path(`${output}/again`));\nawait JobClient.runJob(conf);',
    'writes nothing': `const idle = new JobConf();
idle.setOutputFormat(NullOutputFormat);
FileInputFormat.setInputPaths(idle, input);
FileOutputFormat.setOutputPath(idle, new Path(\`\${output}/idle\`));
await JobClient.runJob(idle);`,
    'feeds job': () => {
      const file = draft.pick({
        asked: () =>
          draft.hide({ reporter: 'Reporter' }, '(reporter.getInputSplit() as FileSplit).getPath().getName()'),
        read: () => `this.job.get(${draft.text('map.input.file')}, '').split('/').pop()`,
      });
      const cls = draft.declare(
        'Label',
        (name) => `export class ${name} extends MapReduceBase {
  job!: JobConf;
  configure(job: JobConf): void { this.job = job; }
  map(offset: LongWritable, line: Text, output: OutputCollector<LongWritable, Text>, reporter: Reporter): void {
    output.collect(offset, new Text(\`\${${file}}\`));
  }
}`,
      );
      return `const next = new JobConf();
next.setMapperClass(${cls});
FileInputFormat.setInputPaths(next, ${draft.hide({ folder: 'string' }, 'folder.slice(0)')});
FileOutputFormat.setOutputPath(next, new Path(\`\${output}/next\`));
await JobClient.runJob(next);`;
    },
  });
}

function driver(draft, settings) {
  const setup = `conf.setMapOutputKeyClass(Visit);
conf.setMapOutputValueClass(Text);
FileInputFormat.setInputPaths(conf, input);
FileOutputFormat.setOutputPath(conf, new Path(folder));
${settings}`;
  const factory = (type, first = '') =>
    draft.declare(
      'make',
      (name) =>
        `function ${name}(input: string, folder: string): ${type} {\n${first}const conf = new JobConf();\n${setup}\nreturn conf;\n}`,
    );
  const creation = draft.pick({
    'in main': `const conf = new JobConf();\n${setup}`,
    factory: () => `const conf = ${factory('JobConf')}(input, folder);`,
    nullable: () =>
      `const conf = ${factory('JobConf | null', 'if (!input) return null;\n')}(input, folder);\nif (!conf) return;`,
    copied: () => `const conf = new JobConf(${factory('JobConf')}(input, folder));`,
    subclass: () =>
      `const conf = new ${draft.declare('Conf', (name) => `class ${name} extends JobConf {\nconstructor(input: string, folder: string) {\nsuper();\nconst conf = this;\n${setup}\n}\n}`)}(input, folder);`,
  });
  const submission = draft.pick({
    runJob: 'const running = await JobClient.runJob(conf);',
    'run by helper': () => `const running = await ${draft.hide({ conf: 'JobConf' }, 'JobClient.runJob(conf)')};`,
    client:
      'const client = new JobClient(conf);\nconst running = client.submitJob(conf);\nawait running.waitForCompletion();',
  });
  return `export async function main([input, output]: string[]): Promise<void> {
const folder = \`\${output}/first\`;
${creation}
${submission}
${sequel(draft)}
}`;
}

/** The text of a program, and the names of the choices that made it. */
export function generate(seed) {
  const draft = new Draft(seed);
  const parts = [grouping(draft), mapper(draft), reducer(draft)];
  const main = driver(draft, [...parts.map(({ setup }) => setup), tuning(draft)].join('\n'));
  const text = [IMPORTS, ...draft.declarations, ...parts.map(({ classes }) => classes), main].join('\n\n');
  return { text: `${text}\n`, traits: draft.traits };
}
