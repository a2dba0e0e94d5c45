import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { dualmr, startDualmr } from '../core/support/command.js';
import { filesIn, folderWith, partsOf } from '../core/support/files.js';

const IO = ['-input', 'in', '-output', 'out'];
const MEGABYTES = '0123456789abcde\n'.repeat(250_000);

/** Runs a job in the command's own thread, which starts sooner. */
async function streaming(files, ...args) {
  const cwd = folderWith(files);
  const result = await dualmr(['streaming', '--engine', 'thread', '-Dmapreduce.map.maxattempts=1', ...IO, ...args], {
    cwd,
  });
  return { ...result, text: existsSync(join(cwd, 'out')) ? partsOf(filesIn(join(cwd, 'out'))).join('') : undefined };
}
const mapOnly = (files, mapper, ...args) => streaming(files, '-mapper', mapper, '-reducer', 'NONE', ...args);

describe('the pipes', () => {
  test('do not jam when a program prints megabytes before it reads', async () => {
    const script = 'yes out | head -n 500000; yes reporter:counter:g,n,1 | head -n 50000 >&2; wc -l < /dev/stdin';
    const { text, stderr } = await mapOnly({ in: MEGABYTES, script }, 'script');
    expect(text === `${'out\t\n'.repeat(500_000)}250000\t\n`).toBe(true);
    expect(stderr).toContain('n=50000');
  });

  test('let a mapper, a combiner and a reducer stop reading', async () => {
    const steps = ['-mapper', 'head -n 100000', '-combiner', 'head -n 50000', '-reducer', 'head -n 1'];
    const { text, stderr } = await streaming({ in: MEGABYTES }, ...steps);
    expect(text).toBe('0123456789abcde\t\n');
    expect(stderr).toMatch(/Map input records=250000[\s\S]*Reduce input records=50000/);
  });

  test('carry a line of megabytes, and a CRLF that arrives in two pieces', async () => {
    const line = 'x'.repeat(5 << 20);
    const { text } = await mapOnly({ in: line, script: "cat; printf 'a\\r'; sleep 0.1; printf '\\nb'" }, 'script');
    expect(text === `${line}\t\na\t\nb\t\n`).toBe(true);
  });
});

test('a command and its variables reach the program as text', async () => {
  const command = `sh -c 'echo "\${V}" "$0"' $(x)+%41;`;
  const { text } = await mapOnly({ in: '' }, command, '-cmdenv', 'V=two words=`x`');
  expect(text).toBe('two words=`x` $(x)+%41;\t\n');
});

describe('a script without an execute bit runs', () => {
  const body = 'tr a b\necho end\n';
  const shell = `#!/usr/bin/env sh\n${body}`;
  test.each([
    ['as it is', shell, './m.sh'],
    ['with CRLF', shell.replaceAll('\n', '\r\n'), 'm.sh'],
    ['with CRLF, as an argument', body.replaceAll('\n', '\r\n'), 'sh m.sh'],
    ['with a BOM', `\ufeff${shell}`, 'm.sh'],
    ['in UTF-16', Buffer.from(`\ufeff${shell}`, 'utf16le'), 'm.sh'],
  ])('%s', async (_title, script, command) => {
    expect((await mapOnly({ in: 'a\n', 'm.sh': script }, command)).text).toBe('b\t\nend\t\n');
  });
});

describe('a failure', () => {
  test('shows the command, its status, the split and the end of its stderr, and leaves no output', async () => {
    const { status, stderr, text } = await mapOnly(
      { in: MEGABYTES, script: 'seq 100 >&2; echo partial; exit 7' },
      'sh script',
    );
    expect([status, text]).toEqual([1, undefined]);
    expect(stderr).toMatch(
      /The mapper `sh script` exited with status 7 on the split file:\S+\/in:0\+4000000\. The end of its stderr:\n {2}\| 81\n/,
    );
  });

  test.each([
    [
      ['-mapper', 'cat', '-reducer', 'false', '-Dmapreduce.reduce.maxattempts=1'],
      1,
      'The reducer `false` exited with status 1 on partition 0',
    ],
    [['-mapper', 'cat', '-combiner', 'false'], 1, 'The combiner `false` exited with status 1'],
    [['-mapper', 'sh -c "kill -9 $$"'], 1, 'exited with status 137'],
    [['-mapper', 'no-such-program'], 1, 'Cannot run "no-such-program"'],
    [['-io', 'rawbytes', '-mapper', 'head -c 5'], 1, 'ends in the middle of a record'],
    [['-io', 'json'], 1, 'json is not supported'],
    [['-io', 'typedbytes', '-mapper', 'head -c 12'], 1, 'ends in the middle of a record'],
    [['-io', 'typedbytes', '-mapper', 'echo hello'], 1, 'output is not typedbytes at "hello'],
    [['-inputreader', 'StreamXmlRecordReader,begin=<a>'], 1, 'needs stream.recordreader.end'],
    [['-inputreader', 'MyReader'], 1, 'MyReader is not supported'],
    [['-inputreader', 'StreamXmlRecordReader', '-inputformat', 'TextInputFormat'], 1, 'Give only one'],
    [['-numReduceTasks', 'two'], 2, 'must be a whole number'],
  ])('of %j is explained', async (args, expected, message) => {
    const { status, stderr, text } = await streaming({ in: 'a\n' }, ...args);
    expect(stderr).toContain(message);
    expect([status, text]).toEqual([expected, undefined]);
  });
});

describe("a program's children die", () => {
  function isAlive(pid) {
    try {
      return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
    } catch {
      return false;
    }
  }

  test.runIf(existsSync('/proc/self')).each([
    ['on Ctrl-C', 'SIGINT', []],
    ['when the driver is killed', 'SIGKILL', []],
    ['when a driver that runs its own tasks is killed', 'SIGKILL', ['--engine', 'thread']],
    ['when the task times out', undefined, ['-Dmapreduce.task.timeout=3000', '-Dmapreduce.map.maxattempts=1']],
  ])('%s', async (_title, signal, options) => {
    const cwd = folderWith({
      in: 'a\n',
      script: 'trap "" INT TERM HUP PIPE; sleep 600 & cd $TMPDIR; echo $$ $! > pids.new; mv pids.new pids; wait',
    });
    const { child, ended } = startDualmr(['streaming', ...options, ...IO, '-mapper', 'script'], {
      cwd,
      env: { TMPDIR: cwd },
    });
    await expect.poll(() => existsSync(join(cwd, 'pids')), { timeout: 60_000 }).toBe(true);
    const pids = readFileSync(join(cwd, 'pids'), 'utf8').trim().split(' ');
    expect(pids.map(isAlive)).toEqual([true, true]);
    if (signal) child.kill(signal);
    expect((await ended).status).not.toBe(0);
    await expect.poll(() => pids.map(isAlive), { timeout: 20_000 }).toEqual([false, false]);
  });
});
