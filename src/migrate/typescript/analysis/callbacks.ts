import { CALLBACKS, type Callback, type Face } from '../../../api-map/callbacks.js';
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
  /** The old API's interface. */
  face: Face;
  /** The class that a component of this role extends in the new API. */
  base?: string;
  /** The method by which such a component is known. */
  mark: string;
  /** The methods that take such a class. */
  setters: readonly string[];
}

const { mapper, reducer, combiner, runner, partitioner, inputFormat, outputFormat, committer } = COMPONENTS;
const setting = (...parts: ClassSetting[]): string[] => Object.keys(bareSetters(...parts));

export const ROLES: Record<Role, RoleFacts> = {
  mapper: { face: 'Mapper', base: 'Mapper', mark: 'map', setters: setting(mapper) },
  reducer: { face: 'Reducer', base: 'Reducer', mark: 'reduce', setters: setting(reducer, combiner) },
  runner: { face: 'MapRunnable', base: 'Mapper', mark: 'run', setters: setting(runner) },
  partitioner: { face: 'Partitioner', base: 'Partitioner', mark: 'getPartition', setters: setting(partitioner) },
  inputFormat: { face: 'InputFormat', base: 'InputFormat', mark: 'getSplits', setters: setting(inputFormat) },
  reader: { face: 'RecordReader', base: 'RecordReader', mark: 'createKey', setters: [] },
  outputFormat: { face: 'OutputFormat', base: 'OutputFormat', mark: 'getRecordWriter', setters: setting(outputFormat) },
  writer: { face: 'RecordWriter', base: 'RecordWriter', mark: 'write', setters: [] },
  committer: { face: 'OutputCommitter', base: 'OutputCommitter', mark: 'commitTask', setters: setting(committer) },
  configurable: {
    face: 'JobConfigurable',
    mark: 'configure',
    setters: [...setting(KEY_SETTINGS.sortOrder, KEY_SETTINGS.grouping), 'setInputPathFilter'],
  },
};

/** The role that each of the old API's interfaces stands for, if that gives the class a base in the new. */
export const ROLE_OF_INTERFACE: ReadonlyMap<string, Role> = new Map(
  Object.entries(ROLES).flatMap(([role, { face, base }]) => (base ? [[face, role as Role]] : [])),
);

export function callbackNamed(role: Role, name: string): Callback | undefined {
  const callbacks = CALLBACKS[ROLES[role].face];
  return Object.hasOwn(callbacks, name) ? callbacks[name] : undefined;
}

export function isTask(role: Role): boolean {
  return role === 'mapper' || role === 'reducer' || role === 'runner';
}
