import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';

test("the README's first run counts words on both APIs, finds them equal, and migrates Java", async () => {
  const { stdout } = await promisify(execFile)('npm', ['run', '--silent', 'example']);
  expect(stdout.match(/^the\t8\n/gm)).toHaveLength(2);
  expect(stdout).toContain('$ dualmr compare');
  expect(stdout).toContain('+    Job job = Job.getInstance();');
});
