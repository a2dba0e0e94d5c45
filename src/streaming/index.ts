// Loading these registers the classes that a Streaming job names, which a task process needs.
import './aggregate.js';
import './pipe-components.js';
import './json-input.js';
