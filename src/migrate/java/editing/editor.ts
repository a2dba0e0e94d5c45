import type { SourceFile, SyntaxNode } from '../../../java-source/syntax/node.js';
import { ensure } from '../../collections.js';
import { isStatementList, parentOf } from '../syntax.js';
import { type Code, code } from './code.js';
import { commentsOf, pastComment, type Span, spaceBefore, startsLine, withComments } from './layout.js';

/** Code that takes the place of some of a node's own text or children. */
export interface Patch extends Span {
  readonly code: Code;
  /** The position whose line gives new lines their indentation. */
  readonly anchor: number;
  /** Whether the comments in it are written elsewhere. Otherwise they are kept in front of it. */
  readonly takesComments?: boolean;
}

export interface NodeEdits {
  /** Each is written in the node's place, and reaches the next, and at last the text, by writing the node. */
  readonly layers: Code[];
  isReplaced: boolean;
  readonly patches: Patch[];
}

/** Collects edits. None is made until a file is printed, so they can refer to each other's results in any order. */
export class Editor {
  readonly files: Set<SourceFile> = new Set();
  private readonly edits = new Map<SyntaxNode, NodeEdits>();

  editsOf(node: SyntaxNode): NodeEdits | undefined {
    return this.edits.get(node);
  }

  /** Of two replacements of one node, the first stands. */
  replace(node: SyntaxNode, replacement: Code): void {
    const edits = this.of(node);
    if (!edits.isReplaced) edits.layers.push(replacement);
    edits.isReplaced = true;
  }

  /** Puts code around a node, and around whatever else becomes of it. */
  wrap(node: SyntaxNode, around: Code): void {
    this.of(node).layers.unshift(around);
  }

  patch(holder: SyntaxNode, { start, end }: Span, replacement: Code, options: Partial<Patch> = {}): void {
    this.of(holder).patches.push({ start, end, code: replacement, anchor: start, ...options });
  }

  insert(holder: SyntaxNode, position: number, addition: Code, anchor: number = position): void {
    this.patch(holder, { start: position, end: position }, addition, { anchor });
  }

  /** Removes a statement, a member or an annotation, with the white space that sets it apart. */
  remove(node: SyntaxNode): void {
    const { file, start, end } = node;
    const holder = parentOf(node);
    if (node.type.endsWith('_statement') && !isStatementList(holder)) this.replace(node, '{ }');
    else if (node.type.endsWith('annotation')) {
      const next = end + (/^\s*/.exec(file.text.slice(end, end + 200)) as RegExpExecArray)[0].length;
      if (next > holder.end) this.patch(parentOf(holder), { start: holder.end, end: next }, '');
      this.patch(holder, { start, end: Math.min(next, holder.end) }, '');
    } else this.patch(holder, { start: pastComment(file, end) > end ? start : spaceBefore(file, start), end }, '');
  }

  /** Takes a member out of its place, with its comments, and puts other code there if there is any. */
  cut(member: SyntaxNode, replacement?: Code): void {
    const { start, end } = withComments(member);
    const from = replacement ? start : spaceBefore(member.file, start);
    this.patch(parentOf(member), { start: from, end }, replacement, { takesComments: true, anchor: member.start });
  }

  /** Removes some arguments, parameters or supertypes from their list, each with a comma. */
  removeItems(list: SyntaxNode, removed: readonly SyntaxNode[]): void {
    const items = list.children;
    const firstKept = items.findIndex((item) => !removed.includes(item));
    for (const [i, item] of items.entries()) {
      if (!removed.includes(item)) continue;
      const isLeading = firstKept < 0 || i < firstKept;
      this.patch(
        list,
        isLeading
          ? { start: item.start, end: items[i + 1]?.start ?? item.end }
          : { start: items[i - 1].end, end: item.end },
        '',
      );
    }
  }

  /** Adds statements after another, and after the comment that ends its line. */
  after(statement: SyntaxNode, addition: Code): void {
    const holder = parentOf(statement);
    if (isStatementList(holder))
      this.insert(holder, pastComment(statement.file, statement.end), code`\n${addition}`, statement.start);
    else this.wrap(statement, code`{ ${statement} ${addition} }`);
  }

  /** Adds statements at the start of a block. */
  prepend(block: SyntaxNode, addition: Code): void {
    const { file, start, children } = block;
    const [first] = children;
    if (first && startsLine(file, first.start))
      this.insert(block, pastComment(file, start + 1), code`\n${addition}`, first.start);
    else if (first) this.insert(block, start + 1, code` ${addition}`);
    else this.insert(block, start + 1, ['\n  ', [addition], !block.text.includes('\n') && '\n'], parentOf(block).start);
  }

  /** Adds members at the end of a class. */
  addMembers(body: SyntaxNode, members: Code): void {
    const { file, end, children } = body;
    const first = children.find(({ start }) => startsLine(file, start));
    const position = spaceBefore(file, end - 1);
    if (first) this.insert(body, position, code`\n\n${members}`, first.start);
    else this.insert(body, position, ['\n  ', [members], !startsLine(file, end - 1) && '\n'], body.start);
  }

  hasComments({ file, start, end }: SyntaxNode): boolean {
    return commentsOf(file).some((comment) => comment.start >= start && comment.end <= end);
  }

  private of(node: SyntaxNode): NodeEdits {
    this.files.add(node.file);
    return ensure(this.edits, node, () => ({ layers: [], isReplaced: false, patches: [] }));
  }
}
