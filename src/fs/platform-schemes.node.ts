import { LocalFileSystem } from './local.node.js';
import { registerScheme } from './schemes.js';

registerScheme('file', (_root, conf) => new LocalFileSystem(conf));
