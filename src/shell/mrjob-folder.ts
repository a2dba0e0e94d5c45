import { join } from 'node:path';
import type { Configuration } from '../conf/index.js';
import { defaultUriOf } from '../fs/schemes.js';
import { userCache } from '../jvm/cache.js';

const MRJOBS_DEFAULT = /(?<=^|,)hdfs:\/\/\/user\/[^/,]+\/tmp\/mrjob(?=\/)/g;

/**
 * mrjob keeps a job's files in `hdfs:///user/NAME/tmp/mrjob` unless it is told otherwise. Where there is no HDFS, such
 * a path could only fail, so a local folder stands in for that one, and for no other.
 *
 * @param paths A path, or several with commas between them.
 */
export function withMrjobFolder(paths: string, conf: Configuration): string {
  if (/^s?(web)?hdfs:/.test(defaultUriOf(conf))) return paths;
  return paths.replace(MRJOBS_DEFAULT, () => `file://${join(userCache(), 'mrjob')}`);
}
