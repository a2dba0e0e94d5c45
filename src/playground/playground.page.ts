import { messageOf } from '../java-base/errors.js';
import { byId, fill, h, prose, set } from './dom.js';
import { type HandOut, LINK_MARK, lessonOf, readLink } from './lessons/hand-out.js';
import { type Course, type Language, type Lesson, languagesOf } from './lessons/lesson.js';
import { Bench } from './page/bench.js';
import { guideLink } from './page/guide.js';
import { listLessons } from './page/lesson-list.js';
import { askForHandOut, share } from './page/sharing.js';
import { recall, remember } from './page/storage.js';
import { keepHandOut, keptHandOuts, Workbook } from './page/workbook.js';
import './view/view.css';
import './playground.css';

/** From `lessons.js`. */
declare const COURSE: Course;

/** The site's reference keeps its theme under the same name. */
const THEME = 'tsd-theme';
const LANGUAGE = 'dualmr-playground/language';

const choice = byId<HTMLSelectElement>('lesson');
const languageChoice = byId<HTMLSelectElement>('language');
const theme = byId<HTMLSelectElement>('theme');
const notice = byId('notice');

let lesson: Lesson;
/** A hand-out that so far lives only in the address. */
let linked: HandOut | undefined;

const bench = new Bench((what) => {
  if (linked) keepHandOut(linked);
  linked = undefined;
  if (what === 'solved') showList();
});

function allLessons(): Lesson[] {
  const lessons = [...COURSE.lessons, ...keptHandOuts(), ...(linked ? [lessonOf(linked)] : [])];
  return [...new Map(lessons.map((each) => [each.id, each])).values()];
}

function showList(): void {
  listLessons(allLessons(), lesson, (each) => new Workbook(COURSE.name, each).isSolved);
}

/** Opens what the address names: `#word-count`, `#word-count/java`, or a hand-out's link. */
async function openAddress(): Promise<void> {
  const { hash } = location;
  const isLink = hash.startsWith(LINK_MARK);
  const read = isLink ? await readLink(hash).catch(messageOf) : undefined;
  if (hash !== location.hash) return;
  linked = typeof read === 'object' ? read : undefined;
  const [id, language] = hash.slice(1).split('/');
  const lessons = allLessons();
  const named = linked ? lessonOf(linked) : lessons.find((each) => encodeURIComponent(each.id) === id);
  const unknown = id && !named && 'There is no such lesson here.';
  const problem = COURSE.problem ?? (typeof read === 'string' ? read : unknown);
  fill(set(notice, { hidden: !problem }), problem);
  byId('lesson-page').hidden = lessons.length === 0;
  if (lessons.length > 0) open(named ?? lessons[0], language);
}

function open(opened: Lesson, asked: string | undefined): void {
  lesson = opened;
  const offered = languagesOf(lesson);
  const wishes = [asked, lesson.handedOutIn, recall(LANGUAGE), offered[0]];
  const language = wishes.find((each) => offered.includes(each as Language)) as Language;
  for (const option of languageChoice.options) option.disabled = !offered.includes(option.value as Language);
  languageChoice.value = language;
  showList();

  const workbook = new Workbook(COURSE.name, lesson);
  fill(byId('idea'), prose(lesson.idea), ' ', guideLink('More in the guide', lesson.guide && `${lesson.guide}.html`));
  fill(byId('try'), lesson.try && [h('b', lesson.expected ? 'Exercise: ' : 'Try: '), prose(lesson.try)]);
  byId('handed-out').hidden = !lesson.handedOutIn;
  byId('restored').hidden = !workbook.isEdited(language);
  scrollTo(0, 0);
  bench.open(workbook, language);
}

function go(hash: string): void {
  if (hash === location.hash) void openAddress();
  else location.assign(hash);
}

function applyTheme(): void {
  document.documentElement.style.colorScheme = theme.value === 'os' ? '' : theme.value;
  remember(THEME, theme.value);
}

choice.onchange = () => go(`#${encodeURIComponent(choice.value)}`);
languageChoice.onchange = () => {
  remember(LANGUAGE, languageChoice.value);
  if (location.hash.includes('/')) history.replaceState(null, '', location.hash.split('/')[0]);
  open(lesson, languageChoice.value);
};
byId('share').onclick = () => share(bench.shared);
byId('open').onclick = () =>
  askForHandOut((handOut) => {
    keepHandOut(handOut);
    go(`#${lessonOf(handOut).id}`);
  });
byId('forget').onclick = () => {
  if (!confirm('Remove this hand-out, and your edits of it, from this browser? That cannot be undone.')) return;
  new Workbook(COURSE.name, lesson).forget();
  go('#');
};
byId('reset').addEventListener('click', () => set(byId('restored'), { hidden: true }));
theme.value = recall(THEME) ?? 'os';
theme.onchange = applyTheme;
history.scrollRestoration = 'manual';
addEventListener('hashchange', openAddress);
applyTheme();
void openAddress();
