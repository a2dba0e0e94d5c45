import { type DataInput, type DataOutput, Text } from '../../../io/index.js';
import { builtIn, type Class, classByName, classId } from '../../../java-base/classes.js';
import { IOException } from '../../../java-base/errors.js';
import { plural } from '../../../util/plural.js';
import { MIN_SPLIT_SIZE } from '../../formats/input/file-splits.js';
import { setInputPaths } from '../../formats/input/input-files.js';
import { instantiate } from '../../model/instantiate.js';
import { JobConf } from '../../model/job-conf.js';
import { adapt } from '../../model/ports.js';
import { FileSplit, InputSplit } from '../../model/split.js';
import { currentTask } from '../../model/task.js';
import { type Expression, joinExpression, type Table, tablesOf } from './expression.js';

/** Whether a task looks at the start of the next partition, for keys that it should have had. */
const CHECK_PARTITIONS = 'dualmr.join.check.partitions';
/** Tasks are told how to find the classes that the Configuration mentions, so those of the splits are listed here. */
const SPLIT_CLASSES = 'dualmr.join.split.classes';

/** One partition of a join: a split of each source, which for a nested join is again such a split. Both APIs use this class. */
export class CompositeInputSplit extends InputSplit {
  /** The class's name in Hadoop. */
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.mapreduce.lib.join.CompositeInputSplit');

  /** @internal Each table's split of the next partition, if that is to be looked at. */
  following: InputSplit[] = [];

  /** @param splits The sources' splits. Without them, a split for {@link readFields} to fill. */
  constructor(private splits: InputSplit[] = []) {
    super();
  }

  /** Adds the split of one more source. */
  add(split: InputSplit): void {
    this.splits.push(split);
  }

  /** The split of the source at this place in the expression. */
  get(index: number): InputSplit {
    return this.splits[index];
  }

  /** The length of all the splits, or of one. */
  getLength(index?: number): number {
    const counted = index === undefined ? this.splits : [this.splits[index]];
    return counted.reduce((sum, split) => sum + Number(split.getLength()), 0);
  }

  getLocations(): string[] {
    return [...new Set(this.splits.flatMap((split) => split.getLocations() ?? []))];
  }

  write(output: DataOutput): void {
    for (const splits of [this.splits, this.following]) {
      output.writeVInt(splits.length);
      for (const split of splits) {
        Text.writeString(output, classId(split.constructor as Class));
        split.write(output);
      }
    }
  }

  readFields(input: DataInput): void {
    const conf = currentTask()?.conf ?? new JobConf(false);
    const readSplit = (): InputSplit => {
      const split = instantiate(classByName<InputSplit>(Text.readString(input)), conf);
      split.readFields(input);
      return split;
    };
    this.splits = Array.from({ length: input.readVInt() }, readSplit);
    this.following = Array.from({ length: input.readVInt() }, readSplit);
  }

  /** @internal */
  override fileRanges(): FileSplit[] {
    return this.splits.flatMap((split) => split.fileRanges?.() ?? []);
  }

  /** The sources' splits, between brackets. */
  override toString(): string {
    return `[${this.splits.map(describeSplit).join(', ')}]`;
  }
}

/** A file by its path, since a join reads whole files. */
export function describeSplit(split: InputSplit): string {
  if (split instanceof FileSplit) return `${split.getPath()}`;
  return split.toString === Object.prototype.toString ? `a ${split.constructor.name}` : `${split}`;
}

/** A split for each partition: the first file of every source, the second of every source, and so on. */
export function joinSplits(conf: JobConf): InputSplit[] {
  const root = joinExpression(conf);
  const tables = tablesOf(root);
  const splits = new Map(tables.map((table) => [table, wholeFiles(table, conf)]));
  const lists = [...splits.values()];
  if (lists.some((list) => list.length !== lists[0].length)) {
    const counts = tables.map(({ paths }, index) => `${paths} has ${plural(lists[index].length, 'part')}`);
    throw new IOException(
      `The sources of a join need the same number of partitions, but ${counts.join(', and ')}. ` +
        'Write them with the same partitioner and number of reducers.',
    );
  }
  conf.setStrings(SPLIT_CLASSES, ...new Set(lists.flat().map((split) => conf.store.idOf(split.constructor as Class))));

  const splitOf = (expression: Expression, partition: number): InputSplit =>
    'sources' in expression
      ? new CompositeInputSplit(expression.sources.map((source) => splitOf(source, partition)))
      : (splits.get(expression) as InputSplit[])[partition];
  // Only a file is sure to give its records twice.
  const checks = conf.getBoolean(CHECK_PARTITIONS, true) && lists.flat().every((split) => split instanceof FileSplit);
  return lists[0].map((_, partition) => {
    const split = splitOf(root, partition);
    if (checks && split instanceof CompositeInputSplit)
      split.following = lists.flatMap((list) => list[partition + 1] ?? []);
    return split;
  });
}

function wholeFiles({ format, paths }: Table, conf: JobConf): InputSplit[] {
  const own = new JobConf(conf);
  own.setLong(MIN_SPLIT_SIZE, Number.MAX_SAFE_INTEGER);
  setInputPaths(own, paths);
  return adapt('inputFormat', format, own).getSplits();
}

export function partitionsDisagree(key: string, here: InputSplit, next: InputSplit): IOException {
  return new IOException(
    `The sources of the join are not partitioned alike: the key ${key} is in ${describeSplit(here)} and in ` +
      `${describeSplit(next)}, so those records would not be joined. Write the sources with the same partitioner. ` +
      `To join only within each partition, set ${CHECK_PARTITIONS}=false.`,
  );
}
