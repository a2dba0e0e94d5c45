import { Path } from '../../../fs/index.js';
import { type DataInput, type DataOutput, Text } from '../../../io/index.js';
import { builtIn, type Class, classByName, classId, registerClass } from '../../../java-base/classes.js';
import { IllegalArgumentException, IllegalStateException } from '../../../java-base/errors.js';
import {
  componentClass,
  type InputFormatClass,
  type MapperClass,
  setComponentClass,
} from '../../model/component-classes.js';
import { instantiate } from '../../model/instantiate.js';
import { JobConf } from '../../model/job-conf.js';
import { confOf, type JobSettings, qualified } from '../../model/job-settings.js';
import { ListProperty } from '../../model/list-property.js';
import {
  ADAPTERS,
  type Adapters,
  type AwaitedSource,
  adapt,
  type Emit,
  type InputPort,
  type MapperPort,
} from '../../model/ports.js';
import { type FileSplit, InputSplit } from '../../model/split.js';
import { currentTask, requireTask, splitOf } from '../../model/task.js';
import { setInputPaths } from './input-files.js';

// Both are lists of `path;class`.
const FORMATS = new ListProperty('mapreduce.input.multipleinputs.dir.formats', pathOf);
const MAPPERS = new ListProperty('mapreduce.input.multipleinputs.dir.mappers', pathOf);
/** The mapper of the paths that name none. */
const DEFAULT_MAPPER = 'dualmr.multipleinputs.default.mapper';
/** Tasks are told how to find the classes that the Configuration mentions, so those of the splits are listed here. */
const SPLIT_CLASSES = 'dualmr.multipleinputs.split.classes';

/**
 * Gives each input path a format and a mapper of its own, of either API. Both APIs use this class.
 *
 * @example
 * ```ts
 * MultipleInputs.addInputPath(job, new Path('shops'), KeyValueTextInputFormat, ShopMapper);
 * MultipleInputs.addInputPath(job, new Path('orders'), TextInputFormat, OrderMapper);
 * ```
 */
export class MultipleInputs {
  /** Adds a file, a folder or a pattern. Without a mapper, the job's reads it. A path can have only one of each. */
  static addInputPath(job: JobSettings, path: Path, format: InputFormatClass, mapper?: MapperClass): void {
    const conf = confOf(job);
    const name = qualified(conf, path);
    const [formats, mappers] = [FORMATS.items(conf), MAPPERS.items(conf)];
    const [formatId, mapperId] = [conf.store.idOf(format), mapper ? conf.store.idOf(mapper) : ''];
    if (formats.has(name)) {
      if (classOf(formats.get(name)) === formatId && classOf(mappers.get(name)) === mapperId) return;
      throw new IllegalArgumentException(
        `${name} was given to MultipleInputs twice, and only one format and mapper can read it. Call both from one mapper.`,
      );
    }
    FORMATS.add(conf, `${name};${formatId}`);
    setComponentClass(conf, 'inputFormat', DelegatingInputFormat, 'mapreduce');
    if (!mapperId) return;
    MAPPERS.add(conf, `${name};${mapperId}`);
    const before = componentClass(conf, 'mapper');
    if (before && before !== DelegatingMapper) conf.setClass(DEFAULT_MAPPER, before);
    setComponentClass(conf, 'mapper', DelegatingMapper, 'mapreduce');
  }
}

function pathOf(item: string): string {
  return item.slice(0, item.lastIndexOf(';'));
}

function classOf(item: string | undefined): string {
  return item?.slice(item.lastIndexOf(';') + 1) ?? '';
}

/** The split of a job with MultipleInputs: a format's own, with the classes that read and map it. */
export class TaggedInputSplit extends InputSplit {
  /** The class's name in Hadoop. */
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.mapreduce.lib.input.TaggedInputSplit');

  /** @internal */ formatId: string;
  /** @internal Empty for the job's own mapper. */ mapperId: string;
  private split: InputSplit;

  /** @internal */
  constructor(split?: InputSplit, formatId: string = '', mapperId: string = '') {
    super();
    this.split = split as InputSplit;
    this.formatId = formatId;
    this.mapperId = mapperId;
  }

