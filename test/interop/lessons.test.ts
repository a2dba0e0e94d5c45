// The playground's Java on real Hadoop. RECORD=1 writes what each exercise expects, from its old job.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { withScratch } from '../../scripts/hadoop/index.js';
import { readLessons } from '../../scripts/site/lessons.js';
import { runPrograms, writeProgram } from '../migrate-java/harness.js';

const lessons = readLessons();
const exercises = lessons.filter(({ code }) => code.java.solution);
const isFull = Boolean(process.env.FULL_SIZE || process.env.RECORD);

/** All share one JVM, so each gets a package of its own and does not exit. */
function programOf(name, source, input) {
  const main = source.match(/public class (\w+)/)[1];
  const text = `package ${name};\n${source.replaceAll('System.exit(', 'Exit.with(')}
    class Exit { static void with(int status) { if (status != 0) throw new IllegalStateException(); } }`;
  return { main: `${name}.${main}`, files: { [`${name}/${main}.java`]: text }, input: { 'input.txt': input } };
}

/** What an exercise looks at. */
function observed({ files, stdout }) {
  const written = Object.entries(files).filter(([name]) => !name.endsWith('_SUCCESS'));
  return {
    files: Object.fromEntries(written.map(([name, text]) => [name.replace(/-[mr](?=-\d{5})/, ''), text])),
    printed: stdout,
  };
}

function record(id, { files, stdout }) {
  const folder = `docs/guide/exercises/${id}`;
  for (const name of ['expected', 'printed.txt']) rmSync(join(folder, name), { recursive: true, force: true });
  for (const [name, text] of Object.entries(files).filter(([name]) => !name.endsWith('_SUCCESS'))) {
    mkdirSync(dirname(join(folder, 'expected', name)), { recursive: true });
    writeFileSync(join(folder, 'expected', name), text, 'latin1');
  }
  if (stdout) writeFileSync(join(folder, 'printed.txt'), stdout);
}

test('each exercise expects what its old job does on Hadoop, and with FULL_SIZE=1 all the Java runs as it does here', () =>
  withScratch(async (scratch) => {
    const nameOf = (id, program) => `${id.replaceAll('-', '_')}_${program}`;
    for (const { id, code, input } of isFull ? lessons : exercises) {
      for (const [program, source] of Object.entries(isFull ? code.java : { old: code.java.old })) {
        if (source)
          await writeProgram(join(scratch, nameOf(id, program)), programOf(nameOf(id, program), source, input));
      }
    }
    const outcomes = await runPrograms(scratch);
    if (process.env.RECORD) for (const { id } of exercises) record(id, outcomes.get(nameOf(id, 'old')));

    for (const { id, expected } of readLessons()) {
      const wanted = expected && { status: 0, ...observed({ files: expected.files, stdout: expected.printed ?? '' }) };
      for (const program of ['old', 'new', 'solution']) {
        const outcome = outcomes.get(nameOf(id, program));
        if (!outcome) continue;
        const actual = { status: outcome.status, ...observed(outcome) };
        const about = `${id}/${program}.java\n${outcome.status === 0 ? '' : outcome.log.slice(-1500)}`;
        expect.soft(outcome.status, about).not.toBe('not compiled');
        if (!wanted) expect.soft(actual.status, about).toBe(0);
        else if (program === 'new') expect.soft(actual, about).not.toEqual(wanted);
        else expect.soft(actual, about).toEqual(wanted);
      }
    }
  }));
