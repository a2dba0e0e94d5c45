import { adaptUnmarkedWith } from '../../runtime/model/ports.js';
import { inputAdapter, outputAdapter } from './formats.js';
import { mapperAdapter, partitionerAdapter, reducerAdapter } from './task-components.js';

// This API's components are interfaces, which leave no mark on a class.
adaptUnmarkedWith({
  inputFormat: inputAdapter,
  mapper: mapperAdapter,
  partitioner: partitionerAdapter,
  reducer: reducerAdapter,
  outputFormat: outputAdapter,
});
