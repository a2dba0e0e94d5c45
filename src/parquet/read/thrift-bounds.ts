import { damaged } from '../../records/record-file.js';

const [TRUE, FALSE, BYTE, DOUBLE, BINARY, LIST, STRUCT] = [1, 2, 3, 7, 8, 9, 12];

/**
 * Whether the Thrift struct at the start of `bytes` ends within them. hyparquet makes room for a list as soon as it has
 * read the list's length, so a struct is walked before it is parsed.
 */
export function isWholeStruct(bytes: Uint8Array): boolean {
  let at = 0;
  const readVarint = (): number => {
    let value = 0;
    for (let weight = 1; at < bytes.length; weight *= 128) {
      value += (bytes[at] & 0x7f) * weight;
      if (bytes[at++] < 0x80) break;
    }
    return value;
  };
  const skipStruct = (): void => {
    for (let header = bytes[at++]; header & 15; header = bytes[at++]) {
      if (header < 16) readVarint();
      // A boolean field's value is its type.
      if ((header & 15) > FALSE) skip(header & 15);
    }
  };
  const skipList = (): void => {
    const header = bytes[at++];
    const count = header >> 4 === 15 ? readVarint() : header >> 4;
    if (!(count <= bytes.length - at)) at = bytes.length;
    for (let i = 0; i < count && at < bytes.length; i++) skip(header & 15);
  };
  const skip = (type: number): void => {
    if (type === STRUCT) skipStruct();
    else if (type === LIST) skipList();
    else if (type === BINARY) at = readVarint() + at;
    else if (type === DOUBLE) at += 8;
    else if (type >= TRUE && type <= BYTE) at++;
    else if (type > BYTE && type < DOUBLE) readVarint();
    else throw damaged('its metadata has a value of no known type');
  };
  skipStruct();
  return at <= bytes.length;
}
