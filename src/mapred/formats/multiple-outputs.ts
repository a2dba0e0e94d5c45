import { builtIn } from '../../java-base/classes.js';
import { IllegalArgumentException } from '../../java-base/errors.js';
import { namedOutputs as named } from '../../runtime/formats/index.js';
import type { JobConf } from '../../runtime/model/index.js';
import type { OutputCollector } from '../components.js';
import type { Reporter } from '../reporter.js';

/**
 * Outputs beside the job's own, each with its format and classes, in files such as `rejects-m-00000`.
 *
 * @example
 * ```ts
 * MultipleOutputs.addNamedOutput(conf, 'rejects', TextOutputFormat, LongWritable, Text); // in the driver
 * this.outputs = new MultipleOutputs(job); // in configure
 * this.outputs.getCollector('rejects', reporter).collect(offset, line); // in map
 * ```
 */
export class MultipleOutputs {
  /** The class's name in Hadoop, and the group of its counters. */
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.mapred.lib.MultipleOutputs');
  /** Declares an output, whose name is letters and digits. The format may be of either API. */
  static readonly addNamedOutput: typeof named.addNamedOutput = named.addNamedOutput;
  /** The names of the declared outputs. */
  static readonly getNamedOutputsList: typeof named.getNamedOutputsList = named.getNamedOutputsList;
  /** Sets whether each output's records are counted. */
  static readonly setCountersEnabled: typeof named.setCountersEnabled = named.setCountersEnabled;
  /** Whether each output's records are counted. */
  static readonly getCountersEnabled: typeof named.getCountersEnabled = named.getCountersEnabled;
  /** Declares an output that has a file for each second name, such as `name_second-r-00000`. */
  static readonly addMultiNamedOutput: typeof named.addMultiNamedOutput = named.addMultiNamedOutput;
  /** Whether an output was declared with {@link addMultiNamedOutput}. */
  static readonly isMultiNamedOutput: typeof named.isMultiNamedOutput = named.isMultiNamedOutput;

  readonly #job: JobConf;
  readonly #outputs: named.NamedOutputs;

  /** @param job What `configure` was given. */
  constructor(job: JobConf) {
    this.#job = job;
    this.#outputs = new named.NamedOutputs(job, MultipleOutputs.javaName);
  }

  /** The names of the declared outputs. */
  getNamedOutputs(): string[] {
    return [...this.#outputs.names];
  }

  /** The collector of an output. Asking for it creates the file. */
  getCollector<K = unknown, V = unknown>(name: string, reporter: Reporter | null): OutputCollector<K, V>;
  /** The collector of one file of a multi output. The second name is letters and digits too. */
  getCollector<K = unknown, V = unknown>(
    name: string,
    secondName: string | null,
    reporter: Reporter | null,
  ): OutputCollector<K, V>;
  getCollector(name: string, second: Reporter | string | null): OutputCollector<unknown, unknown> {
    const multi = named.isMultiNamedOutput(this.#job, name);
    if (multi !== (typeof second === 'string')) {
      throw new IllegalArgumentException(
        multi
          ? `The multi output '${name}' needs a second name.`
          : `Declare '${name}' with addMultiNamedOutput to give it second names.`,
      );
    }
    if (multi) named.checkToken(second as string);
    return { collect: this.#outputs.sink(name, multi ? `${name}_${second}` : name).write };
  }

  /** Finishes the files. If you leave this out, the task does it. */
  close(): void {
    this.#outputs.close();
  }
}
