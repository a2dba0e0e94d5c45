import { type ChildProcess, spawn } from 'node:child_process';
import { createServer, type Socket } from 'node:net';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { filter, firstValueFrom, map, Observable, ReplaySubject, Subject, take } from 'rxjs';
import { Configuration } from '../../../conf/index.js';
import { IOException } from '../../../java-base/errors.js';
import { packageFile } from '../../../util/package-file.node.js';
import type { JobConf } from '../../model/job-conf.js';
import { createScratch } from '../scratch.node.js';
import { jsonLines } from './channels.js';
import type { DriverAddress, FromSparkDriver, SparkJob, ToSparkDriver } from './protocol.js';
import { runtimeFiles } from './runtime-files.js';
import { gistOf, sparkSecrets, sparkSubmit } from './spark-submit.js';

/** Runs "$@". When stdin closes, as it does however this process ends, it ends its group and removes the folder "$0". */
const TETHER =
  'exec 3<&0; (trap "" TERM; read _ <&3; kill -TERM 0; rm -rf "$0") >/dev/null 2>&1 & exec "$@" </dev/null';
/** How long the executors are kept for a next job. */
const IDLE_MS = 30_000;
const LOG_TAIL_LINES = 400;
const STARVED = 'Initial job has not accepted any resources';

const sessions = new Map<string, SparkSession>();

/** One Spark application. Starting it takes seconds, so the jobs of a program share it if their settings allow. */
export class SparkSession {
  private readonly child: ChildProcess;
  private readonly address = new ReplaySubject<DriverAddress>(1);
  private readonly endings = new Subject<{ id: string; error?: string }>();
  private readonly handles: { ref(): unknown; unref(): unknown }[] = [];
  private readonly logTail: string[] = [];
  private send: (message: ToSparkDriver) => void = () => {};
  private users = 0;
  private idle: NodeJS.Timeout | undefined;
  private warned = false;

  /** The session for a job's settings, to be released afterwards. It throws if Spark is missing. */
  static acquire(conf: JobConf): SparkSession {
    const command = sparkSubmit(conf);
    // The driver counts a task's own failures. Spark also counts lost executors, and must not give up first.
    const maxFailures = Math.max(4, conf.getMaxMapAttempts(), conf.getMaxReduceAttempts());
    const key = JSON.stringify([command, sparkSecrets(conf), maxFailures]);
    const session = sessions.get(key) ?? new SparkSession(key, command, conf, maxFailures);
    sessions.set(key, session);
    // An idle application would keep the cluster's cores from this one.
    for (const other of sessions.values()) if (other !== session && other.users === 0) other.close();
    session.users++;
    session.hold(true);
    return session;
  }

  private constructor(
    private readonly key: string,
    command: string[],
    conf: JobConf,
    maxFailures: number,
  ) {
    const verbose = conf.getBoolean('dualmr.spark.verbose', false);
    // A socket's path must be short, so this is not under mapreduce.cluster.local.dir.
    const short = new Configuration(false);
    short.clear();
    const folder = createScratch(short).pathname;
    const socketPath = join(folder, 'socket');
    const server = createServer((socket) => {
      server.close();
      socket.unref();
      this.send = jsonLines(socket, (message: FromSparkDriver) =>
        message.type === 'ready' ? this.address.next(message) : this.endings.next(message),
      );
      const defaults = {
        'spark.task.maxFailures': `${maxFailures}`,
        ...(verbose ? {} : { 'spark.log.level': 'WARN' }),
      };
      this.send({ type: 'start', defaults, secrets: sparkSecrets(conf), runtime: runtimeFiles() });
    });
    server
      .on('error', (error) => this.fail(error))
      .listen(socketPath)
      .unref();

    const name = conf.get('spark.app.name') ? [] : ['--name', `dualmr ${conf.getJobName()}`.trim()];
    const argv = [...command, ...name, packageFile('assets/spark/dualmr_driver.py'), socketPath];
    // Its own process group, so that Ctrl-C reaches the job, which then stops Spark in good order.
    this.child = spawn('sh', ['-c', TETHER, folder, ...argv], { detached: true });
    for (const input of [this.child.stdout, this.child.stderr] as Socket[]) {
      createInterface({ input }).on('line', (line) => this.log(line, verbose));
      this.handles.push(input);
    }
    this.handles.push(this.child);
    this.child.on('error', (error) => this.fail(error));
    this.child.on('close', (status, signal) => {
      server.close();
      const how = signal ? `was ended by ${signal}` : `exited with status ${status}`;
      const cure = 'Check --master, and that Java and Python 3 are installed; -D dualmr.spark.verbose=true shows all.';
      this.fail(new IOException(`spark-submit ${how}. ${cure}\n${gistOf(this.logTail.join('\n'))}`));
    });
    process.on('beforeExit', this.close);
  }

  /** Resolves once Spark is up, with the address by which executors reach this machine. */
  ready(): Promise<DriverAddress> {
    return firstValueFrom(this.address);
  }

  /** Runs a job, and gives Spark's report if it fails. Unsubscribing cancels it. */
  run(job: SparkJob): Observable<string | undefined> {
    return new Observable((subscriber) => {
      this.send({ type: 'run', ...job });
      subscriber.add(() => this.send({ type: 'cancel', id: job.id }));
      const ending = this.endings.pipe(filter(({ id }) => id === job.id));
      return ending
        .pipe(
          take(1),
          map(({ error }) => error),
        )
        .subscribe(subscriber);
    });
  }

  release(): void {
    if (--this.users > 0 || sessions.get(this.key) !== this) return;
    this.hold(false);
    this.idle = setTimeout(this.close, IDLE_MS).unref();
  }

  /** Stops Spark. This process stays until it has gone. */
  private readonly close = (): void => {
    if (sessions.get(this.key) === this) sessions.delete(this.key);
    process.off('beforeExit', this.close);
    this.hold(true);
    this.child.stdin?.destroy();
  };

  private fail(error: Error): void {
    this.close();
    this.address.error(error);
    this.endings.error(error);
  }

  private hold(held: boolean): void {
    clearTimeout(this.idle);
    for (const handle of this.handles) handle[held ? 'ref' : 'unref']();
  }

  private log(line: string, verbose: boolean): void {
    if (verbose) console.error(line);
    if (/^\S/.test(line) && this.logTail.push(line) > LOG_TAIL_LINES) this.logTail.shift();
    if (this.warned || !line.includes(STARVED)) return;
    this.warned = true;
    console.warn(
      "Spark has given the job no executor yet. See on the master's page that workers have cores and memory free.",
    );
  }
}
