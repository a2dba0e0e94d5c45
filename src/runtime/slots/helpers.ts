import { defer, finalize, type Observable, Subscription, tap } from 'rxjs';
import type { Configuration } from '../../conf/index.js';
import { type FileSystem, Path } from '../../fs/index.js';
import type { AttemptSpec } from '../attempt/attempt.js';
import type { Chore, DoneChore } from '../attempt/map/chore.js';
import { type Helpers, idleSlotSign } from '../attempt/map/hand-over.js';
import type { ParkedBuffer } from '../shuffle/spill/parked-buffer.js';
import { sizeOf } from '../shuffle/spill/spill-file.js';
import type { AttemptMessage, Slots } from './slots.js';
import { failWhenSilent } from './task-timeout.js';

/** The same slots, of which those that idle spill for the map attempts that are running. */
export function withHelpers(slots: Slots, conf: Configuration): Slots {
  const idle = new IdleSlots(slots, conf);
  return {
    ...slots,
    run: (attempt, mayCommit) =>
      defer(() => {
        const chores = new Chores(idle, attempt);
        return idle.occupy(slots.run(attempt, mayCommit, chores)).pipe(
          tap({
            next: ({ type }) => type === 'report' && attempt.input.kind === 'map' && idle.advertise(attempt.scratch),
            finalize: () => chores.stop(),
          }),
        );
      }),
  };
}

class IdleSlots {
  /** Turns false for good when a chore fails, as the next would too. */
  canHelp = true;
  private busy = 0;

  constructor(
    private readonly slots: Slots,
    private readonly conf: Configuration,
  ) {}

  occupy(messages: Observable<AttemptMessage>): Observable<AttemptMessage> {
    this.busy++;
    return messages.pipe(finalize(() => this.busy--));
  }

  run(chore: AttemptSpec): Observable<AttemptMessage> {
    return this.occupy(this.slots.run(chore, async () => false).pipe(failWhenSilent(this.conf)));
  }

  advertise(scratch: string): void {
    if (this.canHelp && this.busy < this.slots.count)
      this.onDisk(idleSlotSign(scratch), (files, sign) => files.exists(sign) || files.createUnbuffered(sign).close());
  }

  discard({ arrays }: ParkedBuffer): void {
    this.onDisk(new Path(arrays.file), (files, path) => files.delete(path));
  }

  private onDisk(path: Path, change: (files: FileSystem, path: Path) => void): void {
    try {
      change(path.getFileSystem(this.conf), path);
    } catch {
      // The attempts will meet the same fault, and report it.
      this.canHelp = false;
    }
  }
}

/** A chore on its way through an idle slot. */
class ChoreRun {
  readonly subscription = new Subscription();
  hasBegun = false;
  done: DoneChore | undefined;
  readonly ended = new Promise<void>((resolve) => this.subscription.add(() => resolve()));
}

/** The chores of one attempt. None of their failures is the attempt's: it does such a chore again itself. */
class Chores implements Helpers {
  private readonly runs = new Map<string, ChoreRun>();

  constructor(
    private readonly idle: IdleSlots,
    private readonly attempt: AttemptSpec,
  ) {}

  start(chore: Chore): void {
    const { idle, attempt } = this;
    const { parked, isGuess } = chore;
    const run = new ChoreRun();
    const next = (message: AttemptMessage): void => {
      run.hasBegun = true;
      if (message.type !== 'ended') return;
      if (message.result.succeeded) run.done = { spill: message.result.spills[0], counters: message.result.counters };
      else idle.canHelp = false;
      if (run.done && !isGuess) idle.discard(parked);
      run.subscription.unsubscribe();
      idle.advertise(attempt.scratch);
    };
    this.runs.set(parked.arrays.file, run);
    run.subscription.add(
      idle.run({ ...attempt, input: { kind: 'chore', size: sizeOf(parked.arrays), ...chore } }).subscribe(next),
    );
    idle.advertise(attempt.scratch);
  }

  async collect({ arrays }: ParkedBuffer): Promise<DoneChore | undefined> {
    const run = this.runs.get(arrays.file) as ChoreRun;
    // Other jobs may hold every slot, and be waiting in the same way.
    if (!run.hasBegun) run.subscription.unsubscribe();
    await run.ended;
    return run.done;
  }

  stop(): void {
    for (const { subscription } of this.runs.values()) subscription.unsubscribe();
  }
}
