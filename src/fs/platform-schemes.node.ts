import { LocalFileSystem } from './local.node.js';
import { registerScheme } from './schemes.js';
import { WebHdfsFileSystem } from './webhdfs/file-system.js';

registerScheme('file', (_root, conf) => new LocalFileSystem(conf));
for (const scheme of ['hdfs', 'webhdfs', 'swebhdfs']) {
  registerScheme(scheme, (root, conf) => new WebHdfsFileSystem(root, conf));
}
