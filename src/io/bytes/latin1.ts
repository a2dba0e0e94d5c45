const MOST_ARGUMENTS = 4096;

/** A character for each byte. The Web's decoder of this name reads windows-1252. */
export function latin1(bytes: Uint8Array): string {
  if (bytes.length <= MOST_ARGUMENTS) return Reflect.apply(String.fromCharCode, null, bytes);
  let text = '';
  for (let at = 0; at < bytes.length; at += MOST_ARGUMENTS) text += latin1(bytes.subarray(at, at + MOST_ARGUMENTS));
  return text;
}
