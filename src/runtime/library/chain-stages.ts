import { Configuration } from '../../conf/index.js';
import { isSecret } from '../../conf/secrets.js';
import { joinList, splitList } from '../../conf/values.js';
import type { Writable } from '../../io/index.js';
import { type AnyClass, type Class, classByName } from '../../java-base/classes.js';
import { IllegalArgumentException, IllegalStateException } from '../../java-base/errors.js';
import { JobConf } from '../model/job-conf.js';
import { appendToList } from '../model/list-property.js';

const PREFIX = 'dualmr.chain.';

/** The task that a chain runs in. A reduce task's chain starts with the reducer. */
export type Side = 'map' | 'reduce';

/** The classes that a stage takes and gives. */
export type StageTypes = [
  inputKey: AnyClass,
  inputValue: AnyClass,
  outputKey: Class<Writable>,
  outputValue: Class<Writable>,
];

/** One step of a chain. */
export interface Stage {
  cls: Class;
  /** The job's settings, with the stage's own on top. */
  conf: JobConf;
  /** Whether the next stage gets copies of what this one emits. */
  byValue: boolean;
}

/** What a driver says about a stage. */
export interface StageDefinition {
  cls: Class;
  types: StageTypes;
  byValue: boolean;
  own: Configuration | null;
}

/** A stage as the job's Configuration holds it. */
interface StoredStage {
  cls: string;
  byValue: boolean;
  own: [name: string, value: string][];
}

export function addMapStage(job: JobConf, stage: StageDefinition): void {
  append(job, 'map', stage);
  job.setMapOutputKeyClass(stage.types[2]);
  job.setMapOutputValueClass(stage.types[3]);
}

export function addReduceStage(job: JobConf, role: 'reducer' | 'mapper', stage: StageDefinition): void {
  const hasReducer = job.getRaw(`${PREFIX}reduce`) !== null;
  if (role === 'reducer' && hasReducer) throw new IllegalStateException('Reducer has been already set');
  if (role === 'mapper' && !hasReducer)
    throw new IllegalStateException('ChainReducer.addMapper must come after ChainReducer.setReducer.');
  append(job, 'reduce', stage);
  job.setOutputKeyClass(stage.types[2]);
  job.setOutputValueClass(stage.types[3]);
}

export function stagesOf(job: JobConf, side: Side): Stage[] {
  const stages = stored(job, side).map(({ cls, byValue, own }) => {
    const conf = new JobConf(job);
    for (const [name, value] of own) conf.set(name, value);
    return { cls: classByName(cls), conf, byValue };
  });
  if (stages.length > 0) return stages;
  const cure = side === 'map' ? 'ChainMapper.addMapper' : 'ChainReducer.setReducer';
  throw new IllegalStateException(`The job's chain has no stages. Call ${cure}.`);
}

function append(job: JobConf, side: Side, { cls, types, byValue, own }: StageDefinition): void {
  const lastGives = `${PREFIX}${side}.gives`;
  for (const [i, id] of splitList(job.getRaw(lastGives) ?? '').entries()) {
    const [given, wanted] = [classByName(id), types[i]];
    if (given === wanted || given.prototype instanceof wanted) continue;
    throw new IllegalArgumentException(
      `${cls.name} takes ${wanted.name} ${i === 0 ? 'keys' : 'values'}, but the stage before it gives ${given.name}.`,
    );
  }
  const [id, key, value] = [cls, types[2], types[3], ...(own?.store.classes ?? [])].map((each) => job.store.idOf(each));
  appendToList(
    job,
    `${PREFIX}${side}`,
    JSON.stringify({ cls: id, byValue, own: ownSettings(own, job) } satisfies StoredStage),
  );
  job.set(lastGives, joinList([key, value]));
}

function stored(job: Configuration, side: Side): StoredStage[] {
  return splitList(job.getRaw(`${PREFIX}${side}`) ?? '').map((stage) => JSON.parse(stage));
}

/** Leaves out the command's options, which every Configuration has, the chain itself, and copies of the job's secrets. */
function ownSettings(conf: Configuration | null, job: Configuration): [string, string][] {
  const everywhere = new Map(Configuration.programSettings);
  return [...(conf?.store.settings ?? [])]
    .filter(([name, setting]) => everywhere.get(name) !== setting && !name.startsWith(PREFIX))
    .filter(([name, { value }]) => !isSecret(name) || job.getRaw(name) !== value)
    .map(([name, { value }]) => [name, value]);
}
