import type { Plan } from '../plan.js';
import { rewriteCallbacks } from './callbacks.js';
import { rewriteCalls } from './calls.js';
import { copyHelpers, type FileCopy } from './copies.js';
import { declareExceptions } from './exceptions.js';
import { rewriteHeaders } from './headers.js';
import { rewriteHosts } from './hosts.js';
import { rewriteSubclasses } from './job-confs.js';
import { rewriteLifecycles } from './lifecycle.js';
import { rewriteFields } from './members.js';
import { mergeParameters } from './merging.js';
import { avoidInheritedNames } from './names.js';
import { reviewSignatures } from './signatures.js';
import { removeIdleClients, rewriteSubmissions } from './submissions.js';
import { rewriteTypes } from './types.js';

/**
 * Makes all the edits. Declarations come before the calls of them, and the general comes after the particular, since
 * of two replacements of one node the first stands. Only when all uses are known can the new types be chosen, and only
 * then is it known what is thrown.
 */
export function applyRules(plan: Plan, trustsCompiler: boolean): FileCopy[] {
  rewriteHeaders(plan);
  rewriteCallbacks(plan);
  rewriteLifecycles(plan);
  rewriteHosts(plan);
  avoidInheritedNames(plan);
  reviewSignatures(plan);
  rewriteSubclasses(plan);
  removeIdleClients(plan);
  rewriteSubmissions(plan);
  rewriteCalls(plan, trustsCompiler);
  rewriteFields(plan);
  plan.handles.solve();
  mergeParameters(plan);
  plan.handles.apply();
  plan.runDeferred();
  rewriteTypes(plan);
  declareExceptions(plan);
  return copyHelpers(plan);
}
