// Any job may mix the APIs or name a class of either as text, so whatever runs jobs loads both.
import '../index.js';
import '../mapred/index.js';
import '../mapreduce/index.js';
import { inputAdapter, outputAdapter } from '../mapred/adapters/formats.js';
import { mapperAdapter, partitionerAdapter, reducerAdapter } from '../mapred/adapters/task-components.js';
import { adaptUnmarkedWith } from '../runtime/model/ports.js';

// The old API's components are interfaces, which leave no mark on a class.
adaptUnmarkedWith({
  inputFormat: inputAdapter,
  mapper: mapperAdapter,
  partitioner: partitionerAdapter,
  reducer: reducerAdapter,
  outputFormat: outputAdapter,
});
