import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { dualmr, project, write } from './support.js';

const root = project();
process.env.XDG_CACHE_HOME = join(root, 'cache');
const fixture = join(import.meta.dirname, 'fixtures/junit');

/** The outcome of each run of a test, sorted. */
const outcomes = (stdout) =>
  [...stdout.matchAll(/^(passed|failed|skipped) .*\.(\w+)(\[.*)?$/gm)]
    .map(([, outcome, name]) => `${name} ${outcome}\n`)
    .sort()
    .join('');

// outcomes.txt is what JUnit 4.13.2 and 5.10.2, Hamcrest 2.2 and MRUnit 1.1.0 gave on a JVM, with -ea.
test.concurrent('ported tests type-check, and each ends as it does on a JVM', async () => {
  const ported = await dualmr(['port', join(fixture, 'src'), '--out', 'ported'], root);
  expect(ported.status, ported.stdout).toBe(0);
  const { status, stdout } = await dualmr(['test', 'ported'], root);
  expect(outcomes(stdout)).toBe(readFileSync(join(fixture, 'outcomes.txt'), 'utf8'));
  expect([status, stdout]).toEqual([1, expect.stringContaining('0 of 4 test files passed.')]);
});

test.concurrent('one test runs from its Java, and its failure shows Java lines', async () => {
  const run = (name) => dualmr(['run', 'src/test/java/words/NewApiTest.java', name], fixture);
  expect(await run('filesPasses')).toMatchObject({ status: 0, stdout: expect.stringContaining('1 passed, 0 failed') });
  const { status, stdout } = await run('assertStatementFails');
  expect([status, stdout]).toEqual([1, expect.stringMatching(/odd: 3\n +at Words.half \(.*Words.java:15\)/)]);
  expect((await run('misspelt')).status).toBe(1);
});

test.concurrent('what cannot run as under JUnit never passes', async () => {
  const header = 'import org.junit.*; import org.junit.runner.*;';
  write(root, {
    'odd/ClusterTest.java': 'public class ClusterTest extends com.acme.ClusterTestCase { public void testA() {} }',
    'odd/ExitTest.java': `${header} public class ExitTest { @Test public void a() { System.exit(0); } }`,
    'odd/GoodTest.java': `${header} public class GoodTest { @Test public void a() {} }`,
    'odd/MockTest.java': `${header} public class MockTest {
      @Test(expected = Exception.class) public void a() { org.mockito.Mockito.mock(String.class); }
      @Test public void b() {} }`,
    'odd/RunnerTest.java': `${header} @RunWith(com.acme.Runner.class) public class RunnerTest { @Test public void a() {} }`,
  });
  const { status, stdout, stderr } = await dualmr(['test', 'odd'], root);
  expect([status, stdout.match(/(?<=Failed: odd\/)\w+/g)]).toEqual([
    1,
    ['ClusterTest', 'ExitTest', 'MockTest', 'RunnerTest'],
  ]);
  expect(stdout).toContain('MockTest: 1 passed, 1 failed');
  expect(stderr).toContain('RunnerTest.java:1: not ported: the runner com.acme.Runner.class is not supported');
});
