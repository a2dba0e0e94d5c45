import type { Path } from '../fs/index.js';
import { builtIn } from '../java-base/classes.js';
import { Committer, fileCommit, PortCommitter } from '../runtime/commit/index.js';
import { getOutputPath } from '../runtime/formats/index.js';
import type { CommitterPort, JobConf, JobID, TaskAttemptID } from '../runtime/model/index.js';
import { attemptIdOf, currentTask, jobIdOf } from '../runtime/model/index.js';
import { type Progressable, TaskReporter } from './reporter.js';

/** What an OutputCommitter knows about the job. */
export class JobContext {
  /** @param conf The job. */
  constructor(private readonly conf: JobConf) {}

  /** The job's settings. */
  getJobConf(): JobConf {
    return this.conf;
  }

  /** The same as {@link getJobConf}. */
  getConfiguration(): JobConf {
    return this.conf;
  }

  /** The job's id. */
  getJobID(): JobID {
    return jobIdOf(this.conf);
  }

  /** Something to tell that work goes on. */
  getProgressible(): Progressable {
    return new TaskReporter(currentTask());
  }
}

/** What an OutputCommitter knows about an attempt. */
export class TaskAttemptContext extends JobContext {
  /** The attempt's id. */
  getTaskAttemptID(): TaskAttemptID {
    return attemptIdOf(this.getJobConf());
  }
}

/** Decides which attempts' output counts, and publishes it. Set one with `JobConf.setOutputCommitter`. */
export abstract class OutputCommitter extends Committer<JobContext, TaskAttemptContext> {}

/** Gives each attempt a folder of its own, and publishes the output folder whole or not at all. */
export class FileOutputCommitter extends PortCommitter<JobContext, TaskAttemptContext> implements OutputCommitter {
  /** The class's name in Hadoop. */
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.mapred.FileOutputCommitter');
  /** The empty file that marks finished output. */
  static readonly SUCCEEDED_FILE_NAME: string = '_SUCCESS';

  /** The attempt's own folder, or null if the job has no output path. */
  getTaskAttemptPath(context: TaskAttemptContext): Path | null {
    return this.port(context).workPath();
  }

  /** @internal */
  protected port(context: JobContext): CommitterPort {
    return fileCommit(getOutputPath(context), context.getJobConf());
  }
}
