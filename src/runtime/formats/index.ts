// Splitting, reading and writing, which each facade's formats put in its API's shape.

export { openAutoSource } from './auto-input.js';
export * as binaryOutput from './binary-output.js';
export { CsvSink } from './csv/sink.js';
export { type CsvRow, CsvSource } from './csv/source.js';
export { CombinedSource, CombineFileSplit, combineFiles, nameInput } from './input/combine.js';
export { cutFiles, MAX_SPLIT_SIZE, MIN_SPLIT_SIZE, maxSplitSize, minSplitSize } from './input/file-splits.js';
export * as fixedLength from './input/fixed-length.js';
export { splitHosts } from './input/hosts.js';
export { mustBeReadWhole } from './input/input-file.js';
export * as inputFiles from './input/input-files.js';
export { InvalidInputException, listInputFiles } from './input/input-files.js';
export { LineReader } from './input/line-reader.js';
export { KEY_VALUE_SEPARATOR, KeyValueSource, LineSource, recordDelimiter } from './input/line-source.js';
export { MultipleInputs, TaggedInputSplit } from './input/multiple-inputs.js';
export * as nLine from './input/n-line.js';
export * as streamInput from './input/xml/stream-input.js';
export * as mapFiles from './map-file-output.js';
export { lazySink, wrapLazily, wrappedFormat } from './output/lazy-output.js';
export { nameAfterInput, openUnder, routedSink } from './output/named-files.js';
export * as namedOutputs from './output/named-outputs.js';
export * as outputCompression from './output/output-compression.js';
export * as outputFiles from './output/output-files.js';
export * from './output/output-files.js';
export { OUTPUT_SEPARATOR, openTextSink, TextSink } from './output/text-sink.js';
export * from './records/index.js';
export { asBinary, asText, asWritten, openSequenceSink, SequenceSource } from './sequence-files.js';
