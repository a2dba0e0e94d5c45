import { IllegalArgumentException, IllegalStateException } from '../../java-base/errors.js';
import { whyRuntimeIsUnfit } from '../../util/unfit-runtime.node.js';
import type { JobPlan } from '../model/job-plan.js';
import { withHelpers } from '../slots/helpers.js';
import { warmUp } from '../slots/process/pool.js';
import { hasProgram, programFor } from '../slots/process/program.js';
import { processSlots } from '../slots/process/slots.js';
import { threadSlots } from '../slots/thread-slots.js';
import type { Engine } from './engine.js';
import { localEngine } from './local-engine.js';
import { createScratch } from './scratch.node.js';

const ENGINES: Record<string, (plan: JobPlan) => Engine> = {
  thread: (plan) =>
    localEngine(
      plan,
      async () => threadSlots(),
      () => createScratch(plan.conf),
    ),
  process: (plan) => {
    // A process takes longer to start than the job's modules take to bundle.
    warmUp();
    const program = programFor(plan);
    return localEngine(
      plan,
      async () => withHelpers(processSlots(plan.conf, await program), plan.conf),
      () => createScratch(plan.conf),
    );
  },
  spark: (plan) => {
    if (isInMemory(plan)) throw new IllegalArgumentException("Spark's workers cannot see mem: paths. Use HDFS.");
    const program = programFor(plan);
    let engine: Engine | undefined;
    return {
      async prepare(): ReturnType<Engine['prepare']> {
        const { SparkEngine } = await import('./spark/engine.js');
        engine = new SparkEngine(plan, await program);
        return engine.prepare();
      },
      stop: async (): Promise<void> => engine?.stop(),
    };
  },
};

function isInMemory({ conf }: JobPlan): boolean {
  return [...conf].some(([, value]) => /(?:^|,)mem:\//.test(value));
}

/** The engine that a job asks for, or else the fastest that can run it. It throws if it can tell at once that the job cannot run there. */
export function engineFor(plan: JobPlan): Engine {
  const name =
    plan.conf.getTrimmed('dualmr.engine') || (hasProgram(plan.conf) && !isInMemory(plan) ? 'process' : 'thread');
  const unfit = name !== 'thread' && whyRuntimeIsUnfit();
  if (unfit) throw new IllegalStateException(unfit);
  if (Object.hasOwn(ENGINES, name)) return ENGINES[name](plan);
  throw new IllegalArgumentException(`There is no engine "${name}". There are: ${Object.keys(ENGINES).join(', ')}.`);
}
