/** An editor's text is always UTF-8, so the tables of other encodings are left out. */
export default {
  encodingExists: (name: string): boolean => name === 'utf-8',
  decode: (bytes: Uint8Array): string => new TextDecoder().decode(bytes),
  encode: (text: string): Uint8Array => new TextEncoder().encode(text),
};
