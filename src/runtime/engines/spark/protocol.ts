import type { Setting } from '../../../conf/property-store.js';
import type { AttemptSpec } from '../../attempt/attempt.js';
import type { TaskKind } from '../../model/ids.js';
import type { Spill } from '../../shuffle/spill/spill-file.js';
import type { Program } from '../../slots/process/program.js';
import type { AttemptMessage } from '../../slots/slots.js';

//   the user's program ── Unix socket ── dualmr_driver.py
//          │                                    │ Spark: schedules, retries, shuffles
//          │ TCP, for each attempt       dualmr_worker.py
//          │                                    │ socket pair
//          └───────────────────────────────── agent ── task process, as on the process engine

/** A file to ship, and its path in the archive. */
export type Shipped = [source: string, target: string];

export interface MapTask {
  index: number;
  place: number;
  hosts: string[];
  classId: string;
  /** Its bytes in Base64. */
  split: string;
}

export interface SparkJob {
  id: string;
  name: string;
  /** The command that starts Node on a worker. */
  node: string;
  /** A {@link Payload} as JSON. */
  payload: string;
  files: Shipped[];
  maps: MapTask[];
  reduces: number;
}

export type ToSparkDriver =
  | { type: 'start'; defaults: Record<string, string>; secrets: Record<string, string>; runtime: Shipped[] }
  | ({ type: 'run' } & SparkJob)
  | { type: 'cancel'; id: string };

export interface DriverAddress {
  host: string;
  bindAddress: string;
}

export type FromSparkDriver = ({ type: 'ready' } & DriverAddress) | { type: 'done'; id: string; error?: string };

/** Where a job's attempts report. */
export interface Rendezvous {
  host: string;
  port: number;
  secret: string;
}

/** What every attempt of a job needs. Spark broadcasts it. */
export interface Payload {
  rendezvous: Rendezvous;
  program: Program;
  settings: AttemptSpec['settings'];
  /** What a Configuration created in a task starts with, beyond the defaults. */
  programSettings: [name: string, setting: Setting][];
  workingDirectory: string;
  /** A local folder that a worker must see if its output is to reach the driver. */
  sharedFolder: string | undefined;
  identity: {
    user: string;
    proxyUser: string | undefined;
    token: string | undefined;
    tokenFiles: string[];
    /** AWS's environment variables. A worker keeps its own for those that are missing. */
    aws: Record<string, string | undefined>;
  };
}

export type TaskRequest =
  | { type: 'map'; index: number; classId: string; split: string }
  | { type: 'reduce'; index: number; file: string; segments: [offset: number, length: number][]; deal: number };

/** `release` says that Spark has the attempt's output. */
export type ToAgent =
  { type: 'job'; payload: string; files: string; folder: string } | TaskRequest | { type: 'release' };

export type FromAgent = { spills?: Spill[] } | { error: string };

export type FromAttempt =
  /** A reducer's `deal` is a checksum of how the map attempts that fed it shared out their output. */
  | { type: 'hello'; kind: TaskKind; index: number; deal?: number }
  | { type: 'may-commit' }
  | Exclude<AttemptMessage, { type: 'killed' }>;

/** `skip` answers `hello` when another attempt has done all that the task is for. */
export type ToAttempt = { type: 'run'; id: string } | { type: 'skip' } | { type: 'commit'; keep: boolean };
