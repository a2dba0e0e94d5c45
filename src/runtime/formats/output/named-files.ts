import { Path } from '../../../fs/index.js';
import type { Class } from '../../../java-base/classes.js';
import { IOException } from '../../../java-base/errors.js';
import { JobConf } from '../../model/job-conf.js';
import { adapt, type RecordSink } from '../../model/ports.js';
import { FileSplit } from '../../model/split.js';
import { currentTask, type Task } from '../../model/task.js';
import { FILE_NAME } from './output-files.js';

/** The files that a task writes under names of its own choice. Those left open are closed before it commits. */
export class NamedFiles {
  private readonly task: Task | undefined = currentTask();
  /** By each spelling of a name that has been used. */
  private readonly sinks = new Map<string, RecordSink>();
  private readonly unclosed: RecordSink[] = [];
  private closed = false;

  constructor() {
    this.task?.closeAtEnd(this);
  }

  /** The sink of a name, which `open` starts at its first use. */
  sink(name: string, open: () => RecordSink): RecordSink {
    return this.sinks.get(name) ?? this.latched(() => this.start(name, open));
  }

  close(): void {
    this.closed = true;
    let failure: { error: unknown } | undefined;
    for (const sink of this.unclosed.splice(0)) {
      try {
        this.latched(() => sink.close());
      } catch (error) {
        failure ??= { error };
      }
    }
    if (failure) throw failure.error;
  }

  private start(name: string, open: () => RecordSink): RecordSink {
    if (typeof name !== 'string' || name === '')
      throw new IOException(`${JSON.stringify(name)} cannot name an output file.`);
    const normal = new Path(name).toString();
    const sink = this.sinks.get(normal) ?? this.guarded(name, open);
    this.sinks.set(normal, sink).set(name, sink);
    return sink;
  }

  private guarded(name: string, open: () => RecordSink): RecordSink {
    const refuseIfClosed = (): void => {
      if (this.closed) throw new IOException(`A record was written to ${name} after its outputs were closed.`);
    };
    refuseIfClosed();
    const sink = open();
    this.unclosed.push(sink);
    return {
      write: (key, value) =>
        this.latched(() => {
          refuseIfClosed();
          sink.write(key, value);
          this.task?.progress();
        }),
      close: () => {},
    };
  }

  /** User code that swallowed an error here would lose a record, so each fails the task. */
  private latched<T>(action: () => T): T {
    try {
      return action();
    } catch (error) {
      this.task?.fail(error);
      throw error;
    }
  }
}

/** Opens a format of either API under a file name. `settings` are properties for it alone. */
export function openUnder(
  name: string,
  format: Class,
  conf: JobConf,
  settings: Record<string, string> = {},
): RecordSink {
  const own = new JobConf(conf);
  for (const [property, value] of Object.entries({ ...settings, [FILE_NAME]: name })) own.set(property, value);
  return adapt('outputFormat', format, own).open();
}

/** What MultipleOutputFormat leaves to a subclass. */
export interface Routing<K, V> {
  fileName(key: K, value: V): string;
  actualKey(key: K, value: V): unknown;
  actualValue(key: K, value: V): unknown;
  open(name: string): RecordSink;
}

/** Writes each record to the file that it chooses. */
export function routedSink<K, V>(routing: Routing<K, V>): RecordSink<K, V> {
  const files = new NamedFiles();
  return {
    write(key: K, value: V): void {
      const name = routing.fileName(key, value);
      files.sink(name, () => routing.open(name)).write(routing.actualKey(key, value), routing.actualValue(key, value));
    },
    close: () => files.close(),
  };
}

/** The last components of the input file's path if `mapred.outputformat.numOfTrailingLegs` asks for some, or else `name`. */
export function nameAfterInput(conf: JobConf, name: string): string {
  const legs = conf.getInt('mapred.outputformat.numOfTrailingLegs', 0);
  if (legs <= 0) return name;
  const split = currentTask()?.split;
  const input = split instanceof FileSplit ? split.getPath().toString() : conf.getRaw('mapreduce.map.input.file');
  return input ? new Path(input).pathname.split('/').filter(Boolean).slice(-legs).join('/') : name;
}
