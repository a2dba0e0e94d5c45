import { MemoryFileSystem } from './memory.js';
import './platform-schemes.node.js';
import { registerScheme } from './schemes.js';

registerScheme('mem', (root, conf) => new MemoryFileSystem(root, conf));

export { ContentSummary } from './content-summary.js';
export { BlockLocation, FileStatus, type PathFilter } from './file-status.js';
export { FileSystem } from './file-system.js';
export { FileUtil } from './file-util.js';
export { Path, type PathUri } from './path.js';
export { RemoteIterator } from './remote-iterator.js';
export { FSDataInputStream, FSDataOutputStream } from './streams.js';
