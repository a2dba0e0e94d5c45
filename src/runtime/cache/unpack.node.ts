import { mkdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { IOException, messageOf } from '../../java-base/errors.js';

// Loaded on first use, since few jobs have archives. Both libraries keep entries inside the target folder.
const load = createRequire(import.meta.url);

/** Unpacks an archive into a new folder, and returns that. A file with another suffix stays as it is, as in Hadoop. */
export function unpack(archive: string, folder: string): string {
  const [suffix, zip] = /\.(?:(zip|jar)|tar|tgz|tar\.gz)$/i.exec(archive) ?? [];
  if (!suffix) return archive;
  mkdirSync(folder, { recursive: true });
  try {
    if (zip) new (load('adm-zip') as typeof import('adm-zip'))(archive).extractAllTo(folder, true, true);
    else (load('tar') as typeof import('tar')).extract({ file: archive, cwd: folder, sync: true, strict: true });
  } catch (cause) {
    throw new IOException(`Cannot unpack the cache archive ${archive}: ${messageOf(cause)}`, { cause });
  }
  return folder;
}
