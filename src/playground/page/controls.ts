import { byId } from '../dom.js';
import { splitJava } from '../lessons/java-files.js';
import type { Language, Settings } from '../lessons/lesson.js';
import type { Draft } from './workbook.js';

const COMBINER_PASSES = 'dualmr.combine.passes';

/** Each number field, the property that it sets, and how many of the field's units make one of the property's. */
const FIELDS = [
  // Both split formulas are capped by the block size, so this one property moves both.
  { field: byId<HTMLInputElement>('split-size'), property: 'fs.local.block.size', scale: 1 },
  { field: byId<HTMLInputElement>('reducers'), property: 'mapreduce.job.reduces', scale: 1 },
  { field: byId<HTMLInputElement>('buffer-size'), property: 'mapreduce.task.io.sort.mb', scale: 2 ** 20 },
];
const combiner = byId<HTMLInputElement>('use-combiner');

/** The settings after a change to one control. An empty field sets nothing, and a lesson's other properties stay. */
export function withControl(settings: Settings, control: EventTarget | null): Settings {
  const changed = FIELDS.find(({ field }) => field === control);
  const [property, value] = changed
    ? [changed.property, changed.field.value && `${changed.field.valueAsNumber / changed.scale}`]
    : [COMBINER_PASSES, combiner.checked ? '' : '0'];
  const result = { ...settings, [property]: value };
  if (value === '') delete result[property];
  return result;
}

export function setControls(settings: Settings): void {
  for (const { field, property, scale } of FIELDS) {
    const value = Math.round(Number(settings[property]) * scale);
    field.value = Number.isFinite(value) ? `${value}` : '';
  }
  combiner.checked = settings[COMBINER_PASSES] !== '0';
}

/** The command that does what the playground does. */
export function commandFor(language: Language, { settings, old, new: current }: Draft): string {
  const quoted = (word: string): string => (/^[\w.,:/=+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);
  const options = Object.entries(settings).map(([name, value]) => `-D ${quoted(`${name}=${value}`)} `);
  const file = language === 'java' ? splitJava(current || old)[0]?.path : undefined;
  return `dualmr run ${options.join('')}${quoted(file ?? 'job.ts')} input.txt output`;
}

/**
 * Lets tabs be typed into a text box: by the Tab key once it has been clicked or typed in, until Escape is pressed, and
 * by a button for keyboards without that key. Someone who only tabs through the page is not caught in it.
 */
export function acceptTabs(box: HTMLTextAreaElement, button: HTMLElement): void {
  let isTyping = false;
  const insertTab = (): void => {
    box.focus();
    // Unlike `setRangeText`, this can be undone.
    document.execCommand('insertText', false, '\t');
  };
  for (const type of ['pointerup', 'input', 'blur']) {
    box.addEventListener(type, () => {
      isTyping = type !== 'blur';
    });
  }
  box.addEventListener('keydown', (event) => {
    if (/^(Arrow|Home|End)/.test(event.key)) isTyping = true;
    if (event.key === 'Escape') isTyping = false;
    if (event.key !== 'Tab' || !isTyping || event.shiftKey || event.ctrlKey || event.altKey || event.metaKey) return;
    event.preventDefault();
    insertTab();
  });
  button.onclick = insertTab;
}
