import type { ClassTable, Row } from '../../java-source/tables.js';

const NODE_TYPES = {
  ELEMENT: 1,
  ATTRIBUTE: 2,
  TEXT: 3,
  CDATA_SECTION: 4,
  PROCESSING_INSTRUCTION: 7,
  COMMENT: 8,
  DOCUMENT: 9,
};

/** One of the DOM's interfaces, which are classes in `dualmr/java`. */
function node(header: string, name: string, rows: readonly Row[]): ClassTable {
  return { java: `interface org.w3c.dom.${header}`, type: `@${name}`, value: `@${name}`, rows };
}

/** A class that only wraps another value, and is held as that value. */
function wrapper(name: string, type: string, ...wrapped: string[]): ClassTable {
  return { java: `class ${name}`, type, rows: wrapped.map((each) => `new(${each}) => $0`) };
}

const LIST: readonly Row[] = ['int getLength()', 'Node? item(int)'];

/** The DOM, its parser, and the transformer that writes it out. */
export const xmlTables: readonly ClassTable[] = [
  node('Node', 'DomNode', [
    ...Object.entries(NODE_TYPES).map(([name, number]) => `static short ${name}_NODE => ${number}`),
    'short getNodeType()',
    'String getNodeName() => $this.name',
    'String? getNodeValue() => $this.value',
    'String? getTextContent()',
    'Node? getParentNode()',
    'NodeList getChildNodes()',
    'boolean hasChildNodes() => $this.childAt(0) !== null',
    'Node? getFirstChild() => $this.childAt(0)',
    'Node? getLastChild() => $this.childAt(-1)',
    'Node? getNextSibling() => $this.sibling(1)',
    'Node? getPreviousSibling() => $this.sibling(-1)',
    'NamedNodeMap? getAttributes()',
    'Node appendChild(Node)',
    'Node removeChild(Node)',
    'void normalize()',
  ]),
  node('NodeList', 'NodeList', LIST),
  node('NamedNodeMap', 'NodeList', [...LIST, 'Node? getNamedItem(String)']),
  node('Attr extends Node', 'Attr', ['String getName() => $this.name', 'String getValue() => $this.value!']),
  node('Text extends Node', 'DomText', ['String getData() => $this.value!']),
  node('Element extends Node', 'Element', [
    'String getTagName() => $this.name',
    "String getAttribute(String) => $this.getAttributeNode($0)?.value ?? ''",
    'boolean hasAttribute(String) => $this.getAttributeNode($0) !== null',
    'Attr? getAttributeNode(String)',
    'void setAttribute(String, String?)',
    'void setTextContent(String?)',
    'NodeList getElementsByTagName(String)',
  ]),
  node('Document extends Node', 'Document', [
    'Element? getDocumentElement()',
    'Element createElement(String)',
    "Text createTextNode(String) => new @DomText('#text', $0)",
    'NodeList getElementsByTagName(String)',
  ]),
  {
    java: 'class javax.xml.parsers.DocumentBuilderFactory',
    type: '@DocumentBuilder',
    rows: [
      'static DocumentBuilderFactory newInstance() => new @DocumentBuilder()',
      'void setIgnoringComments(boolean) => $this.ignoresComments = $0',
      'DocumentBuilder newDocumentBuilder() => Object.assign(new @DocumentBuilder(), $this)',
    ],
  },
  {
    java: 'class javax.xml.parsers.DocumentBuilder',
    rows: [
      'Document newDocument() => new @Document()',
      'Document parse(InputSource)',
      'Document parse(InputStream)',
      'Document parse(File) => $this.parse(new @FileInputStream($0))',
    ],
  },
  wrapper('org.xml.sax.InputSource', '@InputSource', 'Reader', 'InputStream'),
  wrapper('javax.xml.transform.dom.DOMSource', '@DomNode', 'Node'),
  wrapper('javax.xml.transform.stream.StreamResult', '@Writer', 'Writer'),
  {
    java: 'class javax.xml.transform.TransformerFactory',
    type: 'object',
    rows: ['static TransformerFactory newInstance() => ({})', 'Transformer newTransformer() => new @Transformer()'],
  },
  {
    java: 'class javax.xml.transform.Transformer',
    rows: [
      [
        'void setOutputProperty(String, String)',
        ({ args }) =>
          args[0].constant === 'omit-xml-declaration'
            ? "$this.omitsDeclaration = $1 === ('yes' as string)"
            : { refused: 'of the properties of XML output, only OMIT_XML_DECLARATION is ported' },
      ],
      'void transform(DOMSource, StreamResult)',
    ],
  },
  {
    java: 'class javax.xml.transform.OutputKeys',
    type: 'never',
    rows: ["static String OMIT_XML_DECLARATION => 'omit-xml-declaration'"],
  },
  ...[
    'org.xml.sax.SAXException',
    'javax.xml.parsers.ParserConfigurationException',
    'javax.xml.transform.TransformerException',
  ].map((name) => ({ java: `class ${name} extends Exception`, rows: ['new(String?)'] })),
  { java: 'class org.w3c.dom.DOMException extends RuntimeException', rows: [] },
];
