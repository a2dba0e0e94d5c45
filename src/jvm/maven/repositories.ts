import { createHash, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { userCache } from '../cache.js';
import { download } from './download.js';
import { CENTRAL, MavenSettings, type Repository, type Source } from './settings.js';

/** One file of a Maven repository. */
export interface Artifact {
  group: string;
  name: string;
  version: string;
  classifier?: string;
  extension: string;
}

/** Finds artifacts in the user's local repository, which it never changes, and otherwise downloads them once. */
export class MavenRepositories {
  private readonly settings = new MavenSettings();

  /** @param declared A project's own repositories, which are asked before Maven Central. */
  constructor(private readonly declared: readonly Repository[] = []) {}

  /** The artifact's file. A download must match `sha256`, or without it the checksum that the repository publishes. */
  async fileOf(artifact: Artifact, sha256?: string): Promise<string> {
    const path = pathOf(artifact);
    const cached = join(userCache(), 'maven', path);
    for (const file of [join(this.settings.localRepository, path), cached])
      if (existsSync(file) && (!sha256 || digestOf('sha256', await readFile(file)) === sha256)) return file;

    const sources = [...this.declared, CENTRAL].map((repository) => this.settings.sourceOf(repository));
    const problems: string[] = [];
    for (const source of new Map(sources.map((each) => [each.url, each])).values()) {
      const bytes = await verified(source, path, sha256).catch((error: Error) => void problems.push(error.message));
      if (!bytes) continue;
      const draft = `${cached}.${randomUUID()}`;
      await mkdir(dirname(cached), { recursive: true });
      await writeFile(draft, bytes);
      await rename(draft, cached);
      return cached;
    }
    const { group, name, version } = artifact;
    const advice = 'Name a mirror in ~/.m2/settings.xml, or give the jars with --classpath.';
    throw new Error(
      [`Cannot fetch ${group}:${name}:${version}.`, ...problems.map((line) => `  ${line}`), advice].join('\n'),
    );
  }
}

function pathOf({ group, name, version, classifier, extension }: Artifact): string {
  const file = `${name}-${version}${classifier ? `-${classifier}` : ''}.${extension}`;
  const steps = [...group.split('.'), name, version, file];
  // These come from POMs, and must not lead out of the cache.
  if (steps.every((step) => /^\w[\w.+~-]*$/.test(step))) return steps.join('/');
  throw new Error(
    `${group}:${name}:${version} does not name one version of a library. Give the jars with --classpath.`,
  );
}

async function verified({ url, headers }: Source, path: string, sha256: string | undefined): Promise<Buffer> {
  const bytes = await download(`${url}/${path}`, headers, path.endsWith('.jar'));
  const expected = sha256 ?? /\b[\da-f]{40}\b/i.exec(`${await download(`${url}/${path}.sha1`, headers, false)}`)?.[0];
  const actual = digestOf(sha256 ? 'sha256' : 'sha1', bytes);
  if (actual === expected?.toLowerCase()) return bytes;
  throw new Error(`${url}/${path}: its checksum is ${actual}, not ${expected}`);
}

function digestOf(algorithm: string, bytes: Buffer): string {
  return createHash(algorithm).update(bytes).digest('hex');
}
