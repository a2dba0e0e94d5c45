export {
  AvroKey,
  AvroKeyComparator,
  AvroValue,
  AvroWrapper,
  CombineFileSplit,
  InvalidJobConfException,
  LineReader,
  MultipleInputs,
  TaggedInputSplit,
} from '../../runtime/formats/index.js';
export { FileSplit } from '../../runtime/model/index.js';
export * from './avro.js';
export * from './combine-input.js';
export { CsvInputFormat, CsvOutputFormat } from './csv.js';
export { FileInputFormat, InvalidInputException } from './file-input-format.js';
export { FileOutputFormat } from './file-output-format.js';
export * from './fixed-length-input.js';
export * from './lazy-output.js';
export * from './map-file-output.js';
export * from './multiple-output-format.js';
export * from './multiple-outputs.js';
export * from './n-line-input.js';
export * from './null-output.js';
export * from './parquet.js';
export * from './sequence-file-filter.js';
export * from './sequence-file-input.js';
export * from './sequence-file-output.js';
export * from './stream-input.js';
export { KeyValueLineRecordReader, KeyValueTextInputFormat, LineRecordReader, TextInputFormat } from './text-input.js';
export { TextOutputFormat } from './text-output.js';
export * from './wrappers.js';
