/** The encoding that a byte order mark announces, and the mark's length. */
export interface ByteOrderMark {
  encoding: 'utf-8' | 'utf-16le' | 'utf-16be' | 'utf-32';
  length: number;
}

// UTF-32's little-endian mark begins with UTF-16's, so it comes first.
const MARKS: [ByteOrderMark['encoding'], number[]][] = [
  ['utf-8', [0xef, 0xbb, 0xbf]],
  ['utf-32', [0xff, 0xfe, 0, 0]],
  ['utf-32', [0, 0, 0xfe, 0xff]],
  ['utf-16le', [0xff, 0xfe]],
  ['utf-16be', [0xfe, 0xff]],
];

/** The mark that `head`, a file's first four bytes or more, starts with. */
export function byteOrderMark(head: Uint8Array): ByteOrderMark | undefined {
  const found = MARKS.find(([, mark]) => mark.every((byte, i) => head[i] === byte));
  return found && { encoding: found[0], length: found[1].length };
}
