import type { FileStatus } from './file-status.js';

/** What lies at or under a path. */
export class ContentSummary {
  /** @internal */
  constructor(private readonly entries: FileStatus[]) {}

  /** The bytes of all files. */
  getLength(): number {
    return this.entries.reduce((sum, entry) => sum + (entry.isFile() ? entry.getLen() : 0), 0);
  }

  /** The number of files. */
  getFileCount(): number {
    return this.entries.filter((entry) => entry.isFile()).length;
  }

  /** The number of folders, the path's own included. */
  getDirectoryCount(): number {
    return this.entries.length - this.getFileCount();
  }
}
