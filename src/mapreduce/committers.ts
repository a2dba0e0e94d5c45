import type { Path } from '../fs/index.js';
import { Committer, fileCommit, PortCommitter } from '../runtime/commit/index.js';
import type { CommitterPort } from '../runtime/model/index.js';
import type { TaskAttemptContext } from './contexts.js';
import type { JobContext } from './job-context.js';

/** Decides which attempts' output counts, and publishes it. It comes from `OutputFormat.getOutputCommitter`. */
export abstract class OutputCommitter extends Committer<JobContext, TaskAttemptContext> {}

/** Gives each attempt a folder of its own, and publishes the output folder whole or not at all. */
export class FileOutputCommitter extends PortCommitter<JobContext, TaskAttemptContext> implements OutputCommitter {
  /** The empty file that marks finished output. */
  static readonly SUCCEEDED_FILE_NAME: string = '_SUCCESS';

  readonly #output: Path | null;
  readonly #context: JobContext;

  /** The committer of an output folder. With null, it does nothing. */
  constructor(output: Path | null, context: JobContext) {
    super();
    this.#output = output;
    this.#context = context;
  }

  /** The output folder. */
  getOutputPath(): Path | null {
    return this.#output;
  }

  /** The attempt's own folder, or null if there is no output folder. */
  getWorkPath(): Path | null {
    return this.port(this.#context).workPath();
  }

  /** @internal */
  protected port(context: JobContext): CommitterPort {
    return fileCommit(this.#output, context.getConfiguration());
  }
}
