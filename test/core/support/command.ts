import { spawn } from 'node:child_process';
import { resolve } from 'node:path';

const CLI = resolve('dist/cli.js');

/** Starts Node on a program. `ended` resolves with its status and output. */
export function startNode(args, options = {}) {
  const child = spawn(process.execPath, args, { ...options, env: { ...process.env, ...options.env } });
  const result = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) {
    child[stream].setEncoding('utf8').on('data', (text) => {
      result[stream] += text;
    });
  }
  const ended = new Promise((done) => child.on('close', (status, signal) => done({ ...result, status, signal })));
  return { child, ended };
}

export const startDualmr = (args, options) => startNode([CLI, ...args], options);

export const dualmr = (args, options) => startDualmr(args, options).ended;

/** `-D` options for these properties. */
export const defines = (properties) => Object.entries(properties).map(([name, value]) => `-D${name}=${value}`);
