import type { Observable } from 'rxjs';
import type { Path } from '../../fs/index.js';
import type { JobPlan } from '../job/plan.js';
import { scheduleTasks } from '../job/schedule.js';
import type { Engine, Slots, TaskEvent } from './engine.js';

/** An engine that schedules the tasks itself, on slots that share a scratch folder. */
export function localEngine(plan: JobPlan, openSlots: () => Promise<Slots>, createScratch: () => Path): Engine {
  let slots: Slots | undefined;
  let scratch: Path | undefined;
  return {
    async prepare(): Promise<Observable<TaskEvent>> {
      slots = await openSlots();
      scratch = createScratch();
      return scheduleTasks(plan, slots, scratch.toString());
    },
    async stop(): Promise<void> {
      await slots?.drain();
      scratch?.getFileSystem(plan.conf).delete(scratch, true);
    },
  };
}
