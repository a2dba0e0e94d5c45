import { readdirSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { delimiter, join, resolve } from 'node:path';
import { hadoopClasspath, run } from '../../scripts/hadoop/index.js';

/** What javac made of a folder. */
export interface Compiled {
  classpath: string[];
  /** javac's errors, by the absolute path of each file that did not compile. */
  errors: Map<string, string>;
}

/**
 * Compiles all Java below `folder` into `target`, with one call of javac if all is well. javac writes no classes
 * beside an error, so the files that it blames are dropped and the rest compiled again.
 */
export async function compileFolder(folder: string, target: string, release: number): Promise<Compiled> {
  const libraries = await hadoopClasspath();
  const flags = [
    ...['-J-XX:TieredStopAtLevel=1', '-J-XX:+UseSerialGC', '-J-Duser.language=en', '-nowarn', '-proc:none'],
    ...['-Xmaxerrs', '100000', '-encoding', 'UTF-8', '--release', String(release)],
    ...['-cp', libraries.join(delimiter), '-d', target],
  ];
  const list = join(target, 'sources');
  const errors = new Map<string, string>();
  let files = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.java'))
    .map((file) => resolve(folder, file));
  await mkdir(target, { recursive: true });
  while (files.length > 0) {
    await writeFile(list, files.map((file) => JSON.stringify(file)).join('\n'));
    const { status, stderr } = await run('javac', [...flags, `@${list}`], { allowFailure: true });
    if (status === 0) break;
    for (const [error, file] of stderr.matchAll(/^(.+\.java):\d+: error: .*\n(?:\s.*\n)*/gm)) {
      errors.set(file, (errors.get(file) ?? '') + error);
    }
    if (!files.some((file) => errors.has(file))) throw new Error(`javac failed and blamed no file:\n${stderr}`);
    files = files.filter((file) => !errors.has(file));
  }
  return { classpath: [target, ...libraries], errors };
}
