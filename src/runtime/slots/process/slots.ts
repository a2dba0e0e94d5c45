import { availableParallelism } from 'node:os';
import { Observable, type Subscriber } from 'rxjs';
import { Configuration } from '../../../conf/index.js';
import { IllegalArgumentException } from '../../../java-base/errors.js';
import type { AttemptSpec } from '../../attempt/attempt.js';
import type { Helpers } from '../../attempt/map/hand-over.js';
import { failureOf } from '../../model/failure.js';
import { type AttemptMessage, LARGE_INPUT, type Slots } from '../slots.js';
import { keepReady, releaseProcess, requestProcess, type TaskProcess } from './pool.js';
import type { Program } from './program.js';
import type { FromTask, JobSurroundings, ToTask } from './protocol.js';

/** Child processes as slots, by default one for each core. */
export function processSlots(conf: Configuration, program: Program): Slots {
  const count = conf.getInt('dualmr.task.slots', availableParallelism());
  if (count < 1) throw new IllegalArgumentException(`dualmr.task.slots must be at least 1, not ${count}.`);
  const job: JobSurroundings = {
    program,
    programSettings: Configuration.programSettings,
    workingDirectory: process.cwd(),
    environment: { ...process.env },
  };
  const dying: Promise<unknown>[] = [];

  function converse(
    slot: TaskProcess,
    attempt: AttemptSpec,
    mayCommit: () => Promise<boolean>,
    helpers: Helpers | undefined,
    subscriber: Subscriber<AttemptMessage>,
  ): void {
    let reusable = false;

    const answer = (reply: Promise<ToTask> | undefined): void =>
      void reply?.then(
        (message) => subscriber.closed || slot.send(message),
        (error) => subscriber.error(error),
      );
    const onMessage = (message: FromTask): void => {
      if (message.type === 'may-commit') answer(mayCommit().then((keep) => ({ type: 'commit', keep })));
      else if (message.type === 'chore') helpers?.start(message.chore);
      else if (message.type === 'collect')
        answer(helpers?.collect(message.parked).then((done) => ({ type: 'collected', done })));
      else {
        reusable = message.type === 'ended' && message.clean;
        subscriber.next(message);
        if (message.type === 'ended') subscriber.complete();
      }
    };
    slot.child.on('message', onMessage);
    slot.onExit = (how) => {
      const hint = /SIGABRT|SIGKILL|SIGTRAP/.test(how)
        ? ' It may have run out of memory; NODE_OPTIONS=--max-old-space-size=MB sets its heap.'
        : '';
      const failure = failureOf(new Error(`The task's process ${how}.${hint}`));
      onMessage({ type: 'ended', result: { succeeded: false, failure }, clean: false, lost: true });
    };
    subscriber.add(() => {
      slot.child.off('message', onMessage);
      slot.onExit = undefined;
      // What a failed attempt left running must not reach the next one.
      if (!reusable) {
        slot.kill();
        dying.push(slot.exited);
      }
      releaseProcess(slot);
    });
    // Said here and not by the process, so that one which has been stopped meets the timeout.
    subscriber.next({ type: 'started' });
    if (slot.ending) slot.onExit(slot.ending);
    if (slot.job !== job) slot.send({ type: 'job', job });
    slot.job = job;
    slot.send({ type: 'attempt', attempt });
  }

  return {
    count,
    isolated: true,
    run: (attempt, mayCommit, helpers) =>
      new Observable((subscriber) =>
        requestProcess({
          limit: count,
          large: attempt.input.size >= LARGE_INPUT,
          grant: (slot) => converse(slot, attempt, mayCommit, helpers, subscriber),
        }),
      ),
    expect: (attempts) => keepReady(Math.min(attempts, count), program.bundle?.sdk ?? []),
    drain: async (): Promise<void> => void (await Promise.all(dying)),
  };
}
