import coreDefault from '../../assets/conf/core-default.xml';
import hdfsDefault from '../../assets/conf/hdfs-default.xml';
import mapredDefault from '../../assets/conf/mapred-default.xml';
import { Path } from '../fs/index.js';
import { FileNotFoundException, IOException } from '../java-base/errors.js';
import { environmentVariable, systemProperty } from '../util/platform.node.js';
import type { Configuration } from './configuration.js';
import { type PropertyDefinition, parseConfiguration } from './xml.js';

const DEFAULTS = { core: coreDefault, hdfs: hdfsDefault, mapred: mapredDefault };
const MAX_FILE_BYTES = 64 << 20;

/** The properties that dualmr honours, with their defaults and descriptions. */
export function defaultProperties(): PropertyDefinition[] {
  return Object.values(DEFAULTS).flat();
}

/** The properties of the `-site.xml` files. */
export function siteProperties(conf: Configuration): PropertyDefinition[] {
  return configurationFolders().flatMap((folder) => {
    if (!folder.getFileSystem(conf).isDirectory(folder)) {
      throw new FileNotFoundException(`The configuration folder ${folder.pathname} does not exist.`);
    }
    return Object.keys(DEFAULTS).flatMap((name) => load(new Path(folder, `${name}-site.xml`), conf) ?? []);
  });
}

/** The properties of a file. A name given as text is also looked for in the configuration folders. */
export function resourceProperties(resource: string | Path | URL, conf: Configuration): PropertyDefinition[] {
  const path = new Path(resource);
  const folders = typeof resource === 'string' ? configurationFolders().reverse() : [];
  for (const candidate of [path, ...folders.map((folder) => new Path(folder, path))]) {
    const properties = load(candidate, conf);
    if (properties) return properties;
  }
  throw new FileNotFoundException(`The configuration file ${path} does not exist.`);
}

function configurationFolders(): Path[] {
  const folders = ['HADOOP_CONF_DIR', 'DUALMR_CONF_DIR'].map(environmentVariable);
  return folders.flatMap((folder) => (folder ? localPath(new Path(folder)) : []));
}

/** Configuration files are local unless they say otherwise, whatever `fs.defaultFS` is. */
function localPath(path: Path): Path {
  return path.scheme ? path : new Path(`file:${path.isAbsolute() ? '' : `${systemProperty('user.dir')}/`}${path}`);
}

function load(file: Path, conf: Configuration): PropertyDefinition[] | undefined {
  const read = (path: Path): Uint8Array | undefined => {
    const fileSystem = path.getFileSystem(conf);
    const status = fileSystem.findStatus(path);
    if (!status) return undefined;
    if (status.getLen() > MAX_FILE_BYTES)
      throw new IOException(`${path} is past the limit of ${MAX_FILE_BYTES >> 20} MB.`);
    const stream = fileSystem.open(path);
    try {
      return stream.readAllBytes();
    } finally {
      stream.close();
    }
  };
  const path = localPath(file);
  const content = read(path);
  return content && parseConfiguration(content, `${path}`, read, configurationFolders().reverse());
}
