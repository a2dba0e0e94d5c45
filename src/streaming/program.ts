import { type SpawnOptions, spawn, spawnSync } from 'node:child_process';
import type { Readable, Writable } from 'node:stream';
import { IOException } from '../java-base/errors.js';
import type { JobConf } from '../runtime/model/index.js';
import { requireTask, type Task } from '../runtime/model/task.js';
import { commandLineOf } from './command-line.js';
import { environmentOf } from './environment.js';
import { ErrorStream } from './error-stream.js';
import type { ChunkReader } from './lines.js';
import { ownFolder } from './own-folder.js';

/**
 * Runs its arguments in a process group of its own, and writes their exit status to descriptor 3.
 *
 * The first line ends the group once the other end of that descriptor closes, so that no program outlives its task,
 * however that dies. The `cat`s give the program real pipes: Node's are sockets, which `/dev/stderr` cannot open.
 */
const SUPERVISOR = `
{ read _ <&3; kill -s KILL -- -$$; } >/dev/null 2>&1 &
command -p cat 2>/dev/null | { { "$@" 3>&- 4>&-; echo $? >&3; } 2>&1 >&4 | command -p cat >&2; } 4>&1 | command -p cat
kill -s KILL -- -$$
`;

export type Role = 'mapper' | 'combiner' | 'reducer';

/** One run of a mapper's, combiner's or reducer's command. */
export class Program {
  /** Whether what the program prints and counts is thrown away. */
  muted = false;
  private readonly task: Task = requireTask();
  private readonly errors = new ErrorStream(this.task, () => !this.muted);
  private readonly args: string[];
  private readonly options: SpawnOptions;
  private status = '';

  constructor(
    private readonly role: Role,
    private readonly command: string,
    private readonly conf: JobConf,
    private readonly output: ChunkReader,
  ) {
    const env = environmentOf(conf);
    const cwd = ownFolder(this.task, role, command);
    this.args = ['-c', SUPERVISOR, 'sh', ...commandLineOf(command, cwd, env.PATH ?? '', this.task)];
    this.options = { cwd, env, stdio: ['pipe', 'pipe', 'pipe', 'pipe'], detached: true };
  }

  /** Feeds the program chunk after chunk while it reads its output, so that neither waits for the other. */
  async run(nextChunk: () => Uint8Array | undefined): Promise<void> {
    const task = this.task;
    const child = spawn('/bin/sh', this.args, this.options);
    const closed = new Promise<void>((resolve) => {
      child.once('close', () => resolve());
      child.once('error', (error) => resolve(task.fail(error)));
    });
    const [stdin, stdout, stderr, control] = child.stdio as unknown as [Writable, Readable, Readable, Readable];
    const stop = (): void => {
      for (const stream of child.stdio) stream?.destroy();
    };
    task.closeAtEnd({ close: stop });
    const listen = (stream: Readable, take: (chunk: Buffer) => void): void => {
      stream.on('error', (error) => task.fail(error));
      stream.on('data', (chunk: Buffer) => {
        try {
          take(chunk);
        } catch (error) {
          task.fail(error);
          stop();
        }
      });
    };
    listen(stdout, (chunk) => this.takeOutput(chunk));
    listen(stderr, (chunk) => this.errors.push(chunk));
    listen(control, (chunk) => {
      this.status += chunk;
      stdin.destroy();
    });
    // A program may stop reading, as `head` does. Its exit status tells whether that was a failure.
    stdin.on('error', () => {});

    for (let chunk = nextChunk(); chunk; chunk = nextChunk()) {
      await new Promise((resolve) => stdin.write(chunk, resolve));
      if (stdin.destroyed) break;
    }
    stdin.end();
    await closed;
    task.throwIfFailed();
    this.finish();
  }

  /** Runs the program on all its input at once, where the task cannot wait for a promise. */
  runBlocking(input: Uint8Array): void {
    const { error, output } = spawnSync('/bin/sh', this.args, {
      ...this.options,
      input,
      maxBuffer: Number.POSITIVE_INFINITY,
    });
    if (error && (error as NodeJS.ErrnoException).code !== 'EPIPE') throw error;
    const [, stdout, stderr, status] = output as Buffer[];
    this.status = `${status}`;
    this.errors.push(stderr);
    this.takeOutput(stdout);
    this.finish();
  }

  private takeOutput(chunk: Uint8Array): void {
    if (!this.muted) this.output.push(chunk);
  }

  private finish(): void {
    this.errors.end();
    const status = this.status.trim();
    if (status !== '0' && (!status || this.conf.getBoolean('stream.non.zero.exit.is.failure', true))) {
      // The record at hand says nothing: the program was somewhere behind it.
      this.task.place = () => ({});
      throw new IOException(this.describeFailure(status));
    }
    this.output.end();
  }

  private describeFailure(status: string): string {
    const { split } = this.task;
    const tail = this.errors.tail;
    return [
      `The ${this.role} \`${this.command}\` ${status ? `exited with status ${status}` : 'was killed'}`,
      split ? ` on the split ${split}.` : ` on partition ${this.conf.get('mapreduce.task.partition')}.`,
      tail.length > 0 ? ` The end of its stderr:\n  | ${tail.join('\n  | ')}` : ' It wrote nothing to stderr.',
    ].join('');
  }
}
