import type { Configuration } from '../../conf/index.js';
import { builtIn } from '../../java-base/classes.js';
import type { StageDefinition, StageTypes } from '../../runtime/library/index.js';
import { addMapStage, addReduceStage, MapperChain, ReducerChain } from '../../runtime/library/index.js';
import type { MapperClass, ReducerClass } from '../../runtime/model/index.js';
import type { Job } from '../job.js';

/** The classes that a stage takes and gives, and settings that this stage alone sees. */
export type StageArguments = [...StageTypes, stageConf: Configuration | null];

function stageOf(cls: MapperClass | ReducerClass, rest: StageArguments): StageDefinition {
  return { cls, types: rest.slice(0, 4) as StageTypes, byValue: true, own: rest[4] };
}

/**
 * Runs several mappers in one map task, each on copies of the output of the one before.
 *
 * @example
 * ```ts
 * ChainMapper.addMapper(job, Tidy, LongWritable, Text, LongWritable, Text, null);
 * ChainMapper.addMapper(job, TokenCounterMapper, LongWritable, Text, Text, IntWritable, null);
 * ```
 */
export class ChainMapper extends MapperChain {
  /** The class's name in Hadoop. */
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.mapreduce.lib.chain.ChainMapper');

  /** Adds a mapper of either API at the end, and makes its output classes those of the map task. */
  static addMapper(job: Job, mapper: MapperClass, ...rest: StageArguments): void {
    job.setMapperClass(ChainMapper);
    addMapStage(job.conf, stageOf(mapper, rest));
  }
}

/** Runs a reducer and then mappers in one reduce task, each on copies of the output of the one before. */
export class ChainReducer extends ReducerChain {
  /** The class's name in Hadoop. */
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.mapreduce.lib.chain.ChainReducer');

  /** Starts the chain with a reducer of either API. */
  static setReducer(job: Job, reducer: ReducerClass, ...rest: StageArguments): void {
    job.setReducerClass(ChainReducer);
    addReduceStage(job.conf, 'reducer', stageOf(reducer, rest));
  }

  /** Adds a mapper of either API at the end, and makes its output classes those of the job. */
  static addMapper(job: Job, mapper: MapperClass, ...rest: StageArguments): void {
    job.run.ensureDefining();
    addReduceStage(job.conf, 'mapper', stageOf(mapper, rest));
  }
}
