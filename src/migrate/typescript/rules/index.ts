import type { Plan } from '../plan.js';
import { rewriteCallbacks } from './callbacks.js';
import { rewriteClassHeaders } from './class-headers.js';
import { removeClients } from './clients.js';
import { rewriteCollectors } from './collectors.js';
import { rewriteConfClasses } from './conf-classes.js';
import { keepGroups } from './group-key.js';
import { rewriteJobConfs } from './job-confs.js';
import { rewriteJobControl } from './job-control.js';
import { rewriteLibraryUses } from './library.js';
import { rewriteMultipleOutputs } from './multiple-outputs.js';
import { rewriteOutputFormats } from './output-formats.js';
import { rewritePartNames } from './part-names.js';
import { rewriteProperties } from './properties.js';
import { rewriteReaders } from './readers.js';
import { renameTheRest, tieUnits } from './remaining.js';
import { rewriteRunners } from './runners.js';
import { replaceSavedCollectors } from './saved-collectors.js';
import { keepSplits } from './splits.js';
import { rewriteSubmissions } from './submission.js';
import { keepTaskProperties } from './task-properties.js';
import { splitTwoRoles } from './two-roles.js';
import { rewriteValues } from './values.js';
import { leaveOrTell } from './verdicts.js';

/** Of two edits to one node the first stands, so the rules go from the particular to the general. */
export const RULES: readonly ((plan: Plan) => void)[] = [
  leaveOrTell,
  splitTwoRoles,
  rewriteClassHeaders,
  rewriteConfClasses,
  keepTaskProperties,
  rewriteRunners,
  rewriteCallbacks,
  replaceSavedCollectors,
  rewriteCollectors,
  keepGroups,
  rewriteValues,
  rewriteReaders,
  rewriteOutputFormats,
  rewritePartNames,
  keepSplits,
  rewriteProperties,
  rewriteMultipleOutputs,
  rewriteLibraryUses,
  rewriteJobControl,
  rewriteSubmissions,
  removeClients,
  rewriteJobConfs,
  renameTheRest,
  tieUnits,
];
