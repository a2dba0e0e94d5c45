import {
  parseXml,
  XmlCdata,
  XmlComment,
  XmlDeclaration,
  type XmlDocument,
  XmlElement,
  XmlError,
  type XmlNode,
  XmlProcessingInstruction,
  XmlText,
} from '@rgrove/parse-xml';
import type { DataInputStream } from '../../io/streams/data-streams.js';
import { streamOfBytes } from '../../io/streams/streams.js';
import { Exception } from '../../java-base/errors.js';
import { newString } from '../io/charset.js';
import { InputStreamReader, Reader } from '../io/readers.js';
import { unported } from '../lang/caught.js';
import { Document, type DomNode, DomRemark, DomText, Element } from './dom.js';

/** Text is not well-formed XML. */
export class SAXException extends Exception {
  static override readonly javaName: string = 'org.xml.sax.SAXException';
}

/** A parser cannot be made as asked. */
export class ParserConfigurationException extends Exception {
  static override readonly javaName: string = 'javax.xml.parsers.ParserConfigurationException';
}

/** Where XML is read from: SAX's `InputSource`. */
export type InputSource = Reader | DataInputStream;

/** Reads documents. It is its own factory. */
export class DocumentBuilder {
  /** Whether comments are left out. */
  ignoresComments = false;

  /** Reads a document. */
  parse(source: InputSource): Document {
    const document = new Document();
    const parsed = this.#parsed(source instanceof Reader ? source.readAll() : decoded(source.readAllBytes()));
    source.close();
    for (const child of parsed.children) {
      if (!(child instanceof XmlDeclaration)) this.#add(document, child);
      else
        document.hasOwnDeclaration =
          child.version !== '1.0' || (child.encoding ?? 'UTF-8') !== 'UTF-8' || child.standalone === 'yes';
    }
    return document;
  }

  #parsed(text: string): XmlDocument {
    // The JDK would read the DTD, for its entities and default attributes.
    if (/^(?:\s|<\?.*?\?>|<!--(?:[^-]|-[^-])*-->)*<!DOCTYPE/s.test(text)) unported('parsing XML that has a DOCTYPE');
    try {
      return parseXml(text, {
        preserveCdata: true,
        preserveComments: !this.ignoresComments,
        preserveXmlDeclaration: true,
      });
    } catch (error) {
      throw error instanceof XmlError ? new SAXException(error.message) : error;
    }
  }

  #add(parent: DomNode, node: XmlNode): void {
    if (node instanceof XmlText)
      parent.appendChild(new DomText(node instanceof XmlCdata ? '#cdata-section' : '#text', node.text));
    if (node instanceof XmlComment) parent.appendChild(new DomRemark('#comment', node.content));
    if (node instanceof XmlProcessingInstruction) parent.appendChild(new DomRemark(node.name, node.content));
    if (!(node instanceof XmlElement)) return;
    const element = new Element(node.name);
    for (const [name, value] of Object.entries(node.attributes)) element.setAttribute(name, value);
    for (const child of node.children) this.#add(element, child);
    parent.appendChild(element);
  }
}

function decoded(bytes: Uint8Array): string {
  const start = newString(bytes.subarray(0, 200), 'ISO-8859-1');
  const declared = /^<\?xml[^>]*encoding\s*=\s*["']([\w.-]+)/.exec(start)?.[1];
  const charset = /^(\xfe\xff|\xff\xfe)/.test(start) ? 'UTF-16' : (declared ?? 'UTF-8');
  return new InputStreamReader(streamOfBytes(bytes), charset).readAll();
}
