import { parseXml, XmlElement } from '@rgrove/parse-xml';
import { Path } from '../fs/index.js';
import { byteOrderMark } from '../io/byte-order-mark.js';
import { IOException, messageOf } from '../io/errors.js';
import { parseBoolean } from './values.js';

/** One `<property>` of a configuration file. */
export interface PropertyDefinition {
  name: string;
  /** Undefined where the file gives none, or an empty one. */
  value?: string;
  description?: string;
  final?: boolean;
  source: string;
}

/** A file's content, or undefined if there is no such file. */
export type ReadFile = (path: Path) => Uint8Array | undefined;

const MAX_INCLUDES = 500;
const MAX_NESTING = 50;

/** The properties of a configuration document, in order. Entities other than XML's own are refused, never fetched. */
export function parseConfiguration(content: string | Uint8Array, source: string, read: ReadFile): PropertyDefinition[] {
  const found: PropertyDefinition[] = [];
  let includes = 0;

  function visit(element: XmlElement, file: string, depth: number): void {
    if (depth > MAX_NESTING || includes > MAX_INCLUDES) {
      throw new IOException(
        `${file}: more than ${MAX_NESTING} levels or ${MAX_INCLUDES} includes. Does it include itself?`,
      );
    }
    const name = localName(element);
    if (name === 'property') found.push(definitionOf(element, file));
    else if (name === 'include') include(element, file, depth);
    else if (name === 'configuration' || name === 'fallback') {
      for (const child of elementsOf(element)) visit(child, file, depth + 1);
    } else throw new IOException(`${file}: expected <configuration> or <property>, but found <${element.name}>.`);
  }

  function include(element: XmlElement, file: string, depth: number): void {
    includes++;
    if (!element.attributes.href) throw new IOException(`${file}: an include has no href.`);
    const path = new Path(new Path(file, '..'), element.attributes.href);
    const included = read(path);
    const fallback = elementsOf(element).find((child) => localName(child) === 'fallback');
    if (included) visit(rootOf(included, `${path}`), `${path}`, depth + 1);
    else if (fallback) visit(fallback, file, depth + 1);
    else throw new IOException(`${file} includes ${path}, which does not exist.`);
  }

  visit(rootOf(content, source), source, 0);
  return found;
}

/** A configuration document with these properties. */
export function formatConfiguration(properties: Iterable<[string, string]>): string {
  const escaped = (text: string): string => text.replace(/[&<>\r]/g, (character) => `&#${character.charCodeAt(0)};`);
  const lines = Array.from(
    properties,
    ([name, value]) => `  <property><name>${escaped(name)}</name><value>${escaped(value)}</value></property>\n`,
  );
  return `<?xml version="1.0" encoding="UTF-8"?>\n<configuration>\n${lines.join('')}</configuration>\n`;
}

function rootOf(content: string | Uint8Array, file: string): XmlElement {
  try {
    const text =
      typeof content === 'string' ? content : new TextDecoder(encodingOf(content), { fatal: true }).decode(content);
    return parseXml(text.trimStart()).root as XmlElement;
  } catch (cause) {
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

function definitionOf(property: XmlElement, source: string): PropertyDefinition {
  const field = (name: string): string | undefined =>
    elementsOf(property).findLast((child) => child.name === name)?.text ?? property.attributes[name];
  const name = field('name')?.trim();
  if (!name) throw new IOException(`${source}: a <property> has no <name>.`);
  const final = parseBoolean(field('final')?.trim() || 'false');
  if (final === undefined) throw new IOException(`${source}: <final> of ${name} must be true or false.`);
  return { name, value: field('value') || undefined, description: field('description'), final, source };
}

function elementsOf(parent: XmlElement): XmlElement[] {
  return parent.children.filter((child) => child instanceof XmlElement);
}

function localName(element: XmlElement): string {
  return element.name.slice(element.name.indexOf(':') + 1);
}
