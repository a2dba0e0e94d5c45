import { builtIn } from '../java-base/classes.js';
import {
  type AwaitedSource,
  configure,
  currentTask,
  instantiate,
  type JobConf,
  watchCallbacks,
} from '../runtime/model/index.js';
import { loop, withEnd } from '../util/maybe-async.js';
import type { Mapper, MapRunnable, OutputCollector, RecordReader } from './components.js';
import { ReaderSource } from './record-readers.js';
import type { Reporter } from './reporter.js';

/** The record loop: it calls the job's mapper for each record, and closes it. Extend it to run the loop yourself. */
export class MapRunner<KIn, VIn, KOut, VOut> implements MapRunnable<KIn, VIn, KOut, VOut> {
  /** The class's name in Hadoop. */
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.mapred.MapRunner');

  #mapper!: Mapper<KIn, VIn, KOut, VOut>;

  /** Creates and configures the job's mapper. */
  configure(job: JobConf): void | Promise<void> {
    this.#mapper = instantiate(job.getMapperClass<Mapper<KIn, VIn, KOut, VOut>>(), job);
    const configured = configure(this.#mapper, job);
    watchCallbacks(this.#mapper, ['map', 'close']);
    return configured;
  }

  run(input: RecordReader<KIn, VIn>, output: OutputCollector<KOut, VOut>, reporter: Reporter): void | Promise<void> {
    return mapAll(this.#mapper, new ReaderSource(input), output, reporter);
  }

  /** The mapper that {@link configure} created. */
  protected getMapper(): Mapper<KIn, VIn, KOut, VOut> {
    return this.#mapper;
  }
}

export function mapAll<KIn, VIn, KOut, VOut>(
  mapper: Mapper<KIn, VIn, KOut, VOut>,
  input: AwaitedSource<KIn, VIn>,
  output: OutputCollector<KOut, VOut>,
  reporter: Reporter,
): void | Promise<void> {
  return withEnd(
    () =>
      loop(
        () => input.next(),
        () => mapper.map(input.key, input.value, output, reporter),
        currentTask(),
      ),
    () => mapper.close?.(),
  );
}
