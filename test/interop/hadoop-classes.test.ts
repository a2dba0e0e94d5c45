import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { hadoopClasses } from '../../scripts/hadoop/classes.js';

test("the classes that diff knows are those of Hadoop's jars", async () => {
  expect(readFileSync('assets/hadoop-classes.txt', 'utf8')).toBe(await hadoopClasses());
});
