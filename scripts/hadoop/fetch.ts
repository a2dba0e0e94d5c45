import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { pinnedHadoop } from '../../src/jvm/hadoop.js';
import { MavenRepositories } from '../../src/jvm/maven/repositories.js';
import { run, withScratch } from '../../src/jvm/process.js';
import { cached } from './cache.js';

const POM = fileURLToPath(new URL('pom.xml', import.meta.url));
const PYSPARK = 'pyspark==4.1.2';

let pinned: Promise<string[]> | undefined;

/** A class path with Hadoop's client, its Streaming jar, and the snappy and lz4 libraries. */
export function hadoopClasspath(): Promise<string[]> {
  pinned ??= pinnedHadoop();
  return pinned;
}

/** One jar of Maven Central, named as `group:name:version`. */
export function mavenJar(coordinates: string): Promise<string> {
  const [group, name, version] = coordinates.split(':');
  return new MavenRepositories().fileOf({ group, name, version, extension: 'jar' });
}

/** {@link hadoopClasspath} with a real NameNode and DataNodes (`MiniDFSCluster`). */
export async function miniclusterClasspath(): Promise<string[]> {
  return [...(await hadoopClasspath()), ...(await mavenClasspath('minicluster', []))];
}

/** {@link hadoopClasspath} with the Hadoop bindings of Avro and Parquet. */
export async function bindingsClasspath(): Promise<string[]> {
  const pom = fileURLToPath(new URL('bindings.pom.xml', import.meta.url));
  return [...(await hadoopClasspath()), ...(await mavenClasspath('bindings', [], pom))];
}

/** The value for `SPARK_HOME`: a folder with Spark's `bin` and `jars`. */
export async function sparkHome(): Promise<string> {
  return join(await pythonPackage('spark', PYSPARK), 'pyspark');
}

/** A folder for `PYTHONPATH` with a package of PyPI. */
export function pythonPackage(name: string, requirement: string): Promise<string> {
  return cached(name, requirement, (target) => {
    console.error(`Fetching ${requirement}`);
    return run('python3', ['-m', 'pip', 'install', '--quiet', '--no-compile', '--target', target, requirement]);
  });
}

/** A class path with Spark and the Hadoop client that it bundles. */
export async function sparkClasspath(): Promise<string[]> {
  return [join(await sparkHome(), 'jars', '*')];
}

/** A class path with the dependencies of a Maven project. */
export async function mavenClasspath(name: string, flags: string[], pom: string = POM): Promise<string[]> {
  const folder = await cached(name, readFileSync(pom, 'utf8'), (target) =>
    // Two Mavens that download into one local repository can corrupt it, so each has its own.
    withScratch((repository) => {
      console.error(`Fetching the ${name} jars`);
      const goal = 'org.apache.maven.plugins:maven-dependency-plugin:3.6.1:copy-dependencies';
      const folders = [`-Dmaven.repo.local=${repository}`, `-DoutputDirectory=${target}`];
      return run('mvn', ['--batch-mode', '--quiet', '--file', pom, ...flags, ...folders, goal]);
    }),
  );
  return [join(folder, '*')];
}
