import { parseXml, XmlElement } from '@rgrove/parse-xml';

/** The root of an answer, or undefined if that is not XML. */
export function rootOf(text: string): XmlElement | undefined {
  try {
    // S3 keeps a slow request alive with spaces, before or after the declaration.
    return parseXml(text.trimStart()).root ?? undefined;
  } catch {
    return undefined;
  }
}

export function childrenOf(parent: XmlElement | undefined, name: string): XmlElement[] {
  return (parent?.children ?? []).filter(
    (node): node is XmlElement => node instanceof XmlElement && node.name === name,
  );
}

/** The text of a child, or an empty string. */
export function textOf(parent: XmlElement | undefined, name: string): string {
  return childrenOf(parent, name)[0]?.text ?? '';
}

/** An element that holds text, or other elements. */
export function element(name: string, content: string | string[]): string {
  const inside = Array.isArray(content)
    ? content.join('')
    : content.replace(/[<>&\t\r\n]/g, (c) => `&#${c.charCodeAt(0)};`);
  return `<${name}>${inside}</${name}>`;
}
