import { concat, defer, map, mergeMap, type Observable, of, range, retry, throwError } from 'rxjs';
import type { Slots, TaskEvent } from '../engines/engine.js';
import { type Spill, segmentOf } from '../shuffle/spill-file.js';
import type { AttemptSpec } from '../task/attempt.js';
import type { Failure } from '../task/failure.js';
import { TaskAttemptID, TaskID, type TaskKind } from './ids.js';
import type { JobPlan } from './plan.js';

/** A task has used up its attempts. */
export class TaskFailed extends Error {
  constructor(readonly failure: Failure) {
    super(failure.message);
  }
}

/** Runs a job's map tasks and then its reduce tasks on the slots. Unsubscribing kills them. */
export function scheduleTasks(plan: JobPlan, slots: Slots, scratch: string): Observable<TaskEvent> {
  const settings = [...plan.conf];
  const spillsByPlace: Spill[][] = [];

  function runTask(kind: TaskKind, index: number, input: AttemptSpec['input']): Observable<TaskEvent> {
    const taskId = new TaskID(plan.id, kind, index);
    const maxAttempts = kind === 'map' ? plan.conf.getMaxMapAttempts() : plan.conf.getMaxReduceAttempts();
    let attempts = 0;
    return defer(() => {
      const id = new TaskAttemptID(taskId, attempts++);
      return slots
        .run({ settings, scratch, id: id.toString(), input }, () => true)
        .pipe(map((message) => ({ id, message })));
    }).pipe(
      mergeMap((event) => {
        if (event.message.type !== 'ended') return of(event);
        const { result } = event.message;
        if (!result.succeeded)
          return concat(
            of(event),
            throwError(() => new TaskFailed(result.failure)),
          );
        if (kind === 'map') spillsByPlace[plan.maps[index].place] = result.spills;
        return of(event);
      }),
      retry(Math.max(0, maxAttempts - 1)),
    );
  }

  const runMap = (index: number): Observable<TaskEvent> =>
    runTask('map', index, { kind: 'map', split: plan.maps[index].split });
  const runReduce = (partition: number): Observable<TaskEvent> =>
    runTask('reduce', partition, {
      kind: 'reduce',
      segments: spillsByPlace.flat().flatMap((spill) => segmentOf(spill, partition) ?? []),
    });

  return concat(
    range(0, plan.maps.length).pipe(mergeMap(runMap, slots.count)),
    range(0, plan.reduces).pipe(mergeMap(runReduce, slots.count)),
  );
}
