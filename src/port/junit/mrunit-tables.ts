import type { ClassTable, Row } from '../../java-source/tables.js';

const module = 'dualmr/testing';
const ONE_STAGE = 'KI, VI, KO, VO';
const TWO_STAGES = 'KI, VI, KM, VM, KO, VO';

/** MRUnit has most methods twice: as `withX`, which gives the driver back, and as `setX` or `addX`. */
type Setter = readonly [name: string, twin: 'set' | 'add' | undefined, parameters: string, template?: string];

function setterRows(self: string, [name, twin, parameters, template]: Setter): Row[] {
  const operands = parameters.replace(/<.*>/, '').split(',');
  const code = template ?? `$this.with${name}(${parameters && operands.map((_, i) => `$${i}`).join(', ')})`;
  const fluent = `${self} with${name}(${parameters}) => ${code}`;
  return twin ? [fluent, `void ${twin}${name}(${parameters}) => ${code}`] : [fluent];
}

/** The ways to hand over records, which are the input or the expected output. */
function records(one: string, all: string, key: string, value: string): Setter[] {
  const pair = `Pair<${key}, ${value}>`;
  return [
    [one, 'add', `${key}, ${value}`],
    [one, 'add', pair, `$this.with${all}(@JavaPair.toAll([$0]))`],
    [all, 'add', `List<${pair}>`, `$this.with${all}(@JavaPair.toAll($0))`],
  ];
}

function driver(api: string, name: string, variables: string, components: string[][], own: Setter[]): ClassTable {
  const self = `${name}<${variables}>`;
  const setters: Setter[] = [
    ...own,
    ...records('Output', 'AllOutput', 'KO', 'VO'),
    ['Counter', undefined, 'Enum<?>, long*'],
    ['Counter', undefined, 'String, String, long*'],
    ['Counters', 'set', `org.apache.hadoop.${api}.Counters`],
    ['StrictCounterChecking', undefined, ''],
    ['Configuration', 'set', 'Configuration'],
    ['MultiOutput', 'add', 'String, Object, Object'],
    ['PathOutput', undefined, 'Object, Object, String'],
    ...['CacheFile', 'CacheArchive'].flatMap((kind) => ['String', 'URI'].map((type): Setter => [kind, 'add', type])),
  ];
  const creators = [[], ...components].flatMap((parameters) => {
    const code = `new @${name}$T(${parameters.map((_, i) => `$${i}`).join(', ')}).withMRUnitRules()`;
    return [`new(${parameters}) => ${code}`, `static <${variables}> ${self} new${name}(${parameters}) => ${code}`];
  });
  return {
    java: `class org.apache.hadoop.mrunit.${api === 'mapred' ? '' : `${api}.`}${self}`,
    module,
    rows: [
      ...creators,
      ...setters.flatMap((setter) => setterRows(self, setter)),
      `void setInput(KI, ${name === 'ReduceDriver' ? 'List<VI>' : 'VI'}) => $this.clearInput().withInput($0, $1)`,
      'void clearInput()',
      'void resetOutput()',
      'Configuration getConfiguration()',
      `org.apache.hadoop.${api}.Counters getCounters()`,
      'void runTest() => await $this.runTest()',
      'void runTest(boolean) => await $this.runTest($0)',
      'List<Pair<KO, VO>>~ run() => @JavaPair.fromAll(await $this.run())',
    ],
  };
}

function driversOf(api: 'mapred' | 'mapreduce'): ClassTable[] {
  const mapper = (variables: string): string => `org.apache.hadoop.${api}.Mapper<${variables}>`;
  const reducer = (variables: string): string => `org.apache.hadoop.${api}.Reducer<${variables}>`;
  const mapInput: Setter[] = [
    ...records('Input', 'All', 'KI', 'VI'),
    ['MapInputPath', 'set', 'org.apache.hadoop.fs.Path'],
  ];
  const stages = [mapper('KI, VI, KM, VM'), reducer('KM, VM, KO, VO'), reducer('KM, VM, KM, VM')];
  return [
    driver(
      api,
      'MapDriver',
      ONE_STAGE,
      [[mapper(ONE_STAGE)]],
      [...mapInput, ['Mapper', 'set', mapper(ONE_STAGE)], ['InputKey', 'set', 'KI'], ['InputValue', 'set', 'VI']],
    ),
    driver(
      api,
      'ReduceDriver',
      ONE_STAGE,
      [[reducer(ONE_STAGE)]],
      [
        ...records('Input', 'All', 'KI', 'List<VI>'),
        ['Reducer', 'set', reducer(ONE_STAGE)],
        ['InputKey', 'set', 'KI'],
        ['InputValue', 'add', 'VI', '$this.withInputValues([$0])'],
        ['InputValues', 'add', 'List<VI>'],
      ],
    ),
    driver(
      api,
      'MapReduceDriver',
      TWO_STAGES,
      [stages.slice(0, 2), stages],
      [
        ...mapInput,
        ...['Mapper', 'Reducer', 'Combiner'].map((role, i): Setter => [role, 'set', stages[i]]),
        ...['Order', 'Grouping'].map((kind): Setter => [`Key${kind}Comparator`, 'set', 'RawComparator<KM>']),
      ],
    ),
  ];
}

/** MRUnit's drivers, for both APIs. */
export const mrunitTables: readonly ClassTable[] = [
  ...driversOf('mapred'),
  ...driversOf('mapreduce'),
  {
    java: 'class org.apache.hadoop.mrunit.types.Pair<S, T>',
    module,
    type: '@JavaPair<$0, $1>',
    value: '@JavaPair',
    rows: ['new(S, T)', 'S getFirst()', 'T getSecond()'],
  },
];
