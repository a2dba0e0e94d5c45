import coreDefault from '../../assets/conf/core-default.xml';
import hdfsDefault from '../../assets/conf/hdfs-default.xml';
import mapredDefault from '../../assets/conf/mapred-default.xml';
import { Path } from '../fs/index.js';
import { DataInputStream } from '../io/streams/data-streams.js';
import type { InputStream } from '../io/streams/streams.js';
import { FileNotFoundException, IOException } from '../java-base/errors.js';
import { configurationFolders, localPath, placesOf } from './class-path.js';
import type { Configuration } from './configuration.js';
import { type PropertyDefinition, parseConfiguration, warnOnce } from './xml.js';

const DEFAULTS = { core: coreDefault, hdfs: hdfsDefault, mapred: mapredDefault };
const MAX_FILE_BYTES = 64 << 20;
/** Hadoop's jars and installations bring these, so a program that names one has lost nothing of its own. */
const HADOOPS_OWN = /^(core|hdfs|mapred|yarn)-(site|default)\.xml$/;

/** The files that every Configuration looks for. */
export const SITE_FILES: readonly string[] = Object.keys(DEFAULTS).map((name) => `${name}-site.xml`);

/** The properties that dualmr honours, with their defaults and descriptions. */
export function defaultProperties(): PropertyDefinition[] {
  return Object.values(DEFAULTS).flat();
}

/** The properties of the `-site.xml` files. One on the class path counts unless a configuration folder has its name. */
export function siteProperties(conf: Configuration): PropertyDefinition[] {
  const folders = configurationFolders();
  const missing = folders.find((folder) => !folder.getFileSystem(conf).isDirectory(folder));
  if (missing) throw new FileNotFoundException(`The configuration folder ${missing.pathname} does not exist.`);
  const files = folders.map((folder) => SITE_FILES.map((name) => load(new Path(folder, name), conf)));
  const others = SITE_FILES.filter((_, i) => !files.some((found) => found[i]));
  return [...files.flat(), ...others.map((name) => loadFirst(placesOf(name), conf))].flatMap((found) => found ?? []);
}

/** The properties of a file. A name given as text is also looked for on the class path. */
export function resourceProperties(resource: string | Path | URL, conf: Configuration): PropertyDefinition[] {
  const path = new Path(resource);
  const properties = loadFirst([path, ...(typeof resource === 'string' ? placesOf(resource) : [])], conf);
  if (properties) return properties;
  throw new FileNotFoundException(`The configuration file ${path} does not exist.`);
}

/** The properties of a file as Hadoop finds it: text is a name on the class path, and a missing file has none. */
export function optionalProperties(resource: string | Path | InputStream, conf: Configuration): PropertyDefinition[] {
  if (typeof resource !== 'string' && !(resource instanceof Path))
    return parseConfiguration(contentOf(new DataInputStream(resource)), 'a stream', () => undefined);
  const properties = loadFirst(resource instanceof Path ? [resource] : placesOf(resource), conf);
  if (!properties && !HADOOPS_OWN.test(`${resource}`)) {
    const why = resource instanceof Path ? 'does not exist' : 'is not on the class path';
    warnOnce(`The configuration file ${resource} ${why}. As on Hadoop, it is passed over.`);
  }
  return properties ?? [];
}

function loadFirst(candidates: readonly Path[], conf: Configuration): PropertyDefinition[] | undefined {
  for (const candidate of candidates) {
    const properties = load(candidate, conf);
    if (properties) return properties;
  }
  return undefined;
}

function contentOf(stream: DataInputStream): Uint8Array {
  try {
    return stream.readAllBytes();
  } finally {
    stream.close();
  }
}

function load(file: Path, conf: Configuration): PropertyDefinition[] | undefined {
  const read = (path: Path): Uint8Array | undefined => {
    const fileSystem = path.getFileSystem(conf);
    const status = fileSystem.findStatus(path);
    if (!status) return undefined;
    if (status.getLen() > MAX_FILE_BYTES)
      throw new IOException(`${path} is past the limit of ${MAX_FILE_BYTES >> 20} MB.`);
    return contentOf(fileSystem.open(path));
  };
  const path = localPath(file);
  const content = read(path);
  return content && parseConfiguration(content, `${path}`, read, placesOf('.'));
}
