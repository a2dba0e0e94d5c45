import type { InputStream } from '../io/streams/streams.js';
import type { Path } from './path.js';

/** A file whose bytes an object store has, but does not show yet. It is plain data, which any process can complete. */
export interface PendingUpload {
  /** Where it will appear. */
  path: string;
  id: string;
  /** The store's receipt for each part. */
  parts: string[];
  /** What the file will carry to tell it from any other of its name. */
  mark: string;
}

/** Uploads that appear when they are completed, which stands in for a rename. */
export interface Uploads {
  /** Sends all of a stream. If that fails, nothing stays pending. */
  send(source: InputStream, target: Path): PendingUpload;
  /** Makes the files appear. None replaces another. */
  complete(uploads: PendingUpload[]): void;
  /** Removes those of the files that have appeared. */
  withdraw(uploads: PendingUpload[]): void;
  /** Discards every upload that is pending at one of these paths. */
  abortAll(paths: Path[]): void;

  // Notes are small JSON files, by which processes tell each other of uploads. A job may have thousands.
  writeNote(path: Path, value: unknown): void;
  readNotes<T>(paths: Path[]): T[];
  deleteNotes(paths: Path[]): void;
}
