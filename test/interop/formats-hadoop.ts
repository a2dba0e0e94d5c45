import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { compileJava, hadoopClasspath, mavenJar, readOutput, runHadoop } from '../../scripts/hadoop/index.js';
import { FIXTURES } from '../formats/support/cases.js';

/** Runs steps of Formats.java in one JVM. */
export async function onHadoop(...steps) {
  const zstandard = await mavenJar('io.airlift:aircompressor:0.27');
  const classpath = await compileJava([join(FIXTURES, 'java')], [zstandard, ...(await hadoopClasspath())]);
  await runHadoop('Formats', steps.flat().map(String), { classpath, properties: { 'mapreduce.task.io.sort.mb': 4 } });
}

/** Writes a file of properties for each case, and returns their folder. */
export function writeCases(cases, folder) {
  mkdirSync(folder);
  for (const { name, properties } of cases)
    writeFileSync(join(folder, name), properties.map((pair) => pair.join('=')).join('\n'));
  return folder;
}

/** A folder's files, decoded as UTF-8. */
export const asText = (folder) =>
  Object.fromEntries(
    Object.entries(readOutput(folder)).map(([name, bytes]) => [name, `${Buffer.from(bytes, 'latin1')}`]),
  );
