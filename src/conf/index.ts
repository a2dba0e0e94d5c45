export { addToClassPath } from './class-path.js';
export { type Configurable, Configured } from './configurable.js';
export { Configuration } from './configuration.js';
export type { TimeUnitName } from './durations.js';
export { GenericOptionsParser } from './generic-options.js';
export { type Tool, ToolRunner } from './tool.js';
