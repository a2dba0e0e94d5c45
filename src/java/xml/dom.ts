/** The part of the W3C's DOM that jobs use to read a record or to build one. It knows no namespaces. */

import { RuntimeException } from '../../java-base/errors.js';
/** A change that the tree does not allow. */
export class DOMException extends RuntimeException {
  static override readonly javaName: string = 'org.w3c.dom.DOMException';
}

/** Nodes in order: a `NodeList` or a `NamedNodeMap`. It follows changes to the tree. */
export class NodeList {
  /** @param nodes Gives the nodes as they are now. */
  constructor(private readonly nodes: () => readonly DomNode[]) {}

  /** How many there are. */
  getLength(): number {
    return this.nodes().length;
  }

  /** The node at an index, or null. */
  item(index: number): DomNode | null {
    return this.nodes()[index] ?? null;
  }

  /** The node of this name, or null. */
  getNamedItem(name: string): DomNode | null {
    return this.nodes().find((node) => node.name === name) ?? null;
  }
}

/** Counts changes to any tree, so that a list of descendants knows when to search again. */
let changes = 0;

/** Any part of a document. */
export abstract class DomNode {
  /** @internal */ readonly children: DomNode[] = [];
  /** @internal */ parent: DomNode | null = null;

  constructor(
    /** Its tag or attribute name, or a name such as `#text`. */
    readonly name: string,
    /** The text of a node that has no children; otherwise null. */
    public value: string | null = null,
  ) {}

  /** The DOM's number for its kind. */
  abstract getNodeType(): number;

  /** The node that holds it, or null. */
  getParentNode(): DomNode | null {
    return this.parent;
  }

  /** Its children. */
  getChildNodes(): NodeList {
    return new NodeList(() => this.children);
  }

  /** The child at an index, counted from the end if that is negative; or null. */
  childAt(index: number): DomNode | null {
    return this.children.at(index) ?? null;
  }

  /** The node `offset` places after it, or null. */
  sibling(offset: number): DomNode | null {
    return this.parent?.children[this.parent.children.indexOf(this) + offset] ?? null;
  }

  /** An element's attributes, by name; null for another node. */
  getAttributes(): NodeList | null {
    return null;
  }

  /** Its own text, or all the text within it. */
  getTextContent(): string | null {
    const parts = this.children.filter((child) => child instanceof DomText || child instanceof Element);
    return this.value ?? parts.map((child) => child.getTextContent()).join('');
  }

  /** Moves a node to the end of its children. */
  appendChild(child: DomNode): DomNode {
    if (this.value !== null || child instanceof Attr) throw new DOMException('HIERARCHY_REQUEST_ERR');
    child.parent?.removeChild(child);
    child.parent = this;
    this.children.push(child);
    changes++;
    return child;
  }

  /** Takes a child out. */
  removeChild(child: DomNode): DomNode {
    if (child.parent !== this) throw new DOMException('NOT_FOUND_ERR');
    this.children.splice(this.children.indexOf(child), 1);
    child.parent = null;
    changes++;
    return child;
  }

  /** Joins neighbouring texts and drops empty ones, at every depth. */
  normalize(): void {
    let previous: DomNode | undefined;
    for (const child of [...this.children]) {
      const joins = child.name === '#text' && previous?.name === '#text';
      if (joins && previous) previous.value += `${child.value}`;
      if (joins || (child.name === '#text' && child.value === '')) this.removeChild(child);
      else previous = child;
      child.normalize();
    }
  }

  /** The elements of a name below it, or with `*` all, in the document's order. */
  getElementsByTagName(name: string): NodeList {
    const below = (node: DomNode): DomNode[] =>
      node.children.flatMap((child) => (child instanceof Element ? [child, ...below(child)] : []));
    let [found, seen]: [DomNode[], number] = [[], -1];
    return new NodeList(() => {
      if (seen !== changes) [found, seen] = [below(this).filter((each) => name === '*' || each.name === name), changes];
      return found;
    });
  }

  /** The JDK's text. */
  toString(): string {
    return `[${this.name}: ${this.value}]`;
  }
}

/** Text, which is CDATA if it is named so. */
export class DomText extends DomNode {
  getNodeType(): number {
    return this.name === '#text' ? 3 : 4;
  }
}

/** A comment, or a processing instruction by its target's name. */
export class DomRemark extends DomNode {
  getNodeType(): number {
    return this.name === '#comment' ? 8 : 7;
  }
}

/** An attribute. */
export class Attr extends DomNode {
  getNodeType(): number {
    return 2;
  }

  override toString(): string {
    return `${this.name}="${this.value}"`;
  }
}

function checkedName(name: string): string {
  if (/^[\p{L}_:][\p{L}\p{M}\p{N}_:.·-]*$/u.test(name)) return name;
  throw new DOMException('INVALID_CHARACTER_ERR: An invalid or illegal XML character is specified.');
}

/** An element. */
export class Element extends DomNode {
  /** @internal Sorted by name, as in the JDK. */
  readonly attributes: Attr[] = [];

  getNodeType(): number {
    return 1;
  }

  override getAttributes(): NodeList {
    return new NodeList(() => this.attributes);
  }

  /** The attribute of this name, or null. */
  getAttributeNode(name: string): Attr | null {
    return this.attributes.find((attribute) => attribute.name === name) ?? null;
  }

  /** Sets an attribute. */
  setAttribute(name: string, value: string | null): void {
    const known = this.getAttributeNode(name);
    if (known) known.value = value ?? '';
    else
      this.attributes.splice(
        this.attributes.filter((each) => each.name < name).length,
        0,
        new Attr(checkedName(name), value ?? ''),
      );
  }

  /** Replaces its children with a text. */
  setTextContent(text: string | null): void {
    for (const child of [...this.children]) this.removeChild(child);
    if (text) this.appendChild(new DomText('#text', text));
  }
}

/** A whole document. */
export class Document extends DomNode {
  /** @internal Whether its XML declaration says more than the default, which the JDK would repeat. */
  hasOwnDeclaration = false;

  constructor() {
    super('#document');
  }

  getNodeType(): number {
    return 9;
  }

  override getTextContent(): null {
    return null;
  }

  /** Its one element, or null. */
  getDocumentElement(): Element | null {
    return this.children.find((child) => child instanceof Element) ?? null;
  }

  /** An element that is not in the tree yet. */
  createElement(name: string): Element {
    return new Element(checkedName(name));
  }

  override appendChild(child: DomNode): DomNode {
    if (child instanceof DomText || (child instanceof Element && this.getDocumentElement()))
      throw new DOMException('HIERARCHY_REQUEST_ERR');
    return super.appendChild(child);
  }
}
