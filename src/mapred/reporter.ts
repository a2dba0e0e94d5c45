import type { Long } from '../java-base/long.js';
import { type Counter, type CounterKey, JobConf, splitOf, Task } from '../runtime/model/index.js';
import type { InputSplit } from './components.js';

/** Something to tell that work goes on. */
export interface Progressable {
  /** Keeps the task from being killed as silent. */
  progress(): void;
}

/** A task's line to the job: progress, status and counters. */
export interface Reporter extends Progressable {
  /** Sets the text that the job's events show for this attempt. */
  setStatus(status: string): void;
  /** The counter with this key. */
  getCounter(key: CounterKey): Counter;
  /** The counter with this group and name. */
  getCounter(group: string, name: string): Counter;
  /** Adds to the counter with this key. */
  incrCounter(key: CounterKey, amount: Long): void;
  /** Adds to the counter with this group and name. */
  incrCounter(group: string, name: string, amount: Long): void;
  /** The split that the map task is reading. */
  getInputSplit(): InputSplit;
  /** How far the task is, from 0 to 1. */
  getProgress(): number;
}

export class TaskReporter implements Reporter {
  /** @param task Without one, nobody hears the reporter. */
  constructor(private readonly task: Task = new Task(new JobConf(false))) {}

  progress(): void {
    this.task.progress();
  }

  setStatus(status: string): void {
    this.task.setStatus(status);
  }

  getCounter(keyOrGroup: CounterKey | string, name?: string): Counter {
    this.task.progress();
    return this.task.counters.findCounter(keyOrGroup, name);
  }

  incrCounter(keyOrGroup: CounterKey | string, nameOrAmount: string | Long, amount?: Long): void {
    if (typeof keyOrGroup === 'string') this.getCounter(keyOrGroup, nameOrAmount as string).increment(amount as Long);
    else this.getCounter(keyOrGroup).increment(nameOrAmount as Long);
  }

  getInputSplit(): InputSplit {
    return splitOf(this.task);
  }

  getProgress(): number {
    return this.task.fraction();
  }
}

/** Holds the reporter that nobody hears. */
export const Reporter: { /** A reporter for use outside a task. */ readonly NULL: Reporter } = {
  get NULL(): Reporter {
    return new TaskReporter();
  },
};
