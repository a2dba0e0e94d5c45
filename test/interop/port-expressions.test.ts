import { expect, test } from 'vitest';
import { compareExpressions } from './jdk-harness.js';
import { expressions, members } from './port-expressions.js';

test('generated expressions give the same values and exceptions on a JVM and ported', async () => {
  const result = await compareExpressions(expressions(1000, Number(process.env.PORT_SEED ?? 7)), members);
  expect(result).toEqual({ problems: [], differences: [] });
});
