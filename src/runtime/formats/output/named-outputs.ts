import type { Configuration } from '../../../conf/index.js';
import type { Writable } from '../../../io/index.js';
import type { Class } from '../../../java-base/classes.js';
import { IllegalArgumentException } from '../../../java-base/errors.js';
import { componentClass, type OutputFormatClass } from '../../model/component-classes.js';
import type { JobConf } from '../../model/job-conf.js';
import { confOf, type JobSettings } from '../../model/job-settings.js';
import type { RecordSink } from '../../model/ports.js';
import { currentTask } from '../../model/task.js';
import { NamedFiles, openUnder } from './named-files.js';
import { BASE_NAME, uniqueName } from './output-files.js';

// Both APIs keep their named outputs in the same properties, so that a driver of one serves tasks of the other.
const NAMES = 'mapreduce.multipleoutputs';
const COUNTERS = `${NAMES}.counters`;

function propertyOf(name: string, part: 'format' | 'key' | 'value' | 'multi'): string {
  return `${NAMES}.namedOutput.${name}.${part}`;
}

/** Declares an output, whose name is letters and digits. The format may be of either API. */
export function addNamedOutput(
  job: JobSettings,
  name: string,
  format: OutputFormatClass,
  keyClass: Class<Writable>,
  valueClass: Class<Writable>,
): void {
  const conf = confOf(job);
  const before = conf.getRaw(NAMES);
  checkToken(name);
  checkBase(name);
  if (conf.getRaw(propertyOf(name, 'format')) && getNamedOutputsList(conf).includes(name))
    throw new IllegalArgumentException(`Named output '${name}' is already defined`);
  conf.set(NAMES, before ? `${before} ${name}` : name);
  conf.setClass(propertyOf(name, 'format'), format);
  conf.setClass(propertyOf(name, 'key'), keyClass);
  conf.setClass(propertyOf(name, 'value'), valueClass);
}

/** Declares an output that has a file for each second name, such as `name_second-r-00000`. */
export function addMultiNamedOutput(...declaration: Parameters<typeof addNamedOutput>): void {
  addNamedOutput(...declaration);
  confOf(declaration[0]).setBoolean(propertyOf(declaration[1], 'multi'), true);
}

/** Whether an output was declared with `addMultiNamedOutput`. */
export function isMultiNamedOutput(job: JobSettings, name: string): boolean {
  return confOf(job).getBoolean(propertyOf(name, 'multi'), false);
}

/** The names of the declared outputs. */
export function getNamedOutputsList(job: JobSettings): string[] {
  return confOf(job).get(NAMES, '').split(' ').filter(Boolean);
}

/** Sets whether each output's records are counted. */
export function setCountersEnabled(job: JobSettings, enabled: boolean): void {
  confOf(job).setBoolean(COUNTERS, enabled);
}

/** Whether each output's records are counted. */
export function getCountersEnabled(job: JobSettings): boolean {
  return confOf(job).getBoolean(COUNTERS, false);
}

export function checkToken(name: string): void {
  if (!/^[A-Za-z0-9]+$/.test(name)) {
    throw new IllegalArgumentException(
      `The name of an output must be letters and digits, not ${JSON.stringify(name)}.`,
    );
  }
}

function checkBase(base: string): void {
  if (base === 'part') throw new IllegalArgumentException("An output cannot be named 'part', as the task's own is.");
}

/** A task's side of MultipleOutputs. */
export class NamedOutputs {
  readonly names: string[];
  private readonly files = new NamedFiles();
  /** By base name, with the output that each was opened for. */
  private readonly opened = new Map<string, { name: string | null; sink: RecordSink }>();

  /** @param counterGroup The API's own class name. */
  constructor(
    private readonly conf: JobConf,
    private readonly counterGroup: string,
  ) {
    this.names = getNamedOutputsList(conf);
  }

  /** The file `base-r-NNNNN`, in the format of a declared output, or with null in the job's own. */
  sink(name: string | null, base: string): RecordSink {
    const known = this.opened.get(base);
    if (known?.name === name) return known.sink;
    if (name !== null && !this.names.includes(name)) {
      throw new IllegalArgumentException(
        `Undefined named output '${name}'. Declare it with MultipleOutputs.addNamedOutput.`,
      );
    }
    if (typeof base !== 'string') throw new TypeError(`The base path of an output must be a string, not ${base}.`);
    checkBase(base);
    const file = uniqueName(this.conf, base);
    const sink =
      known?.sink ??
      this.counted(
        base,
        this.files.sink(file, () => this.open(name, base, file)),
      );
    this.opened.set(base, { name, sink });
    return sink;
  }

  close(): void {
    this.files.close();
  }

  private open(name: string | null, base: string, file: string): RecordSink {
    const conf: Configuration = this.conf;
    if (name === null)
      return openUnder(file, componentClass(conf, 'outputFormat') as Class, this.conf, { [BASE_NAME]: base });
    return openUnder(file, conf.getClass(propertyOf(name, 'format')) as Class, this.conf, {
      [BASE_NAME]: base,
      'mapreduce.job.output.key.class': conf.get(propertyOf(name, 'key'), ''),
      'mapreduce.job.output.value.class': conf.get(propertyOf(name, 'value'), ''),
    });
  }

  private counted(base: string, sink: RecordSink): RecordSink {
    const counters = currentTask()?.counters;
    if (!counters || !getCountersEnabled(this.conf)) return sink;
    return {
      write: (key, value) => {
        sink.write(key, value);
        counters.findCounter(this.counterGroup, base).increment(1);
      },
      close: () => {},
    };
  }
}
