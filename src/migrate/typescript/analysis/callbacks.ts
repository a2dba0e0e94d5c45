/** What a class is to a job. */
export type Role =
  | 'mapper'
  | 'reducer'
  | 'runner'
  | 'partitioner'
  | 'inputFormat'
  | 'reader'
  | 'outputFormat'
  | 'writer'
  | 'committer'
  | 'configurable';

/** The new API's types that can take the place of a JobConf, from the one that knows least. */
export type Holder = 'Configuration' | 'JobContext' | 'TaskAttemptContext' | 'Context' | 'MapContext' | 'Job';

/**
 * What becomes of a parameter. `same` stays. One of an old type merges into the context. The others are worked out
 * from the context, if the body uses them.
 */
export type Parameter =
  | 'same'
  | 'JobConf'
  | 'OutputCollector'
  | 'Reporter'
  | 'RecordReader'
  | 'ValueIterator'
  | 'fileSystem'
  | 'splitCount'
  | 'partName';

/** A method that the runtime calls, in both its shapes. */
export interface Callback {
  parameters: readonly Parameter[];
  /** Its name in the new API, if that differs. */
  becomes?: string;
  /** The type of the one parameter that replaces those which merge. */
  context: Holder;
  /** Whether that parameter comes first, rather than last. */
  contextFirst?: boolean;
}

const LIFE_CYCLE: Record<string, Callback> = {
  configure: { parameters: ['JobConf'], becomes: 'setup', context: 'Context' },
  close: { parameters: [], becomes: 'cleanup', context: 'Context' },
};

const CONFIGURABLE: Record<string, Callback> = {
  configure: { parameters: ['JobConf'], becomes: 'setConf', context: 'Configuration' },
};

export interface RoleFacts {
  /** The class that a component of this role extends in the new API. */
  base?: string;
  /** The method by which such a component is known. */
  mark: string;
  /** The JobConf methods that take such a class. */
  setters: readonly string[];
  callbacks: Record<string, Callback>;
}

export const ROLES: Record<Role, RoleFacts> = {
  mapper: {
    base: 'Mapper',
    mark: 'map',
    setters: ['setMapperClass', 'addMapper', 'addInputPath'],
    callbacks: {
      ...LIFE_CYCLE,
      map: { parameters: ['same', 'same', 'OutputCollector', 'Reporter'], context: 'Context' },
    },
  },
  reducer: {
    base: 'Reducer',
    mark: 'reduce',
    setters: ['setReducerClass', 'setCombinerClass', 'setReducer'],
    callbacks: {
      ...LIFE_CYCLE,
      reduce: { parameters: ['same', 'ValueIterator', 'OutputCollector', 'Reporter'], context: 'Context' },
    },
  },
  runner: {
    base: 'Mapper',
    mark: 'run',
    setters: ['setMapRunnerClass'],
    callbacks: {
      configure: LIFE_CYCLE.configure,
      run: { parameters: ['RecordReader', 'OutputCollector', 'Reporter'], context: 'MapContext' },
    },
  },
  partitioner: { base: 'Partitioner', mark: 'getPartition', setters: ['setPartitionerClass'], callbacks: CONFIGURABLE },
  inputFormat: {
    base: 'InputFormat',
    mark: 'getSplits',
    setters: ['setInputFormat', 'addInputPath'],
    callbacks: {
      ...CONFIGURABLE,
      getSplits: { parameters: ['JobConf', 'splitCount'], context: 'JobContext' },
      listStatus: { parameters: ['JobConf'], context: 'JobContext' },
      isSplitable: { parameters: ['fileSystem', 'same'], context: 'JobContext', contextFirst: true },
      getRecordReader: {
        parameters: ['same', 'JobConf', 'Reporter'],
        becomes: 'createRecordReader',
        context: 'TaskAttemptContext',
      },
    },
  },
  reader: { base: 'RecordReader', mark: 'createKey', setters: [], callbacks: {} },
  outputFormat: {
    base: 'OutputFormat',
    mark: 'getRecordWriter',
    setters: ['setOutputFormat'],
    callbacks: {
      ...CONFIGURABLE,
      getBaseRecordWriter: {
        parameters: ['fileSystem', 'JobConf', 'same', 'Reporter'],
        context: 'TaskAttemptContext',
        contextFirst: true,
      },
      checkOutputSpecs: { parameters: ['fileSystem', 'JobConf'], context: 'JobContext' },
      getRecordWriter: { parameters: ['fileSystem', 'JobConf', 'partName', 'Reporter'], context: 'TaskAttemptContext' },
    },
  },
  writer: {
    base: 'RecordWriter',
    mark: 'write',
    setters: [],
    callbacks: { close: { parameters: ['Reporter'], context: 'TaskAttemptContext' } },
  },
  committer: { base: 'OutputCommitter', mark: 'commitTask', setters: ['setOutputCommitter'], callbacks: {} },
  configurable: {
    mark: 'configure',
    setters: ['setOutputKeyComparatorClass', 'setOutputValueGroupingComparator', 'setInputPathFilter'],
    callbacks: CONFIGURABLE,
  },
};

/** The role that each of the old API's interfaces stands for. */
export const ROLE_OF_INTERFACE: ReadonlyMap<string, Role> = new Map([
  ['Mapper', 'mapper'],
  ['Reducer', 'reducer'],
  ['MapRunnable', 'runner'],
  ['Partitioner', 'partitioner'],
  ['InputFormat', 'inputFormat'],
  ['RecordReader', 'reader'],
  ['OutputFormat', 'outputFormat'],
  ['RecordWriter', 'writer'],
  ['OutputCommitter', 'committer'],
]);

export function callbackNamed(role: Role, name: string): Callback | undefined {
  return Object.hasOwn(ROLES[role].callbacks, name) ? ROLES[role].callbacks[name] : undefined;
}

export function isTask(role: Role): boolean {
  return role === 'mapper' || role === 'reducer' || role === 'runner';
}

/** Whether a parameter keeps a place of its own in the new signature. */
export function stays(parameter: Parameter | undefined): boolean {
  return parameter === 'same' || parameter === 'ValueIterator';
}

/** Whether a parameter is one that the context stands for. */
export function merges(parameter: Parameter): boolean {
  return ['JobConf', 'OutputCollector', 'Reporter', 'RecordReader'].includes(parameter);
}
