import type { FileChange } from '../../fs/file-status.js';
import { applySymbolicMode } from '../../fs/modes.js';
import { accountId } from '../accounts.js';
import { modeOf } from '../display.js';
import type { Item } from '../item.js';
import { type Call, UsageError, type Verb } from '../verb.js';
import { createEmpty, forEachSpelt } from './changing.js';

/** The verbs that change what a file system keeps about a file. One that keeps no such thing takes no notice. */
export const ATTRIBUTE_VERBS: Record<string, Verb> = {
  touch: {
    usage: '[-m] [-t <yyyyMMdd:HHmmss>] [-c] <path> ...',
    summary: 'Set the modification time, and create files that are missing, unless -c is given.',
    arity: [1],
    run: touch,
  },
  chmod: {
    usage: '[-R] <mode> <path> ...',
    summary: 'Set permissions, such as 750 or go-w,a+X.',
    arity: [2],
    run(call: Call): Promise<void> {
      const [mode] = call.args;
      const isOctal = /^\+?[01]?[0-7]{3}$/.test(mode);
      if (!isOctal && applySymbolicMode(0, mode) === undefined)
        throw new UsageError(`chmod : mode '${mode}' does not match the expected pattern.`);
      return changeEach(call, (item) => ({
        mode: isOctal ? Number.parseInt(mode, 8) : applySymbolicMode(modeOf(item), mode, item.isFolder),
      }));
    },
  },
  chown: {
    usage: '[-R] <owner>:<group> <path> ...',
    summary: 'Set the owner, the group, or both.',
    arity: [2],
    run: (call) => changeEach(call, (item) => ownership(item, ...call.args[0].split(':'))),
  },
  chgrp: {
    usage: '[-R] <group> <path> ...',
    summary: 'Set the group.',
    arity: [2],
    run: (call) => changeEach(call, (item) => ownership(item, '', call.args[0])),
  },
  setrep: {
    usage: '[-R] <count> <path> ...',
    summary: 'Set the number of copies of files, and of all files under folders.',
    arity: [2],
    async run({ session, args: [count, ...paths] }: Call): Promise<void> {
      if (!/^[1-9]\d*$/.test(count)) throw new UsageError('replication must be >= 1');
      await session.forEach(paths, (top) => {
        for (const { isFolder, fileSystem, path, name } of top.walk()) {
          if (isFolder) continue;
          fileSystem.change(path, { replication: Number(count) });
          session.print(`Replication ${count} set: ${name}`);
        }
      });
    },
  },
};

function changeEach({ session, flags, args }: Call, changeOf: (item: Item) => FileChange): Promise<void> {
  const visit = async (item: Item): Promise<void> => {
    item.fileSystem.change(item.path, changeOf(item));
    // A link may lead anywhere.
    for (const child of item.isFolder && flags.has('R') ? item.children() : [])
      if (!child.isLink) await session.attempt(() => visit(child));
  };
  return session.forEach(args.slice(1), visit);
}

function ownership(item: Item, owner: string = '', group: string = ''): FileChange {
  const known = (kind: 'owner' | 'group', name: string): string | number | undefined =>
    !name ? undefined : item.path.scheme === 'file' ? accountId(kind, name) : name;
  return { owner: known('owner', owner), group: known('group', group) };
}

function touch({ session, flags, args }: Call): Promise<void> {
  const given = flags.get('t');
  const iso = given?.replace(/^(\d{4})(\d\d)(\d\d):(\d\d)(\d\d)(\d\d)$|.*/s, '$1-$2-$3T$4:$5:$6');
  const modified = iso ? new Date(iso).getTime() : Date.now();
  if (Number.isNaN(modified)) throw new UsageError(`Unable to parse the specified timestamp ${given}`);
  return forEachSpelt(session, args, (item) => {
    if (!item.status && flags.has('c')) return;
    if (!item.status) createEmpty(item);
    item.fileSystem.change(item.path, { modified });
  });
}
