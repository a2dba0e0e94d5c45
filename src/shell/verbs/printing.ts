import { setTimeout } from 'node:timers/promises';
import type { Session } from '../session.js';
import { bytesOf } from '../transfer.js';
import { type Call, IS_FOLDER, PathError, UsageError, type Verb } from '../verb.js';

const GLIMPSE_BYTES = 1024;

/** The verbs that print files. */
export const PRINTING_VERBS: Record<string, Verb> = {
  cat: {
    usage: '<src> ...',
    summary: 'Print the bytes of files.',
    arity: [1],
    run: ({ session, args }) => session.forEach(args, (item) => print(session, bytesOf(item))),
  },
  text: {
    usage: '<src> ...',
    summary: 'Print files as text: unpacked, and with a line for each record of a binary format.',
    arity: [1],
    run: printAsText,
  },
  head: {
    usage: '<file>',
    summary: 'Print the first kilobyte of a file.',
    arity: [1, 1],
    run: ({ session, args }) => session.forEach(args, (item) => print(session, bytesOf(item, 0, GLIMPSE_BYTES))),
  },
  tail: {
    usage: '[-f] [-s <milliseconds>] <file>',
    summary: 'Print the last kilobyte of a file, and with -f what is added to it.',
    arity: [1, 1],
    run: tail,
  },
};

async function print(session: Session, pieces: Iterable<Uint8Array>): Promise<void> {
  for (const piece of pieces) await session.emit(piece.slice());
}

async function printAsText({ session, args }: Call): Promise<void> {
  // Every Writable must be known by name, and no other verb needs them.
  await import('../../index.js');
  const { fileAsText } = await import('../../runtime/formats/as-text.js');
  await session.forEach(args, async (item) => {
    if (item.isFolder) throw new PathError(item.name, IS_FOLDER);
    for await (const piece of fileAsText(item.path, session.conf)) await session.emit(piece);
  });
}

async function tail({ session, flags, args }: Call): Promise<void> {
  const pause = flags.get('s') ?? '5000';
  if (!/^\d+$/.test(pause)) throw new UsageError('-s takes a number of milliseconds');
  await session.forEach(args, async (item) => {
    for (let position = Math.max(0, item.length - GLIMPSE_BYTES); ; await setTimeout(Number(pause))) {
      for (const piece of bytesOf(item, position)) {
        position += piece.length;
        await session.emit(piece.slice());
      }
      if (!flags.has('f')) return;
    }
  });
}
