import type { TraceLimits } from './limits.js';
import { type EmittedRecord, emptySample, type Sample, type Step, type TracedRecord } from './trace.js';

/** The steps of a mapper, combiner or reducer. It takes functions, so that what it does not keep is never described. */
export class StepLog {
  readonly steps: Step[] = [];
  /** The records or groups read so far. */
  inputs = 0;
  private target: Step[] | undefined = this.steps;
  /** The step of the record or group at hand, if that is kept. */
  private input: Step | undefined;
  /** The step that emitted records belong to. */
  private current: Step | undefined;
  private detailsLeft: number;

  constructor(
    private inputsLeft: number,
    private readonly limits: TraceLimits,
  ) {
    this.detailsLeft = limits.details;
  }

  get hasRoom(): boolean {
    return this.target !== undefined && this.inputsLeft > 0;
  }

  /** Puts later steps in another list, or drops them. */
  continueIn(steps: Step[] | undefined): void {
    this.target = steps;
    this.input = this.current = undefined;
  }

  beginInput(isWanted: boolean, describe: () => Pick<Step, 'record' | 'group'>): void {
    this.inputs++;
    this.input = this.current = isWanted && this.hasRoom ? this.add(describe()) : undefined;
    if (this.input) this.inputsLeft--;
  }

  called(method: string, describe: () => NonNullable<Step['call']>): void {
    if (method !== 'map' && method !== 'reduce') {
      this.current = this.detailsLeft-- > -this.limits.detailsPerStep ? this.add({ call: describe() }) : undefined;
    } else if (this.input) {
      const step = this.input;
      const call = describe();
      this.current = step;
      step.call ??= call;
      if (call.owner !== step.call.owner) step.laterStages = [...new Set(step.laterStages).add(call.owner)];
    } else this.current = undefined;
  }

  emit(describe: () => EmittedRecord): EmittedRecord | undefined {
    return this.current && this.offer(this.current.emitted, this.limits.detailsPerStep, describe);
  }

  take(describe: () => TracedRecord): void {
    if (this.input?.group) this.offer(this.input.group.values, this.limits.valuesPerGroup, describe);
  }

  join(keyId: () => string): void {
    const keyIds = this.input?.group?.keyIds;
    if (!keyIds || keyIds.length >= this.limits.detailsPerStep) return;
    const id = keyId();
    if (id !== keyIds.at(-1)) keyIds.push(id);
  }

  private add(content: Omit<Step, 'emitted'>): Step | undefined {
    const step = this.target && { ...content, emitted: emptySample<EmittedRecord>() };
    if (step) this.target?.push(step);
    return step;
  }

  private offer<T>(sample: Sample<T>, limit: number, describe: () => T): T | undefined {
    // Each step keeps its first, however little room is left.
    if (sample.total++ >= (this.detailsLeft > 0 ? limit : 1)) return undefined;
    if (this.detailsLeft > 0) this.detailsLeft--;
    sample.items.push(describe());
    return sample.items.at(-1);
  }
}
