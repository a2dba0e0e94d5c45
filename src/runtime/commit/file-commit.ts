import type { Configuration } from '../../conf/index.js';
import type { Path } from '../../fs/index.js';
import type { CommitterPort } from '../model/ports.js';
import { RenameCommit } from './rename-commit.js';
import { UploadCommit } from './upload-commit.js';

/** A committer with nothing to commit. */
export const NO_COMMIT: CommitterPort = {
  setupJob(): void {},
  commitJob(): void {},
  abortJob(): void {},
  setupTask(): void {},
  needsTaskCommit: () => false,
  commitTask(): void {},
  abortTask(): void {},
  workPath: () => null,
};

/** The committer of a job's files, or one that does nothing if the job has no output folder. */
export function fileCommit(output: Path | null, conf: Configuration): CommitterPort {
  if (!output) return NO_COMMIT;
  const fileSystem = output.getFileSystem(conf);
  return new (fileSystem.deferredUploads ? UploadCommit : RenameCommit)(fileSystem, output, conf);
}
