import type { Configuration } from '../../conf/index.js';
import { SET_BY_COMMAND, SET_IN_CODE } from '../../conf/property-store.js';
import { defaultProperties } from '../../conf/resources.js';

const HADOOPS = /^(mapred|mapreduce|yarn|io|dfs|fs\.s3a)\./;
/** Properties with a part of the user's choosing, which the default files cannot list. */
const FAMILIES = /^(mapreduce\.multipleoutputs|dfs\.(namenode|ha|nameservices|webhdfs)|fs\.s3a\.(bucket|impl))\b/;

const reported = new Set<string>();

/**
 * The Hadoop properties that the program set but dualmr does not read, each once in a process. Files are left out:
 * a real cluster's hold hundreds. dualmr sets properties of its own in code, so only a mistyped `-D` counts there.
 */
export function newlyIgnored(conf: Configuration): string[] {
  const honoured = new Set(defaultProperties().map(({ name }) => name));
  const ignored = [...conf.store.settings].flatMap(([name, { source }]) => {
    const suspect =
      source === SET_BY_COMMAND
        ? HADOOPS.test(name) || name.startsWith('dualmr.')
        : source === SET_IN_CODE && HADOOPS.test(name);
    return suspect && !honoured.has(name) && !FAMILIES.test(name) && !reported.has(name) ? [name] : [];
  });
  for (const name of ignored) reported.add(name);
  return ignored;
}
