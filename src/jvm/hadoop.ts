import { join } from 'node:path';
import { isExecutable } from '../util/files.node.js';
import { expandClasspath, holds } from './classpath.js';
import { findJdk, javaVersion } from './jdk.js';
import { MavenRepositories } from './maven/repositories.js';
import { findOnPath, run } from './process.js';

/** Hadoop's client jars, each with its SHA-256. */
const CLIENT: Record<string, string> = {
  'org.apache.hadoop:hadoop-client-api:3.4.2': '607c0299f4df33013bd0a0f37c8cf255c635bbaddd247b8fec68c210cc17d19f',
  'org.apache.hadoop:hadoop-client-runtime:3.4.2': '18d071c7f72f8a946677b398a57af9c7afa2dd41a81023c310f99373fec200b3',
};

/** The next release, since that one calls a method that Java 23 has turned off. */
const CLIENT_FOR_JAVA_23: Record<string, string> = {
  'org.apache.hadoop:hadoop-client-api:3.4.3': '6443332781f26a7199009d9517cd1eb013fbf54ca1c9759a2a9e487542b1d52a',
  'org.apache.hadoop:hadoop-client-runtime:3.4.3': 'bd20267b0555766ae84697dd888f074ca326d8e2ec3c0008928a6ac2966c67de',
};

/** Streaming, and what the client needs. */
const LIBRARIES: Record<string, string> = {
  'org.apache.hadoop:hadoop-streaming:3.4.2': '4965003390b1ab133a3fe70a446f9cd29273b1554f9b58c9cf3ad6616782fd6d',
  'commons-cli:commons-cli:1.9.0': 'd3d530d0f28fd0fbbffe2b0b338f70e8cb96f1605579e2e3abd4db29cac24e69',
  'commons-logging:commons-logging:1.3.0': '66d3c980470b99b0c511dad3dfc0ae7b265ec1fb144e96bc0253a8a175fd34d9',
  'com.google.code.findbugs:jsr305:3.0.2': '766ad2a0783f2687962c8ad74ceecc38a28b9f72a2d085ee438b7813e928d0c7',
  'org.lz4:lz4-java:1.8.0': 'd74a3334fb35195009b338a951f918203d6bbca3d1d359033dc33edd1cadc9ef',
  'org.xerial.snappy:snappy-java:1.1.10.4': '55b30c94e5c4cc2d4b6976916098d0678a8a6cc7427fa8c875621bd94e731ac8',
  'org.slf4j:slf4j-api:1.7.36': 'd3ef575e3e4979678dc01bf1dcce51021493b4d11fb7f1be8ad982877c16a1c0',
  'org.slf4j:slf4j-simple:1.7.36': '2f39bed943d624dfa8f4102d0571283a10870b6aa36f197a8a506f147010c10f',
};

/** Whether a class path has a Hadoop that can run a job. */
export function hasHadoop(classpath: readonly string[]): boolean {
  return holds(classpath, 'org/apache/hadoop/mapred/LocalJobRunner.class');
}

/**
 * The entries that put Hadoop on a class path: none if it is there already, else those of the user's installation,
 * else the pinned release.
 */
export async function findHadoop(classpath: readonly string[] = []): Promise<string[]> {
  if (hasHadoop(classpath)) return [];
  return (await installedHadoop()) ?? pinnedHadoop();
}

/** The jars of the pinned release, fetched on first use. */
export async function pinnedHadoop(): Promise<string[]> {
  const client = (await javaVersion()) >= 23 ? CLIENT_FOR_JAVA_23 : CLIENT;
  const repositories = new MavenRepositories();
  const jars: string[] = [];
  for (const [coordinates, sha256] of Object.entries({ ...client, ...LIBRARIES })) {
    const [group, name, version] = coordinates.split(':');
    jars.push(await repositories.fileOf({ group, name, version, extension: 'jar' }, sha256));
  }
  return jars;
}

async function installedHadoop(): Promise<string[] | undefined> {
  const { HADOOP_HOME } = process.env;
  const launcher = HADOOP_HOME ? join(HADOOP_HOME, 'bin', 'hadoop') : findOnPath('hadoop');
  if (!launcher) return undefined;
  if (!isExecutable(launcher)) throw new Error(`HADOOP_HOME is ${HADOOP_HOME}, which has no bin/hadoop.`);
  const { stdout } = await run(launcher, ['classpath'], { env: { JAVA_HOME: findJdk().home } });
  const classpath = expandClasspath([stdout.trim().split('\n').at(-1) ?? '']);
  if (hasHadoop(classpath)) return classpath;
  throw new Error(`\`${launcher} classpath\` names no MapReduce jars. Give Hadoop's jars with --classpath.`);
}
