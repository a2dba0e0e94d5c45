/** The Java that is measured: three artifacts from Maven Central, and folders that are only read. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { openJar } from '../../src/jvm/classpath.js';
import { MavenRepositories } from '../../src/jvm/maven/repositories.js';

export const CLI: string = fileURLToPath(new URL('../../dist/cli.js', import.meta.url));

export interface Tree {
  title: string;
  folder: string;
  /** The libraries that it is known to need, as Maven coordinates. */
  libraries: string[];
}

const ARTIFACTS: Record<string, { title: string; parts: string[]; libraries: string[] }> = {
  nutch: {
    title: 'Nutch 1.12',
    parts: ['org.apache.nutch:nutch:1.12'],
    libraries: ['com.google.guava:guava:16.0', 'commons-cli:commons-cli:1.2', 'commons-lang:commons-lang:2.6'],
  },
  mahout: {
    title: 'Mahout 0.9',
    parts: ['org.apache.mahout:mahout-core:0.9', 'org.apache.mahout:mahout-math:0.9'],
    libraries: [
      'com.google.guava:guava:16.0',
      'org.apache.commons:commons-lang3:3.1',
      'org.apache.commons:commons-math3:3.2',
    ],
  },
  examples: {
    title: 'Hadoop 3.4.2 examples',
    parts: ['org.apache.hadoop:hadoop-mapreduce-examples:3.4.2'],
    libraries: ['org.apache.hadoop:hadoop-common:3.4.2', 'org.apache.hadoop:hadoop-mapreduce-client-core:3.4.2'],
  },
};

export const ARTIFACT_NAMES: readonly string[] = Object.keys(ARTIFACTS);

const repositories = new MavenRepositories();

/** The source jar of `group:name:version`. A path stands for itself. */
export async function sourcesOf(library: string): Promise<string> {
  if (existsSync(library)) return library;
  const [group, name, version] = library.split(':');
  if (!version) throw new Error(`${library} is neither a path nor group:name:version.`);
  return repositories.fileOf({ group, name, version, classifier: 'sources', extension: 'jar' });
}

/** Unpacks one of the artifacts below `scratch`. */
export async function artifactTree(name: string, scratch: string): Promise<Tree> {
  if (!ARTIFACT_NAMES.includes(name)) throw new Error(`The artifacts are ${ARTIFACT_NAMES.join(', ')}, not ${name}.`);
  const { title, parts, libraries } = ARTIFACTS[name];
  const folder = join(scratch, name);
  for (const part of parts) openJar(await sourcesOf(part)).extractAllTo(folder, true);
  return { title, folder, libraries };
}
