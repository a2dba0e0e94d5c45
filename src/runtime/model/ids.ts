import type { Configuration } from '../../conf/index.js';
import { IllegalArgumentException } from '../../java-base/errors.js';

/** The two kinds of task. */
export type TaskKind = 'map' | 'reduce';

/** Names a job, as in `job_local17_0001`. */
export class JobID {
  /**
   * @param identifier Tells the submitting program apart from others.
   * @param id Counts that program's jobs.
   */
  constructor(
    private readonly identifier: string,
    private readonly id: number,
  ) {}

  /** Reads what {@link toString} wrote. */
  static forName(name: string): JobID {
    const [, identifier, id] = parse(/^job_([^_]+)_(\d+)$/, name);
    return new JobID(identifier, Number(id));
  }

  /** The job's number within its program. */
  getId(): number {
    return this.id;
  }

  /** The id as text. */
  toString(): string {
    return `job_${this.identifier}_${padded(this.id, 4)}`;
  }
}

/** Names a task, as in `task_local17_0001_m_000000`. */
export class TaskID {
  /** The task of this kind and number in a job. */
  constructor(
    private readonly job: JobID,
    /** Map or reduce. */
    readonly kind: TaskKind,
    private readonly id: number,
  ) {}

  /** The job that it belongs to. */
  getJobID(): JobID {
    return this.job;
  }

  /** The task's number, which is also that of its output file. */
  getId(): number {
    return this.id;
  }

  /** Whether it is a map task. */
  isMap(): boolean {
    return this.kind === 'map';
  }

  /** The id as text. */
  toString(): string {
    return `${this.job.toString().replace('job', 'task')}_${this.kind[0]}_${padded(this.id, 6)}`;
  }
}

/** Names one attempt at a task, as in `attempt_local17_0001_m_000000_0`. */
export class TaskAttemptID {
  /** The attempt of this number at a task. */
  constructor(
    private readonly task: TaskID,
    private readonly id: number,
  ) {}

  /** Reads what {@link toString} wrote. */
  static forName(name: string): TaskAttemptID {
    const [, job, kind, task, attempt] = parse(/^attempt_(.+)_([mr])_(\d+)_(\d+)$/, name);
    const taskId = new TaskID(JobID.forName(`job_${job}`), kind === 'm' ? 'map' : 'reduce', Number(task));
    return new TaskAttemptID(taskId, Number(attempt));
  }

  /** The job that it belongs to. */
  getJobID(): JobID {
    return this.task.getJobID();
  }

  /** The task that it attempts. */
  getTaskID(): TaskID {
    return this.task;
  }

  /** The attempt's number, from 0. */
  getId(): number {
    return this.id;
  }

  /** The id as text. */
  toString(): string {
    return `${this.task.toString().replace('task', 'attempt')}_${this.id}`;
  }
}

export function padded(number: number, digits: number): string {
  return String(number).padStart(digits, '0');
}

function parse(pattern: RegExp, name: string): RegExpExecArray {
  const match = pattern.exec(name);
  if (!match) throw new IllegalArgumentException(`${JSON.stringify(name)} is not a well-formed id.`);
  return match;
}

/** The job that a Configuration belongs to. */
export function jobIdOf(conf: Configuration): JobID {
  return JobID.forName(conf.get('mapreduce.job.id', 'job_local_0000'));
}

/** The attempt that a Configuration belongs to. The driver acts as the first map attempt, as in Hadoop. */
export function attemptIdOf(conf: Configuration): TaskAttemptID {
  const name = conf.get('mapreduce.task.attempt.id');
  return name ? TaskAttemptID.forName(name) : new TaskAttemptID(new TaskID(jobIdOf(conf), 'map', 0), 0);
}
