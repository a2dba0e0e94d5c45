import { FileInputFormatCounter } from '../counters/built-in.js';
import { currentTask, type Task } from '../task/task.js';
import type { FileSplit } from './split.js';

/** What a reader of files tells its task: where it is, how far it has got, and the bytes that it has read. */
export class SplitMeter {
  readonly task: Task = currentTask();
  private counted: number;

  /**
   * @param offset Where the record at hand starts, for error messages.
   * @param position How far into the file the records read so far reach. Counting from its first value makes
   *   neighbouring splits add up to the file's length.
   */
  constructor(
    private readonly split: FileSplit,
    offset: () => number,
    private readonly position: () => number,
  ) {
    this.counted = split.getStart() === 0 ? 0 : position();
    this.task.location = () => `reading ${split.getPath()} at offset ${offset()}`;
  }

  progress(): number {
    const fraction = (this.position() - this.split.getStart()) / this.split.getLength();
    return Math.max(0, Math.min(1, fraction || 0));
  }

  /** Adds to BYTES_READ. */
  count(): void {
    const position = this.position();
    this.task.counters.findCounter(FileInputFormatCounter.BYTES_READ).increment(position - this.counted);
    this.counted = position;
  }
}
