import { builtIn } from '../../java-base/classes.js';
import { overlap } from '../../runtime/library/index.js';
import { currentTask, type JobConf } from '../../runtime/model/index.js';
import { loop, withEnd } from '../../util/maybe-async.js';
import type { OutputCollector, RecordReader } from '../components.js';
import { MapRunner } from '../map-runner.js';
import { ReaderSource } from '../record-readers.js';
import type { Reporter } from '../reporter.js';

/**
 * Overlaps the calls of one async mapper, 10 at a time or as many as `mapred.map.multithreadedrunner.threads` says.
 * It helps a mapper that waits, as for a server.
 */
export class MultithreadedMapRunner<KIn, VIn, KOut, VOut> extends MapRunner<KIn, VIn, KOut, VOut> {
  /** The class's name in Hadoop. */
  static override readonly javaName: string = builtIn(this, 'org.apache.hadoop.mapred.lib.MultithreadedMapRunner');

  #job!: JobConf;

  override configure(job: JobConf): void | Promise<void> {
    this.#job = job;
    return super.configure(job);
  }

  override run(
    input: RecordReader<KIn, VIn>,
    output: OutputCollector<KOut, VOut>,
    reporter: Reporter,
  ): void | Promise<void> {
    const mapper = this.getMapper();
    const mapAll = (): Promise<void> =>
      overlap(this.#job, new ReaderSource(input), (lane) =>
        loop(
          () => lane.next(),
          () => mapper.map(lane.key as KIn, lane.value as VIn, output, reporter),
          currentTask(),
        ),
      );
    return withEnd(mapAll, () => mapper.close?.());
  }
}
