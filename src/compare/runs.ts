import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Configuration } from '../conf/index.js';
import { createScratch } from '../runtime/engines/scratch.node.js';
import { isFile } from '../util/files.node.js';
import { packageFile } from '../util/package-file.node.js';
import type { Request, Summary } from './protocol.js';

/** What stands for the scratch output folder in a job's arguments. */
export const OUTPUT = '{output}';

const LOG_CHARACTERS = 4000;

/** Output to compare: a finished run's, or a folder that was there. */
export interface Result {
  label: string;
  folder: string;
  /** The map-only jobs' output folders, with where each part's split lies in the input. */
  mapOnly: Map<string, number[]>;
}

export interface Run extends Result, Summary {
  exitCode: number;
  /** The end of what it printed. */
  log: string;
}

/** Runs job files, each in a process of its own. */
export class Runner {
  private readonly scratch: string;
  private count = 0;

  constructor(private readonly args: readonly string[]) {
    const conf = new Configuration();
    const defaultFs = conf.getTrimmed('fs.defaultFS', 'file:///');
    if (!/^file\b/.test(defaultFs))
      throw new Error(
        `${OUTPUT} is a local folder, but fs.defaultFS is ${defaultFs}. Add --fs local, and give remote input by its full URI.`,
      );
    this.scratch = createScratch(conf).pathname;
  }

  /** Every run writes to the same path, in case that shows in its output, and its files are then moved aside. */
  async run(label: string, file: string, properties: Record<string, string | number> = {}): Promise<Run> {
    if (!isFile(file)) throw new Error(`${file} is not a file.`);
    const [current, kept, requestFile, summaryFile] = [
      'run',
      `run-${this.count++}`,
      'request.json',
      'summary.json',
    ].map((name) => join(this.scratch, name));
    const fill = (text: string): string => text.replaceAll(OUTPUT, () => join(current, 'output'));
    const own = Object.entries({ 'dualmr.quiet': true, ...properties }).map(([name, value]): Request['settings'][0] => [
      name,
      { value: `${value}`, source: 'dualmr compare' },
    ]);
    const given = Configuration.programSettings.map(([name, setting]): Request['settings'][0] => [
      name,
      { ...setting, value: fill(setting.value) },
    ]);
    const request: Request = { file, args: this.args.map(fill), settings: [...given, ...own] };
    mkdirSync(current);
    rmSync(summaryFile, { force: true });
    writeFileSync(requestFile, JSON.stringify(request));

    console.error(`Running ${label}`);
    const child = spawn(process.execPath, [packageFile('dist/compare-side.js'), requestFile, summaryFile], {
      stdio: ['ignore', 'pipe', 'pipe'],
    });
    let log = '';
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding('utf8').on('data', (text) => {
        log = (log + text).slice(-LOG_CHARACTERS);
      });
    }
    const stop = (): void => void child.kill();
    process.once('exit', stop);
    const [exitCode, signal] = await once(child, 'close');
    process.off('exit', stop);
    if (signal || !existsSync(summaryFile))
      throw new Error(`${label} was ended by ${signal ?? `exit code ${exitCode}`}.\n${log}`);

    renameSync(current, kept);
    const summary: Summary = JSON.parse(readFileSync(summaryFile, 'utf8'));
    const astray = summary.jobs.find(({ output, scheme }) => output?.startsWith(current) && scheme !== 'file');
    if (astray)
      throw new Error(
        `${label} wrote ${OUTPUT} to ${astray.scheme}:, where it cannot be compared. Give it file://${OUTPUT}.`,
      );
    const mapOnly = summary.jobs.flatMap(({ output, places }) =>
      output && places ? [[output.replace(current, () => kept), places] as const] : [],
    );
    // A driver may only put a suffix on the path that it is given.
    const folder = existsSync(join(kept, 'output')) ? join(kept, 'output') : kept;
    return { ...summary, label, folder, mapOnly: new Map(mapOnly), exitCode, log };
  }
}

/** Why a run's output cannot be trusted, if it cannot. */
export function failureIn({ error, exitCode }: Run): string | undefined {
  return error ?? (exitCode === 0 ? undefined : `exit code ${exitCode}`);
}
