import type { Course } from './lesson.js';

/** The file that holds a page's lessons. It is a script, since a page that was opened as a file can fetch nothing. */
export const COURSE_FILE = 'lessons.js';

export function courseScript(course: Course): string {
  return `var COURSE = JSON.parse(${JSON.stringify(JSON.stringify(course))});\n`;
}
