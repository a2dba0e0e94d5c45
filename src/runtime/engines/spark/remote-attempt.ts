import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { connect, type Socket } from 'node:net';
import { hostname } from 'node:os';
import { filter, firstValueFrom, lastValueFrom, ReplaySubject, takeUntil, tap } from 'rxjs';
import { Path } from '../../../fs/index.js';
import type { AttemptSpec } from '../../attempt/attempt.js';
import { type Spill, totalLength } from '../../shuffle/spill/spill-file.js';
import type { AttemptMessage } from '../../slots/slots.js';
import { failWhenSilent } from '../../slots/task-timeout.js';
import { framed } from './channels.js';
import type { FromAttempt, TaskRequest, ToAttempt } from './protocol.js';
import { UNSEEN_PATH_CURE } from './unseen-paths.js';
import type { WorkerJob } from './worker-job.js';

const CONNECT_MS = 60_000;
/** One driver hears from every core of the cluster. */
const REPORT_MS = 1000;

/** One attempt on a worker. It runs only for as long as its connection to the driver lasts. */
export class RemoteAttempt {
  private readonly socket: Socket;
  private readonly send: (message: FromAttempt) => void;
  private readonly orders = new ReplaySubject<ToAttempt>();
  private readonly killed = new ReplaySubject<void>(1);
  private spills: Spill[] = [];
  private nextReport = 0;

  constructor(private readonly job: WorkerJob) {
    const { host, port, secret } = job.payload.rendezvous;
    // Half open, so that hanging up in turn can tell the driver that the attempt has stopped.
    this.socket = connect({ host, port, allowHalfOpen: true });
    this.socket.write(secret);
    this.send = framed(this.socket, (order: ToAttempt) => this.orders.next(order));
    this.socket.on('end', () => this.hangUp()).on('close', () => this.hangUp());
  }

  /** Resolves with the spills, whose files are local paths. It rejects if Spark's task is to fail. */
  async run(request: TaskRequest): Promise<Spill[]> {
    const { job } = this;
    await this.reachDriver();
    if (!job.seesOutput) {
      const folder = job.payload.sharedFolder;
      throw new Error(`The worker ${hostname()} does not see the output's folder ${folder}. ${UNSEEN_PATH_CURE}`);
    }
    const deal = request.type === 'reduce' ? request.deal : undefined;
    this.send({ type: 'hello', kind: request.type, index: request.index, deal });
    const order = await this.next('run', 'skip');
    if (order.type === 'skip') return [];

    let verdict: Promise<boolean> | undefined;
    const mayCommit = (): Promise<boolean> => {
      if (!verdict) this.send({ type: 'may-commit' });
      verdict ??= this.next('commit').then(({ keep }) => keep);
      return verdict;
    };
    const messages = job.slots.run(job.specOf(order.id, inputOf(request)), mayCommit).pipe(
      failWhenSilent(job.conf),
      tap((message) => this.passOn(message)),
      takeUntil(this.killed),
    );
    const last = await lastValueFrom(messages, { defaultValue: undefined });
    if (last?.type !== 'ended') throw killedError();
    const { result } = last;
    if (!result.succeeded) {
      this.send(last);
      throw new Error(`${order.id} failed: ${result.failure.message}`);
    }
    this.spills = result.spills.map((spill) => ({ ...spill, file: new Path(spill.file).pathname }));
    // Counters are committed too, even where there are no files.
    await mayCommit();
    this.send({ ...last, result: { ...result, spills: [] } });
    return this.spills;
  }

  /** Kills the attempt if it runs, removes its spills, and resolves once the driver has heard all. */
  async close(): Promise<void> {
    await this.hangUp();
    for (const { file } of this.spills) rmSync(file, { force: true });
    if (!this.socket.closed) await new Promise((resolve) => this.socket.on('close', resolve));
  }

  private passOn(message: AttemptMessage): void {
    if (message.type === 'started') this.send(message);
    if (message.type !== 'report' || performance.now() < this.nextReport) return;
    this.nextReport = performance.now() + REPORT_MS;
    this.send(message);
  }

  private async hangUp(): Promise<void> {
    this.killed.next();
    await this.job.slots.drain();
    if (this.socket.connecting) this.socket.destroy();
    else this.socket.end();
  }

  private async reachDriver(): Promise<void> {
    const { host, port } = this.job.payload.rendezvous;
    await once(this.socket, 'connect', { signal: AbortSignal.timeout(CONNECT_MS) }).catch((error) => {
      throw new Error(
        `The worker ${hostname()} cannot reach the driver at ${host}:${port} (${error.code}). Set spark.driver.host to an address that it can reach, and dualmr.spark.driver.port to a port that is open.`,
      );
    });
  }

  private next<Type extends ToAttempt['type']>(...types: Type[]): Promise<ToAttempt & { type: Type }> {
    const wanted = (order: ToAttempt): order is ToAttempt & { type: Type } => types.includes(order.type as Type);
    return firstValueFrom(this.orders.pipe(filter(wanted), takeUntil(this.killed))).catch(() => {
      throw killedError();
    });
  }
}

function killedError(): Error {
  return new Error('The attempt was killed, because its job has ended or the connection to the driver was lost.');
}

function inputOf(request: TaskRequest): AttemptSpec['input'] {
  if (request.type === 'map') {
    const bytes = new Uint8Array(Buffer.from(request.split, 'base64'));
    // The split's length does not reach the worker, so it counts as large.
    return { kind: 'map', split: { classId: request.classId, bytes, hosts: [] }, size: Number.POSITIVE_INFINITY };
  }
  const file = `${new Path('file:///', request.file)}`;
  const segments = request.segments.map(([offset, length]) => ({ file, offset, length }));
  return { kind: 'reduce', segments, size: totalLength(segments) };
}
