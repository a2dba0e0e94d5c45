import type { TraceLimits } from './limits.js';
import {
  type EmittedRecord,
  emptySample,
  emptySteps,
  type Sample,
  type Step,
  type Steps,
  type TracedRecord,
} from './trace.js';

type Input = Pick<Step, 'record' | 'group'>;

/** The steps of a mapper, combiner or reducer. It takes functions, so that what it does not keep is never described. */
export class StepLog {
  list: Steps = emptySteps();
  /** The step of the record or group at hand, if that is kept. */
  input: Step | undefined;
  /** The step that emitted records belong to. */
  current: Step | undefined;
  private isKept = true;
  private detailsLeft: number;

  constructor(
    private inputsLeft: number,
    private readonly limits: TraceLimits,
  ) {
    this.detailsLeft = limits.details;
  }

  get hasRoom(): boolean {
    return this.isKept && this.inputsLeft > 0;
  }

  /** Puts later steps in another list, or only counts them there. */
  continueIn(list: Steps, isKept: boolean): void {
    this.list = list;
    this.isKept = isKept;
    this.input = this.current = undefined;
  }

  keepInput(input: Input): void {
    this.input = this.current = this.add(input);
    this.list.inputs++;
    this.inputsLeft--;
  }

  skipInput(): void {
    this.input = this.current = undefined;
    this.list.inputs++;
  }

  /** Marks the input at hand as the one that failed, and gives it a step if it had none. */
  failAtInput(describe: () => Input): Step {
    if (this.input) return Object.assign(this.input, { failed: true });
    const { steps, inputs } = this.list;
    const step: Step = { ...describe(), after: inputs - 1, emitted: emptySample(), failed: true, isPartial: true };
    // A cleanup may have run since.
    steps.splice(steps.findLastIndex(({ after }) => after < inputs) + 1, 0, step);
    return step;
  }

  /** A callback that is not for one record or group. */
  called(call: NonNullable<Step['call']>): void {
    const fits = this.isKept && this.detailsLeft-- > -this.limits.detailsPerStep;
    this.current = fits ? this.add({ call }) : undefined;
    if (!fits) this.list.otherCalls++;
  }

  /** A call of `map` or `reduce` for the input at hand, which is kept. */
  calledForInput(call: NonNullable<Step['call']>): void {
    const step = this.input as Step;
    this.current = step;
    step.call ??= call;
    if (call.owner !== step.call.owner) step.laterStages = [...new Set(step.laterStages).add(call.owner)];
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

  private add(content: Input | Pick<Step, 'call'>): Step {
    const step = { ...content, after: this.list.inputs, emitted: emptySample<EmittedRecord>() };
    this.list.steps.push(step);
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
