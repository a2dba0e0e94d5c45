import { userName } from '../fs/webhdfs/credentials.js';
import { accountName } from './accounts.js';
import type { Item } from './item.js';

// How Hadoop's shell spells what it knows of a file. Where a file system has no owners, all is the user's.

export function ownerOf(item: Item, kind: 'owner' | 'group'): string {
  const known = item.status?.details[kind];
  return typeof known === 'number' ? accountName(kind, known) : (known ?? userName());
}

export function modeOf(item: Item): number {
  return (item.status?.details.mode ?? (item.isFolder ? 0o777 : 0o666)) & 0o1777;
}

/** Such as `rwxr-xr-x`. */
export function permissionsOf(item: Item): string {
  const mode = modeOf(item);
  const letters = [...'rwxrwxrwx'].map((letter, i) => (mode & (0o400 >> i) ? letter : '-'));
  if (mode & 0o1000) letters[8] = mode & 1 ? 't' : 'T';
  return letters.join('');
}

/** `yyyy-MM-dd HH:mm:ss`. */
export function timeOf(item: Item, zone: 'local' | 'UTC'): string {
  const time = item.status?.getModificationTime() ?? 0;
  const offset = zone === 'UTC' ? 0 : new Date(time).getTimezoneOffset() * 60_000;
  return new Date(time - offset).toISOString().slice(0, 19).replace('T', ' ');
}

/** A count, which if it is for people looks like `1.5 K`. */
export function sizeOf(count: number, forPeople: boolean): string {
  if (!forPeople || count < 1024) return `${count}`;
  for (let [amount, unit] = [count / 1024, 0]; ; amount /= 1024, unit++) {
    const text = Number.isInteger(amount) ? `${amount}` : amount.toFixed(1);
    if (Number(text) < 1024) return `${text} ${'KMGTPE'[unit]}`;
  }
}

/** Rows with their columns lined up on the left. */
export function table(rows: string[][]): string[] {
  const widths = (rows[0] ?? []).map((_, i) => rows.reduce((widest, row) => Math.max(widest, row[i].length), 0));
  return rows.map((row) => row.map((cell, i) => (i < row.length - 1 ? cell.padEnd(widths[i]) : cell)).join('  '));
}
