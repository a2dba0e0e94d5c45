import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { type AddressInfo, createServer, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { Subject } from 'rxjs';
import { IOException } from '../../../java-base/errors.js';
import { abortAttempt } from '../../attempt/attempt.js';
import type { Failure } from '../../model/failure.js';
import { type TaskAttemptID, TaskID, type TaskKind } from '../../model/ids.js';
import type { JobPlan } from '../../model/job-plan.js';
import { type TaskEvent, TaskFailed } from '../../schedule/task-attempts.js';
import { framed } from './channels.js';
import type { DriverAddress, FromAttempt, Rendezvous, ToAttempt } from './protocol.js';
import { TaskLedger } from './task-ledger.js';
import { UNSEEN_PATH_CURE } from './unseen-paths.js';

/** How long to wait for workers to confirm that their attempts have stopped. */
const STOP_MS = 10_000;
/** How many ports after the configured one to try, for jobs side by side. */
const SPARE_PORTS = 16;

const REDEALT =
  'Spark repeated a map task whose output was lost, and it shared its records out differently from what some reducers ' +
  'had taken. Records could be lost or doubled. Run the job again, or make the mapper and partitioner repeatable.';

interface Attempt {
  id: TaskAttemptID;
  ledger: TaskLedger;
  deal?: number;
}

/** Hears from a job's attempts, wherever Spark runs them, and tells each whether to commit. */
export class AttemptServer {
  /** It fails when a task has used up its attempts. */
  readonly events: Subject<TaskEvent> = new Subject();
  /** Why attempts have failed, by their ids. */
  readonly failures: Map<string, Failure> = new Map();
  private readonly secret = randomBytes(24).toString('hex');
  private readonly server = createServer((socket) => this.serve(socket));
  private readonly sockets = new Set<Socket>();
  private readonly ledgers: Record<TaskKind, TaskLedger[]>;
  /** The deals of the reducers that have committed. */
  private readonly deals = new Set<number>();
  private closed = false;

  constructor(private readonly plan: JobPlan) {
    const ledgers = (kind: TaskKind, length: number): TaskLedger[] =>
      Array.from({ length }, (_, index) => new TaskLedger(new TaskID(plan.id, kind, index)));
    this.ledgers = { map: ledgers('map', plan.maps.length), reduce: ledgers('reduce', plan.reduces) };
  }

  /** Listens on the address that Spark's own driver listens on. */
  async listen({ host, bindAddress }: DriverAddress): Promise<Rendezvous> {
    const first = this.plan.conf.getInt('dualmr.spark.driver.port', 0);
    for (let port = first; !this.server.listening; port++) {
      await once(this.server.listen(port, unbracketed(bindAddress)), 'listening').catch((error) => {
        if (error.code !== 'EADDRINUSE' || port >= first + SPARE_PORTS) throw error;
      });
    }
    const { port } = this.server.address() as AddressInfo;
    if (this.closed) this.server.close();
    return { host: unbracketed(host), port, secret: this.secret };
  }

  get allSucceeded(): boolean {
    return [...this.ledgers.map, ...this.ledgers.reduce].every((ledger) => ledger.succeeded);
  }

  /** Hangs up, which has each worker kill its attempt and then hang up too. */
  async close(): Promise<void> {
    this.closed = true;
    this.server.close();
    const closed = Promise.all(
      [...this.sockets].map((socket) => new Promise((done) => socket.end().on('close', done))),
    );
    await Promise.race([closed, sleep(STOP_MS, undefined, { ref: false })]);
    for (const socket of this.sockets) socket.destroy();
    await closed;
  }

  private serve(socket: Socket): void {
    let attempt: Attempt | undefined;
    let [ended, cleanedUp] = [false, false];
    const receive = (message: FromAttempt): void => {
      if (message.type === 'hello') {
        const ledger = this.ledgers[message.kind][message.index];
        const feedsShuffle = message.kind === 'map' && this.plan.reduces > 0;
        if (feedsShuffle || !ledger.succeeded) attempt = { id: ledger.nextAttempt(), ledger, deal: message.deal };
        send(attempt ? { type: 'run', id: `${attempt.id}` } : { type: 'skip' });
      } else if (!attempt) socket.destroy();
      else if (message.type === 'may-commit')
        attempt.ledger.request(attempt.id, (keep) => send({ type: 'commit', keep }));
      else if (message.type !== 'ended') this.events.next({ id: attempt.id, message });
      else {
        [ended, cleanedUp] = [true, !message.lost];
        this.end(attempt, message);
      }
    };
    const send = framed<FromAttempt, ToAttempt>(socket, receive, this.secret);
    this.sockets.add(socket);
    socket.on('close', () => {
      this.sockets.delete(socket);
      if (!attempt) return;
      if (!ended) this.events.next({ id: attempt.id, message: { type: 'killed' } });
      if (!cleanedUp) abortAttempt([...this.plan.conf], `${attempt.id}`);
      attempt.ledger.leave(attempt.id);
    });
  }

  private end({ id, ledger, deal }: Attempt, message: FromAttempt & { type: 'ended' }): void {
    const { result } = message;
    if (result.succeeded) {
      const counts = ledger.succeed(id);
      this.events.next({ id, message: counts ? message : { type: 'killed' } });
      if (counts && deal !== undefined && this.deals.add(deal).size > 1) this.events.error(new IOException(REDEALT));
      return;
    }
    const failure = withCure(result.failure);
    this.failures.set(`${id}`, failure);
    this.events.next({ id, message: { ...message, result: { ...result, failure } } });
    const { conf } = this.plan;
    const maxAttempts = id.getTaskID().isMap() ? conf.getMaxMapAttempts() : conf.getMaxReduceAttempts();
    if (++ledger.failures >= maxAttempts && !ledger.succeeded) this.events.error(new TaskFailed(failure));
  }
}

/** A file that is missing for a task but is here is on a disk that the worker does not have. */
function withCure(failure: Failure): Failure {
  const [, own, nodes] = /File file:(.+) does not exist|^ENOENT: .*? '(.+)'$/.exec(failure.message) ?? [];
  const path = own ?? nodes;
  if (!path || !existsSync(path)) return failure;
  const cure = `\nThe driver sees ${path}, but the worker does not. ${UNSEEN_PATH_CURE}`;
  return { ...failure, message: failure.message + cure, stack: failure.stack + cure };
}

function unbracketed(host: string): string {
  return host.replace(/^\[(.*)\]$/, '$1');
}
