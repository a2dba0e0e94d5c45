import type { Configuration } from '../../../conf/index.js';
import type { FileSystem, Path } from '../../../fs/index.js';
import { FileAlreadyExistsException, IOException, messageOf } from '../../../java-base/errors.js';
import { fileCommit } from '../../commit/file-commit.js';
import { getOutputPath, setOutputPath } from '../../formats/output/output-files.js';
import type { CommitterPort } from '../../model/ports.js';
import { besideFolder, noteOutput, whyNotOutput } from './provenance.js';
import { realPath } from './real-path.node.js';

// A job that replaces a folder is given a hidden sibling as its output path. So its formats and its committer work as
// ever, and not even a task that writes straight into the output folder can harm the old one. Once the job has
// committed, two renames put the new folder in the old one's place.

export const OVERWRITE = 'dualmr.output.overwrite';

/** What the jobs of this program have read and written. Only the output of an earlier program is replaced. */
const read = new Set<string>();
const written = new Set<string>();

/** A cluster has many addresses, so all remote paths are taken to be on one. That errs on the side of the input. */
function placeOf({ scheme, pathname }: Path): string {
  return `${scheme === 'file' ? 'local' : 'remote'}:${pathname}/`;
}

/** The way of a job's output to a folder that an earlier run may have written. */
export class Replacement {
  private readonly fileSystem: FileSystem;
  private readonly output: Path;
  private readonly fresh: Path;
  private readonly stale: Path;
  /** Whether there is a folder to replace. */
  private readonly isNeeded: boolean;
  /** A committer that has nothing to commit, and so only holds the lock on the real folder. */
  private readonly lock: CommitterPort;

  /** Points the job at the sibling if it has to. Undefined for a job that is not to overwrite. */
  static begin(conf: Configuration): Replacement | undefined {
    const output = getOutputPath(conf);
    return output && conf.getBoolean(OVERWRITE, false) ? new Replacement(conf, output) : undefined;
  }

  private constructor(
    private readonly conf: Configuration,
    private readonly given: Path,
  ) {
    this.fileSystem = given.getFileSystem(conf);
    this.output = this.nameOf(given);
    this.fresh = besideFolder(this.output, 'new');
    this.stale = besideFolder(this.output, 'old');
    this.lock = fileCommit(this.output, conf);
    this.isNeeded = this.fileSystem.exists(this.output);
    if (!this.isNeeded) return;
    if (!this.canSwap) this.refuse(`${this.output.scheme}: cannot rename a folder`);
    if (written.has(`${this.output}`)) this.refuse('another job of this program has written it');
    this.refuseStrangers();
    this.clearLeftovers();
    setOutputPath(conf, this.fresh);
  }

  /** The job's committer, made to end with the swap. It throws if the folder holds any of the job's `inputs`. */
  around(committer: CommitterPort, inputs: Path[]): CommitterPort {
    for (const input of inputs) read.add(placeOf(this.nameOf(input)));
    if (this.isNeeded && [...read].some((input) => input.startsWith(placeOf(this.output))))
      this.refuse('it is input of this program');
    const unlock = (): void => (this.isNeeded ? this.lock.abortJob('KILLED') : undefined);
    return {
      ...committer,
      setupJob: (): void => {
        if (this.isNeeded) this.lock.setupJob();
        try {
          committer.setupJob();
        } catch (error) {
          unlock();
          throw error;
        }
      },
      commitJob: (): void => {
        committer.commitJob();
        this.publish();
        unlock();
      },
      abortJob: (state): void => {
        try {
          committer.abortJob(state);
        } finally {
          unlock();
        }
      },
    };
  }

  private get canSwap(): boolean {
    return !this.fileSystem.deferredUploads;
  }

  private publish(): void {
    const { fileSystem, output } = this;
    written.add(`${output}`);
    // A format such as NullOutputFormat writes no folder.
    if (!this.canSwap || !fileSystem.exists(this.isNeeded ? this.fresh : output)) return;
    if (this.isNeeded) this.swap();
    noteOutput(fileSystem, output);
  }

  private swap(): void {
    const { fileSystem, output, fresh, stale } = this;
    try {
      // The job may have taken hours.
      if (fileSystem.exists(output)) this.refuseStrangers();
      const hadOld = fileSystem.renameExactly(output, stale);
      if (!fileSystem.renameExactly(fresh, output)) {
        if (hadOld) fileSystem.renameExactly(stale, output);
        throw new IOException(`Could not move ${fresh} to ${output}.`);
      }
    } catch (error) {
      const kept = output.suffix(`.${this.conf.get('mapreduce.job.id')}`);
      const place = fileSystem.renameExactly(fresh, kept) ? kept : fresh;
      throw new IOException(`${messageOf(error)}\nThe new output is in ${place}.`);
    }
    setOutputPath(this.conf, this.given);
    fileSystem.flushToDisk(output.getParent() as Path, false);
    fileSystem.delete(stale, true);
  }

  /** Removes what a run that died left beside the folder. The lock shows that it has died. */
  private clearLeftovers(): void {
    const leftovers = [this.fresh, this.stale].filter((path) => this.fileSystem.exists(path));
    if (leftovers.length === 0) return;
    this.lock.setupJob();
    try {
      for (const path of leftovers) this.fileSystem.delete(path, true);
    } finally {
      this.lock.abortJob('KILLED');
    }
  }

  private refuseStrangers(): void {
    const why = whyNotOutput(this.fileSystem, this.output);
    if (why) this.refuse(why);
  }

  private refuse(why: string): never {
    throw new FileAlreadyExistsException(
      `Output directory ${this.given} already exists, and is not overwritten: ${why}. Move it away, or name another.`,
    );
  }

  private nameOf(path: Path): Path {
    return realPath(path.getFileSystem(this.conf).makeQualified(path));
  }
}
