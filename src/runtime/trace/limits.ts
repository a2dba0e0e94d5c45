import type { Configuration } from '../../conf/configuration.js';
import { TRACED_RECORDS } from './trace.js';

/** How much a trace keeps. */
export interface TraceLimits {
  /** Whether it is meant to keep everything, so that no sample has to be chosen. */
  isWhole: boolean;
  /** The records, groups or sorted runs of a task. */
  inputs: number;
  /** The emitted records and values of a task, and of one of its steps. */
  details: number;
  detailsPerStep: number;
  valuesPerGroup: number;
  /** How many bytes a task may spend on keys and values that are too long for a glimpse. */
  longText: number;
  splits: number;
  attempts: number;
  files: number;
  fileBytes: number;
}

const DETAILS_PER_INPUT = 20;

/** Even a whole trace has an end, or a loop that emits for ever would fill the memory. */
const MOST_OF_ANYTHING = 300_000;

const WHOLE: TraceLimits = {
  isWhole: true,
  inputs: MOST_OF_ANYTHING,
  details: MOST_OF_ANYTHING,
  detailsPerStep: MOST_OF_ANYTHING,
  valuesPerGroup: MOST_OF_ANYTHING,
  longText: 8 << 20,
  splits: MOST_OF_ANYTHING,
  attempts: MOST_OF_ANYTHING,
  files: MOST_OF_ANYTHING,
  fileBytes: 16 << 20,
};

/** For a task that is only measured. */
export const NO_SAMPLE: TraceLimits = { ...WHOLE, isWhole: false, inputs: 0, details: 0, longText: 0 };

export function traceLimits(conf: Configuration): TraceLimits {
  const inputs = conf.getInt(TRACED_RECORDS, 50);
  if (inputs < 0) return WHOLE;
  return {
    isWhole: false,
    inputs,
    details: DETAILS_PER_INPUT * inputs,
    detailsPerStep: 100,
    valuesPerGroup: 16,
    longText: 0,
    splits: 200,
    attempts: 2000,
    files: 40,
    fileBytes: 16 << 10,
  };
}
