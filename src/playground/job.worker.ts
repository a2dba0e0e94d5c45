import { transform } from 'sucrase';
import { SET_BY_COMMAND } from '../conf/property-store.js';
import '../entries/both-apis.js';
import * as shared from '../index.js';
import * as java from '../java/index.js';
import * as mapred from '../mapred/index.js';
import * as mapreduce from '../mapreduce/index.js';
import { recordJobs } from '../runtime/driver/job-recorder.js';
import { describeKey, type Failure, failureOf } from '../runtime/model/failure.js';
import { TRACED_RECORDS } from '../runtime/trace/trace.js';
import type { Problem, RunRequest, RunResult, WorkerMessage } from './protocol.js';

const MODULES = new Map<string, object>([
  ['dualmr', shared],
  ['dualmr/mapred', mapred],
  ['dualmr/mapreduce', mapreduce],
  ['dualmr/java', java],
]);
const SOURCE_NAME = 'edited-job.ts';
const TRACED_TASKS = 2 ** 31 - 1;
const MAX_PRINTED_LINES = 200;
const MAX_PRINTED_LENGTH = 1000;
const OWN_SETTINGS = {
  'dualmr.quiet': 'true',
  'mapreduce.map.maxattempts': '1',
  'mapreduce.reduce.maxattempts': '1',
  [TRACED_RECORDS]: '-1',
};

const send = (message: WorkerMessage): void => postMessage(message);
const jobs = recordJobs(TRACED_TASKS).items;

let printed = 0;
function print(...parts: unknown[]): void {
  if (++printed > MAX_PRINTED_LINES) return;
  const line = parts
    .map((part) => (typeof part === 'string' || part instanceof shared.Text ? part : describeKey(part)))
    .join(' ');
  send({ printed: printed < MAX_PRINTED_LINES ? line.slice(0, MAX_PRINTED_LENGTH) : '… (the rest is not shown)' });
}
const jobConsole = { ...console, log: print, info: print, warn: print, error: print, debug: print };
// The runtime warns here. It also reports a failed job, which the page shows in its own way.
Object.assign(console, { warn: print, error: () => {} });

function require(name: string): object {
  const module = MODULES.get(name);
  if (!module) throw new Error(`The playground cannot import "${name}". It has ${[...MODULES.keys()].join(', ')}.`);
  return module;
}

/** Evaluates a module. Sucrase keeps each line where it was, so stack frames need no source map. */
function evaluate(source: string): Record<string, unknown> {
  const { code } = transform(source, { transforms: ['typescript', 'imports'], disableESTransforms: true });
  const exports = {};
  // biome-ignore lint/security/noGlobalEval: running the user's own code is this worker's purpose
  const factory = globalThis.eval(`(function (require, exports, console) {${code}\n})\n//# sourceURL=${SOURCE_NAME}`);
  factory(require, exports, jobConsole);
  return exports;
}

function problemOf({ name, message, stack, location }: Failure, thrown?: unknown): Problem {
  const frames = thrown instanceof Error ? `${thrown.stack}` : stack;
  const parsed = (thrown as { loc?: { line: number } } | undefined)?.loc?.line;
  const line = parsed ?? (Number(frames.split(`${SOURCE_NAME}:`)[1]?.match(/^\d+/)?.[0]) || undefined);
  return { message: `${name}: ${message}${location ? ` (while ${location})` : ''}`, line };
}

function resultOf(thrown?: { error: unknown }): RunResult {
  const failure = jobs.find((job) => job.failure)?.failure;
  if (failure) return { jobs, problem: problemOf(failure) };
  if (thrown) return { jobs, problem: problemOf(failureOf(thrown.error), thrown.error) };
  if (jobs.length === 0) return { jobs, problem: { message: 'main submitted no job.' } };
  if (jobs.some(({ state }) => state === 'RUNNING')) {
    return { jobs, problem: { message: 'main returned while its job was still running. Is an await missing?' } };
  }
  return { jobs };
}

async function run({ source, input, settings }: RunRequest): Promise<void> {
  for (const [name, value] of Object.entries({ ...OWN_SETTINGS, ...settings })) {
    shared.Configuration.programSettings.push([name, { value, source: SET_BY_COMMAND }]);
  }
  const file = shared.FileSystem.get(new shared.Configuration()).create(new shared.Path('input.txt'));
  file.write(new TextEncoder().encode(input));
  file.close();
  const { main } = evaluate(source);
  if (typeof main !== 'function')
    throw new Error('The job exports no main. Add: export async function main(args) { … }');
  await main(['input.txt', 'output']);
}

addEventListener('unhandledrejection', (event) => {
  event.preventDefault();
  send({ result: resultOf({ error: event.reason }) });
});
addEventListener('message', ({ data }: MessageEvent<RunRequest>) =>
  run(data).then(
    () => send({ result: resultOf() }),
    (error) => send({ result: resultOf({ error }) }),
  ),
);
