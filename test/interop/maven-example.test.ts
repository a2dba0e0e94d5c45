import { chmodSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, test } from 'vitest';
import { run } from '../../scripts/hadoop/index.js';
import { project, write } from '../port/support.js';

test('two commands migrate a Maven project and prove it, without Maven', async () => {
  const folder = project();
  write(folder, { mvn: '#!/bin/sh\nexit 1\n' });
  chmodSync(join(folder, 'mvn'), 0o755);
  const { stdout } = await run('sh', ['examples/maven/tour.sh'], {
    env: { PATH: folder + delimiter + process.env.PATH },
  });
  expect(stdout).toContain('Equal: 5 records and 1 user counter.');
});
