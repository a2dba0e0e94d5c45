import { accessSync, constants, existsSync, rmSync } from 'node:fs';
import { Configuration } from '../../../conf/index.js';
import type { Path } from '../../../fs/index.js';
import type { AttemptSpec } from '../../attempt/attempt.js';
import { processSlots } from '../../slots/process/slots.js';
import type { Slots } from '../../slots/slots.js';
import { createScratch } from '../scratch.node.js';
import { useShippedCacheFiles } from './cache-files.js';
import { assumeIdentity } from './identity.js';
import type { Payload } from './protocol.js';
import { withShippedResources } from './resources.js';

/** A job as one worker has it: the driver's surroundings, as far as they can be had here. */
export class WorkerJob {
  readonly conf: Configuration;
  readonly slots: Slots;
  private readonly scratch: Path;

  /**
   * @param files Where Spark has unpacked the job's cache files.
   * @param folder Where to keep scratch files.
   */
  constructor(
    readonly payload: Payload,
    files: string,
    folder: string,
  ) {
    Configuration.programSettings = payload.programSettings;
    this.conf = new Configuration(false);
    this.conf.clear();
    for (const [name, value] of payload.settings) this.conf.set(name, value);
    this.conf.set('mapreduce.cluster.local.dir', folder);
    useShippedCacheFiles(this.conf, files);
    this.scratch = createScratch(this.conf);
    assumeIdentity(payload.identity, this.scratch.pathname);
    try {
      accessSync(payload.workingDirectory, constants.R_OK);
      process.chdir(payload.workingDirectory);
    } catch {
      // The driver's folder is not on this machine, or not this user's to read.
      process.chdir(folder);
    }
    this.slots = processSlots(this.conf, withShippedResources(payload.program, files));
  }

  get seesOutput(): boolean {
    return !this.payload.sharedFolder || existsSync(this.payload.sharedFolder);
  }

  specOf(id: string, input: AttemptSpec['input']): AttemptSpec {
    return { settings: [...this.conf], scratch: `${this.scratch}`, id, input };
  }

  close(): void {
    rmSync(this.scratch.pathname, { recursive: true, force: true });
  }
}
