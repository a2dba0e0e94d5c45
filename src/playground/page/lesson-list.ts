import { byId, fill, h, set } from '../dom.js';
import type { Lesson } from '../lessons/lesson.js';

const choice = byId<HTMLSelectElement>('lesson');

const groupOf = ({ handedOutIn, expected }: Lesson): string =>
  handedOutIn ? 'Hand-outs' : expected ? 'Exercises' : 'Lessons';

/** Fills the list from which a lesson is chosen. Solved exercises are ticked. */
export function listLessons(lessons: Lesson[], chosen: Lesson, isSolved: (lesson: Lesson) => boolean): void {
  const groups = [...new Set(lessons.map(groupOf))].map((label) => {
    const options = lessons
      .filter((lesson) => groupOf(lesson) === label)
      .map((lesson, index) =>
        set(h('option', `${index + 1}. ${lesson.title}`, isSolved(lesson) && ' ✓'), { value: lesson.id }),
      );
    return set(h('optgroup', options), { label });
  });
  fill(choice, groups).value = chosen.id;
}
