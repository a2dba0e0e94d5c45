import * as estree from 'prettier/plugins/estree';
import * as typescript from 'prettier/plugins/typescript';
import { format as prettier } from 'prettier/standalone';

/** Lays ported code out for people to read. */
export function format(text: string): Promise<string> {
  return prettier(text, { parser: 'typescript', plugins: [typescript, estree], singleQuote: true, printWidth: 120 });
}
