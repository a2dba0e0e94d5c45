import { builtIn } from '../../java-base/classes.js';
import type { StageDefinition, StageTypes } from '../../runtime/library/index.js';
import { addMapStage, addReduceStage, MapperChain, ReducerChain } from '../../runtime/library/index.js';
import type { JobConf, MapperClass, ReducerClass } from '../../runtime/model/index.js';

/**
 * The classes that a stage takes and gives; whether the next stage gets copies of what it emits; and settings that
 * this stage alone sees.
 */
export type StageArguments = [...StageTypes, byValue: boolean, stageConf: JobConf | null];

function stageOf(cls: MapperClass | ReducerClass, rest: StageArguments): StageDefinition {
  return { cls, types: rest.slice(0, 4) as StageTypes, byValue: rest[4], own: rest[5] };
}

/**
 * Runs several mappers in one map task, each on the output of the one before.
 *
 * @example
 * ```ts
 * ChainMapper.addMapper(conf, Tidy, LongWritable, Text, LongWritable, Text, true, null);
 * ChainMapper.addMapper(conf, TokenCountMapper, LongWritable, Text, Text, LongWritable, true, null);
 * ```
 */
export class ChainMapper extends MapperChain {
  /** The class's name in Hadoop. */
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.mapred.lib.ChainMapper');

  /** Adds a mapper of either API at the end, and makes its output classes those of the map task. */
  static addMapper(job: JobConf, mapper: MapperClass, ...rest: StageArguments): void {
    addMapStage(job, stageOf(mapper, rest));
    job.setMapperClass(ChainMapper);
  }
}

/** Runs a reducer and then mappers in one reduce task, each on the output of the one before. */
export class ChainReducer extends ReducerChain {
  /** The class's name in Hadoop. */
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.mapred.lib.ChainReducer');

  /** Starts the chain with a reducer of either API. */
  static setReducer(job: JobConf, reducer: ReducerClass, ...rest: StageArguments): void {
    addReduceStage(job, 'reducer', stageOf(reducer, rest));
    job.setReducerClass(ChainReducer);
  }

  /** Adds a mapper of either API at the end, and makes its output classes those of the job. */
  static addMapper(job: JobConf, mapper: MapperClass, ...rest: StageArguments): void {
    addReduceStage(job, 'mapper', stageOf(mapper, rest));
  }
}
