import { existsSync } from 'node:fs';
import { cp, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { withScratch } from '../../src/jvm/process.js';
import { userCounters } from './counters.js';
import { compileJava } from './java.js';
import { type HadoopResult, runHadoop } from './local-runner.js';

/** Runs a Java job folder on Hadoop, and rewrites its `expected/` and `counters.json`. A failure changes neither. */
export async function recordJob(folder: string): Promise<HadoopResult> {
  const job: { main: string; args: string[] } = JSON.parse(await readFile(join(folder, 'job.json'), 'utf8'));
  const classpath = await compileJava([join(folder, 'src')]);
  return withScratch(async (cwd) => {
    const [input, output] = [join(cwd, 'input'), join(cwd, 'output')];
    await cp(join(folder, 'input'), input, { recursive: true });
    const args = job.args.map((arg) => arg.replaceAll('{input}', input).replaceAll('{output}', output));
    const result = await runHadoop(job.main, args, { classpath, cwd });
    if (!existsSync(output)) throw new Error(`${job.main} wrote no output:\n${result.stdout}${result.stderr}`);

    await keepOutput(output, join(folder, 'expected'));
    const counters = userCounters(result.counters);
    const file = join(folder, 'counters.json');
    if (Object.keys(counters).length > 0) await writeFile(file, `${JSON.stringify(counters, null, 2)}\n`);
    else await rm(file, { force: true });
    return result;
  });
}

/** Replaces `destination` with a copy of Hadoop's output folder, less its `.crc` files. */
export async function keepOutput(output: string, destination: string): Promise<void> {
  await rm(destination, { recursive: true, force: true });
  await cp(output, destination, { recursive: true, filter: (path) => !path.endsWith('.crc') });
}
