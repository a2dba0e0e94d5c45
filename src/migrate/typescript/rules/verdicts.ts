import type { Plan } from '../plan.js';

/** Carries out the decisions that take no edit. */
export function leaveOrTell(plan: Plan): void {
  for (const { subject: job, at = job.origin, message, topic } of plan.decisions.forJobs('leave'))
    plan.leave(job, at, message, topic);
  for (const { subject: job, at = job.origin, message, topic } of plan.decisions.forJobs('tell'))
    plan.change(at, message, topic);
}
