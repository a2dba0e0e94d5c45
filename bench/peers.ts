import { readdirSync, statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { delimiter, join } from 'node:path';
import {
  compileJava,
  defines,
  hadoopClasspath,
  mavenJar,
  type Properties,
  pythonPackage,
  sparkClasspath,
} from '../scripts/hadoop/index.js';
import type { Program, Setting } from './program.js';
import { compile, fromRoot } from './standalone.js';

const MB = 1 << 20;
const SPARK_OPENS = ['sun.nio.ch', 'java.nio', 'java.lang', 'java.lang.invoke', 'java.util', 'sun.util.calendar'];

/** What a peer needs beyond Hadoop: more of the repository's Java, and jars as `group:name:version`. */
export interface Extras {
  sources?: string[];
  jars?: string[];
  /** Gives what stands in place of Hadoop's own class path. */
  classpath?(): Promise<string[]>;
}

/** A class of `peers/hadoop` on Hadoop's local runner, tuned for this machine and then by `tuning`. */
export function hadoop(job: string, tuning: Properties = {}, extras: Extras = {}): Program {
  return {
    engine: 'hadoop',
    label: 'Hadoop',
    async command(setting) {
      const options = defines({ ...hadoopTuning(setting), ...tuning, ...setting.properties });
      return {
        argv: [...(await hadoopJvm(setting, extras)), 'Peer', job, ...options, ...setting.inputs, setting.output],
      };
    },
  };
}

/** The start of a command line that runs a Hadoop class. */
export async function hadoopJvm(
  setting: Setting,
  { sources = [], jars = [], classpath = hadoopClasspath }: Extras = {},
): Promise<string[]> {
  const all = ['bench/peers/hadoop', 'test/fixtures/recorded/java/SecondarySort.java', ...sources];
  const libraries = [...(await Promise.all(jars.map(mavenJar))), ...(await classpath())];
  return jvm(await compileJava(all.map(fromRoot), libraries), setting);
}

/** Hadoop's defaults suit a cluster; these use every core, spill less and poll often. */
export function hadoopTuning({ inputs, scratch, slots = availableParallelism() }: Setting): Properties {
  const files = inputs.flatMap((folder) => readdirSync(folder).map((name) => join(folder, name)));
  const bytesPerSlot = Math.ceil(files.reduce((sum, file) => sum + statSync(file).size, 0) / slots);
  return {
    'mapreduce.local.map.tasks.maximum': slots,
    'mapreduce.local.reduce.tasks.maximum': slots,
    'mapreduce.client.completion.pollinterval': 20,
    'mapreduce.client.progressmonitor.pollinterval': 20,
    'mapreduce.task.io.sort.mb': 256,
    'io.file.buffer.size': 128 << 10,
    // Few splits, but one for each slot.
    'fs.local.block.size': Math.min(Math.max(bytesPerSlot, MB), 128 * MB),
    'hadoop.tmp.dir': join(scratch, 'hadoop'),
    'mapreduce.jobtracker.staging.root.dir': join(scratch, 'staging'),
  };
}

/** A job of `SparkPeer` on local Spark, by its RDD and by its DataFrame API. */
export function spark(job: 'count' | 'sort'): Program[] {
  return ['RDD', 'DataFrame'].map((api) => ({
    engine: 'spark',
    label: `Spark ${api}`,
    agreement: 'lines',
    async command(setting) {
      const classpath = await compileJava([fromRoot('bench/peers/spark')], await sparkClasspath());
      const opens = SPARK_OPENS.map((name) => `--add-opens=java.base/${name}=ALL-UNNAMED`);
      const args = [`${job} ${api}`, threads(setting), ...setting.inputs, setting.output];
      return {
        argv: [...jvm(classpath, setting), ...opens, 'SparkPeer', ...args],
        env: { SPARK_LOCAL_IP: '127.0.0.1' },
      };
    },
  }));
}

/** The same result by a query in DuckDB. */
export function duckdb(job: 'count' | 'sort'): Program {
  return {
    engine: 'duckdb',
    label: 'DuckDB',
    agreement: 'lines',
    command: async (setting) => ({
      argv: [
        'python3',
        fromRoot('bench/peers/duckdb_peer.py'),
        job,
        threads(setting),
        ...setting.inputs,
        setting.output,
      ],
      env: { PYTHONPATH: await pythonPackage('duckdb', 'duckdb==2.0.1') },
    }),
  };
}

/** The work that a job cannot avoid: splitting lines into words, parsing readings, or copying the input. */
export function floor(work: 'words' | 'readings' | 'copy'): Program {
  return {
    engine: 'floor',
    label: 'floor',
    agreement: 'unchecked',
    async command(setting) {
      const program = await compile('bench/standalone/floor.ts');
      return { argv: [process.execPath, program, work, threads(setting), ...setting.inputs, setting.output] };
    },
  };
}

/** The start of a command line that runs a class on this class path. */
export function jvm(classpath: string[], { scratch }: Setting): string[] {
  const properties = [
    `java.io.tmpdir=${scratch}`,
    'file.encoding=UTF-8',
    'org.slf4j.simpleLogger.defaultLogLevel=warn',
  ];
  return ['java', '-XX:+UseParallelGC', '-Xmx4g', ...properties.map((p) => `-D${p}`), '-cp', classpath.join(delimiter)];
}

function threads({ slots = availableParallelism() }: Setting): string {
  return String(slots);
}
