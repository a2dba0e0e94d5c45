import { type HandOut, lessonOf, readHandOut, writeHandOut } from '../lessons/hand-out.js';
import type { Api, Language, Lesson, Settings } from '../lessons/lesson.js';
import { recall, recallJson, remember } from './storage.js';

const PREFIX = 'dualmr-playground';
const HAND_OUTS = `${PREFIX}/hand-outs`;
const MAX_UNDO = 10;

/** What the user can change. */
export interface Draft {
  old: string;
  new: string;
  input: string;
  settings: Settings;
}

/** Only what differs from the lesson, so that the rest follows when a teacher changes it. */
type Edits = Partial<Record<`${Language}.${Api}` | 'input', string> & { settings: Settings }>;

/** A button that replaced edits, and those that it replaced. */
interface Replaced {
  action: string;
  edits: Edits;
}

type History = Record<'undo' | 'redo', Replaced[]>;

/** A user's work on one lesson, as the browser keeps it. Storage is read each time, since another tab may have written. */
export class Workbook {
  readonly key: string;
  /** False once the browser has refused to store an edit. */
  isKept = true;

  constructor(
    course: string,
    readonly lesson: Lesson,
  ) {
    this.key = `${PREFIX}/${lesson.handedOutIn ? '' : course}/${lesson.id}`;
  }

  original(language: Language): Draft {
    const { code, input, settings } = this.lesson;
    return { old: code[language]?.old ?? '', new: code[language]?.new ?? '', input, settings };
  }

  draft(language: Language): Draft {
    const { edits } = this;
    const original = this.original(language);
    return {
      old: edits[`${language}.old`] ?? original.old,
      new: edits[`${language}.new`] ?? original.new,
      input: edits.input ?? original.input,
      settings: edits.settings ?? original.settings,
    };
  }

  isEdited(language: Language): boolean {
    return JSON.stringify(this.draft(language)) !== JSON.stringify(this.original(language));
  }

  edit(language: Language, changes: Partial<Draft>): void {
    const original = this.original(language);
    const entries = Object.entries(changes).map(([field, value]) => [
      field === 'old' || field === 'new' ? `${language}.${field}` : field,
      JSON.stringify(value) === JSON.stringify(original[field as keyof Draft]) ? undefined : value,
    ]);
    this.edits = { ...this.edits, ...Object.fromEntries(entries) };
  }

  /** Makes changes that can be undone. */
  replace(action: string, language: Language, changes: Partial<Draft>): void {
    const { edits } = this;
    this.edit(language, changes);
    if (JSON.stringify(edits) === JSON.stringify(this.edits)) return;
    this.history = { undo: [...this.history.undo, { action, edits }].slice(-MAX_UNDO), redo: [] };
  }

  /** The action that would be undone or redone. */
  next(direction: keyof History): string | undefined {
    return this.history[direction].at(-1)?.action;
  }

  /** Undoes or redoes. What was typed since goes to the other side, so it is not lost. */
  travel(direction: keyof History): void {
    const { history } = this;
    const last = history[direction].pop();
    if (!last) return;
    history[direction === 'undo' ? 'redo' : 'undo'].push({ action: last.action, edits: this.edits });
    this.history = history;
    this.edits = last.edits;
  }

  get isSolved(): boolean {
    return recall(`${this.key}/solved`) !== null;
  }

  markSolved(): void {
    remember(`${this.key}/solved`, 'yes');
  }

  /** Removes a hand-out from the browser, with all that was done on it. */
  forget(): void {
    for (const part of ['', '/history', '/solved']) remember(this.key + part, null);
    const others = recallJson<string[]>(HAND_OUTS, []).filter((text) => keptLesson(text)?.id !== this.lesson.id);
    remember(HAND_OUTS, JSON.stringify(others));
  }

  private get edits(): Edits {
    return recallJson(this.key, {});
  }

  private set edits(edits: Edits) {
    const text = JSON.stringify(edits);
    this.isKept = remember(this.key, text === '{}' ? null : text);
  }

  private get history(): History {
    return recallJson(`${this.key}/history`, { undo: [], redo: [] });
  }

  private set history(history: History) {
    remember(`${this.key}/history`, JSON.stringify(history));
  }
}

/** The hand-outs that were opened from a file or edited, whose edits could otherwise not be reached again. */
export function keptHandOuts(): Lesson[] {
  return recallJson<string[]>(HAND_OUTS, []).flatMap((text) => keptLesson(text) ?? []);
}

function keptLesson(text: string): Lesson | undefined {
  try {
    return lessonOf(readHandOut(text));
  } catch {
    // A newer playground at this address kept it.
    return undefined;
  }
}

export function keepHandOut(handOut: HandOut): void {
  const [kept, text] = [recallJson<string[]>(HAND_OUTS, []), writeHandOut(handOut)];
  if (!kept.includes(text)) remember(HAND_OUTS, JSON.stringify([...kept, text]));
}
