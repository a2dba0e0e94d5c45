import { readFileSync } from 'node:fs';
import { Language, Parser, type TreeCursor, type Node as TreeNode } from 'web-tree-sitter';
import { packageFile } from '../../util/package-file.node.js';
import { disambiguated } from './misparses.js';
import { type Comment, type SourceFile, SyntaxNode } from './node.js';

/** Translation and formatting both recurse over the tree, so its depth is bounded. */
const MAX_DEPTH = 400;

/** Nodes whose children are statements or members, between which comments keep their place. */
const LISTS = new Set([
  'program',
  'block',
  'constructor_body',
  'class_body',
  'interface_body',
  'enum_body',
  'enum_body_declarations',
  'switch_block',
  'switch_block_statement_group',
]);

/** A file that cannot be read as Java. */
export class JavaSyntaxError extends Error {
  constructor(
    readonly line: number,
    message: string,
  ) {
    super(message);
  }
}

/** Parses Java with tree-sitter's grammar. */
export class JavaParser {
  private constructor(private readonly parser: Parser) {}

  static async load(): Promise<JavaParser> {
    await Parser.init();
    const java = await Language.load(readFileSync(packageFile('assets/java-grammar/tree-sitter-java.wasm')));
    return new JavaParser(new Parser().setLanguage(java));
  }

  /** The tree of a file. For code that the porter wrote itself, `line` is that of the declaration which implies it. */
  parse(file: SourceFile, line?: number): SyntaxNode {
    return this.withTree(file, (root) => {
      const text = disambiguated(root, file.text);
      return text === undefined ? checked(copyTree(root, file, line)) : this.parse({ ...file, text }, line);
    });
  }

  /** A tree whose positions are those of the text as given, for editing it. `(a) - b` may stand in it as a cast. */
  parseInPlace(file: SourceFile): SyntaxNode {
    return this.withTree(file, (root) => checked(copyTree(root, file)));
  }

  private withTree(file: SourceFile, use: (root: TreeNode) => SyntaxNode): SyntaxNode {
    const tree = this.parser.parse(file.text);
    if (!tree) throw new JavaSyntaxError(1, 'the parser gave up');
    try {
      if (tree.rootNode.hasError) throw firstError(tree.rootNode);
      return use(tree.rootNode);
    } finally {
      tree.delete();
    }
  }
}

/** The grammar also accepts statements and methods outside any class, which a missing or extra brace produces. */
function checked(root: SyntaxNode): SyntaxNode {
  const stray = root.children.find(
    ({ type }) => !type.endsWith('_declaration') || /^(method|local_variable)_/.test(type),
  );
  if (stray) throw new JavaSyntaxError(stray.line, 'syntax error: this code is outside any class');
  return root;
}

function firstError(root: TreeNode): JavaSyntaxError {
  let node = root;
  for (let next: TreeNode | undefined = root; next; next = node.children.find((c) => c.hasError || c.isMissing)) {
    node = next;
  }
  if (node.isMissing) return new JavaSyntaxError(node.startPosition.row + 1, `syntax error: expected ${node.type}`);
  // An error node may begin with whole declarations that parsed well; the fault comes after them.
  const sound = node.children.findLastIndex((child) => /_(declaration|statement)$/.test(child.type));
  const culprit = node.children[sound + 1] ?? node.lastChild ?? node;
  const near = JSON.stringify(culprit.text.split('\n')[0].slice(0, 40));
  return new JavaSyntaxError(culprit.startPosition.row + 1, `syntax error near ${near}`);
}

function copyTree(root: TreeNode, file: SourceFile, line?: number): SyntaxNode {
  const cursor = root.walk();
  try {
    return copy(cursor, file, line, 0, []);
  } finally {
    cursor.delete();
  }
}

/** Copies the subtree at a cursor. Comments that have no place of their own in it are added to `stray`. */
function copy(
  cursor: TreeCursor,
  file: SourceFile,
  line: number | undefined,
  depth: number,
  stray: Comment[],
): SyntaxNode {
  let lastRow = cursor.startPosition.row;
  const node = new SyntaxNode(cursor.nodeType, file, line ?? lastRow + 1, cursor.startIndex, cursor.endIndex);
  if (depth > MAX_DEPTH) throw new JavaSyntaxError(node.line, `the code nests more than ${MAX_DEPTH} levels deep`);
  if (!cursor.gotoFirstChild()) return node;
  const isList = LISTS.has(node.type);
  const pending = isList ? [] : stray;
  const children: SyntaxNode[] = [];
  const tokens: string[] = [];
  do {
    const type = cursor.nodeType;
    const gap = cursor.startPosition.row - lastRow;
    lastRow = cursor.endPosition.row;
    if (!cursor.nodeIsNamed) {
      tokens.push(type);
    } else if (type.endsWith('_comment')) {
      const comment = { text: file.text.slice(cursor.startIndex, cursor.endIndex), spaced: isList && gap > 1 };
      const previous = isList && gap === 0 && pending.length === 0 ? children.at(-1) : undefined;
      if (previous) previous.trailing = [...previous.trailing, comment];
      else pending.push(comment);
    } else {
      const child = copy(cursor, file, line, depth + 1, pending);
      child.parent = node;
      child.role = cursor.currentFieldName ?? undefined;
      child.spaced = gap > 1;
      if (isList && pending.length > 0) child.leading = pending.splice(0);
      children.push(child);
    }
  } while (cursor.gotoNextSibling());
  cursor.gotoParent();
  // A copy has no room to spare, as an array that grew does.
  if (children.length > 0) node.children = children.slice();
  if (tokens.length > 0) node.tokens = tokens.slice();
  if (isList) node.closing = pending;
  return node;
}
