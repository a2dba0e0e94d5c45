import { Configuration } from '../../conf/index.js';
import { PropertyStore } from '../../conf/property-store.js';
import { defaultProperties, siteProperties } from '../../conf/resources.js';
import { type Writable, WritableComparator } from '../../io/index.js';
import type { Class } from '../../java-base/classes.js';
import { IOException } from '../../java-base/errors.js';
import { checkCache } from '../cache/entries.js';
import { noteFreshOutput } from '../commit/staged-commit.js';
import { noteInputLengths } from '../formats/input/input-lengths.js';
import { combinerOf, portOf } from '../model/components.js';
import type { JobID } from '../model/ids.js';
import type { JobConf } from '../model/job-conf.js';
import type { JobPlan } from '../model/job-plan.js';
import { type InputSplit, serializeSplit } from '../model/split.js';
import { refuseUncalledMethods } from '../model/uncalled-methods.js';
import { sortOrderOf } from '../shuffle/job-orders.js';
import { inputsOf } from './job-inputs.js';
import { Replacement } from './overwrite/replacement.js';

/** How `dualmr/testing` overrides, for one job, what `Configuration.hideEmptyValuesFromTasks` chose for the program. */
export const HIDES_EMPTY = 'dualmr.job.hide-empty-values';

/** A component that can tell at submission that it would fail in every task. */
interface SubmissionCheck {
  checkJob?(conf: JobConf): void;
}

/** Checks a job and lists its splits. It throws if the job cannot run, and changes none of the user's files. */
export function planJob(id: JobID, conf: JobConf): JobPlan {
  conf.set('mapreduce.job.id', id.toString());
  const reduces = conf.getNumReduceTasks();
  checkCache(conf);
  portOf('mapper', conf);
  (conf.getMapperClass() as SubmissionCheck).checkJob?.(conf);
  if (reduces > 0) checkShuffle(conf, reduces);
  const replacement = Replacement.begin(conf);
  const output = portOf('outputFormat', conf);
  noteFreshOutput(conf);
  output.check();

  const splits = portOf('inputFormat', conf).getSplits();
  noteInputLengths(splits, conf);
  for (const split of splits) conf.store.idOf(split.constructor as Class);
  // Hadoop numbers map tasks from the longest split down, and map-only output is named by those numbers.
  const maps = splits
    .map((split: InputSplit, place) => ({ split: serializeSplit(split), place, length: Number(split.getLength()) }))
    .sort((a, b) => b.length - a.length);
  conf.setNumMapTasks(maps.length);
  const committer = output.committer();
  if (conf.getBoolean(HIDES_EMPTY, Configuration.hidesEmptyValues)) hideEmptyValues(conf);
  return { id, conf, maps, reduces, committer: replacement?.around(committer, inputsOf(conf, splits)) ?? committer };
}

/** Hadoop hands a job to its tasks as XML, where an empty value sets nothing and so uncovers the default. */
function hideEmptyValues(conf: JobConf): void {
  const empty = [...conf].filter(([, value]) => value === '');
  if (empty.length === 0) return;
  const defaults = new PropertyStore();
  defaults.load([...defaultProperties(), ...siteProperties(conf)]);
  for (const [name] of empty) {
    const setting = defaults.get(name);
    if (setting) conf.store.settings.set(name, setting);
    else conf.unset(name);
  }
}

function checkShuffle(conf: JobConf, reduces: number): void {
  portOf('reducer', conf);
  combinerOf(conf);
  if (reduces > 1) {
    portOf('partitioner', conf);
    (conf.getPartitionerClass() as SubmissionCheck).checkJob?.(conf);
  }
  const [keyClass, valueClass] = [conf.getMapOutputKeyClass(), conf.getMapOutputValueClass()];
  for (const cls of [keyClass, valueClass]) {
    const sample: Partial<Writable> = new cls();
    if (!sample.write || !sample.readFields)
      throw new IOException(`Map output class ${cls.name} needs write and readFields.`);
  }
  for (const comparator of [conf.getOutputKeyComparator(), conf.getOutputValueGroupingComparator()]) {
    if (comparator.compareRaw === WritableComparator.prototype.compareRaw)
      refuseUncalledMethods(comparator.constructor as Class, 'io.RawComparator');
  }
  const byCompareTo = sortOrderOf(conf).comparator.constructor === WritableComparator;
  if (byCompareTo && !('compareTo' in new keyClass())) {
    throw new IOException(`Map output key class ${keyClass.name} needs a compareTo, or the job a sort comparator.`);
  }
}
