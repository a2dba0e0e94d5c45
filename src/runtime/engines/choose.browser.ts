import { Path } from '../../fs/index.js';
import type { JobPlan } from '../model/job-plan.js';
import { threadSlots } from '../slots/thread-slots.js';
import type { Engine } from './engine.js';
import { localEngine } from './local-engine.js';

export function engineFor(plan: JobPlan): Engine {
  return localEngine(
    plan,
    async () => threadSlots(),
    () => {
      const scratch = new Path(`mem://scratch/${plan.id}`);
      scratch.getFileSystem(plan.conf).mkdirs(scratch);
      return scratch;
    },
  );
}
