import { messageOf } from '../../java-base/errors.js';
import { byId, fill, h, set } from '../dom.js';
import {
  FILE_SUFFIX,
  type HandOut,
  readHandOut,
  readLink,
  refuseLarge,
  writeHandOut,
  writeLink,
} from '../lessons/hand-out.js';
import type { Expected, Language, Lesson } from '../lessons/lesson.js';
import type { Draft } from './workbook.js';

/** What is on the page when it is handed out. */
export interface Shared {
  lesson: Lesson;
  language: Language;
  draft: Draft;
  /** What an exercise would expect of the draft, if that is known. */
  expected: Expected | undefined;
}

const field = (id: string): HTMLInputElement => byId(`share-${id}`);

/** Opens the dialog that makes a link or a file. Both follow its fields as they are typed in. */
export function share({ lesson, language, draft, expected }: Shared): void {
  const { guide, stage, focus } = lesson;
  const solution = lesson.code[language]?.solution;
  const status = byId('share-status');
  field('title').value = lesson.title;
  field('idea').value = lesson.idea;
  field('try').value = lesson.try;
  set(field('check'), { disabled: !expected, checked: Boolean(expected && lesson.expected) });
  set(field('solution'), { checked: false });
  byId('share-solution-label').hidden = solution === undefined;
  byId('share-unrun').hidden = expected !== undefined;
  byId('share-local').hidden = !/^(|localhost|127\.0\.0\.1)$/.test(location.hostname);

  const handOut = (): HandOut => ({
    language,
    title: field('title').value,
    idea: field('idea').value,
    try: field('try').value,
    guide,
    stage,
    focus,
    settings: draft.settings,
    code: {
      [language]: { old: draft.old, new: draft.new, solution: field('solution').checked ? solution : undefined },
    },
    input: draft.input,
    expected: field('check').checked ? expected : undefined,
  });
  const reporting = (work: () => Promise<string | undefined>) => async (): Promise<void> => {
    fill(status, await work().catch(messageOf));
  };

  let link: Promise<string>;
  const update = reporting(async () => {
    field('link').value = '';
    const written = writeLink(handOut()).then((end) => location.href.split('#')[0] + end);
    link = written;
    const value = await written;
    if (link === written) field('link').value = value;
    return undefined;
  });
  byId('share-fields').oninput = update;
  byId('share-copy').onclick = reporting(async () => {
    field('link').value = await link;
    field('link').select();
    // `navigator.clipboard` is missing on a host without HTTPS.
    return document.execCommand('copy') ? 'Copied.' : 'The link is selected: copy it.';
  });
  byId('share-save').onclick = reporting(async () => {
    const href = URL.createObjectURL(new Blob([writeHandOut(handOut())], { type: 'application/json' }));
    const name =
      field('title')
        .value.toLowerCase()
        .match(/[\p{L}\p{N}]+/gu)
        ?.join('-') ?? 'lesson';
    set(h('a'), { href, download: name + FILE_SUFFIX }).click();
    return undefined;
  });
  void update();
  byId<HTMLDialogElement>('share-dialog').showModal();
}

/** Opens the dialog that takes a file, or a link that was made at another address. */
export function askForHandOut(onOpen: (handOut: HandOut) => void): void {
  const dialog = byId<HTMLDialogElement>('open-dialog');
  const [chooser, link] = ['open-file', 'open-link'].map((id) => set(byId<HTMLInputElement>(id), { value: '' }));
  const status = fill(byId('open-status'));
  const open = async (read: () => Promise<HandOut>): Promise<void> => {
    try {
      onOpen(await read());
      dialog.close();
    } catch (error) {
      fill(status, messageOf(error));
    }
  };
  chooser.onchange = () =>
    open(async () => {
      const [file] = chooser.files ?? [];
      chooser.value = '';
      refuseLarge(file.size);
      return readHandOut(await file.text());
    });
  byId('open-form').onsubmit = (event) => {
    event.preventDefault();
    void open(() => readLink(link.value.trim()));
  };
  dialog.showModal();
}
