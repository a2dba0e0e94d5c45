import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { dualmr, project, write } from '../port/support.js';

export { dualmr, write };

export const JOBS = join(import.meta.dirname, 'fixtures/jobs');
export const WORD_COUNT = readFileSync('examples/word-count/WordCount.java', 'utf8');

export const IMPORTS = `import java.io.*;
import java.util.*;
import org.apache.hadoop.conf.*;
import org.apache.hadoop.fs.*;
import org.apache.hadoop.io.*;
import org.apache.hadoop.mapred.*;
import org.apache.hadoop.mapred.lib.*;
`;

const root = project();
let count = 0;

/** A new folder with these files, or with a copy of another folder. */
export function tree(files) {
  const folder = join(root, `tree-${count++}`);
  if (typeof files === 'string') cpSync(files, folder, { recursive: true });
  else write(folder, files);
  return folder;
}

/** Migrates a folder in place, and returns the exit code, the JSON report and a way to read the files. */
export async function migrate(folder, ...options) {
  const { status, stdout, stderr } = await dualmr(['migrate', '.', '--write', '--json', ...options], folder);
  if (stdout === '') throw new Error(stderr);
  const read = (name, encoding = 'utf8') => readFileSync(join(folder, name), encoding);
  return { status, ...JSON.parse(stdout), read, names: readdirSync(folder, { recursive: true }).sort() };
}

/** A class that runs one job. `setup` is Java that can use `conf`. */
export function driver(name, setup, members = '') {
  return `${IMPORTS}
public class ${name} {
  ${members}
  public static void main(String[] args) throws Exception {
    JobConf conf = new JobConf(${name}.class);
    ${setup}
    FileInputFormat.setInputPaths(conf, args[0]);
    FileOutputFormat.setOutputPath(conf, new Path(args[1]));
    JobClient.runJob(conf);
  }
}
`;
}
