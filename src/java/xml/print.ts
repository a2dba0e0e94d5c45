import { Exception } from '../../java-base/errors.js';
import type { Writer } from '../io/writers.js';
import { unported } from '../lang/caught.js';
import { Document, type DomNode, Element } from './dom.js';
/** A tree cannot be written. */
export class TransformerException extends Exception {
  static override readonly javaName: string = 'javax.xml.transform.TransformerException';
}

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };
const IN_TEXT = /[&<>\p{Cc}\u{10000}-\u{10ffff}](?<![\t\n])/gu;
const IN_ATTRIBUTE = /[&<>"\p{Cc}\u{10000}-\u{10ffff}](?<![\x7f-\x9f])/gu;

function escaped(text: string | null, special: RegExp): string {
  return `${text}`.replace(special, (char) => ENTITIES[char] ?? `&#${char.codePointAt(0)};`);
}

function printed(node: DomNode): string {
  const { name, value } = node;
  if (name === '#text') return escaped(value, IN_TEXT);
  if (name === '#cdata-section') return value ? `<![CDATA[${value}]]>` : '';
  if (name === '#comment') return `<!--${value}-->`;
  if (value !== null) return `<?${name}${value && ` ${value}`}?>`;
  const content = node.children.map(printed).join('');
  if (!(node instanceof Element)) return content;
  if ([node, ...node.attributes].some((each) => /:|^xmlns$/.test(each.name)))
    unported('writing XML that has namespaces');
  const attributes = node.attributes.map((each) => ` ${each.name}="${escaped(each.value, IN_ATTRIBUTE)}"`).join('');
  return content ? `<${name}${attributes}>${content}</${name}>` : `<${name}${attributes}/>`;
}

/** Writes a tree as XML, as the JDK's transformer without a style sheet does. */
export class Transformer {
  /** Whether the XML declaration is left out. */
  omitsDeclaration = false;

  /** Writes a node and all below it. */
  transform(source: DomNode, target: Writer): void {
    const isWhole = source instanceof Document;
    if (isWhole && source.hasOwnDeclaration) unported("writing a document's own XML declaration");
    if (/^html$/i.test((isWhole ? source.getDocumentElement() : source)?.name ?? ''))
      unported('writing a tree as HTML');
    const declaration = `<?xml version="1.0" encoding="UTF-8"${isWhole ? ' standalone="no"' : ''}?>`;
    target.write((this.omitsDeclaration ? '' : declaration) + printed(source));
    target.flush();
  }
}
