import { readFileSync } from 'node:fs';
import { isFile } from '../util/files.node.js';

// Node knows a local file's owner and group only by number.

type Kind = 'owner' | 'group';

const FILES = { owner: '/etc/passwd', group: '/etc/group' };
const tables: Partial<Record<Kind, [name: string, id: number][]>> = {};

function accountsOf(kind: Kind): [name: string, id: number][] {
  const lines = (): string => (isFile(FILES[kind]) ? readFileSync(FILES[kind], 'utf8') : '');
  tables[kind] ??= Array.from(lines().matchAll(/^([^:\n]+):[^:\n]*:(\d+)/gm), ([, name, id]) => [name, Number(id)]);
  return tables[kind];
}

export function accountName(kind: Kind, id: number): string {
  return accountsOf(kind).find((account) => account[1] === id)?.[0] ?? `${id}`;
}

export function accountId(kind: Kind, name: string): number {
  const id = accountsOf(kind).find((account) => account[0] === name)?.[1];
  if (id === undefined && !/^\d+$/.test(name)) throw new Error(`${FILES[kind]} has no ${kind} ${name}.`);
  return id ?? Number(name);
}
