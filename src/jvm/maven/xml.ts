import { readFileSync } from 'node:fs';
import { parseXml, XmlElement } from '@rgrove/parse-xml';
import { messageOf } from '../../java-base/errors.js';

/** The root element of a POM or of Maven's settings. */
export function readXml(file: string): XmlElement {
  try {
    // Published POMs use HTML's entities in people's names, which Maven allows.
    return parseXml(readFileSync(file, 'utf8'), { ignoreUndefinedEntities: true }).root as XmlElement;
  } catch (cause) {
    throw new Error(`${file}: ${messageOf(cause)}`, { cause });
  }
}

/** The elements at a path such as `mirrors/mirror`, in which `*` stands for any name. */
export function elementsAt(parent: XmlElement | undefined, path: string): XmlElement[] {
  return path
    .split('/')
    .reduce(
      (found, name) =>
        found
          .flatMap(({ children }) => children)
          .filter((child): child is XmlElement => child instanceof XmlElement && [child.name, '*'].includes(name)),
      parent ? [parent] : [],
    );
}

export function textAt(parent: XmlElement | undefined, path: string): string | undefined {
  return elementsAt(parent, path)[0]?.text.trim() || undefined;
}

/** Replaces each `${name}`. One that has no value, or refers to itself, stays. */
export function interpolate(text: string, lookUp: (name: string) => string | undefined, within: string[] = []): string {
  return text.replace(/\$\{([^}]+)\}/g, (reference, name: string) => {
    const value = name.startsWith('env.') ? process.env[name.slice('env.'.length)] : lookUp(name);
    return value === undefined || within.includes(name) ? reference : interpolate(value, lookUp, [...within, name]);
  });
}
