import type { Configuration } from '../../../../conf/index.js';
import type { Text } from '../../../../io/index.js';
import { IllegalArgumentException } from '../../../../java-base/errors.js';
import type { RecordSource } from '../../../model/ports.js';
import type { FileSplit } from '../../../model/split.js';
import { KeyValueSource } from '../line-source.js';
import { marksOf, READER_PREFIX } from './marks.js';
import { XmlSource } from './xml-source.js';

const READER = `${READER_PREFIX}class`;
/** Hadoop's manual has also spelt it without `Reader`. */
const XML_READER = /^(org\.apache\.hadoop\.streaming\.(mapreduce\.)?)?StreamXmlRecord(Reader)?$/;

/** Sets what `-inputreader` gives: a class, then `name=value` for each of its settings, all separated by commas. */
export function setInputReader(conf: Configuration, description: string): void {
  const [name, ...settings] = description.split(',');
  conf.set(READER, name);
  for (const setting of settings) {
    const [key, ...value] = setting.split('=');
    conf.set(READER_PREFIX + key.trim(), value.join('='));
  }
}

/** Whether the job's reader can start anywhere in a file. It throws if the job's settings are unfit. */
export function isSplittable(conf: Configuration): boolean {
  return !readsXml(conf) || marksOf(conf).splittable;
}

export function openSource(split: FileSplit, conf: Configuration): RecordSource<Text, Text> {
  return readsXml(conf) ? new XmlSource(split, conf) : new KeyValueSource(split, conf);
}

function readsXml(conf: Configuration): boolean {
  const name = conf.getTrimmed(READER);
  if (!name || name.includes('LineRecordReader')) return false;
  if (XML_READER.test(name)) return true;
  throw new IllegalArgumentException(
    `${name} is not supported in -inputreader or ${READER}. There is StreamXmlRecordReader.`,
  );
}
