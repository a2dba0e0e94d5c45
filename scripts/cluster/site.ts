import { mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Daemon } from './daemon.js';

/** A temporary folder and the daemons that run in it. */
export class Site {
  readonly folder: string = mkdtempSync(join(tmpdir(), 'dualmr-cluster-'));
  readonly daemons: Daemon[] = [];
  readonly jvmFlags: string[];
  private stopped = false;

  /** @param timed Whether JVMs should run at their fastest, rather than start at their quickest. */
  constructor(readonly timed: boolean = false) {
    const quickStart = ['-XX:TieredStopAtLevel=1', '-XX:+UseSerialGC'];
    this.jvmFlags = ['-Djava.net.preferIPv4Stack=true', '-XX:-UsePerfData', ...(timed ? [] : quickStart)];
  }

  start(name: string, argv: string[], env?: Record<string, string>): Daemon {
    if (this.stopped) throw new Error('The cluster has been stopped.');
    const daemon = new Daemon(name, this.folder, argv, env);
    this.daemons.push(daemon);
    return daemon;
  }

  /** Stops the daemons and deletes the folder, with all that HDFS holds. */
  async stop(): Promise<void> {
    this.stopped = true;
    await Promise.all(this.daemons.map((daemon) => daemon.stop()));
    await rm(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
