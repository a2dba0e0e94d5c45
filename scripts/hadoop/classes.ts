import { readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { hadoopClasspath } from './fetch.js';
import { compileJava, runJava } from './java.js';

const CLASSES = String.raw`org\.apache\.hadoop\.(mapred|mapreduce|io|filecache|streaming|typedbytes)\.[\w.$]+`;

/**
 * The text of `assets/hadoop-classes.txt`: a line for each public class of Hadoop's MapReduce and I/O packages, less
 * `org.apache.hadoop.`. The word `public` follows those that Hadoop marks as meant for users.
 */
export async function hadoopClasses(): Promise<string> {
  const folder = dirname((await hadoopClasspath())[0]);
  const jars = readdirSync(folder).filter((name) => /^hadoop-(client-api|streaming)-/.test(name));
  const classpath = await compileJava([new URL('PublicClasses.java', import.meta.url)]);
  const { stdout } = await runJava('PublicClasses', [CLASSES, ...jars.map((jar) => join(folder, jar))], { classpath });
  return `${stdout.replaceAll('org.apache.hadoop.', '').trim().split('\n').sort().join('\n')}\n`;
}
