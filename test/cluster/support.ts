import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, expect } from 'vitest';
import { writeData } from '../../bench/data/data-set.js';
import { DUALMR } from '../../bench/dualmr.js';
import { startCluster } from '../../scripts/cluster/cluster.js';
import { descendants } from '../../scripts/cluster/processes.js';
import { Site } from '../../scripts/cluster/site.js';
import { parseCounters, readOutput, run, userCounters } from '../../scripts/hadoop/index.js';

export const jobFile = (name) => new URL(name, new URL('jobs/', import.meta.url)).pathname;

/** A cluster of the test file's own, which it may damage, and ways to run jobs there. */
export function useCluster() {
  const site = new Site();
  let count = 0;
  const cluster = { site, scratch, upload, start, onSpark, locally };
  beforeAll(async () => void Object.assign(cluster, await startCluster(site)));
  afterAll(() => site.stop());

  function scratch() {
    return mkdtempSync(join(site.folder, 'test-'));
  }

  /** Generates data, and has Hadoop's client put it in HDFS in small blocks. */
  async function upload(data, blockSize) {
    const [folder, target] = [scratch(), `/input-${++count}`];
    await writeData(data, 1, folder);
    await cluster.hdfs.shell('-D', `dfs.blocksize=${blockSize}`, '-put', folder, target);
    return target;
  }

  function start([command, ...args], env = {}) {
    const [node, cli] = DUALMR;
    const child = spawn(node, [cli, command, ...args], { env: { ...process.env, ...cluster.env, ...env } });
    const ended = Promise.all([once(child, 'exit'), text(child.stdout), text(child.stderr)]);
    return { child, ended: ended.then(([[status, signal], stdout, stderr]) => ({ status, signal, stdout, stderr })) };
  }

  async function succeed(args) {
    const { status, stderr } = await start(args).ended;
    expect(status, stderr).toBe(0);
    const all = parseCounters(stderr);
    const records = Object.entries(all['Map-Reduce Framework']).filter(([name]) =>
      /^(Map|Reduce).* records$/.test(name),
    );
    return { ...userCounters(all), records };
  }

  /** Runs `commandFor(output)` on Spark. Gives the counters, and the files as Hadoop's client reads them. */
  async function onSpark(commandFor) {
    const [output, copy] = [`/output-${++count}`, join(scratch(), 'output')];
    const [command, ...args] = commandFor(output);
    const counters = await succeed([command, '--engine', 'spark', '--master', cluster.spark.master, ...args]);
    await cluster.hdfs.shell('-get', output, copy);
    return { files: readOutput(copy), counters };
  }

  /** The same on the local engine, writing to the local disk. */
  async function locally(commandFor) {
    const output = join(scratch(), 'output');
    const counters = await succeed(commandFor(`file://${output}`));
    return { files: readOutput(output), counters };
  }

  return cluster;
}

/** The addresses that this test's processes listen on. */
export async function listening() {
  const { stdout } = await run('ss', ['--listening', '--tcp', '--udp', '--numeric', '--processes', '--no-header']);
  const ours = new Set(descendants().map(({ pid }) => `${pid}`));
  const lines = stdout.split('\n').filter((line) => ours.has(/pid=(\d+)/.exec(line)?.[1]));
  return lines.map((line) => line.split(/\s+/)[4]);
}

export const beyondLoopback = (addresses) =>
  addresses.filter((address) => !/^(\[::ffff:)?127\.|^\[::1\]/.test(address));

/** Compares results without printing megabytes when they differ. */
export function expectSame(actual, expected) {
  const sizes = ({ files }) => Object.entries(files).map(([name, content]) => [name, content.length]);
  expect(sizes(actual)).toEqual(sizes(expected));
  expect(Object.keys(expected.files).filter((name) => actual.files[name] !== expected.files[name])).toEqual([]);
  expect(actual.counters).toEqual(expected.counters);
  expect(Object.values(expected.files).join('')).not.toBe('');
}
