import { defer, finalize, type Observable, type Subscription, tap } from 'rxjs';
import type { Configuration } from '../../conf/index.js';
import { type FileSystem, Path } from '../../fs/index.js';
import type { AttemptSpec } from '../attempt/attempt.js';
import { type Chore, type DoneChore, type Helpers, idleSlotSign } from '../attempt/map/hand-over.js';
import type { ParkedBuffer } from '../shuffle/spill/parked-buffer.js';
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

  tidyUp(parkedFile: string, scratch: string): void {
    this.onDisk(new Path(parkedFile), (files, path) => files.delete(path));
    this.advertise(scratch);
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

interface Run {
  hasBegun: boolean;
  subscription: Subscription;
  result: Promise<DoneChore | undefined>;
}

/** The chores of one attempt. None of their failures is the attempt's: it does such a chore again itself. */
class Chores implements Helpers {
  private readonly runs = new Map<string, Run>();

  constructor(
    private readonly idle: IdleSlots,
    private readonly attempt: AttemptSpec,
  ) {}

  start(chore: Chore): void {
    const { idle, attempt } = this;
    const { file, offsets } = chore.parked.arrays;
    const run = { hasBegun: false } as Run;
    let done: DoneChore | undefined;
    const note = (message: AttemptMessage): void => {
      run.hasBegun = true;
      if (message.type !== 'ended') return;
      if (message.result.succeeded) done = { spill: message.result.spills[0], counters: message.result.counters };
      else idle.canHelp = false;
    };
    run.result = new Promise((resolve) => {
      run.subscription = idle
        .run({ ...attempt, input: { kind: 'chore', size: offsets.at(-1) as number, ...chore } })
        .subscribe(note);
      run.subscription.add(() => {
        resolve(done);
        if (done) idle.tidyUp(file, attempt.scratch);
      });
    });
    this.runs.set(file, run);
    idle.advertise(attempt.scratch);
  }

  collect({ arrays }: ParkedBuffer): Promise<DoneChore | undefined> {
    const run = this.runs.get(arrays.file) as Run;
    // Other jobs may hold every slot, and be waiting in the same way.
    if (!run.hasBegun) run.subscription.unsubscribe();
    return run.result;
  }

  stop(): void {
    for (const { subscription } of this.runs.values()) subscription.unsubscribe();
  }
}
