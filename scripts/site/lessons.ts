import { readCourse } from '../../src/playground/lessons/folder.node.js';
import type { Lesson } from '../../src/playground/lessons/lesson.js';

/** The playground's lessons and then its exercises, in order. */
export function readLessons(): Lesson[] {
  return ['lessons', 'exercises'].flatMap((folder) => readCourse(`docs/guide/${folder}`).lessons);
}
