import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe } from 'vitest';
import { fileSystemSuite } from './suite.js';

const folder = mkdtempSync(join(tmpdir(), 'dualmr-test-'));
afterAll(() => rmSync(folder, { recursive: true }));

describe('local files', () => fileSystemSuite(() => ({ folder: `file://${folder}` })));
describe('files in memory', () => fileSystemSuite(() => ({ folder: 'mem://suite/' })));
