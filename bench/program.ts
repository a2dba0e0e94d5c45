import type { Properties } from '../scripts/hadoop/index.js';
import type { DataSet } from './data/data-set.js';
import type { Agreement } from './digest.js';
import type { CommandLine } from './measure.js';

/** Where and how one run takes place. */
export interface Setting {
  /** The folders of the case's data sets. */
  inputs: string[];
  /** The folder to write, which does not exist yet. */
  output: string;
  /** The working directory, which is removed after the run. */
  scratch: string;
  /** The job's properties, the same on every engine. */
  properties: Properties;
  /** Tasks to run at once. Without it, dualmr keeps its default and the others get one for each core. */
  slots?: number;
}

/** One way to run a case. */
export interface Program {
  /** What it runs on. */
  engine: 'dualmr' | 'hadoop' | 'spark' | 'duckdb' | 'floor';
  /** Its name in the report. */
  label: string;
  /** How its output must agree with the first program's, if not as the case says. */
  agreement?: Agreement | 'unchecked';
  /** How many times it reads each input file. */
  copies?: number;
  /** Does the untimed preparation, and returns what to time. */
  command(setting: Setting): Promise<CommandLine>;
  /** Throws if an output that has nothing to agree with is wrong. */
  verify?(output: string): Promise<void>;
}

/** A row of the benchmark: one job on one input, run in several ways. */
export interface Case {
  /** Its name on the command line. */
  name: string;
  /** Its name in the report. */
  title: string;
  /** The data sets, which the job gets as its first arguments. */
  inputs: DataSet[];
  /** The ways to run it. */
  programs: Program[];
  /** Properties besides the default of two reducers. */
  properties?: Properties;
  /** How outputs must agree. The default is `parts`. */
  agreement?: Agreement;
  /** How often to run each program, unless the command line says. The default is 3. */
  rounds?: number;
}
