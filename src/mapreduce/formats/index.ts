export { InvalidInputException } from '../../runtime/formats/input-files.js';
export { InvalidJobConfException } from '../../runtime/formats/output-files.js';
export { FileSplit } from '../../runtime/formats/split.js';
export { FileInputFormat } from './file-input-format.js';
export { FileOutputFormat } from './file-output-format.js';
export { KeyValueLineRecordReader, KeyValueTextInputFormat, LineRecordReader, TextInputFormat } from './text-input.js';
export { TextOutputFormat } from './text-output.js';
