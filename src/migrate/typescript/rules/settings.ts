import type { JobSetup } from '../analysis/jobs.js';
import { type Code, code, Helper } from '../editing/code.js';
import { choiceOf } from '../facts/choices.js';
import type { Plan } from '../plan.js';
import { storageOf, wrapped } from '../syntax.js';

const CONFIGURED = new Helper(
  'configured',
  'function',
  'A job, with a further setting.',
  `«<T extends @Job | null | undefined>»(job«: T», change«: (job: @Job) => void»)«: T» {
  if (job) change(job);
  return job;
}`,
);

const DEFAULTS = {
  inputFormat: ['InputFormatClass', '@TextInputFormat'],
  reducer: ['ReducerClass', '@Reducer'],
  outputFormat: ['OutputFormatClass', '@TextOutputFormat'],
};

/** Gives a job another class for a part, unless it is given one anyway. */
export function replaceDefault(plan: Plan, job: JobSetup, part: keyof typeof DEFAULTS, cls: Code): void {
  const [property, standard] = DEFAULTS[part];
  const { named, unknownAt } = choiceOf(plan, job, part);
  const test = (subject: Code): Code =>
    (named.length > 0 || unknownAt) && code`${subject}.get${property}() === ${standard}`;
  const { origin } = job;
  const stored = storageOf(origin);
  plan.holders.demand(origin, 'Job');
  if (stored && !plan.api.checker.getTypeAtLocation(wrapped(origin)).isUnion()) {
    const condition = test(stored.target);
    plan.edit.after(stored.statement, [
      condition && code`if (${condition}) `,
      code`${stored.target}.set${property}(${cls});`,
    ]);
  } else {
    const setting = code`job.set${property}(${cls})`;
    plan.holders.decorate(
      origin,
      (made) => code`${CONFIGURED}(${made}, (job) => ${test('job') && [test('job'), ' && ']}${setting})`,
    );
  }
}
