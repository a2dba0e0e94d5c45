import { counterGroup } from './counters.js';
import { INPUT_GROUP, JOB_GROUP, OUTPUT_GROUP, TASK_GROUP } from './names.js';

/** The counts that every task keeps. */
export const TaskCounter = counterGroup(TASK_GROUP, [
  'MAP_INPUT_RECORDS',
  'MAP_OUTPUT_RECORDS',
  'MAP_OUTPUT_BYTES',
  'MAP_OUTPUT_MATERIALIZED_BYTES',
  'COMBINE_INPUT_RECORDS',
  'COMBINE_OUTPUT_RECORDS',
  'REDUCE_INPUT_GROUPS',
  'REDUCE_SHUFFLE_BYTES',
  'REDUCE_INPUT_RECORDS',
  'REDUCE_OUTPUT_RECORDS',
  'SPILLED_RECORDS',
]);

/** The job's attempts at its tasks, retries and speculative ones included. */
export const JobCounter = counterGroup(JOB_GROUP, [
  'TOTAL_LAUNCHED_MAPS',
  'TOTAL_LAUNCHED_REDUCES',
  'NUM_FAILED_MAPS',
  'NUM_FAILED_REDUCES',
  'NUM_KILLED_MAPS',
  'NUM_KILLED_REDUCES',
]);

/** The bytes read from input files. */
export const FileInputFormatCounter = counterGroup(INPUT_GROUP, ['BYTES_READ']);

/** The bytes written to output files. */
export const FileOutputFormatCounter = counterGroup(OUTPUT_GROUP, ['BYTES_WRITTEN']);

/** What was left out because the job asked for it, or it was no record, or not whole yet. These counts are reported even when a job is quiet. */
export const DroppedCounter = counterGroup('dualmr.Dropped', [
  'LINES_OVER_MAXLENGTH',
  'MALFORMED_BYTES_REPLACED',
  'UNFINISHED_LINES',
  'CSV_TITLE_ROWS',
]);
