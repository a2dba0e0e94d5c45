import { MemoryFileSystem } from './memory.js';
import { registerScheme } from './schemes.js';

registerScheme('file', (root, conf) => new MemoryFileSystem(root, conf));
