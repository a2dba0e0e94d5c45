import { previewUtf8 } from '../io/bytes/utf8.js';
import type { Task } from '../runtime/model/index.js';
import { type ChunkReader, lineReader } from './lines.js';

const TAIL_LINES = 20;
const TAIL_LINE_LENGTH = 500;

/** A program's stderr: `reporter:` lines go to the task, and the rest to this process's stderr. */
export class ErrorStream implements ChunkReader {
  /** The last lines that were no reports. */
  readonly tail: string[] = [];
  private readonly prefix: string;
  private readonly lines = lineReader((bytes, start, end) => this.take(previewUtf8(bytes.subarray(start, end))));
  private unprinted = '';

  /** @param counts Whether the program's counters are the task's. */
  constructor(
    private readonly task: Task,
    private readonly counts: () => boolean,
  ) {
    this.prefix = task.conf.get('stream.stderr.reporter.prefix', 'reporter:');
  }

  push(chunk: Uint8Array): void {
    this.lines.push(chunk);
    this.print();
  }

  end(): void {
    this.lines.end();
    this.print();
  }

  private take(line: string): void {
    if (!line.startsWith(this.prefix)) this.keep(line);
    else if (!this.report(line.slice(this.prefix.length))) this.keep(`Cannot parse the reporter line: ${line}`);
  }

  private report(text: string): boolean {
    if (text.startsWith('status:')) {
      this.task.setStatus(text.slice('status:'.length).trim());
      return true;
    }
    const [, group, name, amount] = /^counter:\s*([^,]*),([^,]*),([+-]?\d+)\s*$/.exec(text) ?? [];
    if (amount && this.counts())
      this.task.counters.findCounter(group, name).increment(amount.length < 16 ? Number(amount) : BigInt(amount));
    return amount !== undefined;
  }

  private keep(line: string): void {
    this.unprinted += `${line}\n`;
    if (this.tail.push(line.slice(0, TAIL_LINE_LENGTH)) > TAIL_LINES) this.tail.shift();
  }

  private print(): void {
    if (this.unprinted) process.stderr.write(this.unprinted);
    this.unprinted = '';
    this.task.progress();
  }
}
