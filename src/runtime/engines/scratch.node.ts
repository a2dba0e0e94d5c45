import { mkdirSync, mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import type { Configuration } from '../../conf/index.js';
import { Path } from '../../fs/index.js';

/** A new folder that only this user can read. */
export function createScratch(conf: Configuration): Path {
  const parent = resolve(conf.getTrimmedStrings('mapreduce.cluster.local.dir')[0] ?? tmpdir());
  mkdirSync(parent, { recursive: true });
  return new Path('file:///', mkdtempSync(join(parent, 'dualmr-')));
}
