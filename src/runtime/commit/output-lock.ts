import { type FileStatus, type FileSystem, Path } from '../../fs/index.js';
import { FileAlreadyExistsException, FileNotFoundException, IOException, messageOf } from '../../java-base/errors.js';
import { heartbeat, isAlive, thisOwner } from './owner.node.js';

// A job first writes a lease, `JOB@OWNER`, and then looks for others. Whoever finds none creates the folder `JOB`,
// and has won. Names are never reused, so clearing away a dead job's files cannot hurt a live one.

const HEARTBEAT_MS = 10_000;
/** A lease from another machine lapses when it has not been renewed for this long. */
const LAPSE_MS = 60_000;
/** How long to give a rival that started at the same moment to withdraw. */
const TIE_MS = 2000;

/** One job's exclusive right to an output folder, which ends with the process that holds it. */
export class OutputLock {
  private readonly folder: Path;
  private readonly lease: Path;
  /** The folders that did not exist before, innermost first. */
  private readonly created: Path[];
  private stopHeartbeat = (): void => {};

  /**
   * Takes the lock and creates `staging`, or throws if another job has it.
   * @param discard Removes what this job or a dead one has staged.
   */
  constructor(
    private readonly fileSystem: FileSystem,
    private readonly staging: Path,
    private readonly output: Path,
    private readonly discard: (staging: Path) => void,
  ) {
    this.folder = staging.getParent() as Path;
    this.lease = staging.suffix(`@${thisOwner()}`);
    this.created = [this.folder];
    for (let above = this.folder.getParent(); above && !fileSystem.exists(above); above = above.getParent())
      this.created.push(above);
    try {
      this.writeLease();
      this.outlastRivals();
      fileSystem.mkdirs(staging);
      this.keepRenewing();
    } catch (error) {
      this.release();
      throw error;
    }
  }

  /** Throws if another job has taken this one for dead, and so may have removed some of its files. */
  check(): void {
    if (!this.fileSystem.exists(this.lease))
      throw new IOException(`The staged files of ${this.output} were removed while the job ran.`);
  }

  /** Removes the staged files and the lease, and the folders made for them if nothing else is there. */
  release(): void {
    this.stopHeartbeat();
    this.discard(this.staging);
    this.fileSystem.delete(this.lease, false);
    try {
      for (const folder of this.created) this.fileSystem.delete(folder, false);
    } catch {
      // It is not empty.
    }
  }

  private writeLease(): void {
    try {
      this.fileSystem.create(this.lease).close();
    } catch (error) {
      // A job that was just ending has removed the empty folder.
      if (!(error instanceof FileNotFoundException)) throw error;
      this.fileSystem.create(this.lease).close();
    }
  }

  private keepRenewing(): void {
    // Rivals judge a lease by the file system's clock, which may not be ours.
    const skew = this.fileSystem.getFileStatus(this.lease).getModificationTime() - Date.now();
    let isFailing = false;
    const renew = (): void => {
      try {
        this.fileSystem.touch(this.lease, Date.now() + skew);
        isFailing = false;
      } catch (error) {
        // The next beat may get through, and `check` has the last word.
        if (!isFailing) console.warn(`Cannot renew the lock on ${this.output}: ${messageOf(error)}`);
        isFailing = true;
      }
    };
    this.stopHeartbeat = heartbeat(renew, HEARTBEAT_MS);
  }

  private outlastRivals(): void {
    for (const deadline = Date.now() + TIE_MS; ; ) {
      const entries = this.fileSystem.listStatus(this.folder);
      const leases = entries.filter((entry) => entry.isFile() && entry.getPath().getName().includes('@'));
      const now = leases.find((lease) => lease.getPath().equals(this.lease))?.getModificationTime() ?? Date.now();
      const rivals = leases.filter((lease) => !lease.getPath().equals(this.lease) && this.isHeld(lease, now));
      if (rivals.length === 0) {
        // Leases first: see `check`.
        for (const lease of leases)
          if (!lease.getPath().equals(this.lease)) this.fileSystem.delete(lease.getPath(), false);
        for (const entry of entries) if (!leases.includes(entry)) this.discard(entry.getPath());
        return;
      }
      const [job, owner] = rivals[0].getPath().getName().split('@');
      const hasWon = this.fileSystem.exists(new Path(this.folder, job));
      if (hasWon || rivals[0].getPath().compareTo(this.lease) < 0 || Date.now() > deadline) {
        const who = isAlive(owner)
          ? `in process ${owner.split('-')[1]}`
          : `on another machine; if it has died, its lock lapses within ${LAPSE_MS / 1000} s`;
        throw new FileAlreadyExistsException(`Output directory ${this.output} is being written by ${job} (${who}).`);
      }
    }
  }

  /** `now` is by the file system's clock, which may not be ours. */
  private isHeld(lease: FileStatus, now: number): boolean {
    return isAlive(lease.getPath().getName().split('@')[1]) ?? now - lease.getModificationTime() < LAPSE_MS;
  }
}
