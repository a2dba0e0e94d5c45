import type { Configuration } from '../../../conf/index.js';
import type { Class } from '../../../java-base/classes.js';
import { type OutputFormatClass, setComponentClass } from '../../model/component-classes.js';
import type { RecordSink } from '../../model/ports.js';
import { InvalidJobConfException } from './output-files.js';

const WRAPPED = 'mapreduce.output.lazyoutputformat.outputformat';

/** Makes one API's LazyOutputFormat the job's output format, around `format`. */
export function wrapLazily(
  conf: Configuration,
  lazy: Class,
  format: OutputFormatClass,
  prefix: 'mapred' | 'mapreduce',
): void {
  setComponentClass(conf, 'outputFormat', lazy, prefix);
  conf.setClass(WRAPPED, format);
}

export function wrappedFormat(conf: Configuration): Class {
  const format = conf.getClass(WRAPPED);
  if (format) return format;
  throw new InvalidJobConfException(
    'LazyOutputFormat has no format to wrap. Call LazyOutputFormat.setOutputFormatClass.',
  );
}

/** A sink that is opened by its first record. */
export function lazySink(open: () => RecordSink): RecordSink {
  let sink: RecordSink | undefined;
  return {
    write(key: unknown, value: unknown): void {
      sink ??= open();
      sink.write(key, value);
    },
    close: () => sink?.close(),
  };
}
