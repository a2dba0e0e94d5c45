import { readFileSync } from 'node:fs';
import type { Lesson } from '../../src/playground/lesson.js';

const read = (file: string): string => readFileSync(`docs/guide/lessons/${file}`, 'utf8').replaceAll('\r\n', '\n');

/** The playground's lessons, in order. */
export function readLessons(): Lesson[] {
  return JSON.parse(read('lessons.json')).map((lesson: Lesson) => ({
    ...lesson,
    old: read(`${lesson.id}/old.ts`),
    new: read(`${lesson.id}/new.ts`),
    input: read(`${lesson.id}/input.txt`),
  }));
}
