/** A Java source file. */
export interface SourceFile {
  readonly path: string;
  readonly text: string;
}

/** A comment, and whether an empty line stands before it. */
export interface Comment {
  readonly text: string;
  readonly spaced: boolean;
}

/** Most of a node's lists are empty, and a large program has millions of nodes. */
const NONE: readonly never[] = [];

/** A node of tree-sitter's Java grammar, copied out of WebAssembly memory. Comments hang on the nodes they describe. */
export class SyntaxNode {
  parent: SyntaxNode | undefined;
  /** The named children. */
  children: readonly SyntaxNode[] = NONE;
  /** The keywords and punctuation directly within this node. */
  tokens: readonly string[] = NONE;
  /** The grammar's name for this node's role in its parent. */
  role: string | undefined;
  /** Comments above this statement or member, and those from inside its expressions. */
  leading: readonly Comment[] = NONE;
  /** Comments after it on the same line. */
  trailing: readonly Comment[] = NONE;
  /** Comments after the last child of this block. */
  closing: readonly Comment[] = NONE;
  /** Whether an empty line stands directly before it. */
  spaced = false;

  constructor(
    readonly type: string,
    readonly file: SourceFile,
    readonly line: number,
    readonly start: number,
    readonly end: number,
  ) {}

  get text(): string {
    return this.file.text.slice(this.start, this.end);
  }

  /** The file's name without its folder, and the line: `Job.java:12`. */
  get position(): string {
    return `${this.file.path.replace(/.*[\\/]/, '')}:${this.line}`;
  }

  /** The child in a role that the grammar requires. */
  get(role: string): SyntaxNode {
    const child = this.find(role);
    if (!child) throw new Error(`${this.file.path}:${this.line}: ${this.type} has no ${role}`);
    return child;
  }

  /** The child in an optional role. */
  find(role: string): SyntaxNode | undefined {
    return this.children.find((child) => child.role === role);
  }

  /** The children in a repeated role. */
  all(role: string): SyntaxNode[] {
    return this.children.filter((child) => child.role === role);
  }

  /** The children of the given types. */
  ofType(...types: string[]): SyntaxNode[] {
    return this.children.filter((child) => types.includes(child.type));
  }

  /** The text of the `name` child, if there is one. */
  get name(): string | undefined {
    return this.find('name')?.text;
  }

  /** The operator of a unary, binary, update or assignment expression. */
  get operator(): string {
    return this.tokens[0];
  }

  /** Whether this declaration has a modifier such as `static` or `@Override`. */
  has(modifier: string): boolean {
    const [modifiers] = this.ofType('modifiers');
    return !!modifiers && (modifiers.tokens.includes(modifier) || modifiers.children.some((a) => a.text === modifier));
  }

  /** This expression without the parentheses around it. */
  get bare(): SyntaxNode {
    return this.type === 'parenthesized_expression' ? this.children[0].bare : this;
  }

  /** This node and all below it, in source order. */
  descendants(): SyntaxNode[] {
    const found: SyntaxNode[] = [];
    const visit = (node: SyntaxNode): void => {
      found.push(node);
      node.children.forEach(visit);
    };
    visit(this);
    return found;
  }

  /** The nodes around this one, innermost first. */
  ancestors(): SyntaxNode[] {
    const found: SyntaxNode[] = [];
    for (let node = this.parent; node; node = node.parent) found.push(node);
    return found;
  }

  /** Whether `node` is this one or lies within it. */
  contains(node: SyntaxNode): boolean {
    return node.file === this.file && node.start >= this.start && node.end <= this.end;
  }
}
