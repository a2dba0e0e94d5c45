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

const ATTEMPT = 'TaskAttemptContext';

export type Face =
  | 'Mapper'
  | 'Reducer'
  | 'MapRunnable'
  | 'Partitioner'
  | 'InputFormat'
  | 'RecordReader'
  | 'OutputFormat'
  | 'RecordWriter'
  | 'OutputCommitter'
  | 'JobConfigurable';

/** The callbacks that change shape, by the old interface that has them, or whose library classes do. */
export const CALLBACKS: Record<Face, Record<string, Callback>> = {
  Mapper: { map: { parameters: ['same', 'same', 'OutputCollector', 'Reporter'], context: 'Context' }, ...LIFE_CYCLE },
  Reducer: {
    reduce: { parameters: ['same', 'ValueIterator', 'OutputCollector', 'Reporter'], context: 'Context' },
    ...LIFE_CYCLE,
  },
  MapRunnable: {
    configure: LIFE_CYCLE.configure,
    run: { parameters: ['RecordReader', 'OutputCollector', 'Reporter'], context: 'MapContext' },
  },
  Partitioner: CONFIGURABLE,
  InputFormat: {
    ...CONFIGURABLE,
    getSplits: { parameters: ['JobConf', 'splitCount'], context: 'JobContext' },
    listStatus: { parameters: ['JobConf'], context: 'JobContext' },
    isSplitable: { parameters: ['fileSystem', 'same'], context: 'JobContext', contextFirst: true },
    getRecordReader: { parameters: ['same', 'JobConf', 'Reporter'], becomes: 'createRecordReader', context: ATTEMPT },
  },
  RecordReader: {},
  OutputFormat: {
    ...CONFIGURABLE,
    getBaseRecordWriter: {
      parameters: ['fileSystem', 'JobConf', 'same', 'Reporter'],
      context: ATTEMPT,
      contextFirst: true,
    },
    checkOutputSpecs: { parameters: ['fileSystem', 'JobConf'], context: 'JobContext' },
    getRecordWriter: { parameters: ['fileSystem', 'JobConf', 'partName', 'Reporter'], context: ATTEMPT },
  },
  RecordWriter: { close: { parameters: ['Reporter'], context: ATTEMPT } },
  OutputCommitter: {},
  JobConfigurable: CONFIGURABLE,
};

/** Whether a parameter keeps a place of its own in the new signature. */
export function stays(parameter: Parameter | undefined): boolean {
  return parameter === 'same' || parameter === 'ValueIterator';
}

/** Whether a parameter is one that the context stands for. */
export function merges(parameter: Parameter): boolean {
  return ['JobConf', 'OutputCollector', 'Reporter', 'RecordReader'].includes(parameter);
}
