import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { getOutputPath } from '../../formats/output/output-files.js';
import type { JobPlan } from '../../model/job-plan.js';

export const UNSEEN_PATH_CURE =
  'Use HDFS, S3, or a folder that every worker mounts at the same path; a small file can be shipped with -files.';

/**
 * For local output, the folder that the job's set-up has made for it. A worker that cannot see that folder would write
 * to its own disk, and the job would publish nothing.
 */
export function sharedFolderOf({ conf, committer }: JobPlan): string | undefined {
  const output = committer.workPath() ?? getOutputPath(conf);
  const qualified = output?.getFileSystem(conf).makeQualified(output);
  if (qualified?.scheme !== 'file') return undefined;
  let folder = qualified.pathname;
  while (!existsSync(folder)) folder = dirname(folder);
  return folder;
}
