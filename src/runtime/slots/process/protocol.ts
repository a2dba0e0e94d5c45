import type { Setting } from '../../../conf/property-store.js';
import type { AttemptResult, AttemptSpec } from '../../attempt/attempt.js';
import type { Chore, DoneChore } from '../../attempt/map/chore.js';
import type { TaskReport } from '../../model/task.js';
import type { ParkedBuffer } from '../../shuffle/spill/parked-buffer.js';
import type { Program } from './program.js';

/** What a task process takes over from the driver. It is sent once for each job. */
export interface JobSurroundings {
  program: Program;
  programSettings: [name: string, setting: Setting][];
  workingDirectory: string;
  environment: NodeJS.ProcessEnv;
}

export type ToTask =
  | { type: 'job'; job: JobSurroundings }
  | { type: 'attempt'; attempt: AttemptSpec }
  | { type: 'commit'; keep: boolean }
  | { type: 'collected'; done: DoneChore | undefined };

export type FromTask =
  | { type: 'report'; report: TaskReport }
  | { type: 'chore'; chore: Chore }
  | { type: 'collect'; parked: ParkedBuffer }
  | { type: 'may-commit' }
  /** `clean` says that the process is fit for another attempt, and `lost` that this one did not get to clean up. */
  | { type: 'ended'; result: AttemptResult; clean: boolean; lost?: boolean };
