import { XmlElement } from '@rgrove/parse-xml';
import { Path } from '../fs/index.js';
import { IOException } from '../java-base/errors.js';
import { rootOf } from './xml-document.js';

/** One `<property>` of a configuration file. */
export interface PropertyDefinition {
  name: string;
  /** Undefined where the file gives none, or an empty element. */
  value?: string;
  description?: string;
  final?: boolean;
  source: string;
}

/** A file's content, or undefined if there is no such file. */
export type ReadFile = (path: Path) => Uint8Array | undefined;

const MAX_INCLUDES = 500;
const MAX_NESTING = 50;

/** Each Configuration loads the site files anew, and one warning is enough. */
const warned = new Set<string>();

/**
 * The properties of a configuration document, in order. As in Hadoop, a `<property>` counts wherever it stands.
 * @param folders Where else to look for a file that it includes.
 */
export function parseConfiguration(
  content: string | Uint8Array,
  source: string,
  read: ReadFile,
  folders: Path[] = [],
): PropertyDefinition[] {
  const found: PropertyDefinition[] = [];
  let includes = 0;

  function visit(element: XmlElement, file: string, depth: number): void {
    if (depth > MAX_NESTING || includes > MAX_INCLUDES) {
      throw new IOException(
        `${file}: more than ${MAX_NESTING} levels or ${MAX_INCLUDES} includes. Does it include itself?`,
      );
    }
    const definition = definitionOf(element, file);
    if (definition) found.push(definition);
    if (localName(element) !== 'include') for (const child of elementsOf(element)) visit(child, file, depth + 1);
    else if (element.attributes.href) visit(...included(element, file), depth + 1);
    else warnOnce(`${file}: an include is ignored, since it has no href.`);
  }

  /** What stands in for an include, and the file that it is in. */
  function included(include: XmlElement, file: string): [XmlElement, string] {
    includes++;
    const starts = [new Path(file, '..'), new Path(source, '..'), ...folders];
    const paths = starts.map((folder) => new Path(folder, include.attributes.href));
    for (const path of paths) {
      const content = read(path);
      if (content) return [rootOf(content, `${path}`), `${path}`];
    }
    const fallback = elementsOf(include).find((child) => localName(child) === 'fallback');
    if (fallback) return [fallback, file];
    throw new IOException(`${file} includes ${paths[0]}, which does not exist.`);
  }

  const root = rootOf(content, source);
  visit(root, source, 0);
  if (found.length === 0 && localName(root).toLowerCase() !== 'configuration') {
    throw new IOException(`${source}: expected <configuration> or <property>, but found <${root.name}>.`);
  }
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

/** What an element defines, if it is a property with a name. */
function definitionOf(element: XmlElement, source: string): PropertyDefinition | undefined {
  const children = elementsOf(element);
  const field = (name: string): string | undefined =>
    children.findLast((child) => localName(child) === name && child.text)?.text ?? element.attributes[name];
  const [name, value] = [field('name')?.trim(), field('value')];
  if (name && localName(element) === 'property') {
    return { name, value, description: field('description'), final: field('final') === 'true', source };
  }
  if (value?.trim()) {
    const why = name
      ? `${name} is ignored, since it is in <${element.name}>`
      : 'a value is ignored, since it has no name';
    warnOnce(`${source}: ${why}. A setting is a <property> with a <name>.`);
  }
  return undefined;
}

export function warnOnce(message: string): void {
  if (!warned.has(message)) console.warn(message);
  warned.add(message);
}

function elementsOf(parent: XmlElement): XmlElement[] {
  return parent.children.filter((child) => child instanceof XmlElement);
}

function localName(element: XmlElement): string {
  return element.name.slice(element.name.indexOf(':') + 1);
}
