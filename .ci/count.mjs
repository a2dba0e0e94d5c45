// Sums up a CI run: each test of a suite counts, and each other step counts once.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const folder = process.argv[2];
let [passed, failed] = [0, 0];

for (const file of readdirSync(folder).filter((name) => name.endsWith('.status'))) {
  const succeeded = Number(readFileSync(join(folder, file), 'utf8')) === 0;
  const report = join(folder, file.replace(/status$/, 'json'));
  const { numPassedTests, numFailedTests } = existsSync(report)
    ? JSON.parse(readFileSync(report, 'utf8'))
    : { numPassedTests: Number(succeeded), numFailedTests: 0 };
  passed += numPassedTests;
  // A suite can also fail outside its tests, as when a file does not load.
  failed += Math.max(numFailedTests, Number(!succeeded));
  if (!succeeded) console.log(`Failed: ${file.replace('.status', '')}`);
}

console.log(`${passed} passed, ${failed} failed`);
process.exitCode = failed === 0 ? 0 : 1;
