import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { Configuration } from '../conf/index.js';
import { FileSystem, Path } from '../fs/index.js';
import { messageOf } from '../java-base/errors.js';
import { createScratch } from '../runtime/engines/scratch.node.js';
import type { JobSummary } from './protocol.js';
import { filesAt, isWithin, OUTPUT, type Result } from './results.js';

/** What a run wrote, and what a reader of the verdict should know about it. */
export interface Written extends Pick<Result, 'files' | 'writers'> {
  notes: string[];
}

/**
 * Where runs write. Every run gets the same path, in case that shows in its output. Its files are then moved to a
 * local folder of their own, from whichever file system they went to.
 */
export class Workspace {
  readonly conf: Configuration = new Configuration();
  /** The command line's default file system. That of the site files is not used. */
  readonly defaultFs: string = new Map(Configuration.programSettings).get('fs.defaultFS')?.value ?? 'file:///';
  private readonly local: Path = createScratch(this.conf);
  /** The parent of `{output}`, since a driver may put a suffix on the path that it is given. */
  private readonly stage: Path;

  constructor() {
    this.stage = new Path(/^file\b/.test(this.defaultFs) ? this.local : this.remoteScratch(), 'run');
  }

  /** A new local folder that goes when the program ends. */
  newFolder(): string {
    return mkdtempSync(join(this.local.pathname, 'files-'));
  }

  /** Readies the stage for a run, and gives what `{output}` stands for. */
  prepare(): string {
    this.stage.getFileSystem(this.conf).mkdirs(this.stage);
    return `${this.stage.scheme === 'file' ? this.stage.pathname : this.stage}/output`;
  }

  /**
   * Takes what a run left. A job's output outside `{output}` is a result like any other, unless a later job read it:
   * then it was a step on the way, which may have another name or form on the other side.
   */
  collect(jobs: JobSummary[]): Written {
    const written: Written = { files: new Map(), writers: new Map(), notes: [] };
    const stages = new Set([`${this.stage}`]);
    const steps: string[] = [];
    let strays = 0;
    for (const [i, job] of jobs.entries()) {
      const { output } = job;
      if (output === undefined) {
        written.notes.push(`Job ${i + 1} has no output folder, so only its counters were compared.`);
        continue;
      }
      const isStep = jobs.slice(i + 1).some(({ inputs }) => mentions(inputs, output));
      if (!isStep && output.startsWith('mem:'))
        throw new Error(`Job ${i + 1} wrote to mem:, which went with its process.`);
      const [before, after] = output.split(`${this.stage.pathname}/output`);
      if (after !== undefined) {
        stages.add(`${before}${this.stage.pathname}`);
        written.writers.set(OUTPUT + after, job);
        if (isStep && !isWithin(OUTPUT + after, OUTPUT)) steps.push(OUTPUT + after);
      } else if (!isStep && this.exists(new Path(output))) {
        const name = `{elsewhere ${++strays}}`;
        this.add(written, this.copyOf(new Path(output)), name);
        written.writers.set(name, job);
        written.notes.push(`${name} is ${output}, which job ${i + 1} wrote outside ${OUTPUT}.`);
      }
    }
    for (const stage of stages) this.take(new Path(stage), written);
    for (const name of written.files.keys()) if (steps.some((step) => isWithin(name, step))) written.files.delete(name);
    return written;
  }

  private take(stage: Path, written: Written): void {
    if (!this.exists(stage)) return;
    const fileSystem = stage.getFileSystem(this.conf);
    const isLocal = stage.scheme === 'file';
    const kept = isLocal ? new Path(`file://${this.newFolder()}/moved`) : this.copyOf(stage);
    if (!isLocal) fileSystem.delete(stage.getParent() as Path, true);
    else if (!fileSystem.renameExactly(stage, kept)) throw new Error(`${stage} cannot be moved aside.`);
    for (const entry of FileSystem.getLocal(this.conf).listStatus(kept)) {
      const name = entry.getPath().getName();
      if (!/^\..*\.crc$/.test(name)) this.add(written, entry.getPath(), name.replace(/^output/, OUTPUT));
    }
  }

  private add({ files }: Written, path: Path, name: string): void {
    for (const [own, file] of filesAt(path, name, this.conf)) {
      if (files.has(own)) throw new Error(`${own} was written to two file systems.`);
      files.set(own, file);
    }
  }

  private copyOf(source: Path): Path {
    const copy = new Path(`file://${this.newFolder()}/copy`);
    source.getFileSystem(this.conf).copyToLocalFile(source, copy);
    return copy;
  }

  private exists(path: Path): boolean {
    return path.getFileSystem(this.conf).exists(path);
  }

  private remoteScratch(): Path {
    try {
      const fileSystem = FileSystem.get(this.conf);
      const folder = fileSystem.makeQualified(new Path(this.local.getName()));
      fileSystem.mkdirs(folder);
      process.once('exit', () => fileSystem.delete(folder, true));
      return folder;
    } catch (cause) {
      throw new Error(`${OUTPUT} cannot be in ${this.defaultFs}: ${messageOf(cause)}\nAdd --fs local to keep it here.`);
    }
  }
}

/** Whether a list of URIs has a folder or something in it. */
function mentions(list: string, folder: string): boolean {
  return ['/', ',', ';', '#'].some((end) => `${list},`.includes(new Path(folder).pathname + end));
}
