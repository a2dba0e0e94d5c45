import { concat, defer, interval, mergeMap, type Observable, range, tap } from 'rxjs';
import { type AttemptSpec, abortAttempt } from '../attempt/attempt.js';
import { getOutputPath } from '../formats/output/output-files.js';
import { TaskID, type TaskKind } from '../model/ids.js';
import type { JobPlan } from '../model/job-plan.js';
import { type Spill, segmentOf, totalLength } from '../shuffle/spill/spill-file.js';
import { LARGE_INPUT, type Slots } from '../slots/slots.js';
import { Speculator } from './speculator.js';
import { type AttemptRunner, TaskAttempts, type TaskEvent } from './task-attempts.js';

const SPECULATION_INTERVAL_MS = 250;

/** Runs a job's map tasks and then its reduce tasks on a set of slots. */
export class Schedule implements AttemptRunner {
  private readonly settings: AttemptSpec['settings'];
  private readonly spillsByPlace: Spill[][] = [];
  /** Attempts that were stopped before they could clean up after themselves. */
  private readonly orphans = new Set<string>();

  constructor(
    private readonly plan: JobPlan,
    readonly slots: Slots,
    private readonly scratch: string,
  ) {
    this.settings = [...plan.conf];
  }

  /** Subscribing runs the tasks, and unsubscribing kills them. */
  tasks(): Observable<TaskEvent> {
    const { maps, reduces } = this.plan;
    const mapPhase = this.phase('map', maps.length, (index) => ({
      kind: 'map',
      split: maps[index].split,
      size: maps[index].length,
    }));
    const reducePhase = this.phase('reduce', reduces, (partition) => {
      const segments = this.spillsByPlace.flat().flatMap((spill) => segmentOf(spill, partition) ?? []);
      return { kind: 'reduce', segments, size: totalLength(segments) };
    });
    const keepSpills = ({ id, message }: TaskEvent): void => {
      if (message.type !== 'ended' || !message.result.succeeded) return;
      this.spillsByPlace[maps[id.getTaskID().getId()].place] = message.result.spills;
    };
    // A large map task leaves time to start the reducers' processes.
    const expectReducers = ({ id, message }: TaskEvent): void => {
      if (message.type === 'report' && maps[id.getTaskID().getId()].length >= LARGE_INPUT) this.slots.expect?.(reduces);
    };
    return concat(mapPhase.pipe(tap(keepSpills), tap(expectReducers)), reducePhase);
  }

  specOf(id: string, input: AttemptSpec['input']): AttemptSpec {
    return { settings: this.settings, scratch: this.scratch, id, input };
  }

  orphaned(id: string): void {
    this.orphans.add(id);
  }

  outputExists(): boolean {
    const output = getOutputPath(this.plan.conf);
    return output?.getFileSystem(this.plan.conf).exists(output) ?? false;
  }

  async settle(): Promise<void> {
    const stopped = [...this.orphans];
    this.orphans.clear();
    await this.slots.drain();
    for (const id of stopped) abortAttempt(this.settings, id);
  }

  private phase(
    kind: TaskKind,
    count: number,
    inputOf: (index: number) => AttemptSpec['input'],
  ): Observable<TaskEvent> {
    return defer(() => {
      const { conf, id } = this.plan;
      const speculator = new Speculator(conf, kind, count, this.slots.count);
      const watch = interval(SPECULATION_INTERVAL_MS).subscribe(() => speculator.launchTwins());
      const runTask = (index: number): Observable<TaskEvent> => {
        const input = inputOf(index);
        return speculator.follow(new TaskAttempts(this, conf, new TaskID(id, kind, index), input), input.size);
      };
      return range(0, count).pipe(mergeMap(runTask, this.slots.count), tap({ finalize: () => watch.unsubscribe() }));
    });
  }
}
