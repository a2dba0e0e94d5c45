import { parseXml, type XmlElement, XmlError } from '@rgrove/parse-xml';
import { byteOrderMark } from '../io/bytes/byte-order-mark.js';
import { IOException, messageOf } from '../java-base/errors.js';
import { mentionsSecret } from './secrets.js';

const MAX_ENTITY_CHARACTERS = 1 << 20;
const MAX_ENTITY_NESTING = 20;
/** Each match is a comment or CDATA, where nothing counts, an entity's declaration, or a reference to one. */
const ENTITY_SYNTAX =
  /<!--.*?(?:-->|$)|<!\[CDATA\[.*?(?:]]>|$)|<!ENTITY\s+([\w.:-]+)\s+("[^"]*"|'[^']*'|SYSTEM|PUBLIC)|&([\w.:-]+);/gs;

/** The root element of an XML file. Entities that it spells out are expanded; those in other files are never fetched. */
export function rootOf(content: string | Uint8Array, file: string): XmlElement {
  let text = '';
  try {
    text =
      typeof content === 'string' ? content : new TextDecoder(encodingOf(content), { fatal: true }).decode(content);
    return parseXml(expandEntities(text.trimStart())).root as XmlElement;
  } catch (cause) {
    // The parser quotes the line, and an & in a key is a likely fault.
    if (cause instanceof XmlError && mentionsSecret(text))
      throw new IOException(
        `${file} is not a configuration file: its XML breaks in line ${cause.line}, column ${cause.column}.`,
      );
    const reason =
      cause instanceof RangeError && /stack/.test(cause.message) ? 'It nests too deeply.' : messageOf(cause);
    throw new IOException(`${file} is not a configuration file: ${reason}`, { cause });
  }
}

/** An XML file states its own encoding, by a mark or in its declaration. */
function encodingOf(bytes: Uint8Array): string {
  const declared = /^\s*<\?xml[^>]*encoding=["']((?!utf-16)[\w-]+)/i.exec(
    String.fromCharCode(...bytes.subarray(0, 100)),
  );
  return byteOrderMark(bytes)?.encoding ?? declared?.[1] ?? 'utf-8';
}

/** The parser skips a DOCTYPE, and with it the entities that it declares. */
function expandEntities(document: string): string {
  const literals = new Map<string, string>();
  let characters = 0;
  const expand = (text: string, depth: number): string =>
    text.replace(ENTITY_SYNTAX, (match: string, declared?: string, definition = '', used = '') => {
      if (declared && !literals.has(declared)) literals.set(declared, definition);
      const literal = literals.get(used);
      if (!literal) return match;
      if (!/^["']/.test(literal)) {
        throw new Error(`The entity isn't defined in the file itself: ${match} is never fetched. Use <xi:include>.`);
      }
      characters += literal.length;
      if (characters > MAX_ENTITY_CHARACTERS || depth >= MAX_ENTITY_NESTING) {
        throw new Error(
          `Its entities pass the limit of ${MAX_ENTITY_CHARACTERS >> 20} MB or ${MAX_ENTITY_NESTING} levels.`,
        );
      }
      return expand(literal.slice(1, -1), depth + 1);
    });
  return expand(document, 0);
}
