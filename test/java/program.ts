/** The Java program that tries the JDK, and its run after porting. */
import { createHash } from 'node:crypto';
import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { run } from '../../scripts/hadoop/index.js';
import { membersClass } from './members.js';

const cli = join(import.meta.dirname, '../../dist/cli.js');

/** What `npm test` runs, and `recorded.json` holds the JVM's results for. */
export const RECORDED_ARGUMENTS = ['1', '8', '.*'];
export const recordedFile = join(import.meta.dirname, 'fixtures/recorded.json');

function dualmr(args, cwd) {
  return run(process.execPath, [cli, ...args], { cwd, env: { TZ: 'UTC' }, allowFailure: true });
}

/** Writes the program into `folder/java`. */
export async function writeProgram(folder) {
  cpSync(join(import.meta.dirname, 'fixtures/program'), join(folder, 'java'), { recursive: true });
  const { source, untried } = membersClass((await dualmr(['port', '--list'], folder)).stdout);
  writeFileSync(join(folder, 'java/Members.java'), source);
  return untried;
}

/**
 * Ports `folder/java` to `folder/ported`, and gives the problems that were reported, but for notes on casts and
 * on exceptions that are written out: these programs do both on purpose, and their results are compared.
 */
export async function port(folder) {
  const { stdout, stderr } = await dualmr(['port', 'java', '--out', 'ported', '--force', '--no-type-check'], folder);
  return `${stdout}${stderr}`
    .split('\n')
    .filter((line) => line && !/^(Ported|Run it)|: note: (a cast to|the message of) /.test(line));
}

/** Runs a ported class, and gives what it printed. */
export async function runPorted(folder, main, args) {
  const { status, stdout, stderr } = await dualmr(['run', `ported/${main}.ts`, ...args], folder);
  if (status !== 0) throw new Error(stderr);
  return stdout;
}

/** The lines of each case. */
export function byCase(output) {
  const cases = {};
  for (const line of output.trimEnd().split('\n')) {
    const [name, detail] = line.split('\t');
    cases[name] ??= [];
    cases[name].push(detail);
  }
  return cases;
}

export function isRefusal(line) {
  return line.endsWith('-> REFUSED');
}

/** A case's lines in short: a digest, and then the runs that it leaves out because the port refuses them. */
export function summary(lines, portedLines = lines) {
  const refused = portedLines.flatMap((line, index) => (isRefusal(line) ? index : []));
  const kept = lines.filter((_, index) => !refused.includes(index));
  return [createHash('sha1').update(kept.join('\n')).digest('hex').slice(0, 8), ...refused].join(' ');
}