  /** The format's own split, such as a FileSplit. */
  getInputSplit(): InputSplit {
    return this.split;
  }

  getLength(): number {
    return this.split.getLength();
  }

  getLocations(): string[] {
    return this.split.getLocations();
  }

  write(output: DataOutput): void {
    for (const id of [this.formatId, this.mapperId, classId(this.split.constructor as Class)])
      Text.writeString(output, id);
    this.split.write(output);
  }

  readFields(input: DataInput): void {
    this.formatId = Text.readString(input);
    this.mapperId = Text.readString(input);
    this.split = instantiate(
      classByName<InputSplit>(Text.readString(input)),
      currentTask()?.conf ?? new JobConf(false),
    );
    this.split.readFields(input);
  }

  /** @internal */
  override fileRanges(): FileSplit[] {
    return this.split.fileRanges?.() ?? [];
  }

  /** The text of the format's own split. */
  override toString(): string {
    return `${this.split}`;
  }
}

/** The paths that share a format and a mapper are cut together, which matters to the old API's split size. */
function taggedSplits(conf: JobConf): TaggedInputSplit[] {
  const mappers = MAPPERS.items(conf);
  const groups = new Map<string, { formatId: string; mapperId: string; paths: Path[] }>();
  for (const [path, item] of FORMATS.items(conf)) {
    const [formatId, mapperId] = [classOf(item), classOf(mappers.get(path))];
    const group = groups.get(`${formatId};${mapperId}`) ?? { formatId, mapperId, paths: [] };
    groups.set(`${formatId};${mapperId}`, group);
    group.paths.push(new Path(path));
  }
  const splits = [...groups.values()].flatMap(({ formatId, mapperId, paths }) => {
    const own = new JobConf(conf);
    setInputPaths(own, ...paths);
    const port = adapt('inputFormat', classByName(formatId), own);
    return port.getSplits().map((split) => new TaggedInputSplit(split, formatId, mapperId));
  });
  conf.setStrings(
    SPLIT_CLASSES,
    ...new Set(splits.map((split) => conf.store.idOf(split.getInputSplit().constructor as Class))),
  );
  return splits;
}

class DelegatingInputFormat {
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.mapreduce.lib.input.DelegatingInputFormat');
  static readonly [ADAPTERS]: Adapters = {
    inputFormat: (_cls, conf): InputPort => ({
      getSplits: () => taggedSplits(conf),
      open: (split: TaggedInputSplit) =>
        adapt('inputFormat', classByName(split.formatId), conf).open(split.getInputSplit()),
    }),
  };
}

class DelegatingMapper {
  static readonly javaName: string = builtIn(this, 'org.apache.hadoop.mapreduce.lib.input.DelegatingMapper');
  static readonly [ADAPTERS]: Adapters = { mapper: (_cls, conf) => delegatingMapper(conf) };
}

function delegatingMapper(conf: JobConf): MapperPort {
  const fallback = conf.get(DEFAULT_MAPPER, 'org.apache.hadoop.mapreduce.Mapper');
  // Adapting them all refuses an unfit class at submission.
  if (!currentTask()?.split)
    for (const id of new Set([fallback, ...Array.from(MAPPERS.items(conf).values(), classOf)]))
      adapt('mapper', classByName(id), conf);
  const delegate = (): MapperPort => {
    const split = splitOf(requireTask());
    if (!(split instanceof TaggedInputSplit)) {
      throw new IllegalStateException(
        'MultipleInputs sets the input format, so the job must not set another after it.',
      );
    }
    const cls = classByName(split.mapperId || fallback);
    // A MapRunnable finds its mapper in the job.
    setComponentClass(conf, 'mapper', cls, 'mapreduce');
    return adapt('mapper', cls, conf);
  };
  return {
    run: (input: AwaitedSource, emit: Emit) => delegate().run(input, emit),
    open: (emit: Emit) => delegate().open(emit),
  };
}

registerClass(DelegatingInputFormat, 'org.apache.hadoop.mapred.lib.DelegatingInputFormat');
registerClass(DelegatingMapper, 'org.apache.hadoop.mapred.lib.DelegatingMapper');
