import { FileInputFormatCounter } from '../../model/counters/built-in.js';
import type { FileSplit } from '../../model/split.js';
import { currentTask, type Task } from '../../model/task.js';
import type { InputFile } from './input-file.js';

interface RecordAtHand {
  offset: number;
  /** What was done to the file, if the offset is not into its own bytes. */
  decoded?: InputFile['decoded'];
  /** The record as the file has it, where that says more than its key and value. */
  text?: string;
}

/** What a reader of files tells its task: where it is, how far it has got, and the bytes that it has read. */
export class SplitMeter {
  readonly task: Task | undefined = currentTask();
  private counted: number;

  /**
   * @param record The record at hand, for error messages.
   * @param position How far into the file the records read so far reach. Counting from its first value makes
   *   neighbouring splits add up to the file's length.
   * @param countFrom Where to count from instead, if `position` is ahead of the records.
   */
  constructor(
    private readonly split: FileSplit,
    record: () => RecordAtHand,
    private readonly position: () => number,
    countFrom?: number,
  ) {
    this.counted = countFrom ?? (split.getStart() === 0 ? 0 : position());
    if (this.task)
      this.task.reading = () => {
        const { offset, decoded, text } = record();
        const within = decoded ? ` of the ${decoded} data` : '';
        return { location: `reading ${split.getPath()} at offset ${offset}${within}`, record: text };
      };
  }

  progress(): number {
    const fraction = (this.position() - this.split.getStart()) / this.split.getLength();
    return Math.max(0, Math.min(1, fraction || 0));
  }

  /** Adds to BYTES_READ. */
  count(): void {
    const position = this.position();
    this.task?.counters.findCounter(FileInputFormatCounter.BYTES_READ).increment(position - this.counted);
    this.counted = position;
  }
}
