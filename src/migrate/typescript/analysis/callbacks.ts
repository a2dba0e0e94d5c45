import { CALLBACKS, type Callback } from '../../../api-map/callbacks.js';
import { bareSetters, type ClassSetting, COMPONENTS, KEY_SETTINGS } from '../../../api-map/settings.js';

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

export interface RoleFacts {
  /** The class that a component of this role extends in the new API. */
  base?: string;
  /** The method by which such a component is known. */
  mark: string;
  /** The methods that take such a class. */
  setters: readonly string[];
  callbacks: Record<string, Callback>;
}

const { mapper, reducer, combiner, runner, partitioner, inputFormat, outputFormat, committer } = COMPONENTS;
const setting = (...parts: ClassSetting[]): string[] => Object.keys(bareSetters(...parts));

export const ROLES: Record<Role, RoleFacts> = {
  mapper: { base: 'Mapper', mark: 'map', setters: setting(mapper), callbacks: CALLBACKS.Mapper },
  reducer: { base: 'Reducer', mark: 'reduce', setters: setting(reducer, combiner), callbacks: CALLBACKS.Reducer },
  runner: { base: 'Mapper', mark: 'run', setters: setting(runner), callbacks: CALLBACKS.MapRunnable },
  partitioner: {
    base: 'Partitioner',
    mark: 'getPartition',
    setters: setting(partitioner),
    callbacks: CALLBACKS.Partitioner,
  },
  inputFormat: {
    base: 'InputFormat',
    mark: 'getSplits',
    setters: setting(inputFormat),
    callbacks: CALLBACKS.InputFormat,
  },
  reader: { base: 'RecordReader', mark: 'createKey', setters: [], callbacks: {} },
  outputFormat: {
    base: 'OutputFormat',
    mark: 'getRecordWriter',
    setters: setting(outputFormat),
    callbacks: CALLBACKS.OutputFormat,
  },
  writer: { base: 'RecordWriter', mark: 'write', setters: [], callbacks: CALLBACKS.RecordWriter },
  committer: { base: 'OutputCommitter', mark: 'commitTask', setters: setting(committer), callbacks: {} },
  configurable: {
    mark: 'configure',
    setters: [...setting(KEY_SETTINGS.sortOrder, KEY_SETTINGS.grouping), 'setInputPathFilter'],
    callbacks: CALLBACKS.JobConfigurable,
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
