import { builtIn } from '../../java-base/classes.js';
import { namedOutputs as named } from '../../runtime/formats/index.js';
import type { TaskAttemptContext } from '../contexts.js';

/**
 * Outputs beside the job's own: declared ones in files such as `rejects-m-00000`, and files named from the data.
 *
 * @example
 * ```ts
 * MultipleOutputs.addNamedOutput(job, 'rejects', TextOutputFormat, LongWritable, Text); // in the driver
 * this.outputs = new MultipleOutputs(context); // in setup
 * this.outputs.write('rejects', offset, line); // in map
 * this.outputs.write(key, value, `${year}/part`); // 2012/part-m-00000
 * ```
 */
export class MultipleOutputs<KOut = unknown, VOut = unknown> {
  /** The class's name in Hadoop, and the group of its counters. */
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.mapreduce.lib.output.MultipleOutputs');
  /** Declares an output, whose name is letters and digits. The format may be of either API. */
  static readonly addNamedOutput: typeof named.addNamedOutput = named.addNamedOutput;
  /** The names of the declared outputs. */
  static readonly getNamedOutputsList: typeof named.getNamedOutputsList = named.getNamedOutputsList;
  /** Sets whether each output's records are counted. */
  static readonly setCountersEnabled: typeof named.setCountersEnabled = named.setCountersEnabled;
  /** Whether each output's records are counted. */
  static readonly getCountersEnabled: typeof named.getCountersEnabled = named.getCountersEnabled;

  readonly #outputs: named.NamedOutputs;

  /** @param context What `setup` was given. */
  constructor(context: TaskAttemptContext) {
    this.#outputs = new named.NamedOutputs(context.conf, MultipleOutputs.javaName);
  }

  /** Writes to a declared output, in a file that starts with `basePath`, by default the output's name. */
  write(name: string, key: unknown, value: unknown, basePath?: string): void;
  /** Writes in the job's own format, to a file that starts with `basePath`. It cannot lead out of the output folder. */
  write(key: KOut | null, value: VOut | null, basePath: string): void;
  write(first: unknown, second: unknown, third: unknown, basePath?: string): void {
    if (typeof first === 'string') this.#outputs.sink(first, basePath ?? first).write(second, third);
    else this.#outputs.sink(null, third as string).write(first, second);
  }

  /** Finishes the files. If you leave this out, the task does it. */
  close(): void {
    this.#outputs.close();
  }
}
