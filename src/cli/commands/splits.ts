import type { Command } from 'commander';
import { Configuration } from '../../conf/index.js';
import { plural } from '../../util/plural.js';
import '../../entries/both-apis.js';
import { Path } from '../../fs/index.js';
import { PARQUET_FILE } from '../../io/bytes/file-kinds.js';
import * as mapred from '../../mapred/index.js';
import * as mapreduce from '../../mapreduce/index.js';
import { Reader as ParquetReader } from '../../parquet/read/reader.js';
import { MAX_SPLIT_SIZE, MIN_SPLIT_SIZE } from '../../runtime/formats/input/file-splits.js';
import { mustBeReadWhole } from '../../runtime/formats/input/input-file.js';
import { rangeOf } from '../../runtime/formats/records/source.js';
import { kindOfFile } from '../../runtime/formats/records/whole-file.js';
import { configure } from '../../runtime/model/instantiate.js';
import { addModuleOption, addReadingOptions } from '../job-options.js';

/** Each option is a short way to set a property. */
const SETTINGS = [
  ['maps', '--maps <count>', 'mapreduce.job.maps', "the old API's hint, as setNumMapTasks gives it"],
  ['minSize', '--min-size <bytes>', MIN_SPLIT_SIZE, 'the smallest split'],
  ['maxSize', '--max-size <bytes>', MAX_SPLIT_SIZE, "the new API's largest split"],
  ['blockSize', '--block-size <bytes>', 'fs.local.block.size', 'the block size of local files'],
] as const;

type Options = Partial<Record<(typeof SETTINGS)[number][0], string>> & { sequenceFile?: boolean };

/** One API's splits, with each different line that its formula gave. */
interface Cut {
  formulas: Set<string>;
  splits: mapred.FileSplit[];
}

export function define(command: Command): void {
  addReadingOptions(command);
  addModuleOption(command);
  for (const [, flags, , description] of SETTINGS) command.option(flags, description);
  command
    .description(
      'Shows how each API would cut files into splits, with the numbers in each formula. Sizes may end in k, m or g.',
    )
    .argument('<paths...>', 'files, folders or patterns')
    .option('--sequence-file', 'cut as SequenceFileInputFormat does, rather than TextInputFormat')
    .addHelpText('after', '\nExample:\n  dualmr splits --maps 4 --block-size 64m input')
    .action((paths: string[], options: Options) => {
      const conf = new mapred.JobConf(new Configuration());
      for (const [name, flags, property] of SETTINGS) {
        const value = options[name];
        if (value === undefined) continue;
        const pattern = name === 'maps' ? /^\d+$/ : /^[1-9]\d*[kmgt]?$/i;
        if (!pattern.test(value)) command.error(`error: ${flags} cannot be ${JSON.stringify(value)}`);
        conf.set(property, value);
      }
      mapred.FileInputFormat.setInputPaths(conf, ...paths.map((path) => new Path(path)));
      const [older, newer] = [oldCut(conf, options), newCut(conf, options)];
      console.log(
        [...describe('Old API (mapred)', older, conf), '', ...describe('New API (mapreduce)', newer, conf)].join('\n'),
      );
    });
}

// The formats do the cutting, and these subclasses only note the numbers that they put in.

function oldCut(conf: mapred.JobConf, options: Options): Cut {
  const Base = (
    options.sequenceFile ? mapred.SequenceFileInputFormat : mapred.TextInputFormat
  ) as typeof mapred.TextInputFormat;
  const sizes = new Set<string>();
  let goal = 0;
  const format = new (class extends Base {
    protected override computeSplitSize(goalSize: number, minSize: number, blockSize: number): number {
      const size = super.computeSplitSize(goalSize, minSize, blockSize);
      goal = goalSize;
      sizes.add(
        `splitSize = max(minSize, min(goalSize, blockSize)) = max(${minSize}, min(${goalSize}, ${blockSize})) = ${size}`,
      );
      return size;
    }
  })();
  configure(format, conf);
  const splits = format.getSplits(conf, conf.getNumMapTasks()) as mapred.FileSplit[];
  const total = splits.reduce((sum, split) => sum + split.getLength(), 0);
  const goalLine = `goalSize  = totalSize / numSplits = ${total} / ${Math.max(1, conf.getNumMapTasks())} = ${goal}`;
  return { formulas: new Set(sizes.size > 0 ? [goalLine, ...sizes] : []), splits };
}

function newCut(conf: mapred.JobConf, options: Options): Cut {
  const Base = (
    options.sequenceFile ? mapreduce.SequenceFileInputFormat : mapreduce.TextInputFormat
  ) as typeof mapreduce.TextInputFormat;
  const formulas = new Set<string>();
  const format = new (class extends Base {
    protected override computeSplitSize(blockSize: number, minSize: number, maxSize: number): number {
      const size = super.computeSplitSize(blockSize, minSize, maxSize);
      const max = maxSize >= Number.MAX_SAFE_INTEGER ? 'no limit' : maxSize;
      formulas.add(
        `splitSize = max(minSize, min(maxSize, blockSize)) = max(${minSize}, min(${max}, ${blockSize})) = ${size}`,
      );
      return size;
    }
  })();
  return { formulas, splits: format.getSplits(new mapreduce.JobContext(conf)) as mapred.FileSplit[] };
}

/** A row group goes whole to one split, so those of a Parquet file may have no rows, or many. */
function rowCounter(conf: Configuration): (split: mapred.FileSplit) => string {
  let last: { path: string; file?: ParquetReader } | undefined;
  return (split) => {
    const path = split.getPath();
    if (last?.path !== `${path}`) {
      last = {
        path: `${path}`,
        file: kindOfFile(path, conf) === PARQUET_FILE ? new ParquetReader(conf, path) : undefined,
      };
      last.file?.close();
    }
    return last.file ? ` (${plural(last.file.rowsIn(rangeOf(split)), 'row')})` : '';
  };
}

function describe(title: string, { formulas, splits }: Cut, conf: mapred.JobConf): string[] {
  const here = `${new Path('.').makeQualified(new Path('.').getFileSystem(conf))}/`;
  const rowsOf = rowCounter(conf);
  const row = (split: mapred.FileSplit): string[] => {
    const path = `${split.getPath()}`;
    const note = mustBeReadWhole(conf, split.getPath(), true) ? ' (compressed, so not cut)' : rowsOf(split);
    const name = path.startsWith(here) ? path.slice(here.length) : path;
    return [`${split.getStart()}`, `${split.getLength()}`, split.getLocations().join(',') || '-', name + note];
  };
  const rows = [['start', 'length', 'hosts', 'file'], ...splits.map(row)];
  const [start, length, hosts] = [0, 1, 2].map((column) =>
    rows.reduce((widest, cells) => Math.max(widest, cells[column].length), 0),
  );
  return [
    `${title}: ${plural(splits.length, 'split')}`,
    ...Array.from(formulas, (formula) => `  ${formula}`),
    ...rows.map(([a, b, c, file]) => `  ${a.padStart(start)}  ${b.padStart(length)}  ${c.padEnd(hosts)}  ${file}`),
  ];
}
