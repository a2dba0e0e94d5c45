import { Observable, type OperatorFunction, type Subscriber } from 'rxjs';
import { IllegalStateException } from '../../java-base/errors.js';
import { expectNothing } from '../../java-base/expected.js';
import { andThen, type MaybePromise, withEnd } from '../../util/maybe-async.js';
import type { Counter } from '../model/counters/counters.js';
import type { Stage } from '../model/observer.js';
import type { Emit, RecordSink } from '../model/ports.js';
import type { Task } from '../model/task.js';

export interface KeyValue {
  readonly key: unknown;
  readonly value: unknown;
}

export type RecordOperator = OperatorFunction<KeyValue, KeyValue>;

/**
 * Runs `produce`, passing what it emits through the operators. Delivery is synchronous, so there is no queue. RxJS
 * hides errors from a producer; here the first is latched in the task, and every `emit` from then on rethrows it.
 */
export function runPipeline(
  task: Task,
  produce: (emit: Emit) => MaybePromise,
  operators: RecordOperator[],
): MaybePromise {
  let head!: Subscriber<KeyValue>;
  const records = new Observable<KeyValue>((subscriber) => {
    head = subscriber;
  });
  operators
    .reduce((stream, operator) => stream.pipe(operator), records)
    .subscribe({ error: (error) => task.fail(error) });

  const emit: Emit = (key, value) => {
    if (head.closed)
      task.fail(
        new IllegalStateException(
          'A record was written after its task had ended. Is an await missing, or a last flush in cleanup or close?',
        ),
      );
    // What is thrown from here on fails the task, whoever catches it.
    expectNothing();
    head.next({ key, value });
    if (task.failure) throw task.failure.error;
  };
  return withEnd(
    () =>
      andThen(produce(emit), () => {
        task.throwIfFailed();
        head.complete();
        task.throwIfFailed();
      }),
    () => head.unsubscribe(),
  );
}

/** An operator that pushes records into a sink, whose own output, if it has any, goes on downstream. */
export function through(open: (emit: Emit) => RecordSink): RecordOperator {
  return (source) =>
    new Observable((downstream) => {
      const sink = open((key, value) => downstream.next({ key, value }));
      return source.subscribe({
        next({ key, value }: KeyValue): void {
          try {
            sink.write(key, value);
          } catch (error) {
            downstream.error(error);
          }
        },
        error: (error) => downstream.error(error),
        complete(): void {
          try {
            sink.close();
            downstream.complete();
          } catch (error) {
            downstream.error(error);
          }
        },
      });
    });
}

/** The end of a stage's pipeline: each record is traced if asked for, counted, and written. The sink is closed last. */
export function into(task: Task, stage: Stage, written: Counter, sink: RecordSink): RecordOperator[] {
  const observer = task.observer;
  const sample = observer?.sampleOf(stage);
  const write = (key: unknown, value: unknown): void => {
    sink.write(key, value);
    written.tick();
    task.progress();
  };
  // Not a call of `write`: one call more, and V8 no longer inlines the sink.
  const observeAndWrite = (key: unknown, value: unknown): void => {
    if (sample?.current) observer?.emitted(stage, key, value);
    sink.write(key, value);
    written.tick();
    task.progress();
  };
  return [through(() => ({ write: observer ? observeAndWrite : write, close: (): void => task.close(sink) }))];
}
