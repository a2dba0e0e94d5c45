import { LocalFileSystem } from './local.node.js';
import { TaskS3FileSystem } from './s3/work-folder.js';
import { registerScheme, S3_SCHEMES } from './schemes.js';
import { WebHdfsFileSystem } from './webhdfs/file-system.js';

registerScheme('file', (_root, conf) => new LocalFileSystem(conf));
for (const scheme of S3_SCHEMES) registerScheme(scheme, (root, conf) => new TaskS3FileSystem(root, conf));
for (const scheme of ['hdfs', 'webhdfs', 'swebhdfs']) {
  registerScheme(scheme, (root, conf) => new WebHdfsFileSystem(root, conf));
}
