import { mkdir, rename } from 'node:fs/promises';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { mavenClasspath, writeSiteFiles } from '../hadoop/index.js';
import { type Hdfs, PROXY } from './hdfs.js';
import { freePorts } from './ports.js';
import type { Site } from './site.js';

const POM = fileURLToPath(new URL('httpfs.pom.xml', import.meta.url));

/** Starts an HttpFS gateway in front of an HDFS, and returns its host and port. */
export async function startHttpFs(site: Site, hdfs: Hdfs): Promise<string> {
  const [jars, [port]] = [await mavenClasspath('httpfs', [], POM), await freePorts(1)];
  const home = join(site.folder, 'httpfs');
  await mkdir(home);
  await writeSiteFiles(home, {
    'hadoop.tmp.dir': home,
    'httpfs.http.hostname': '127.0.0.1',
    'httpfs.http.port': port,
    'httpfs.hadoop.config.dir': hdfs.confFolder,
    [`httpfs.proxyuser.${PROXY}.hosts`]: '127.0.0.1',
    [`httpfs.proxyuser.${PROXY}.users`]: '*',
  });
  await rename(join(home, 'mapred-site.xml'), join(home, 'httpfs-site.xml'));
  const folders = ['home', 'config', 'log', 'temp'].map((name) => `-Dhttpfs.${name}.dir=${home}`);
  const flags = [
    ...site.jvmFlags,
    '-Xmx512m',
    '--add-opens=java.base/java.lang=ALL-UNNAMED',
    `-Djava.io.tmpdir=${home}`,
    ...folders,
  ];
  const main = 'org.apache.hadoop.fs.http.server.HttpFSServerWebServer';
  await site.start('httpfs', ['java', ...flags, '-cp', [home, ...jars].join(delimiter), main]).logs(/Started @/);
  return `127.0.0.1:${port}`;
}
