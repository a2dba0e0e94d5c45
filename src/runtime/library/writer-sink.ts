import { IOException } from '../../java-base/errors.js';
import { isPromise, type MaybePromise, refusePromise } from '../../util/maybe-async.js';
import type { RecordSink } from '../model/ports.js';
import { currentTask, type Task } from '../model/task.js';
import { copyOfData } from './copy.js';

const MAX_WAITING_RECORDS = 1_000_000;

/** What the two APIs' RecordWriters have in common. */
interface Writer<K, V, Context> {
  write(key: K, value: V): unknown;
  close(context: Context): unknown;
}

/**
 * A sink over a writer that may be async. Emitting cannot wait, so while the writer is busy, copies of the records
 * queue up for it. The task's record loop waits for that queue between callbacks, and the task before it commits.
 */
export class WriterSink<K, V, Context> implements RecordSink<K, V> {
  private readonly task: Task | undefined = currentTask();
  private writer: Writer<K, V, Context> | undefined;
  /** Whether the writer may look at a record after its caller has reused the objects. */
  private needsCopies = true;
  /** The records that wait while the writer is busy. */
  private queue: [K, V][] | undefined;
  private closeWhenIdle = false;

  constructor(
    opened: MaybePromise<Writer<K, V, Context>>,
    private readonly context: Context,
  ) {
    if (isPromise(opened)) this.waitFor(opened.then((writer) => this.adopt(writer)));
    else this.adopt(opened);
  }

  write(key: K, value: V): void {
    if (this.queue) {
      if (this.queue.push([copyOfData(key), copyOfData(value)]) > MAX_WAITING_RECORDS) throw tooManyRecords();
      return;
    }
    const writer = this.writer as Writer<K, V, Context>;
    const result = this.needsCopies ? writer.write(copyOfData(key), copyOfData(value)) : writer.write(key, value);
    if (isPromise(result)) this.waitFor(result);
  }

  close(): void {
    if (this.queue) {
      this.closeWhenIdle = true;
      return;
    }
    const result = this.writer?.close(this.context);
    if (isPromise(result)) this.taskFor(result).waitFor(result);
  }

  private adopt(writer: Writer<K, V, Context>): void {
    this.writer = writer;
    this.needsCopies = writer.write.constructor.name === 'AsyncFunction';
  }

  private waitFor(busy: Promise<unknown>): void {
    const task = this.taskFor(busy);
    this.needsCopies = true;
    this.queue = [];
    task.waitFor(this.drain(busy, task));
  }

  private async drain(busy: Promise<unknown>, task: Task): Promise<void> {
    try {
      await busy;
      while (this.queue?.length) {
        for (const [key, value] of this.queue.splice(0)) {
          task.throwIfFailed();
          await this.writer?.write(key, value);
          task.progress();
        }
      }
    } catch (error) {
      task.fail(error);
    }
    this.queue = undefined;
    if (this.closeWhenIdle) this.close();
  }

  private taskFor(result: Promise<unknown>): Task {
    return this.task ?? (refusePromise(result, 'Outside a task, a RecordWriter') as never);
  }
}

function tooManyRecords(): IOException {
  return new IOException(
    `More than ${MAX_WAITING_RECORDS} records wait for an async RecordWriter, which writes only while the task waits. ` +
      'Emit fewer in one call, or make the callback async and let it await a timer now and then.',
  );
}
