import type { Observable } from 'rxjs';
import type { Path } from '../../fs/index.js';
import type { JobPlan } from '../model/job-plan.js';
import { Schedule } from '../schedule/schedule.js';
import type { TaskEvent } from '../schedule/task-attempts.js';
import type { Slots } from '../slots/slots.js';
import type { Engine } from './engine.js';

/** An engine that schedules the tasks itself, on slots that share a scratch folder. */
export function localEngine(plan: JobPlan, openSlots: () => Promise<Slots>, createScratch: () => Path): Engine {
  let schedule: Schedule | undefined;
  let scratch: Path | undefined;
  return {
    get blocksDriver(): boolean {
      return !schedule?.slots.isolated;
    },
    async prepare(): Promise<Observable<TaskEvent>> {
      const slots = await openSlots();
      scratch = createScratch();
      schedule = new Schedule(plan, slots, scratch.toString());
      return schedule.tasks();
    },
    async stop(): Promise<void> {
      await schedule?.settle();
      scratch?.getFileSystem(plan.conf).delete(scratch, true);
    },
  };
}
