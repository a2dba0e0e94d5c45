import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { dualmr, project } from '../port/support.js';
import { readAll } from './support/files.js';
import { FIXTURES } from './support/visits.js';

const root = project();
const RECORDED = join(FIXTURES, 'generic-jobs');

function textParts(folder) {
  const names = readdirSync(folder, { recursive: true }).filter((name) => /part-[m\d-]+$/.test(name));
  return Object.fromEntries(names.sort().map((name) => [name, readFileSync(join(folder, name), 'utf8').split('\n')]));
}

test('ported jobs on generic records get the objects that they do in Java, and write the same', async () => {
  const ported = await dualmr(['port', join(FIXTURES, 'programs/GenericJobs.java'), '--out', 'ported'], root);
  expect(ported.status, ported.stdout + ported.stderr).toBe(0);
  const ran = await dualmr(
    ['run', 'ported/GenericJobs.ts', join(FIXTURES, 'java'), 'out', join(FIXTURES, 'visit.avsc')],
    root,
  );
  expect(ran.status, ran.stderr).toBe(0);
  expect([textParts(RECORDED), readAll(RECORDED)].map((files) => Object.keys(files).length)).toEqual([4, 4]);
  expect(textParts(join(root, 'out'))).toEqual(textParts(RECORDED));
  expect(readAll(join(root, 'out'))).toEqual(readAll(RECORDED));
});
