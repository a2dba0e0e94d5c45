import { mkdir, rename } from 'node:fs/promises';
import { userInfo } from 'node:os';
import { delimiter, join } from 'node:path';
import { compileJava, miniclusterClasspath, type Properties, run, runJava, writeSiteFiles } from '../hadoop/index.js';
import type { Daemon } from './daemon.js';
import { freePorts } from './ports.js';
import type { Site } from './site.js';

/** Each DataNode has a loopback address of its own, so that hosts and racks mean something. */
export const RACKS: Record<string, string> = { '127.0.0.2': '/rack1', '127.0.0.3': '/rack1', '127.0.0.4': '/rack2' };

/** A user who may act for any other, as may the one who runs the daemons. */
export const PROXY = 'scheduler';

/** It would show the tokens that WebHDFS has in its URLs. */
const NO_ACCESS_LOG = '-Dorg.slf4j.simpleLogger.log.http.requests=warn';
const SERVER = 'org.apache.hadoop.hdfs.server';

/** A running HDFS. */
export interface Hdfs {
  /** Such as `hdfs://127.0.0.1:40123`. */
  uri: string;
  /** The NameNode's HTTP host and port. */
  httpAddress: string;
  /** The value for `HADOOP_CONF_DIR`. */
  confFolder: string;
  dataNodes: Daemon[];
  /** Runs a main class with Hadoop's own client set up for this HDFS, and returns what it prints. */
  java(main: string, args: string[], classes?: string[]): Promise<string>;
  /** Runs `hadoop fs`. */
  shell(...args: string[]): Promise<string>;
}

/** Formats and starts a NameNode and three DataNodes, each in a JVM of its own so that it can be killed. */
export async function startHdfs(site: Site): Promise<Hdfs> {
  const jars = await compileJava([new URL('OwnAddressSockets.java', import.meta.url)], await miniclusterClasspath());
  const [rpcPort, httpPort] = await freePorts(2);
  const [uri, httpAddress] = [`hdfs://127.0.0.1:${rpcPort}`, `127.0.0.1:${httpPort}`];
  const client = {
    'fs.defaultFS': uri,
    'dfs.namenode.http-address': httpAddress,
    'dfs.replication': 2,
  };
  const confFolder = await writeConf(join(site.folder, 'conf'), client);

  async function serverJvm(name: string, properties: Properties): Promise<string[]> {
    const home = join(site.folder, name);
    await writeConf(home, { ...client, ...SERVER_PROPERTIES, 'hadoop.tmp.dir': home, ...properties });
    const flags = [...site.jvmFlags, '-Xmx512m', NO_ACCESS_LOG, `-Djava.io.tmpdir=${home}`];
    return ['java', ...flags, '-cp', [home, ...jars].join(delimiter)];
  }

  const nameNode = [...(await serverJvm('namenode', {})), `${SERVER}.namenode.NameNode`];
  await run(nameNode[0], [...nameNode.slice(1), '-format', '-nonInteractive']);
  const ready = site.start('namenode', nameNode).logs(/(Processing first storage report.*?){3}/s);
  const dataNodes = Object.keys(RACKS).map(async (host, i) => {
    const addresses = ['address', 'http.address', 'ipc.address'].map((name) => [`dfs.datanode.${name}`, `${host}:0`]);
    const name = `datanode-${i + 1}`;
    const jvm = await serverJvm(name, {
      ...Object.fromEntries(addresses),
      'dfs.datanode.hostname': host,
      'hadoop.rpc.socket.factory.class.default': 'OwnAddressSockets',
    });
    const dataNode = site.start(name, [...jvm, `-Down.address=${host}`, `${SERVER}.datanode.DataNode`]);
    await dataNode.logs(/Successfully sent block report/);
    return dataNode;
  });
  const [started] = await Promise.all([Promise.all(dataNodes), ready]);

  const java: Hdfs['java'] = async (main, args, classes = []) =>
    (await runJava(main, args, { classpath: [confFolder, ...classes, ...jars] })).stdout;
  const shell: Hdfs['shell'] = (...args) => java('org.apache.hadoop.fs.FsShell', args);
  return { uri, httpAddress, confFolder, dataNodes: started, java, shell };
}

const SERVER_PROPERTIES: Properties = {
  'net.topology.node.switch.mapping.impl': 'org.apache.hadoop.net.StaticMapping',
  'hadoop.configured.node.mapping': Object.entries(RACKS)
    .map(([host, rack]) => `${host}=${rack}`)
    .join(','),
  'dfs.namenode.datanode.registration.ip-hostname-check': false,
  'dfs.namenode.redundancy.considerLoad': false,
  'dfs.heartbeat.interval': 1,
  'ipc.client.connect.retry.interval': 200,
  // Small files with many blocks, listings of many pages, and tokens without Kerberos are for the tests.
  'dfs.namenode.fs-limits.min-block-size': 512,
  'dfs.ls.limit': 10,
  'dfs.namenode.delegation.token.always-use': true,
  ...Object.fromEntries(
    [PROXY, userInfo().username].flatMap((user) => [
      [`hadoop.proxyuser.${user}.hosts`, '127.0.0.0/8'],
      [`hadoop.proxyuser.${user}.users`, '*'],
    ]),
  ),
};

async function writeConf(folder: string, properties: Properties): Promise<string> {
  await mkdir(folder);
  await writeSiteFiles(folder, properties);
  // Hadoop reads hdfs-default.xml after core-site.xml, so only this file can override it.
  await rename(join(folder, 'mapred-site.xml'), join(folder, 'hdfs-site.xml'));
  return folder;
}
