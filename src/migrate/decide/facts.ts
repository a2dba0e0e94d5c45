/**
 * What a language's fact finder knows about a program, as plain data. `At` is that language's place in the source.
 *
 * Every fact is worded so that `yes` is the dangerous answer. `no` needs a proof: every path was followed, and none
 * leads into code that cannot be seen. Anything short of that is `unknown`, which decisions treat as `yes`.
 */
export interface Fact<At> {
  readonly is: 'yes' | 'no' | 'unknown';
  /** Where it was seen, or where the trail was lost. */
  readonly at?: At;
}

export const NO: Fact<never> = { is: 'no' };

export function yes<At>(at: At | undefined): Fact<At> {
  return { is: 'yes', at };
}

export function unknown<At>(at: At | undefined): Fact<At> {
  return { is: 'unknown', at };
}

/** Whether a fact has not been ruled out. */
export function may(fact: Fact<unknown>): boolean {
  return fact.is !== 'no';
}

export function anyOf<At>(facts: readonly Fact<At>[]): Fact<At> {
  return facts.find(({ is }) => is === 'yes') ?? facts.find(may) ?? NO;
}

/** It is placed where the first fact is. */
export function allOf<At>(facts: readonly Fact<At>[]): Fact<At> {
  if (!facts.every(may)) return NO;
  return { is: facts.every(({ is }) => is === 'yes') ? 'yes' : 'unknown', at: facts[0].at };
}

/** How one job cuts the groups of its reducer or combiner. */
export interface GroupingFacts<At> {
  /** Keys that are written differently can share a group. */
  readonly mixesKeys: Fact<At>;
  /** A key can equal two others that do not equal each other, as under a tolerance. */
  readonly isIntransitive: Fact<At>;
  /** Comparing keys as objects and as bytes can give different groups. */
  readonly methodsDisagree: Fact<At>;
}

/** What a reducer or combiner does with its key, or with an object inside it. */
export interface KeyFacts<At> {
  readonly readsKeyAfterValues: Fact<At>;
  /** It changes the key while values are still unread. */
  readonly changesKeyEarly: Fact<At>;
  /** It still holds the key after the call has returned. */
  readonly keepsKey: Fact<At>;
}

/** A reducer or combiner within one job. */
export interface StageFacts<At> extends GroupingFacts<At>, KeyFacts<At> {}

/** What the code that a component runs reads from its task's configuration. */
export interface TaskFacts<At> {
  /** `map.input.file`, `.start` or `.length`. */
  readonly readsInputFile: Fact<At>;
  /** `mapred.work.output.dir`. */
  readonly readsWorkFolder: Fact<At>;
}

/** One job, as its driver sets it up and the program goes on to use it. */
export interface JobFacts<At> {
  readonly writesParts: Fact<At>;
  /** Code opens a part by its name, or the name reaches data, or the user asked to keep it. */
  readonly partNameMatters: Fact<At>;
  readonly setsBaseName: Fact<At>;
  /** It suggests a number of maps, or sets a largest split size. */
  readonly tunesSplits: Fact<At>;
  /** Its output can show where the splits end. */
  readonly showsSplits: Fact<At>;
  /** Its configuration is changed or submitted again after it has been submitted. */
  readonly isReused: Fact<At>;
  /** It names a committer, or gives NullOutputFormat an output folder. */
  readonly commitsApartFromFormat: Fact<At>;
  /** It has a file output format and no output folder, and may have no reducers. */
  readonly lacksOutputFolder: Fact<At>;
  /** Its reducer's `configure` sets something that the record writer reads when it opens. */
  readonly configuresWriterInTask: Fact<At>;
  /** A stage of its chain changes or keeps an object that another uses: a static, or a record passed by reference. */
  readonly chainSharesObject: Fact<At>;
  readonly skipsBadRecords: Fact<At>;
  /** It limits the length of a line, and uses the offsets of lines. */
  readonly usesOffsetsAfterDroppedLines: Fact<At>;
  /** The driver reads a counter that the new API lacks or counts in another way. */
  readonly readsChangedCounter: Fact<At>;
}
