import { readFileSync } from 'node:fs';
import { Language, Parser, type Node as TreeNode } from 'web-tree-sitter';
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
      return text === undefined ? checked(copy(root, file, line, 0, [])) : this.parse({ ...file, text }, line);
    });
  }

  /** A tree whose positions are those of the text as given, for editing it. `(a) - b` may stand in it as a cast. */
  parseInPlace(file: SourceFile): SyntaxNode {
    return this.withTree(file, (root) => checked(copy(root, file, undefined, 0, [])));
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

/** Copies a subtree. Comments that have no place of their own in it are added to `stray`. */
function copy(from: TreeNode, file: SourceFile, line: number | undefined, depth: number, stray: Comment[]): SyntaxNode {
  const node = new SyntaxNode(from.type, file, line ?? from.startPosition.row + 1, from.startIndex, from.endIndex);
  if (depth > MAX_DEPTH) throw new JavaSyntaxError(node.line, `the code nests more than ${MAX_DEPTH} levels deep`);
  const isList = LISTS.has(node.type);
  const pending = isList ? node.closing : stray;
  let lastRow = from.startPosition.row;
  const cursor = from.walk();
  for (let more = cursor.gotoFirstChild(); more; more = cursor.gotoNextSibling()) {
    const part = cursor.currentNode;
    const gap = part.startPosition.row - lastRow;
    lastRow = part.endPosition.row;
    if (!part.isNamed) {
      node.tokens.push(part.type);
    } else if (part.type.endsWith('_comment')) {
      const previous = isList && gap === 0 && pending.length === 0 ? node.children.at(-1) : undefined;
      (previous?.trailing ?? pending).push({ text: part.text, spaced: isList && gap > 1 });
    } else {
      const child = copy(part, file, line, depth + 1, pending);
      child.parent = node;
      child.role = cursor.currentFieldName ?? undefined;
      child.spaced = gap > 1;
      if (isList) child.leading.push(...pending.splice(0));
      node.children.push(child);
    }
  }
  cursor.delete();
  return node;
}
