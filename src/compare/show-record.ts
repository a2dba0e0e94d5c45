import type { OutputRecord } from './records.js';

const VISIBLE: Record<string, string> = { '\t': '→', ' ': '·', '\r': '␍', '\n': '␊' };
const SHOWN_CHARACTERS = 160;

function textOf(record: OutputRecord): string {
  if (record.pair) return record.pair.describe();
  const text = Buffer.from(record.bytes, 'latin1').toString();
  const readable = text.includes('\ufffd')
    ? record.bytes.replace(/[\x80-\xff]/g, (byte) => `\\x${byte.charCodeAt(0).toString(16)}`)
    : text;
  return readable.endsWith('\n') ? readable.slice(0, -1) : `${readable}⟨no-line-end⟩`;
}

/** A record with its blanks made visible. Of a long one, the part where it starts to differ from `other` is shown. */
export function showRecord(record: OutputRecord | undefined, other?: OutputRecord): string {
  if (!record) return '(no more records)';
  const [text, counterpart] = [textOf(record), other ? textOf(other) : ''];
  let shared = 0;
  while (shared < text.length && text[shared] === counterpart[shared]) shared++;
  const start = shared > SHOWN_CHARACTERS * 0.75 ? shared - SHOWN_CHARACTERS / 2 : 0;
  const part = text
    .slice(start, start + SHOWN_CHARACTERS)
    .replace(/[\p{Cc}\p{Cf}\p{Z}]/gu, (blank) => VISIBLE[blank] ?? `\\u{${blank.codePointAt(0)?.toString(16)}}`);
  const types = record.pair && text === counterpart ? ` (${record.pair.type})` : '';
  return `${start > 0 ? '…' : ''}${part || '(empty line)'}${text.length > start + SHOWN_CHARACTERS ? '…' : ''}${types}`;
}
